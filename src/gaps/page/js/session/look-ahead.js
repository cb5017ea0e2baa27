// Looking ahead: the chain of a card that can move, or where one that cannot must go.
/** @import {Position} from "../game/history.js" */
/** @import {Move} from "../game/rules.js" */
import { chainFrom, freeingMoves, leadOf } from "../game/chains.js";
import { cardSymbol, say, t } from "../lib/words.js";

/**
 * @typedef {object} Pointing Words, and the cells that they are about.
 * @property {string} words
 * @property {Record<number, string>} lit Each cell with its number, or "".
 */

const MOST_CARDS_LIT = 4;

/** @param {Position} position @param {Move[]} moves Numbers their cards, and lights the first gap. */
function numbered({ cells }, moves) {
  /** @type {Record<number, string>} */
  const lit = { [moves[0].to]: "" };
  for (const [at, { card }] of moves.entries()) {
    const index = cells.indexOf(card);
    lit[index] = lit[index] ? `${lit[index]},${at + 1}` : String(at + 1);
  }
  return lit;
}

/** @param {Position} position @param {Move} move Lights its card and its gap. */
export const pointAt = ({ cells }, { card, to }) => ({ [cells.indexOf(card)]: "", [to]: "" });

/** @param {Position} position @param {Move} move @returns {Pointing} */
function showChain(position, move) {
  const { moves, end } = chainFrom(position, move);
  const cards = moves.map(({ card }) => card);
  return {
    words: `${say({ code: "chain", cards })} ${say({ code: `chain-${end}` })}`,
    lit: numbered(position, moves),
  };
}

/** @param {Position} position @param {string} card @param {string | undefined} other The card that it follows. */
function placeWords({ cells, width }, card, other) {
  if (!other) return say({ code: "goes-first", card });
  const next = cells.indexOf(other) + 1;
  if (next % width === 0) return say({ code: "goes-after-last", card, other });
  return say({ code: cells[next] === card ? "follows-already" : "goes-after", card, other });
}

/** @param {Position} position @param {string} card One that cannot move. @returns {Pointing} */
function showPlace(position, card) {
  const own = { [position.cells.indexOf(card)]: "" };
  if (position.home.includes(card))
    return { words: t("{card} is home.", { card: cardSymbol(card) }), lit: own };
  const lead = leadOf(position, card);
  const ofLead = lead ? { [position.cells.indexOf(lead)]: "" } : {};
  const words = placeWords(position, card, lead);
  const moves = freeingMoves(position, card);
  if (!moves) return { words, lit: { ...own, ...ofLead } };
  const cards = moves.map((move) => move.card);
  const hasRoomForLead = new Set([card, lead, ...cards]).size <= MOST_CARDS_LIT;
  return {
    words: `${words} ${say({ code: "freed-by", card, in_turn: cards })}`,
    lit: { ...own, ...(hasRoomForLead && ofLead), ...numbered(position, moves) },
  };
}

/**
 * @param {Position} position
 * @param {{card: string, to?: number}} look The card that the player looks at.
 * @returns {Pointing}
 */
export function lookAhead(position, look) {
  const move = position.moves.find(({ card, to }) => card === look.card && to === (look.to ?? to));
  return move ? showChain(position, move) : showPlace(position, look.card);
}
