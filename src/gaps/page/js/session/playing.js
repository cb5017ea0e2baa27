// Taking a step, and bringing another game onto the table. A step shows at once, and the service
// confirms it when it can.
/** @import {Position} from "../game/history.js" */
/** @import {Cells, Reply, Request} from "../types.js" */
import { batch } from "../../vendor/preact.js";
import { sleep, until } from "../lib/waiting.js";
import { today } from "../lib/words.js";
import {
  game,
  isStudying,
  onPosition,
  position,
  shownHistory,
  showPosition,
  study,
  whileShown,
} from "../state/game.js";
import { glideTime } from "../state/settings.js";
import { closeSheets, openSheet, sheets, topSheet } from "../state/sheets.js";
import { tick } from "./clock.js";
import { ask, showRemark } from "./requests.js";
import { takeStudyStep } from "./study.js";
import { adoptReply, submitGame } from "./sync.js";

/** Longer than a repeated tap, which must not land on the ending's buttons. */
const ENDING_MILLISECONDS = 900;

/** @type {((step: string, before: Position) => void)[]} */
const stepListeners = [];

/** @param {(typeof stepListeners)[number]} listener It hears each step of a game, not of a study. */
export const onStep = (listener) => stepListeners.push(listener);

/** @param {string} step @param {Cells} [cells] What a redeal brings. */
export function takeStep(step, cells) {
  if (isStudying.value) {
    takeStudyStep({ step, cells });
    return;
  }
  tick();
  const before = position.value;
  batch(() => {
    game.pendingSteps.value = [...game.pendingSteps.value, { step, cells, day: today() }];
    showPosition(step);
  });
  submitGame();
  for (const listener of stepListeners) listener(step, before);
}

/** What a request about the shown position names: the game, and in a study the line to it. */
export function shownSubject() {
  const { setup, actions, cursor } = shownHistory.value;
  const line = isStudying.value ? actions.slice(0, cursor).join(" ") : undefined;
  return { game: setup.game, line };
}

/**
 * @param {Cells} [cells] As the player dealt them. Otherwise Gaps shuffles.
 * @returns {Promise<boolean>} Whether the cards were dealt.
 */
export async function redeal(cells) {
  const reply = await ask({ do: "redeal", ...shownSubject(), cells });
  if (!reply?.redeal) return false;
  closeSheets();
  takeStep(reply.redeal.step, reply.redeal.cells);
  return true;
}

/** @param {Reply} reply Puts its game on the table, and closes whatever covered that. */
export function showGame(reply) {
  batch(() => {
    closeSheets();
    study.view.value = null;
    const shown = whileShown();
    adoptReply(reply, { isSameGame: false });
    // It is a new deal even if it looks like the last.
    if (!shown.aborted) showPosition("deal");
    showRemark(reply);
  });
}

/** @param {Request} request @returns {Promise<boolean>} Whether it gave a game, which is shown. */
export async function openGame(request) {
  const reply = await ask(request);
  if (!reply?.view) return false;
  showGame(reply);
  if (request.do === "new") showComparison();
  return true;
}

/** A friend's link that leads to a finished game opens at the comparison. */
export function showComparison() {
  if (game.view.value?.ending?.friends && !sheets.value.length) openSheet("ending");
}

/** @param {string} id A game's, or `all`. @returns {Promise<boolean>} Whether it was deleted. */
export async function deleteGame(id) {
  const reply = await ask({ do: "delete", game: id });
  if (reply) adoptReply(reply, { isSameGame: false });
  return reply !== null;
}

/** A win shows its ending before the service has confirmed it. */
const hasEnding = () =>
  game.pendingSteps.value.length ? position.value.status === "won" : game.view.value.ending;

onPosition(async (cause) => {
  const isNewlyOver = position.value.isOver && !["deal", "back", "pause", "resume"].includes(cause);
  if (!isNewlyOver || isStudying.value) return;
  const shown = whileShown();
  const wasOpenedSooner = await Promise.race([
    sleep(ENDING_MILLISECONDS + glideTime.value * 3),
    until(() => topSheet.value === "ending", shown),
  ]);
  if (wasOpenedSooner) return;
  if ((await until(hasEnding, shown)) && !sheets.value.length) openSheet("ending");
});
