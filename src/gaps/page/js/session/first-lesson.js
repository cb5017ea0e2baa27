// The lesson of a first visit. It is taught in the player's own game: each stage says one thing
// about the table as it stands, and any move leads to the next.
/** @import {Position} from "../game/history.js" */
/** @import {Pointing} from "./look-ahead.js" */
import { computed } from "../../vendor/preact.js";
import { RANK_NAMES } from "../art/glyphs.js";
import { isMove } from "../game/history.js";
import { gapRule, gapsOf } from "../game/rules.js";
import { cardSymbol, say, t } from "../lib/words.js";
import { game, isStudying, position } from "../state/game.js";
import { isTurned } from "../state/orientation.js";
import { settings } from "../state/settings.js";
import { closeSheets } from "../state/sheets.js";
import { pointAt } from "./look-ahead.js";
import { openGame } from "./playing.js";
import { changeSettings } from "./settings.js";

/** @typedef {(position: Position) => Pointing | undefined} Stage Without words, it is passed over. */

/** @param {Position} position @returns {import("../game/rules.js").Move[]} Those that break no run. */
const onwardMoves = ({ moves, home }) => moves.filter(({ card }) => !home.includes(card));

/**
 * Points at a move into a gap that follows a card.
 * @param {Position} position
 * @param {(names: {left: string, card: string}) => string} wording
 */
function plainMove(position, wording) {
  const move = onwardMoves(position).find(
    ({ to }) => gapRule(position, to).code === "takes-higher",
  );
  if (!move) return undefined;
  const left = cardSymbol(position.cells[move.to - 1] ?? "");
  return { words: wording({ left, card: cardSymbol(move.card) }), lit: pointAt(position, move) };
}

/** @type {Stage} */
const tapCard = (position) =>
  plainMove(position, (names) =>
    isTurned.value
      ? t(
          "Read each row downwards. A gap takes the next card of the suit: after {left}, {card}. Tap the blue card.",
          names,
        )
      : t(
          "A gap takes the next card of the same suit. After {left} comes {card}, in blue: tap it.",
          names,
        ),
  );

/** @type {Stage} */
const tapGap = (position) =>
  plainMove(position, (names) =>
    t(
      "Yellow cards can move too. You may also tap a gap: tap the blue one, and {card} comes.",
      names,
    ),
  );

/** @type {Stage} */
function startRun(position) {
  const move = onwardMoves(position).find(({ to }) => to % position.width === 0);
  if (!move && position.home.length) return undefined;
  const rule = t("Each row must start with a 2.");
  if (!move)
    return { words: `${rule} ${t("Play on, until a gap opens at the start of one.")}`, lit: {} };
  const words = `${rule} ${t("Start one: play {card}.", { card: cardSymbol(move.card) })}`;
  return { words, lit: pointAt(position, move) };
}

/** @type {Stage} */
function greenCards() {
  const green = t("Cards that are in order from the 2 turn green.");
  return { words: `${green} ${say(game.view.value.rules.explanation[0])}`, lit: {} };
}

/** @type {Stage} */
function deadGap(position) {
  const rules = gapsOf(position).map((gap) => gapRule(position, gap));
  const dead = rules.find(({ code }) => code.startsWith("dead-after-top"));
  const why = dead
    ? t("A striped gap is dead: nothing comes after {left}.", {
        left: cardSymbol(String(dead.left)),
      })
    : t("If a gap opens after a {top}, it is dead, and is shown striped.", {
        top: RANK_NAMES[position.width - 2],
      });
  return { words: `${why} ${t("When no card can move, the round is over.")}`, lit: {} };
}

/** @type {Stage} */
const lastWord = () => ({ words: t("That is all. When in doubt, tap Hint. Good luck!"), lit: {} });

const STAGES = [tapCard, tapGap, startRun, greenCards, deadGap, lastWord];

/** @param {Position} shown Whether a lesson can be taught there. */
function isPlainPlay(shown) {
  const { is_exercise, has_real_cards, is_finished } = game.view.value;
  return shown.moves.length && !(is_exercise || has_real_cards || is_finished || isStudying.value);
}

/** @param {Position} shown The first stage still to come that has something to say there. */
function stageAt(shown) {
  if (settings.value.taught || !isPlainPlay(shown)) return null;
  for (let number = settings.value.lesson_step; number < STAGES.length; number++) {
    const pointing = STAGES[number](shown);
    if (pointing) return { ...pointing, number, isLast: number === STAGES.length - 1 };
  }
  return null;
}

export const lesson = computed(() => stageAt(position.value));

/** The first stage shows no yellow, since it has not explained that yet. */
export const hidesYellow = computed(() => lesson.value?.number === STAGES.indexOf(tapCard));

/** Whether the game had words of its own, such as a friend's challenge, before the last step. */
export const wasSpokenOver = () =>
  game.pendingSteps.value.length === 1 && game.view.value.situation.words.length > 0;

/** @param {string} step @param {Position} before Any move ends the stage that was showing. */
export function advanceLesson(step, before) {
  const stage = isMove(step) && !wasSpokenOver() && stageAt(before);
  if (stage) changeSettings(stage.isLast ? { taught: true } : { lesson_step: stage.number + 1 });
}

/** Starts the lesson again: in this game, or in an easy one if there is nothing to play here. */
export function startLesson() {
  changeSettings({ taught: false, lesson_step: 0 });
  if (isPlainPlay(position.value)) closeSheets();
  else openGame({ do: "new", start: { by: "pick", name: "easy" } });
}
