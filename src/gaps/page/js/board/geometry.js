// How large the cells are in the room that the table has, and which faces suit them.
/** @import {Shape} from "../art/faces.js" */
import { ROWS } from "../game/rules.js";

/** The aces at the head of the rows take this share of a cell's width. */
const ACES_WIDTH = 0.7;
/** Below these widths of a cell, a face loses its pips, and then its picture. */
const PIPS_PIXELS = 72;
const NARROW_PIXELS = 46;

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

/**
 * @param {{width: number, height: number}} room
 * @param {{width: number, suits: string | null}} position
 * @param {string} size The setting.
 * @returns {{shape: Shape, pixels: Record<string, number>}} `pixels` are for board.css.
 */
export function geometryOf(room, position, size) {
  const columns = position.width + (position.suits ? ACES_WIDTH : 0);
  const x = Math.min(room.width / columns, room.height / ROWS / 1.05);
  const y = Math.min(room.height / ROWS, x * tallest(x));
  const [spaceX, spaceY] = [Math.max(0.75, x * 0.035), y * 0.05];
  const height = Math.round((100 * (y - 2 * spaceY)) / (x - 2 * spaceX));
  return {
    shape: { style: faceStyle(x, height, size), height },
    pixels: { "pitch-x": x, "pitch-y": y, "space-x": spaceX, "space-y": spaceY },
  };
}
