// Mouse, pen and touch: taps, drags, and the aids that follow the pointer.
/** @import {Board} from "../board.js" */
import { isEcho } from "./gestures.js";
import { clearChoice, drop, focus, offerChoices, pick, pointAt } from "./picking.js";
import { session } from "./session.js";

// A press that stays within the first is never a drag; one that ends within the second is a tap.
const DRAG_PIXELS = 14;
const SLIP_PIXELS = 22;
const DOUBLE_MILLISECONDS = 350;
// An unpractised finger taps twice slowly, and the second tap would fill the gap that the first left.
const DOUBLE_TAP_MILLISECONDS = 700;
const DOUBLE_PIXELS = 10;
// A card that covers this much of a gap that takes it is dropped there, wherever it is held.
const COVERING_SHARE = 0.35;

/** @param {Board} board */
export function listenToPointer(board) {
  /** @type {{id: number, index: number, x: number, y: number, card: string | null, dragging: boolean, repeats: boolean} | null} */
  let press = null;
  let lastTap = { index: -1, x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  let lastRelease = Number.NEGATIVE_INFINITY;

  /** @param {Event} event */
  const indexOf = (event) =>
    board.cellElements.findIndex((cell) => cell.contains(/** @type {Node} */ (event.target)));

  /** @param {number} index @param {MouseEvent} event */
  const isWhereLastTapWas = (index, event) =>
    index === lastTap.index ||
    Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) <= DOUBLE_PIXELS;

  /** @param {number} index The dragged card's cell. @param {number} dx @param {number} dy */
  function coveredChoice(index, dx, dy) {
    const from = board.cellElements[index].getBoundingClientRect();
    const shares = Object.keys(focus.choices).map((at) => {
      const { x, y } = board.cellElements[Number(at)].getBoundingClientRect();
      const across = Math.max(0, 1 - Math.abs(from.x + dx - x) / from.width);
      return { at, share: across * Math.max(0, 1 - Math.abs(from.y + dy - y) / from.height) };
    });
    const best = shares.sort((a, b) => b.share - a.share)[0];
    return best?.share >= COVERING_SHARE ? Number(best.at) : undefined;
  }

  function letGo() {
    const element = board.cardElements.get(press?.card ?? "");
    element?.classList.remove("dragged");
    element?.style.removeProperty("translate");
    press = null;
  }

  board.element.addEventListener("pointerdown", (event) => {
    const index = indexOf(event);
    if (index < 0 || event.button !== 0 || !event.isPrimary) return;
    letGo();
    if (isEcho()) return;
    // The coach stops at the press, so that the card under the finger stays there.
    focus.playerActed.send();
    const patience = event.pointerType === "mouse" ? DOUBLE_MILLISECONDS : DOUBLE_TAP_MILLISECONDS;
    const repeats = isWhereLastTapWas(index, event) && event.timeStamp - lastTap.time < patience;
    const { pointerId: id, clientX: x, clientY: y } = event;
    press = { id, index, x, y, card: session.cells[index], dragging: false, repeats };
    board.element.setPointerCapture(id);
    pointAt(index);
  });

  // Only mouse events know the system's double-click time, which may be set slow.
  board.element.addEventListener("mousedown", (event) => {
    if (press && event.detail === 2 && isWhereLastTapWas(press.index, event)) press.repeats = true;
  });

  board.element.addEventListener("pointermove", (event) => {
    if (!press) {
      if (event.pointerType !== "touch") pointAt(indexOf(event) < 0 ? null : indexOf(event));
      return;
    }
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    const element = board.cardElements.get(press.card ?? "");
    if (event.pointerId !== press.id || !element) return;
    if (!press.dragging && Math.hypot(dx, dy) > DRAG_PIXELS) {
      press.dragging = true;
      element.classList.add("dragged");
      if (!(press.index in focus.choices)) offerChoices(press.index);
    }
    if (press.dragging) element.style.translate = `${dx}px ${dy}px`;
  });

  board.element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const { index, x, y, card, dragging, repeats } = press;
    const covered = dragging
      ? coveredChoice(index, event.clientX - x, event.clientY - y)
      : undefined;
    const pointed = board.cellAt(event.clientX, event.clientY);
    const target = covered ?? pointed;
    const slipped = Math.hypot(event.clientX - x, event.clientY - y) <= SLIP_PIXELS;
    const ontoChoice = dragging && target in focus.choices;
    lastRelease = event.timeStamp;
    letGo();
    if (isEcho()) return;
    if (card && (ontoChoice || !slipped)) {
      drop(card, target);
      return;
    }
    if (dragging && focus.selected === index) clearChoice();
    if (repeats || !(slipped || target === index)) return;
    lastTap = { index, x, y, time: event.timeStamp };
    pick(index, card);
  });

  board.element.addEventListener("pointercancel", () => {
    letGo();
    clearChoice();
  });
  board.element.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") pointAt(null);
  });
  // A long press must play the card, not open the browser's menu.
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Screen readers and voice control click without a pointer.
  board.element.addEventListener("click", (event) => {
    const fromPointer = event.detail > 0 && event.timeStamp - lastRelease < 1000;
    if (!fromPointer && indexOf(event) >= 0) pick(indexOf(event));
  });
}
