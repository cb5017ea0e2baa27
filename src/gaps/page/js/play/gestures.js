// Mouse, pen and touch, for fingers that are slow and shaky. One set of limits serves them all.
import { find } from "../dom.js";
import { ROWS } from "../rules.js";
import { change, state } from "../state.js";
import { takeOver } from "./coach.js";
import { choiceAt, clearChoice, drop, pick } from "./picking.js";

/** A press this soon after the last, on the same control or this near, is an accident. */
const REPEAT_MILLISECONDS = 750;
/** A press that never strays further is a tap. */
const SLIP_PIXELS = 24;
/** A finger this near to the next card may have meant that one. */
const EDGE_PIXELS = 6;
/** A card that covers this much of a gap that takes it is dropped there, wherever it is held. */
const COVERING_SHARE = 0.35;
const HOVER_MILLISECONDS = 350;

/** @typedef {{clientX: number, clientY: number}} Point */

/** @param {Point} a @param {Point} b */
const isNear = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= SLIP_PIXELS;

/** @param {Event} event @param {string} selector */
const around = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** Swallows accidental repeats, before anything else sees them. */
export function guardAgainstRepeats() {
  /** @type {{control: Element | null, points: Point[], time: number} | null} */
  let last = null;
  let isRepeat = false;
  /** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const first = (type, listener) => addEventListener(type, listener, { capture: true });
  /** @param {MouseEvent} event */
  function swallow(event) {
    if (!isRepeat || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }
  first("pointerdown", (event) => {
    const control = around(event, "button, .cell, label, summary, textarea, input, [data-repeats]");
    const isSame = control !== null && control === last?.control;
    const isSoon = last !== null && event.timeStamp - last.time < REPEAT_MILLISECONDS;
    const mayRepeat = isSame && control.matches("[data-repeats], textarea");
    isRepeat = isSoon && !mayRepeat && (isSame || !!last?.points.some((at) => isNear(at, event)));
    if (isRepeat) event.stopPropagation();
    else last = { control, points: [event], time: event.timeStamp };
  });
  first("pointerup", (event) => {
    if (last && !isRepeat)
      last = { ...last, points: [...last.points, event], time: event.timeStamp };
  });
  // That press was a scroll.
  first("pointercancel", () => {
    if (!isRepeat) last = null;
  });
  first("mousedown", swallow);
  first("click", swallow);
  first("keydown", (event) => {
    const mayRepeat = around(event, "[data-repeats], textarea");
    if (event.repeat && event.key === "Enter" && !mayRepeat) event.preventDefault();
  });
}

/** @type {{down: PointerEvent, index: number, turn: number, hasStrayed: boolean} | null} */
let press = null;
let [hovered, hoverTimer, lastRelease] = [-1, 0, Number.NEGATIVE_INFINITY];

/** @param {Event} event */
const indexOf = (event) => Number(around(event, ".cell")?.getAttribute("data-index") ?? -1);

/** @param {number} index */
const boxOf = (index) =>
  /** @type {HTMLElement} */ (find(`#table [data-index="${index}"]`)).getBoundingClientRect();

/** @param {Point} point */
function cellAt({ clientX, clientY }) {
  const [{ x, y, width, height }, columns] = [boxOf(0), state.position.width];
  const [column, row] = [Math.floor((clientX - x) / width), Math.floor((clientY - y) / height)];
  return column >= 0 && column < columns && row >= 0 && row < ROWS ? row * columns + column : -1;
}

/** @param {number} index @param {{x: number, y: number}} drag The gap that the card covers. */
function coveredGap(index, drag) {
  const from = boxOf(index);
  const shares = Object.keys(choiceAt(index).moves).map((key) => {
    const { x, y, width, height } = boxOf(Number(key));
    const across = Math.max(0, 1 - Math.abs(from.x + drag.x - x) / width);
    return [across * Math.max(0, 1 - Math.abs(from.y + drag.y - y) / height), Number(key)];
  });
  return shares.sort(([a], [b]) => b - a).find(([share]) => share >= COVERING_SHARE)?.[1];
}

/** @param {PointerEvent} down @param {number} index */
function rivalOf({ pointerType, clientX, clientY }, index) {
  if (pointerType !== "touch" || boxOf(index).width > 2 * SLIP_PIXELS) return -1;
  const sides = [-EDGE_PIXELS, EDGE_PIXELS].map((by) => cellAt({ clientX: clientX + by, clientY }));
  return sides.find((side) => side !== index) ?? -1;
}

/** @param {number} index */
function hover(index) {
  if (index === hovered) return;
  hovered = index;
  clearTimeout(hoverTimer);
  if (state.looking?.isHovered) change({ looking: null });
  const [card, { turn }] = [state.position.cells[index], state];
  hoverTimer = setTimeout(() => {
    const isFree = turn === state.turn && !state.looking;
    if (card && isFree && !state.position.home.includes(card))
      change({ looking: { card, isHovered: true } });
  }, HOVER_MILLISECONDS);
}

/** @type {Record<string, (event: PointerEvent) => void>} */
export const boardGestures = {
  onPointerDown(down) {
    if (indexOf(down) < 0 || down.button !== 0 || !down.isPrimary) return;
    // The coach stops at the press, so that the card under the finger stays there.
    takeOver();
    press = { down, index: indexOf(down), turn: state.turn, hasStrayed: false };
    around(down, ".board")?.setPointerCapture(down.pointerId);
  },

  onPointerMove(event) {
    if (!press && event.pointerType !== "touch") hover(indexOf(event));
    if (event.pointerId !== press?.down.pointerId || press.turn !== state.turn) return;
    const [{ down, index }, card] = [press, state.position.cells[press.index]];
    press.hasStrayed ||= !isNear(down, event);
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (card && press.hasStrayed) change({ drag: { card, x, y }, choice: choiceAt(index) });
  },

  onPointerUp(event) {
    lastRelease = event.timeStamp;
    if (event.pointerId !== press?.down.pointerId) return;
    const [{ down, index, turn, hasStrayed }, { drag }] = [press, state];
    press = null;
    change({ drag: null });
    if (turn !== state.turn) return;
    if (drag && isNear(down, event) && cellAt(event) === index) clearChoice();
    else if (drag) drop(drag.card, coveredGap(index, drag) ?? cellAt(event));
    else if (!hasStrayed) pick(index, rivalOf(down, index));
  },

  onPointerCancel() {
    press = null;
    change({ drag: null, choice: null });
  },

  onPointerLeave: () => hover(-1),

  // Otherwise Chrome takes a drag for a fling, and the next tap for stopping it. Two fingers pinch.
  onTouchMove(event) {
    const isOneFinger = event instanceof TouchEvent && event.touches.length === 1;
    if (press && isOneFinger) event.preventDefault();
  },

  // A long press must play the card, not open the browser's menu.
  onContextMenu: (event) => event.preventDefault(),

  // Screen readers and voice control click without a pointer.
  onClick(event) {
    const isByPointer = event.detail > 0 && event.timeStamp - lastRelease < REPEAT_MILLISECONDS;
    if (!isByPointer && indexOf(event) >= 0) pick(indexOf(event));
  },
};
