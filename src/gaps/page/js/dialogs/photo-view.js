// Shows the part of a picture that holds the table, or one cell of it, the way that it is read.
/** @import {Photo} from "./picture-input.js" */
import { useLayoutEffect, useRef } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { contextOf } from "./picture-input.js";

const MOST_PIXELS_ACROSS = 1200;
const MARK_COLOUR = "#ff2d95";

/** @param {number[][]} box Its middle, and its two sides. @returns {DOMPoint[]} */
function cornersOf([middle, across, down]) {
  const corner = (/** @type {number} */ right, /** @type {number} */ lower) =>
    new DOMPoint(...middle.map((at, axis) => at + right * across[axis] + lower * down[axis]));
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Photo} photo
 * @param {number[]} cells The ones to show.
 * @param {number[]} marked
 */
function draw(canvas, photo, cells, marked) {
  const [, across, down] = photo.boxes[cells[0]];
  const isTurned = photo.is_turned && !photo.may_be_reversed;
  const quarters = isTurned ? Math.round(Math.atan2(across[1], across[0]) / (Math.PI / 2)) : 0;
  const turn = new DOMMatrix().rotate(-90 * quarters);
  const corners = cells.flatMap((cell) => cornersOf(photo.boxes[cell]));
  const points = corners.map((corner) => turn.transformPoint(corner));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const card = Math.min(Math.hypot(...across), Math.hypot(...down));
  // The aces before the rows belong to the table.
  const margin = card * (photo.suits && cells.length > 1 ? 1.3 : 0.25);
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [width, height] = [Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
  const scale = Math.min(1, MOST_PIXELS_ACROSS / Math.max(width, height));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const context = contextOf(canvas);
  context.setTransform(new DOMMatrix().scale(scale).translate(-left, -top).multiply(turn));
  context.drawImage(photo.canvas, 0, 0);
  Object.assign(context, { strokeStyle: MARK_COLOUR, lineWidth: card / 8 });
  for (const cell of marked) {
    context.beginPath();
    for (const { x, y } of cornersOf(photo.boxes[cell])) context.lineTo(x, y);
    context.closePath();
    context.stroke();
  }
}

/** @param {{photo: Photo, cell?: number | null, marked?: number[]}} props With `cell`, only that. */
export function PhotoView({ photo, cell = null, marked = [] }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (!canvas.current) return;
    if (cell === null) draw(canvas.current, photo, [...photo.boxes.keys()], marked);
    else draw(canvas.current, photo, [cell], []);
  }, [photo, cell, marked.join()]);
  return html`<canvas class="photo" ref=${canvas} role="img" aria-label=${t("Your picture")} />`;
}
