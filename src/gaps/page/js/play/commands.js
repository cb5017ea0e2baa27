// Everything that a button, a menu entry or a key can do.
/** @import {Commands} from "../types.js" */
import { after } from "../course.js";
import { sleep } from "../dom.js";
import { gapRule, gapsOf } from "../rules.js";
import { change, shownCourse, state } from "../state.js";
import { cardSymbol, placeName, say, t } from "../words.js";
import { consult, redeal, stepOnce, takeOver } from "./coach.js";
import { glideTime } from "./feedback.js";
import { changeSettings, openGame, take, withTable } from "./session.js";

/**
 * @typedef {object} Command
 * @property {() => string} label
 * @property {() => unknown} run
 * @property {string} [key]
 * @property {() => boolean} [isAvailable] If not, running it says why.
 */

export const dialogs = () => import("../dialogs/index.js");

const study = async (line = 0) => (await import("../study/study.js")).openStudy(line);

/** @param {string[]} steps One after another, until the player does something else. */
async function takeInTurn(steps) {
  change({ sheets: [] });
  for (const step of steps) {
    take(step);
    const { turn } = state;
    await sleep(glideTime() / 2);
    if (turn !== state.turn) return;
  }
}

/** Shuffles, or asks a player with real cards for theirs. */
async function dealAgain() {
  const { gathering } = state.view;
  if (gathering && !state.studio) (await dialogs()).showRedealEntry(gathering);
  else await redeal();
}

/** @param {keyof Commands} name Does what the table says of it: refuses, asks first, or acts. */
async function obey(name) {
  takeOver();
  if (state.studio) return name === "redeal" && redeal();
  const isAllowed = await withTable(() => ({ error: state.view.commands[name].refusal }));
  if (!isAllowed) return;
  const { confirm, steps = [], request } = state.view.commands[name];
  const { turn } = state;
  function carryOut() {
    // Another window may have played while the question was open.
    if (turn !== state.turn) change({ sheets: [] });
    else if (request?.do === "redeal") dealAgain();
    else if (request) openGame(request);
    else takeInTurn(steps);
  }
  if (confirm)
    (await dialogs()).showQuestion(name, commands[name].label, () => say(confirm), carryOut);
  else carryOut();
}

/** @param {"undo" | "redo"} step @param {() => string} label @param {string} key */
function stepping(step, label, key) {
  const isAvailable = () => after(shownCourse(), { step }).cursor !== shownCourse().cursor;
  function run() {
    takeOver();
    if (isAvailable()) take(step);
    else change({ remark: say({ code: `nothing-to-${step}` }) });
  }
  return { label, key, isAvailable, run };
}

function readGaps() {
  const { position } = state;
  const lines = gapsOf(position).map(
    (gap) => `${placeName(gap, position.width)}: ${say(gapRule(position, gap))}`,
  );
  change({ remark: lines.join(" ") });
}

function readMoves() {
  const { moves, width } = state.position;
  const lines = moves.map(({ card, to }) => `${cardSymbol(card)}: ${placeName(to, width)}.`);
  change({ remark: lines.join(" ") || t("No card can move.") });
}

const hasRealCards = () => state.view.has_real_cards && !state.studio;

function watch() {
  if (hasRealCards()) consult("watch", "following");
  else if (state.watching === "on") consult("aids", "held");
  else consult("watch", "on");
}

const hasPlan = () => state.want === "hint" && state.advice?.has_plan;

/** @param {Exclude<keyof Awaited<ReturnType<typeof dialogs>>, `show${"Question" | "Notice" | "RedealEntry"}`>} name */
const showing = (name) => async () => (await dialogs())[name]();

/** @type {Record<string, Command>} */
export const commands = {
  new: { label: () => t("New game"), key: "n", run: showing("showNewGame") },
  undo: stepping("undo", () => t("Undo"), "u"),
  redo: stepping("redo", () => t("Redo"), "y"),
  redeal: { label: () => t("Redeal"), key: "r", run: () => obey("redeal") },
  hint: { label: () => t("Hint"), key: "h", run: () => consult(hasPlan() ? "plan" : "hint") },
  plan: { label: () => t("Show the plan"), run: () => consult("plan") },
  tell: { label: () => t("Show me"), run: () => consult("tell") },
  coach: { label: () => t("More help"), run: showing("showCoach") },
  finish: { label: () => t("Finish"), key: "f", run: () => obey("finish") },
  round_start: {
    label: () => t("Back to the start of this round"),
    key: "b",
    run: () => obey("round_start"),
  },
  restart: { label: () => t("Restart this deal"), key: "a", run: () => obey("restart") },
  resign: { label: () => t("Give up"), run: () => obey("resign") },
  play_on: { label: () => t("Play on"), run: () => obey("play_on") },
  next: { label: () => t("Next"), run: () => obey("next") },
  leave: {
    label: () => t("Back to my game"),
    run: () => (state.studio ? state.studio.close() : obey("leave")),
  },
  watch: {
    label: () => (hasRealCards() ? t("Follow the coach") : t("Watch the coach play")),
    key: "w",
    run: watch,
  },
  step: { label: () => t("One move by the coach"), key: ".", run: stepOnce },
  stop: { label: () => t("Stop"), run: () => consult("aids") },
  done: { label: () => t("Done"), run: () => state.advice?.step && take(state.advice.step) },
  catch_up: { label: () => t("Correct the table"), run: showing("showCatchUp") },
  rescue: {
    label: () => t("Back to the last winnable position"),
    key: "z",
    run: () => consult("rescue"),
  },
  study: { label: () => t("Study this game"), key: "v", run: () => state.studio || study() },
  friend: {
    label: () => t("See your friend's game"),
    run: () => study(state.view.ending?.friends),
  },
  compare: { label: () => t("Compare"), run: showing("showEnding") },
  answer: { label: () => t("Send your answer"), run: showing("showShare") },
  pause: {
    label: () => t("Pause the clock"),
    key: "p",
    run: () => state.studio || take(state.course.isPaused ? "resume" : "pause"),
  },
  skip: { label: () => t("Skip"), run: () => changeSettings({ taught: true }) },
  read_gaps: { label: () => t("Read out the gaps"), key: "g", run: readGaps },
  read_moves: { label: () => t("Read out the legal moves"), key: "m", run: readMoves },
  again: { label: () => t("Start again or give up"), run: showing("showStartAgain") },
  share: { label: () => t("Share"), run: showing("showShare") },
  games: { label: () => t("My games"), run: showing("showGames") },
  statistics: { label: () => t("Statistics"), key: "i", run: showing("showStatistics") },
  help: { label: () => t("How to play"), run: showing("showHelp") },
  settings: { label: () => t("Settings"), key: "o", run: showing("showSettings") },
  shortcuts: { label: () => t("Keyboard"), key: "?", run: showing("showShortcuts") },
  menu: { label: () => t("Menu"), run: showing("showMenu") },
};
