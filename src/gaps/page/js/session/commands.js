// Everything that a button, a menu entry or a key can do.
/** @import {Commands} from "../types.js" */
import { batch } from "../../vendor/preact.js";
import { afterStep } from "../game/history.js";
import { gapRule, gapsOf } from "../game/rules.js";
import { sleep } from "../lib/waiting.js";
import { cardSymbol, placeName, say, t } from "../lib/words.js";
import { coach } from "../state/coach.js";
import {
  game,
  gameHistory,
  isStudying,
  position,
  shownHistory,
  whileShown,
} from "../state/game.js";
import { remark } from "../state/selection.js";
import { glideTime } from "../state/settings.js";
import { askFirst, closeSheets, openSheet } from "../state/sheets.js";
import { askForOneMove, consult, takeOver } from "./coaching.js";
import { openGame, redeal, takeStep } from "./playing.js";
import { withProgress } from "./requests.js";
import { changeSettings } from "./settings.js";
import { closeStudy, openStudy, showNextPlace, showWay } from "./study.js";

/**
 * @typedef {object} Command
 * @property {() => string} label
 * @property {() => unknown} run
 * @property {string} [key]
 * @property {() => boolean} [isAvailable] If it is not, running it says why.
 */

/** @param {string[]} steps Takes them one after another, until the player does something else. */
async function takeInTurn(steps) {
  closeSheets();
  for (const step of steps) {
    takeStep(step);
    const shown = whileShown();
    await sleep(glideTime.value / 2);
    if (shown.aborted) return;
  }
}

/** Shuffles, or asks a player with real cards for theirs. */
function dealAgain() {
  const { gathering } = game.view.value;
  if (gathering) openSheet("redeal", { gathering });
  else redeal();
}

/** @param {keyof Commands} name Does what the view says of it: refuses, asks first, or acts. */
async function runViewCommand(name) {
  takeOver();
  if (isStudying.value) {
    if (name === "redeal") redeal();
    return;
  }
  const isAllowed = await withProgress(() => ({ error: game.view.value.commands[name].refusal }));
  if (!isAllowed) return;
  const { confirm, steps = [], request } = game.view.value.commands[name];
  const shown = whileShown();
  function carryOut() {
    // Another window may have played while the question was open.
    if (shown.aborted) closeSheets();
    else if (request?.do === "redeal") dealAgain();
    else if (request) openGame(request);
    else takeInTurn(steps);
  }
  if (!confirm) carryOut();
  else
    askFirst({
      about: name,
      label: commands[name].label,
      words: () => say(confirm),
      agree: carryOut,
    });
}

/** @param {"undo" | "redo"} step */
function undoOrRedo(step) {
  const isAvailable = () =>
    afterStep(shownHistory.value, { step }).cursor !== shownHistory.value.cursor;
  function run() {
    takeOver();
    if (isAvailable()) takeStep(step);
    else remark.value = say({ code: `nothing-to-${step}` });
  }
  return { isAvailable, run };
}

function readOutGaps() {
  const shown = position.value;
  const lines = gapsOf(shown).map(
    (gap) => `${placeName(gap, shown.width)}: ${say(gapRule(shown, gap))}`,
  );
  remark.value = lines.join(" ");
}

function readOutMoves() {
  const { moves, width } = position.value;
  const lines = moves.map(({ card, to }) => `${cardSymbol(card)}: ${placeName(to, width)}.`);
  remark.value = lines.join(" ") || t("No card can move.");
}

export const hasRealCards = () => game.view.value.has_real_cards && !isStudying.value;

function watch() {
  if (hasRealCards()) consult("watch", "following");
  else if (coach.watching.value === "on") consult("aids", "held");
  else consult("watch", "on");
}

/** A second press shows the plan behind the hint. */
function hint() {
  const hasPlan = coach.want.value === "hint" && coach.advice.value?.has_plan;
  consult(hasPlan ? "plan" : "hint");
}

/** @param {"yours" | "better"} name One of the two ways that show a mistake's reason. */
function demonstrate(name) {
  const way = coach.advice.value?.ways[name];
  if (!way) return;
  batch(() => {
    showWay(way);
    consult(name);
  });
}

/** A coach that was stopped can go on with one tap, in the same place. */
const stop = () => consult("aids", coach.watching.value === "on" ? "held" : null);

function takeCoachsStep() {
  const step = coach.advice.value?.step;
  if (step) takeStep(step);
}

/** @param {number} [line] */
function study(line) {
  takeOver();
  if (!isStudying.value) openStudy(line);
}

function togglePause() {
  if (!isStudying.value) takeStep(gameHistory.value.isPaused ? "resume" : "pause");
}

/** @param {keyof Commands} name */
const fromView = (name) => () => runViewCommand(name);

/** @param {string} name */
const opening = (name) => () => openSheet(name);

/** @type {Record<string, Command>} */
export const commands = {
  new: { label: () => t("New game"), key: "n", run: opening("new") },
  undo: { label: () => t("Undo"), key: "u", ...undoOrRedo("undo") },
  redo: { label: () => t("Redo"), key: "y", ...undoOrRedo("redo") },
  redeal: { label: () => t("Redeal"), key: "r", run: fromView("redeal") },
  hint: { label: () => t("Hint"), key: "h", run: hint },
  plan: { label: () => t("Show the plan"), run: () => consult("plan") },
  tell: { label: () => t("Show me"), run: () => consult("tell") },
  yours: { label: () => t("Your move"), run: () => demonstrate("yours") },
  better: { label: () => t("The better move"), run: () => demonstrate("better") },
  forward: { label: () => t("Next move"), run: () => takeStep("redo") },
  next_place: { label: () => t("Next such place"), run: showNextPlace },
  coach: { label: () => t("More help"), run: opening("coach") },
  finish: { label: () => t("Finish"), key: "f", run: fromView("finish") },
  round_start: {
    label: () => t("Back to the start of this round"),
    key: "b",
    run: fromView("round_start"),
  },
  restart: { label: () => t("Restart this deal"), key: "a", run: fromView("restart") },
  resign: { label: () => t("Give up"), run: fromView("resign") },
  play_on: { label: () => t("Play on"), run: fromView("play_on") },
  next: { label: () => t("Next"), run: fromView("next") },
  leave: {
    label: () => t("Back to my game"),
    run: () => (isStudying.value ? closeStudy() : runViewCommand("leave")),
  },
  watch: {
    label: () => (hasRealCards() ? t("Follow the coach") : t("Watch the coach play")),
    key: "w",
    run: watch,
  },
  step: { label: () => t("One move by the coach"), key: ".", run: askForOneMove },
  stop: { label: () => t("Stop"), run: stop },
  go_on: { label: () => t("Go on"), run: watch },
  done: { label: () => t("Done"), run: takeCoachsStep },
  catch_up: { label: () => t("Correct the table"), run: opening("correction") },
  solution: { label: () => t("All the moves"), run: opening("solution") },
  rescue: {
    label: () => t("Back to the mistake"),
    key: "z",
    run: () => consult("rescue"),
  },
  study: { label: () => t("Study this game"), key: "v", run: () => study() },
  friend: {
    label: () => t("See your friend's game"),
    run: () => study(game.view.value.ending?.friends),
  },
  compare: { label: () => t("Compare"), run: opening("ending") },
  answer: { label: () => t("Send your answer"), run: opening("share") },
  pause: { label: () => t("Pause the clock"), key: "p", run: togglePause },
  skip: { label: () => t("Skip"), run: () => changeSettings({ taught: true }) },
  understood: { label: () => t("OK"), run: () => changeSettings({ taught: true }) },
  keep_columns: { label: () => t("OK"), run: () => changeSettings({ tell_of_columns: false }) },
  keep_rows: {
    label: () => t("Keep the old rows"),
    run: () => changeSettings({ tell_of_columns: false, keep_rows: true }),
  },
  more: { label: () => t("More…"), run: opening("message") },
  retry: { label: () => t("Try again"), run: fromView("restart") },
  read_gaps: { label: () => t("Read out the gaps"), key: "g", run: readOutGaps },
  read_moves: { label: () => t("Read out the legal moves"), key: "m", run: readOutMoves },
  again: { label: () => t("Start again or give up"), run: opening("again") },
  share: { label: () => t("Share"), run: opening("share") },
  games: { label: () => t("My games"), run: opening("games") },
  statistics: { label: () => t("Statistics"), key: "i", run: opening("statistics") },
  help: { label: () => t("How to play"), run: opening("help") },
  settings: { label: () => t("Settings"), key: "o", run: opening("settings") },
  shortcuts: { label: () => t("Keyboard"), key: "?", run: opening("shortcuts") },
  menu: { label: () => t("Menu"), run: opening("menu") },
};
