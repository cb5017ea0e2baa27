// A card's face, drawn for the shape that the window gives it. A face is 100 units wide.
import { svg } from "../dom.js";
import { courtFigure, isCourt } from "./courts.js";
import { rankGlyph, suitGlyph } from "./glyphs.js";

/** @typedef {{style: "classic" | "large" | "narrow", height: number}} Shape */

/** @type {Record<string, number[][]>} For each row of pips: its place from 0 to 1, and how many. */
const PIPS = {
  A: [[0.5, 1]],
  2: [
    [0, 1],
    [1, 1],
  ],
  3: [
    [0, 1],
    [0.5, 1],
    [1, 1],
  ],
  4: [
    [0, 2],
    [1, 2],
  ],
  5: [
    [0, 2],
    [0.5, 1],
    [1, 2],
  ],
  6: [
    [0, 2],
    [0.5, 2],
    [1, 2],
  ],
  7: [
    [0, 2],
    [0.25, 1],
    [0.5, 2],
    [1, 2],
  ],
  8: [
    [0, 2],
    [0.25, 1],
    [0.5, 2],
    [0.75, 1],
    [1, 2],
  ],
  9: [
    [0, 2],
    [1 / 3, 2],
    [0.5, 1],
    [2 / 3, 2],
    [1, 2],
  ],
  10: [
    [0, 2],
    [1 / 6, 1],
    [1 / 3, 2],
    [2 / 3, 2],
    [5 / 6, 1],
    [1, 2],
  ],
};

/**
 * @param {string} rank
 * @param {string} suit
 * @param {number} height
 */
function classic(rank, suit, height) {
  const [top, bottom] = [52, height - 7];
  const index = [rankGlyph(rank, rank === "10" ? 29 : 23, 25, 30), suitGlyph(suit, 73, 25, 33)];
  if (isCourt(rank)) {
    const size = Math.min(96, bottom - top + 4);
    return [...index, courtFigure(rank, suit, bottom - size / 2, size)];
  }
  const size = Math.min(20, (bottom - top) / 4.5);
  const [first, span] = [top + size * 0.8, bottom - top - size * 1.5];
  const pips = PIPS[rank].flatMap(([place, count]) =>
    (count === 1 ? [50] : [27, 73]).map((x) => suitGlyph(suit, x, first + place * span, size)),
  );
  return [...index, ...pips];
}

/**
 * The rank over the suit, each as large as the card allows.
 * @param {string} rank
 * @param {string} suit
 * @param {number} height
 */
function stacked(rank, suit, height) {
  const rankHeight = Math.min(100, height * 0.36);
  const suitSize = Math.min(84, height * 0.39);
  const space = Math.min(30, (height - rankHeight - suitSize) / 3);
  const suitY = 2 * space + rankHeight + suitSize / 2;
  const parts = [
    rankGlyph(rank, 50, space + rankHeight / 2 + 1, rankHeight, Math.max(1, rankHeight / 76)),
    suitGlyph(suit, 50, suitY + 1, suitSize),
  ];
  const roomForFigure = height - (suitY + suitSize / 2) > 95;
  return isCourt(rank) && roomForFigure
    ? [...parts, courtFigure(rank, suit, height - 50, 88)]
    : parts;
}

/**
 * @param {string} card Its suit may be "?", for "any 2".
 * @param {Shape} shape
 */
export function cardFace(card, { style, height }) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const parts =
    suit === "?"
      ? [rankGlyph(rank, 50, height / 2, Math.min(76, height * 0.36))]
      : (style === "classic" ? classic : stacked)(rank, suit, height);
  return svg(
    "svg",
    {
      viewBox: `0 0 100 ${height}`,
      // A narrow face makes room for a tag by losing height alone.
      preserveAspectRatio: style === "narrow" && "none",
      class: `face ${style} suit-${suit}`,
      "aria-hidden": "true",
    },
    ...parts,
  );
}
