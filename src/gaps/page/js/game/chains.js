// Looking ahead without playing, as gaps/core/_chains.py does. A test holds the two equal.
/** @import {Layout, Move} from "./rules.js" */
import { cardsFor, homeOf, isWon, play, runsOf, widthOf } from "./rules.js";

/**
 * The chain that a move starts: each move fills the gap that the one before has left.
 * @param {Layout} layout
 * @param {Move} move
 * @returns {{moves: Move[], end: "won" | "dead" | "choice" | "back"}}
 */
export function chainFrom(layout, move) {
  const moves = [move];
  for (let now = layout; ; ) {
    const last = moves[moves.length - 1];
    const gap = now.cells.indexOf(last.card);
    now = play(now, last);
    if (isWon(now)) return { moves, end: "won" };
    const [fillers, settled] = [cardsFor(now, gap), [...homeOf(now), ...moves.map((m) => m.card)]];
    const onward = fillers.filter((card) => !settled.includes(card));
    if (onward.length !== 1)
      return { moves, end: onward.length ? "choice" : fillers.length ? "back" : "dead" };
    moves.push({ card: onward[0], to: gap });
  }
}

/** @param {Layout} layout @param {string} card The cells that would take it, if they were gaps. */
function placesFor(layout, card) {
  const [{ cells, fits }, width, runs] = [layout, widthOf(layout), runsOf(layout)];
  if (homeOf(layout).includes(card)) return [];
  /** @param {Record<string, string>} table @param {number} side */
  const beside = (table, side) =>
    Object.keys(table)
      .filter((lead) => table[lead] === card)
      .map((lead) => cells.indexOf(lead))
      .filter((at) => (at % width) + side > 0 && (at % width) + side < width)
      .map((at) => at + side);
  return [
    ...fits.starts.flatMap((twos, row) => (twos.includes(card) && !runs[row] ? row * width : [])),
    ...beside(fits.after, 1),
    ...beside(fits.before, -1),
  ];
}

/**
 * The moves that free the first of `cards`, starting with the last one into `gap`. Null if one
 * move takes away the card that a later one must follow.
 * @param {Layout} layout @param {string[]} cards @param {number} gap
 */
function unblocking(layout, cards, gap) {
  const moves = [];
  let [now, to] = [layout, gap];
  for (const card of [...cards].reverse()) {
    if (!cardsFor(now, to).includes(card)) return null;
    moves.push({ card, to });
    [now, to] = [play(now, { card, to }), now.cells.indexOf(card)];
  }
  return moves;
}

/** @typedef {{cards: string[], moves: Move[], end: "open" | "edge" | "placed" | "circle"}} Way */

/**
 * The card, the one in its way, the one in that card's way, and so on: the shortest such path that
 * is open, or else the first that ends.
 * @param {Layout} layout @param {string} card @returns {Way}
 */
export function wayFor(layout, card) {
  const [paths, reached] = [[[card]], new Set([card])];
  /** @type {Way[]} */
  const closed = [];
  for (const cards of paths) {
    const [last, length] = [cards[cards.length - 1], paths.length];
    const places = placesFor(layout, last);
    for (const place of places) {
      const blocker = layout.cells[place];
      const moves = !blocker && unblocking(layout, cards, place);
      if (moves) return { cards, moves, end: "open" };
      if (blocker && !reached.has(blocker)) paths.push([...cards, blocker]);
      if (blocker) reached.add(blocker);
    }
    const isPlaced = places.includes(layout.cells.indexOf(last)) || homeOf(layout).includes(last);
    const end = isPlaced ? "placed" : places.length ? "circle" : "edge";
    if (paths.length === length) closed.push({ cards, moves: [], end });
  }
  return closed[0];
}
