// How large the cells are in the room that the table has, and which faces suit them.
/** @import {Shape} from "../art/faces.js" */
import { ROWS } from "../game/rules.js";

/** Below these widths of a cell, a face loses its pips, and then its picture. */
const PIPS_PIXELS = 72;
const NARROW_PIXELS = 46;
/** Larger text leaves a strip less room, so its rank takes more of that. */
const STRIP_FILLS = { normal: 1, large: 1.1, largest: 1.2 };

/** @param {number} width Of a cell. @returns {number} How many times as tall it may be. */
function tallest(width) {
  if (width < NARROW_PIXELS) return 4.2;
  return width < PIPS_PIXELS ? 2.2 : 1.6;
}

/**
 * @param {number} width Of a cell.
 * @param {number} height Of a face that is 100 wide.
 * @param {string} size The setting.
 * @returns {Shape["style"]}
 */
function faceStyle(width, height, size) {
  if (width < NARROW_PIXELS || size === "largest") return "stacked";
  if (width < PIPS_PIXELS) return height < 150 ? "stacked" : "bold";
  return size === "large" ? "bold" : "classic";
}

/** @typedef {{width: number, height: number}} Room */
/** @typedef {{shape: Shape, pixels: Record<string, number>}} Geometry `pixels` are for board.css. */

/**
 * Whole cards, side by side in four rows.
 * @param {Room} room
 * @param {number} cells In a row, with its ace.
 * @param {string} size The setting.
 * @returns {Geometry}
 */
export function inRows(room, cells, size) {
  const x = Math.min(room.width / cells, room.height / ROWS / 1.05);
  const y = Math.min(room.height / ROWS, x * tallest(x));
  const [spaceX, spaceY] = [Math.max(0.75, x * 0.035), y * 0.05];
  const height = Math.round((100 * (y - 2 * spaceY)) / (x - 2 * spaceX));
  return {
    shape: { style: faceStyle(x, height, size), height },
    pixels: { "pitch-x": x, "pitch-y": y, "space-x": spaceX, "space-y": spaceY },
  };
}

/**
 * Cards laid over each other, in four columns.
 * @param {Room} room
 * @param {number} cells In a row, with its ace.
 * @param {keyof typeof STRIP_FILLS} size The setting.
 * @returns {Geometry}
 */
export function inColumns(room, cells, size) {
  const x = room.width / ROWS;
  const y = Math.min(room.height / cells, x * 0.7);
  // Wide lanes lead the eye down the columns.
  const spaceX = x * 0.07;
  const height = Math.round((100 * y) / (x - 2 * spaceX));
  return {
    shape: { style: "strip", height, fill: STRIP_FILLS[size] },
    pixels: { "pitch-x": x, "pitch-y": y, "space-x": spaceX, "space-y": 0 },
  };
}
