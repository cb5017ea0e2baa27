// Looks moves, runs and chains up in the table's `fits`. A test holds each answer equal to core's.
/** @import {Cells, Fits, Message} from "./types.js" */

/** @typedef {{cells: Cells, fits: Fits}} Layout */
/** @typedef {{card: string, to: number}} Move */

export const ROWS = 4;

/** @param {Layout} layout */
export const widthOf = ({ cells }) => cells.length / ROWS;

/** @param {Layout} layout */
export const gapsOf = ({ cells }) => cells.flatMap((card, index) => (card ? [] : [index]));

/** @param {Layout} layout @param {number} gap Beyond column 1. */
function neighbours(layout, gap) {
  const { cells, fits } = layout;
  const [left, right] = [cells[gap - 1], (gap + 1) % widthOf(layout) ? cells[gap + 1] : null];
  return { left, right, above: fits.after[left ?? ""], below: fits.before[right ?? ""] };
}

/** @param {Layout} layout @param {number} gap */
export function cardsFor(layout, gap) {
  const [{ cells, fits }, width] = [layout, widthOf(layout)];
  if (gap % width === 0)
    return fits.starts[gap / width].filter((two) => fits.hops || cells.indexOf(two) % width);
  const { above, below } = neighbours(layout, gap);
  return [...new Set([above, below])].filter(Boolean);
}

/** @param {Layout} layout @returns {Move[]} Gap by gap, in reading order. */
export const movesOf = (layout) =>
  gapsOf(layout).flatMap((to) => cardsFor(layout, to).map((card) => ({ card, to })));

/** @param {Layout} layout @param {Move} move @returns {Layout} */
export function play({ cells, fits }, { card, to }) {
  return { fits, cells: cells.map((each, at) => (at === to ? card : each === card ? null : each)) };
}

/** @param {Layout} layout For each row, how many cards stand in order from its 2. */
export function runsOf(layout) {
  const { cells, fits } = layout;
  return fits.starts.map((twos, row) => {
    const start = row * widthOf(layout);
    let [length, next] = [0, twos.find((two) => two === cells[start])];
    while (next && cells[start + length] === next) [length, next] = [length + 1, fits.after[next]];
    return length;
  });
}

/** @param {Layout} layout The cards in runs. */
export function homeOf(layout) {
  const starts = (/** @type {number} */ row) => row * widthOf(layout);
  return runsOf(layout).flatMap((run, row) => layout.cells.slice(starts(row), starts(row) + run));
}

/** @param {Layout} layout */
const isWon = (layout) => homeOf(layout).length === layout.cells.length - ROWS;

/** @param {Layout} layout @param {boolean} isLastRound */
export function statusOf(layout, isLastRound) {
  if (isWon(layout)) return "won";
  return movesOf(layout).length ? "playing" : isLastRound ? "lost" : "stuck";
}

/** @param {Layout} layout @param {number} gap @returns {Message} What it takes, and why. */
export function gapRule(layout, gap) {
  if (gap % widthOf(layout) === 0) {
    const [card, other] = layout.fits.starts[gap / widthOf(layout)];
    return other ? { code: "takes-any-two" } : { code: "takes-own-two", card };
  }
  const { left, right, above, below } = neighbours(layout, gap);
  if (left && right && above && below && above !== below)
    return { code: "takes-either", left, right, card: above, other: below };
  if (left && above) return { code: "takes-higher", left, card: above };
  if (right && below) return { code: "takes-lower", right, card: below };
  const ways = Object.keys(layout.fits.before).length ? "-both-ways" : "";
  return left ? { code: `dead-after-top${ways}`, left } : { code: `dead-after-gap${ways}` };
}

/**
 * Each move fills the gap that the one before has left.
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
 * Null if one move takes away the card that a later one must follow.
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

/** @param {Move} move @param {number} width As `7H@2.6`. */
export const actionOf = ({ card, to }, width) =>
  `${card}@${Math.floor(to / width) + 1}.${(to % width) + 1}`;

/** @param {string | null | undefined} action @param {number} width @returns {Move | null} */
export function moveOf(action, width) {
  const [, card, row, column] = /^(\w+)@(\d+)\.(\d+)$/.exec(action ?? "") ?? [];
  return card ? { card, to: (Number(row) - 1) * width + Number(column) - 1 } : null;
}
