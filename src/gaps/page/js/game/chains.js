// Looking ahead without playing, as gaps/core/_chains.py does. A test holds the two equal.
/** @import {Layout, Move} from "./rules.js" */
import { cardsFor, homeOf, isWon, movesOf, play } from "./rules.js";

const MOST_FREEING_MOVES = 3;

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

/** @param {Layout} layout @param {string} card @returns {string | undefined} The card that it follows. */
export const leadOf = ({ fits }, card) =>
  Object.keys(fits.after).find((lead) => fits.after[lead] === card);

/**
 * The fewest moves after which a card can move, or null if three are not enough.
 * @param {Layout} layout
 * @param {string} card One that cannot move now.
 * @returns {Move[] | null}
 */
export function freeingMoves(layout, card) {
  /** @type {{layout: Layout, moves: Move[]}[]} */
  const lines = [{ layout, moves: [] }];
  for (const line of lines) {
    const legal = movesOf(line.layout);
    if (legal.some((move) => move.card === card)) return line.moves;
    if (line.moves.length === MOST_FREEING_MOVES) continue;
    for (const move of legal)
      lines.push({ layout: play(line.layout, move), moves: [...line.moves, move] });
  }
  return null;
}
