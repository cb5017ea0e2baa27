// Mouse, pen and touch on the board: taps, drags and hovering.
/** @import {Point} from "./presses.js" */
import { useMemo } from "../../vendor/preact.js";
import { find } from "../lib/html.js";
import { takeOver } from "../session/coaching.js";
import { choiceAt, drop, pick } from "../session/picking.js";
import { position, whileShown } from "../state/game.js";
import { isTurned, placeOnScreen } from "../state/orientation.js";
import { clearSelection, selection } from "../state/selection.js";
import { closest, isNear, REPEAT_MILLISECONDS } from "./presses.js";

/** A finger this near to the next card may have meant that one. */
const EDGE_PIXELS = 6;
/** A cell that is this large each way is easy to hit. */
const EASY_PIXELS = 44;
/** A card that covers this much of a gap that takes it is dropped there, wherever it is held. */
const COVERING_SHARE = 0.35;
const HOVER_MILLISECONDS = 350;

/** @param {Event} event @returns {number} Its cell, or -1. */
const indexOf = (event) => Number(closest(event, ".cell")?.getAttribute("data-index") ?? -1);

/** @param {number} index */
const boxOf = (index) =>
  /** @type {HTMLElement} */ (find(`#table [data-index="${index}"]`)).getBoundingClientRect();

/** @param {Point} point @returns {number} The cell there, or -1. */
function cellAt({ clientX, clientY }) {
  const first = boxOf(0);
  const x = Math.floor((clientX - first.x) / first.width);
  const y = Math.floor((clientY - first.y) / first.height);
  return position.value.cells.findIndex((_, index) => {
    const place = placeOnScreen(index);
    return place.x === x && place.y === y;
  });
}

/**
 * The gap that takes a dragged card, and is most covered by it.
 * @param {number} index
 * @param {{x: number, y: number}} drag
 */
function coveredGap(index, drag) {
  const from = boxOf(index);
  const gaps = Object.keys(choiceAt(index).moves).map((key) => {
    const { x, y, width, height } = boxOf(Number(key));
    const across = Math.max(0, 1 - Math.abs(from.x + drag.x - x) / width);
    const down = Math.max(0, 1 - Math.abs(from.y + drag.y - y) / height);
    return { gap: Number(key), share: across * down };
  });
  return gaps.sort((a, b) => b.share - a.share).find(({ share }) => share >= COVERING_SHARE)?.gap;
}

/**
 * @param {PointerEvent} down
 * @param {number} index
 * @returns {number} A narrow cell's neighbour in its row that the finger all but touched, or -1.
 */
function nearMiss({ pointerType, clientX, clientY }, index) {
  const { width, height } = boxOf(index);
  if (pointerType !== "touch" || Math.min(width, height) >= EASY_PIXELS) return -1;
  const sides = [-EDGE_PIXELS, EDGE_PIXELS].map((by) =>
    cellAt(
      isTurned.value ? { clientX, clientY: clientY + by } : { clientX: clientX + by, clientY },
    ),
  );
  return sides.find((side) => side !== index) ?? -1;
}

/** @returns {(index: number) => void} Is told the cell under the mouse, and soon shows its chain. */
function hovering() {
  let hovered = -1;
  let timer = 0;
  return (index) => {
    if (index === hovered) return;
    hovered = index;
    clearTimeout(timer);
    if (selection.look.value?.isHovered) selection.look.value = null;
    const card = position.value.cells[index];
    if (!card || position.value.home.includes(card)) return;
    const shown = whileShown();
    timer = setTimeout(() => {
      if (!shown.aborted) selection.look.value ??= { card, isHovered: true };
    }, HOVER_MILLISECONDS);
  };
}

/** @returns {Record<string, (event: PointerEvent) => void>} The board's event handlers. */
function gestureHandlers() {
  /** @type {{down: PointerEvent, index: number, shown: AbortSignal, hasStrayed: boolean} | null} */
  let press = null;
  let lastRelease = Number.NEGATIVE_INFINITY;
  const hover = hovering();

  return {
    onPointerDown(down) {
      if (indexOf(down) < 0 || down.button !== 0 || !down.isPrimary) return;
      // The coach stops at the press, so that the card under the finger stays there.
      takeOver();
      press = { down, index: indexOf(down), shown: whileShown(), hasStrayed: false };
      closest(down, ".board")?.setPointerCapture(down.pointerId);
    },

    onPointerMove(event) {
      if (!press && event.pointerType !== "touch") hover(indexOf(event));
      if (event.pointerId !== press?.down.pointerId || press.shown.aborted) return;
      const { down, index } = press;
      const card = position.value.cells[index];
      press.hasStrayed ||= !isNear(down, event);
      if (!(card && press.hasStrayed)) return;
      if (!selection.drag.value) selection.choice.value = choiceAt(index);
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      selection.drag.value = { card, x, y };
    },

    onPointerUp(event) {
      lastRelease = event.timeStamp;
      if (event.pointerId !== press?.down.pointerId) return;
      const { down, index, shown, hasStrayed } = press;
      const drag = selection.drag.value;
      press = null;
      selection.drag.value = null;
      if (shown.aborted) return;
      if (drag && isNear(down, event) && cellAt(event) === index) clearSelection();
      else if (drag) drop(drag.card, coveredGap(index, drag) ?? cellAt(event));
      else if (!hasStrayed) pick(index, nearMiss(down, index));
    },

    onPointerCancel() {
      press = null;
      selection.drag.value = null;
      selection.choice.value = null;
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
}

export const useGestures = () => useMemo(gestureHandlers, []);
