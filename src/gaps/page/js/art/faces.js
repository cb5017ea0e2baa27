// A card's face, drawn for the shape that the window gives it. A face is 100 units wide.
import { el } from "../dom.js";
import { courtFigure, isCourt } from "./courts.js";
import { rankGlyph, suitGlyph } from "./glyphs.js";

/** @typedef {{style: "classic" | "bold" | "stacked", height: number}} Shape */

/** @type {Record<string, string>} How many pips stand on each of thirteen lines, from the top. */
const PIPS = {
  2: "1000000000001",
  3: "1000001000001",
  4: "2000000000002",
  5: "2000001000002",
  6: "2000002000002",
  7: "2001002000002",
  8: "2001002001002",
  9: "2000201020002",
  10: "2010200020102",
};

/**
 * The rank beside the suit, over a picture or the pips. A bold face has one large pip.
 * @param {string} rank @param {string} suit @param {Shape} shape
 */
function indexed(rank, suit, { style, height }) {
  const size = style === "bold" ? 44 : 33;
  const [top, bottom, y] = [size + 22, height - 7, size / 2 + 11];
  const [isTen, room] = [rank === "10", bottom - top];
  const index = [
    rankGlyph(rank, isTen ? 31 : 26, y, size, isTen ? Math.max(1, size / 35) : 1),
    suitGlyph(suit, 76, y, 34),
  ];
  const figure = Math.min(104, room + 4);
  if (isCourt(rank)) return [...index, courtFigure(rank, suit, bottom - figure / 2, figure)];
  if (style === "bold" || !PIPS[rank])
    return [...index, suitGlyph(suit, 50, top + room / 2, Math.min(72, room * 0.85))];
  const pip = Math.min(21, room / 4.5);
  const pips = [...PIPS[rank]].flatMap((count, line) =>
    [[], [50], [27, 73]][Number(count)].map((x) =>
      suitGlyph(suit, x, top + pip * 0.8 + (line / 12) * (room - pip * 1.5), pip),
    ),
  );
  return [...index, ...pips];
}

/**
 * The rank over the suit, each as large as the card allows.
 * @param {string} rank @param {string} suit @param {Shape} shape
 */
function stacked(rank, suit, { height }) {
  const [rankHeight, suitSize] = [Math.min(150, height * 0.36), Math.min(78, height * 0.39)];
  const space = (height - rankHeight - suitSize) / 3;
  const stretch = Math.max(1, rankHeight / (rank === "10" ? 70 : 84));
  if (suit === "?") return [rankGlyph(rank, 50, height / 2, rankHeight, stretch)];
  return [
    rankGlyph(rank, 50, space * 1.1 + rankHeight / 2 + 1, rankHeight, stretch),
    suitGlyph(suit, 50, height - space - suitSize / 2, suitSize),
  ];
}

/** @type {Map<string, import("../dom.js").Child>} A face that is the same is not compared again. */
const drawn = new Map();

/** @param {string} card Its suit may be "?", for "any 2". @param {Shape} shape */
export function cardFace(card, shape) {
  const [rank, suit, key] = [card.slice(0, -1), card.slice(-1), card + shape.style + shape.height];
  if (!drawn.has(key)) {
    const parts = (shape.style === "stacked" ? stacked : indexed)(rank, suit, shape);
    const box = { viewBox: `0 0 100 ${shape.height}`, "aria-hidden": "true" };
    drawn.set(key, el("svg", { ...box, class: `face suit-${suit}` }, ...parts));
  }
  return drawn.get(key);
}
