// Everything that a button, a menu entry or a key can do.
/** @import {Command as TableCommand, Commands} from "../types.js" */
import { confirmThen } from "../dialogs/dialog.js";
import { showGames } from "../dialogs/games.js";
import { showHelp, showShortcuts } from "../dialogs/help.js";
import { showLayoutEditor } from "../dialogs/layout-editor.js";
import { showMenu } from "../dialogs/menu.js";
import { showNewGame } from "../dialogs/new-game.js";
import { showPuzzles } from "../dialogs/puzzles.js";
import { showReview } from "../dialogs/review.js";
import { showSettings } from "../dialogs/settings.js";
import { showShare } from "../dialogs/share.js";
import { showStatistics } from "../dialogs/statistics.js";
import { showStrategy } from "../dialogs/strategy.js";
import { sleep } from "../dom.js";
import { changeSettings, glideTime, settings } from "../settings.js";
import { t } from "../words.js";
import { clock, tableIsInView } from "./clock.js";
import { askHint, coach, dropHint, findRescue, hasPlanToShow, setWatching, step } from "./coach.js";
import { gapsInWords, movesInWords } from "./narration.js";
import { focus } from "./picking.js";
import { mention, remark } from "./remarks.js";
import { inTurn, playMove, send, session, whenSettled } from "./session.js";

/**
 * @typedef {object} Command
 * @property {() => string} label
 * @property {() => void} run
 * @property {string} [key]
 * @property {() => boolean} [available] If not, running it says why.
 */

/** @param {() => void} action The player's own: it takes over from the coach. */
const acting = (action) => () => {
  focus.playerActed.send();
  whenSettled(action);
};

/**
 * Does what the table says of a command: it refuses, asks first, or sends.
 * @param {TableCommand} command
 * @param {string} title For the question.
 */
function obey({ refusal, confirm, request }, title) {
  async function carryOut() {
    const reply = request && (await send(request));
    // Under rules with no list, the coach must first find the next puzzle.
    if (reply?.waiting) showPuzzles();
    if (reply?.error) mention(reply.error);
  }
  if (refusal) mention(refusal);
  else if (confirm) confirmThen(title, confirm, () => whenSettled(carryOut));
  else carryOut();
}

/**
 * @param {keyof Commands} name
 * @param {() => string} label
 * @param {string} [key]
 * @returns {Command}
 */
function tableCommand(name, label, key) {
  return {
    label,
    key,
    available: () => isAvailable(name),
    run: acting(() => obey(session.view.commands[name], label())),
  };
}

/** @param {keyof Commands} name */
function isAvailable(name) {
  // The view is a few moves behind for a moment. Its look-ahead knows the rest.
  /** @type {Partial<Record<keyof Commands, boolean>>} */
  const ahead = { undo: true, redo: false, redeal: session.node?.can_redeal ?? false };
  return (session.ahead ? ahead[name] : undefined) ?? !session.view.commands[name].refusal;
}

/** @param {keyof Commands} name @param {() => void} action Runs unless the table refuses. */
const ifAllowed = (name, action) => () => {
  const { refusal } = session.view.commands[name];
  if (refusal) mention(refusal);
  else action();
};

let finishing = 0;

async function finish() {
  const [mine, { game, finish: actions }] = [++finishing, session.view];
  clock.setPaused(false);
  for (const action of actions) {
    while (!tableIsInView()) await sleep(100);
    await new Promise((resolve) => inTurn(() => resolve(null)));
    if (mine !== finishing || game !== session.view.game || !playMove(action)) return;
    await sleep(glideTime() / 2);
  }
}
focus.playerActed.listen(() => finishing++);

async function rescue() {
  const command = await findRescue();
  if (command) whenSettled(() => obey(command, ""));
}

function toggleWatching() {
  setWatching(coach.watching === "playing" && !clock.paused ? "paused" : "playing");
  clock.setPaused(false);
}

/** @type {Record<string, Command>} */
export const commands = {
  new: { label: () => t("New game"), key: "n", run: () => showNewGame() },
  undo: tableCommand("undo", () => t("Undo"), "u"),
  redo: tableCommand("redo", () => t("Redo"), "y"),
  redeal: tableCommand("redeal", () => t("Redeal"), "r"),
  hint: {
    label: () => (hasPlanToShow() ? t("Plan") : t("Hint")),
    key: "h",
    available: () => isAvailable("coach"),
    run: acting(ifAllowed("coach", askHint)),
  },
  finish: { label: () => t("Finish"), key: "f", run: acting(ifAllowed("finish", finish)) },
  roundStart: tableCommand("round_start", () => t("Back to the start of this round"), "b"),
  restart: tableCommand("restart", () => t("Restart this deal"), "a"),
  resign: tableCommand("resign", () => t("Give up")),
  playOn: tableCommand("play_on", () => t("Play on")),
  next: tableCommand("next", () => t("Next")),
  leave: tableCommand("leave", () => t("Back to my game")),
  watch: {
    label: () => t("Watch the coach play"),
    key: "w",
    available: () => isAvailable("coach"),
    run: () => whenSettled(ifAllowed("coach", toggleWatching)),
  },
  step: {
    label: () => t("One move by the coach"),
    key: ".",
    run: () => whenSettled(ifAllowed("coach", step)),
  },
  outlook: {
    label: () => (settings.show_outlook ? t("Hide “Can I still win?”") : t("Can I still win?")),
    run: () => changeSettings({ show_outlook: !settings.show_outlook }),
  },
  safeMoves: {
    label: () => (settings.show_safe_moves ? t("Hide the safe moves") : t("Show the safe moves")),
    run() {
      dropHint();
      changeSettings({ show_safe_moves: !settings.show_safe_moves });
    },
  },
  strategy: { label: () => t("Strategy"), run: () => showStrategy() },
  rescue: { label: () => t("Back to the last winnable position"), key: "z", run: acting(rescue) },
  review: {
    label: () => t("Review"),
    key: "v",
    run: acting(() => showReview(session.view.game)),
  },
  pause: { label: () => t("Pause the clock"), key: "p", run: () => clock.setPaused(!clock.paused) },
  readGaps: {
    label: () => t("Read out the gaps"),
    key: "g",
    run: () => inTurn(() => remark(...gapsInWords())),
  },
  readMoves: {
    label: () => t("Read out the legal moves"),
    key: "m",
    run: () => inTurn(() => remark(...movesInWords())),
  },
  statistics: { label: () => t("Statistics"), key: "i", run: () => showStatistics() },
  games: { label: () => t("My games"), run: () => showGames() },
  share: { label: () => t("Share or save"), run: () => whenSettled(showShare) },
  layout: { label: () => t("Your own layout"), run: () => showLayoutEditor() },
  settings: { label: () => t("Settings"), key: "o", run: () => showSettings() },
  help: { label: () => t("How to play"), run: () => showHelp() },
  shortcuts: { label: () => t("Keyboard"), key: "?", run: () => showShortcuts(commands) },
  menu: { label: () => t("More"), run: () => showMenu(commands) },
};
