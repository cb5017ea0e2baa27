// Looks moves and runs up in the `fits` that core gives. A test holds each answer equal to core's.
/** @import {Cells, Fits, Message} from "../types.js" */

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

/** @param {Layout} layout @param {number} gap @returns {string[]} The cards that it takes. */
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
export const isWon = (layout) => homeOf(layout).length === layout.cells.length - ROWS;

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

/** @param {Move} move @param {number} width As `7H@2.6`. */
export const actionOf = ({ card, to }, width) =>
  `${card}@${Math.floor(to / width) + 1}.${(to % width) + 1}`;

/** @param {string | null | undefined} action @param {number} width @returns {Move | null} */
export function moveOf(action, width) {
  const [, card, row, column] = /^(\w+)@(\d+)\.(\d+)$/.exec(action ?? "") ?? [];
  return card ? { card, to: (Number(row) - 1) * width + Number(column) - 1 } : null;
}
