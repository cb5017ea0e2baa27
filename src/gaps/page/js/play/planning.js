// Looking ahead, and the first lesson: what to light on the table, and the words that go with it.
/** @import {Position} from "../course.js" */
/** @import {Move} from "../rules.js" */
import { chainFrom, gapRule, gapsOf, wayFor } from "../rules.js";
import { state } from "../state.js";
import { cardSymbol, say, t } from "../words.js";
import { changeSettings } from "./session.js";

/** @typedef {{words: string, lit: Record<number, string>}} Showing Each lit cell has a number or "". */

/** @param {string[]} cards */
const listed = (cards) => cards.map(cardSymbol).join(", ");

/** @param {Position} position @param {Move[]} moves Their cards in order, and the first gap. */
const numbered = ({ cells }, moves) => ({
  [moves[0].to]: "",
  ...Object.fromEntries(moves.map(({ card }, at) => [cells.indexOf(card), String(at + 1)])),
});

/** @param {Position} position @param {Move} move @returns {Showing} */
export function forwards(position, move) {
  const { moves, end } = chainFrom(position, move);
  const cards = listed(moves.map(({ card }) => card));
  return {
    words: `${t("In turn: {cards}.", { cards })} ${say({ code: `chain-${end}` })}`,
    lit: numbered(position, moves),
  };
}

/** @param {Position} position @param {string} card @returns {Showing} */
function backwards(position, card) {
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

/** @returns {Showing | null} The chain that the player asked for. */
export function lookAhead() {
  const { looking, position } = state;
  if (!looking || position.status === "resigned") return null;
  const move = position.moves.find(
    ({ card, to }) => card === looking.card && to === (looking.to ?? to),
  );
  return move ? forwards(position, move) : backwards(position, looking.card);
}

/** @param {Position} position @param {Move} move */
const pointAt = ({ cells }, { card, to }) => ({ [cells.indexOf(card)]: "", [to]: "" });

/** @param {Position} position A move after a card, which breaks no run. */
function plainMove(position) {
  const move = position.marked.find(
    ({ card, to }) =>
      gapRule(position, to).code === "takes-higher" && !position.home.includes(card),
  );
  const left = move && cardSymbol(position.cells[move.to - 1] ?? "");
  return move && { lit: pointAt(position, move), names: { left, card: cardSymbol(move.card) } };
}

export const CHAIN_STEP = 2;

/** @type {((position: Position) => Showing | undefined)[]} Each waits until it is true of the table. */
const LESSON = [
  (position) => {
    const { lit, names } = plainMove(position) ?? {};
    return (
      lit && {
        lit,
        words: t(
          "A gap takes the next card of the same suit. After {left} comes {card}: tap it.",
          names,
        ),
      }
    );
  },
  (position) => {
    const { lit, names } = plainMove(position) ?? {};
    return (
      lit && {
        lit,
        words: t("You can tap the gap instead: tap the one after {left}, and {card} comes.", names),
      }
    );
  },
  (position) => {
    const length = (/** @type {Move} */ move) => chainFrom(position, move).moves.length;
    const [move] = position.marked
      .filter((each) => length(each) > 1)
      .sort((a, b) => length(a) - length(b));
    const words = t("Each move opens a gap for the next: the numbers show a chain. Play number 1.");
    return move && { words, lit: forwards(position, move).lit };
  },
  (position) => {
    const move = position.marked.find(
      ({ card, to }) => !(to % position.width) && !position.home.includes(card),
    );
    const goal = say(state.view.rules.explanation[0]);
    if (!move) return { words: `${goal} ${t("A gap in column 1 takes a 2.")}`, lit: {} };
    const words = `${goal} ${t("Start one: play {card}.", { card: cardSymbol(move.card) })}`;
    return { words, lit: pointAt(position, move) };
  },
  (position) => {
    const gap = gapsOf(position).find((each) =>
      gapRule(position, each).code.startsWith("dead-after-top"),
    );
    if (gap === undefined) return;
    const words = `${say(gapRule(position, gap))} ${t("When all four are dead, the round is over.")}`;
    return { words, lit: { [gap]: "" } };
  },
];

/** @param {Position} position The first visit's lesson. It accepts any other move too. */
export function lesson(position = state.position) {
  const { settings, view, studio } = state;
  const isApt = !settings.taught && !view.is_exercise && !view.has_real_cards && !studio;
  return (isApt && position.moves.length && LESSON[settings.lesson_step]?.(position)) || null;
}

/** @param {string} step @param {Position} before */
export function followLesson(step, before) {
  if (!step.includes("@") || !lesson(before)) return;
  const next = state.settings.lesson_step + 1;
  changeSettings(next < LESSON.length ? { lesson_step: next } : { taught: true });
}
