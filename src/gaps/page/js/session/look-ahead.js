// Looking ahead: the chain of a card that can move, or what is in the way of one that cannot.
/** @import {Position} from "../game/history.js" */
/** @import {Move} from "../game/rules.js" */
import { chainFrom, wayFor } from "../game/chains.js";
import { cardSymbol, say, t } from "../lib/words.js";

/**
 * @typedef {object} Pointing Words, and the cells that they are about.
 * @property {string} words
 * @property {Record<number, string>} lit Each cell with its number, or "".
 */

/** @param {string[]} cards */
const listed = (cards) => cards.map(cardSymbol).join(", ");

/** @param {Position} position @param {Move[]} moves Lights their cards in order, and the first gap. */
const numbered = ({ cells }, moves) => ({
  [moves[0].to]: "",
  ...Object.fromEntries(moves.map(({ card }, at) => [cells.indexOf(card), String(at + 1)])),
});

/** @param {Position} position @param {Move} move Lights its card and its gap. */
export const pointAt = ({ cells }, { card, to }) => ({ [cells.indexOf(card)]: "", [to]: "" });

/** @param {Position} position @param {Move} move @returns {Pointing} */
export function showChain(position, move) {
  const { moves, end } = chainFrom(position, move);
  const cards = listed(moves.map(({ card }) => card));
  return {
    words: `${t("In turn: {cards}.", { cards })} ${say({ code: `chain-${end}` })}`,
    lit: numbered(position, moves),
  };
}

/** @param {Position} position @param {string} card @returns {Pointing} */
function showWay(position, card) {
  const { cards, moves, end } = wayFor(position, card);
  const [name, last] = [cardSymbol(card), cardSymbol(cards[cards.length - 1])];
  if (end === "open") {
    const first = listed(moves.slice(0, -1).map((move) => move.card));
    const words = t("To move {card}, first play {cards}.", { card: name, cards: first });
    return { words, lit: numbered(position, moves) };
  }
  const ends = {
    edge: t("{card} must follow a card in the last column.", { card: last }),
    placed: position.home.includes(cards[cards.length - 1])
      ? t("{card} is home.", { card: last })
      : t("{card} is already beside its neighbour.", { card: last }),
    circle: t("These cards wait for each other."),
  };
  const blockers = t("In the way of {card}: {cards}.", {
    card: name,
    cards: listed(cards.slice(1)),
  });
  const lit = cards.map((each, at) => [position.cells.indexOf(each), at ? String(at) : ""]);
  return {
    words: cards.length > 1 ? `${blockers} ${ends[end]}` : ends[end],
    lit: Object.fromEntries(lit),
  };
}

/**
 * @param {Position} position
 * @param {{card: string, to?: number}} look The card that the player looks at.
 * @returns {Pointing}
 */
export function lookAhead(position, look) {
  const move = position.moves.find(({ card, to }) => card === look.card && to === (look.to ?? to));
  return move ? showChain(position, move) : showWay(position, look.card);
}
