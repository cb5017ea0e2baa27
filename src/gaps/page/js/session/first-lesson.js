// The lesson of a first visit. It is taught in the player's own game, and accepts any move.
/** @import {Position} from "../game/history.js" */
/** @import {Move} from "../game/rules.js" */
/** @import {Pointing} from "./look-ahead.js" */
import { chainFrom } from "../game/chains.js";
import { isMove } from "../game/history.js";
import { gapRule, gapsOf } from "../game/rules.js";
import { cardSymbol, say, t } from "../lib/words.js";
import { game, isStudying } from "../state/game.js";
import { settings } from "../state/settings.js";
import { pointAt, showChain } from "./look-ahead.js";
import { changeSettings } from "./settings.js";

/** @typedef {(position: Position) => Pointing | undefined} Stage It waits until it is true of the table. */

/**
 * Points at a move that follows a card and breaks no run.
 * @param {Position} position
 * @param {(names: {left: string, card: string}) => string} wording
 */
function plainMove(position, wording) {
  const move = position.marked.find(
    ({ card, to }) =>
      gapRule(position, to).code === "takes-higher" && !position.home.includes(card),
  );
  if (!move) return undefined;
  const left = cardSymbol(position.cells[move.to - 1] ?? "");
  return { words: wording({ left, card: cardSymbol(move.card) }), lit: pointAt(position, move) };
}

/** @type {Stage} */
const tapCard = (position) =>
  plainMove(position, (names) =>
    t("A gap takes the next card of the same suit. After {left} comes {card}: tap it.", names),
  );

/** @type {Stage} */
const tapGap = (position) =>
  plainMove(position, (names) =>
    t("You can tap the gap instead: tap the one after {left}, and {card} comes.", names),
  );

/** @type {Stage} */
function followChain(position) {
  const length = (/** @type {Move} */ move) => chainFrom(position, move).moves.length;
  const chains = position.marked.filter((move) => length(move) > 1);
  const [shortest] = chains.sort((a, b) => length(a) - length(b));
  const words = t("Each move opens a gap for the next: the numbers show a chain. Play number 1.");
  return shortest && { words, lit: showChain(position, shortest).lit };
}

/** @type {Stage} */
function startRun(position) {
  const move = position.marked.find(
    ({ card, to }) => to % position.width === 0 && !position.home.includes(card),
  );
  const goal = say(game.view.value.rules.explanation[0]);
  if (!move) return { words: `${goal} ${t("A gap in column 1 takes a 2.")}`, lit: {} };
  const words = `${goal} ${t("Start one: play {card}.", { card: cardSymbol(move.card) })}`;
  return { words, lit: pointAt(position, move) };
}

/** @type {Stage} */
function deadGap(position) {
  const gap = gapsOf(position).find((at) =>
    gapRule(position, at).code.startsWith("dead-after-top"),
  );
  if (gap === undefined) return undefined;
  const words = `${say(gapRule(position, gap))} ${t("When all four are dead, the round is over.")}`;
  return { words, lit: { [gap]: "" } };
}

const STAGES = [tapCard, tapGap, followChain, startRun, deadGap];

export const hasTaughtChains = () => settings.value.lesson_step >= STAGES.indexOf(followChain);

/** @param {Position} position @returns {Pointing | undefined} What the lesson says there. */
export function lessonAt(position) {
  const { is_exercise, has_real_cards } = game.view.value;
  if (settings.value.taught || is_exercise || has_real_cards || isStudying.value) return undefined;
  return position.moves.length ? STAGES[settings.value.lesson_step]?.(position) : undefined;
}

/** @param {string} step @param {Position} before Any move ends the stage that was showing. */
export function advanceLesson(step, before) {
  if (!isMove(step) || !lessonAt(before)) return;
  const next = settings.value.lesson_step + 1;
  changeSettings(next < STAGES.length ? { lesson_step: next } : { taught: true });
}
