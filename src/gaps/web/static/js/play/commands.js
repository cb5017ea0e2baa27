// Everything that a button, a menu entry or a key can do.
import { confirmThen } from "../dialogs/dialog.js";
import { showGames } from "../dialogs/games.js";
import { showHelp, showShortcuts } from "../dialogs/help.js";
import { showLayoutEditor } from "../dialogs/layout-editor.js";
import { showMenu } from "../dialogs/menu.js";
import { showNewGame } from "../dialogs/new-game.js";
import { showReplay } from "../dialogs/replay.js";
import { showSettings } from "../dialogs/settings.js";
import { showShare } from "../dialogs/share.js";
import { showStatistics } from "../dialogs/statistics.js";
import { sleep } from "../dom.js";
import { changeSettings, glideTime, settings } from "../settings.js";
import { t } from "../words.js";
import { clock } from "./clock.js";
import { askHint, coach, playForPlayer, setWatching } from "./coach.js";
import { gapsInWords, movesInWords } from "./narration.js";
import { focus } from "./picking.js";
import { remark } from "./remarks.js";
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

/** @param {string} code */
const refuse = (code) => remark({ code });

function redeal() {
  const { node, view } = session;
  const deal = () => inTurn(() => send({ do: "play", action: "redeal" }));
  if (node?.can_redeal && node.moves.length && !view.only_repetitions) {
    confirmThen(t("Redeal"), { code: "confirm-redeal", count: view.home }, deal);
  } else if (node?.can_redeal) send({ do: "play", action: "redeal" });
  else if (session.isOver) refuse("game-over");
  else refuse(view.redeals_left === 0 ? "no-redeals-left" : "moves-remain");
}

function restart() {
  const { view } = session;
  // A finished game keeps its result, so restarting it begins another.
  send(view.result ? { do: "copy", game: view.game } : { do: "seek", cursor: 0 });
}

let finishing = 0;

async function finish() {
  const [mine, { game, finish: actions }] = [++finishing, session.view];
  if (!actions.length) refuse("nothing-to-finish");
  for (const action of actions) {
    await new Promise((resolve) => inTurn(() => resolve(null)));
    const move = session.node?.moves.find((each) => each.action === action);
    if (!move || mine !== finishing || game !== session.view.game) return;
    playMove(move);
    await sleep(glideTime() / 2);
  }
}
focus.playerActed.listen(() => finishing++);

function rescue() {
  const cursor = coach.outlook?.back_to;
  if (cursor == null) refuse("nothing-to-rescue");
  else send({ do: "seek", cursor });
}

function resign() {
  const giveUp = () => inTurn(() => send({ do: "play", action: "resign" }));
  if (session.isOver) refuse("game-over");
  else confirmThen(t("Give up"), { code: "confirm-resign" }, giveUp);
}

const canUndo = () => session.view.cursor + session.ahead > 0;
const canRedo = () => session.view.can_redo && session.ahead === 0;
const inPlay = () => !session.isOver;

/** @type {Record<string, Command>} */
export const commands = {
  new: { label: () => t("New game"), key: "n", run: () => showNewGame() },
  undo: {
    label: () => t("Undo"),
    key: "u",
    available: canUndo,
    run: acting(() => (canUndo() ? send({ do: "undo" }) : refuse("nothing-to-undo"))),
  },
  redo: {
    label: () => t("Redo"),
    key: "y",
    available: canRedo,
    run: acting(() => (canRedo() ? send({ do: "redo" }) : refuse("nothing-to-redo"))),
  },
  redeal: {
    label: () => t("Redeal"),
    key: "r",
    available: () => Boolean(session.node?.can_redeal),
    run: acting(redeal),
  },
  hint: { label: () => t("Hint"), key: "h", available: inPlay, run: acting(askHint) },
  finish: { label: () => t("Finish"), key: "f", run: acting(finish) },
  roundStart: {
    label: () => t("Back to the start of this round"),
    key: "b",
    run: acting(() => send({ do: "seek", cursor: session.view.round_start })),
  },
  restart: { label: () => t("Restart this deal"), key: "a", run: acting(restart) },
  resign: { label: () => t("Give up"), available: inPlay, run: acting(resign) },
  playOn: {
    label: () => t("Play on"),
    run: acting(() => {
      const { game, cursor } = session.view;
      send({ do: "copy", game, cursor, unlimited: true });
    }),
  },
  watch: {
    label: () => t("Watch the coach play"),
    key: "w",
    available: inPlay,
    run: () => whenSettled(() => setWatching(coach.watching === "playing" ? "paused" : "playing")),
  },
  step: {
    label: () => t("One move by the coach"),
    key: ".",
    run: () =>
      whenSettled(() => {
        setWatching("paused");
        playForPlayer(0);
      }),
  },
  outlook: {
    label: () => (settings.show_outlook ? t("Hide “Can I still win?”") : t("Can I still win?")),
    run: () => changeSettings({ show_outlook: !settings.show_outlook }),
  },
  rescue: { label: () => t("Back to the last winnable position"), key: "z", run: acting(rescue) },
  review: {
    label: () => t("Review"),
    key: "v",
    run: acting(() => showReplay(session.view.game, true)),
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
