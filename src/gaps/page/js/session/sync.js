// Keeps the page and the service in step: hands the journal in, and adopts the views that come back.
/** @import {Step} from "../game/history.js" */
/** @import {Reply, View} from "../types.js" */
/** @import {Entry} from "./journal.js" */
import { batch, effect, untracked } from "../../vendor/preact.js";
import { positionOf } from "../game/history.js";
import { say, t } from "../lib/words.js";
import { connection } from "../state/connection.js";
import { device } from "../state/device.js";
import { game, gameHistory, isStudying, showPosition } from "../state/game.js";
import { remark } from "../state/selection.js";
import { showNotice } from "../state/sheets.js";
import { journal, keep, ownName, release } from "./journal.js";
import { isSettled, send, showRemark } from "./requests.js";
import { cacheView, dropCachedView } from "./view-cache.js";

const SYNC_MILLISECONDS = 4000;
/** After these, the same request may yet succeed. */
export const PASSING_FAULTS = ["away", "closing", "store-failed", "server-error"];

/** The names of the journal's entries that are to be sent now. */
const due = new Set(journal.keys());

/** @returns {string} Equal for two states of the game that look the same on the table. */
function appearance() {
  if (!game.view.value) return "";
  const history = gameHistory.value;
  return `${history.setup.rules.text} ${history.cursor} ${positionOf(history).cells}`;
}

/**
 * Makes a view the confirmed game.
 * @param {View} view
 * @param {{steps?: Step[], isSameGame: boolean, link?: string}} how `steps` were taken since.
 */
export function adopt(view, { steps = [], isSameGame, link }) {
  const before = appearance();
  const keepsClock = isSameGame && !view.is_finished;
  batch(() => {
    game.view.value = view;
    game.pendingSteps.value = steps;
    game.link.value = link ?? null;
    game.seconds.value = Math.max(view.seconds, keepsClock ? game.seconds.value : 0);
    if (appearance() !== before && !isStudying.value)
      showPosition(isSameGame && before ? "other" : "deal");
  });
  cacheView();
}

/**
 * Adopts the view of a reply, if it has one, and shows its remark.
 * @param {Reply} reply
 * @param {{steps?: Step[], isSameGame: boolean}} how
 */
export function adoptReply(reply, how) {
  if (!reply.view) return;
  adopt(reply.view, how);
  if (how.steps?.length) submitGame();
  // That waits for the next sync, since the storage has only just refused it.
  else if (reply.is_saved === false) journalGame();
  showRemark(reply);
}

/** @returns {string} The name of the entry, with the pending steps, that this writes. */
function journalGame() {
  const [view, pending] = [game.view.value, game.pendingSteps.value];
  const name = ownName(view.game);
  const isKept = keep(name, {
    do: "play",
    game: view.game,
    ...(game.link.value ? { link: game.link.value } : { backup: view.backup }),
    steps: pending.map(({ step }) => step),
    day: pending[0]?.day,
    seconds: game.seconds.value,
  });
  if (!isKept && pending.length) {
    // Without these steps, the cached view would show an old position.
    dropCachedView();
    if (connection.status.value !== "ready") connection.notices.value = [{ code: "not-saved-yet" }];
  }
  return name;
}

/** Writes the game on the table into the journal, and hands it in. */
export const submitGame = () => submit(journalGame());

/** @param {string} name Hands that entry of the journal in, as soon as the service can take it. */
export function submit(name) {
  due.add(name);
  handIn();
}

/** Sends the entries that are due one at a time, in the order in which they were written. */
export async function handIn() {
  if (connection.isHandingIn.value || !due.size) return;
  connection.isHandingIn.value = true;
  for (const name of due) {
    if (connection.status.value !== "ready") break;
    due.delete(name);
    const entry = journal.get(name);
    if (entry) await handInEntry(name, entry);
  }
  connection.isHandingIn.value = false;
}

/** @param {string} name @param {Entry} entry */
async function handInEntry(name, entry) {
  const view = game.view.value;
  const sent = game.pendingSteps.value.length;
  const reply = await send(entry);
  if (reply.error && PASSING_FAULTS.includes(reply.error.code)) return;
  if (view && view === game.view.value && name === ownName(view.game)) {
    await confirmSteps(name, reply, sent);
    return;
  }
  if (reply.error || reply.is_saved) release(name, entry);
  showRemark(reply);
}

/**
 * Takes in the reply to the entry of the game on the table.
 * @param {string} name
 * @param {Reply} reply
 * @param {number} sent How many of the pending steps it answers.
 */
async function confirmSteps(name, reply, sent) {
  const { error } = reply;
  const isLink = Boolean(game.link.value);
  // The link may lead to a game that the player has, so only the link can carry later steps.
  if (isLink && !error && game.pendingSteps.value.length > sent) return;
  const successor = error && (isLink || error.code === "game-deleted") && (await openInstead());
  const answered = journal.get(name);
  due.delete(name);
  if (successor) adoptReply(successor, { isSameGame: false });
  else if (error) adoptReply({ view: game.view.value }, { isSameGame: true });
  else adoptReply(reply, { steps: game.pendingSteps.value.slice(sent), isSameGame: true });
  release(name, answered);
  if (error && isLink) showBadLink(say(error));
  else if (error) remark.value = say(error);
}

/** @param {string} reason */
export const showBadLink = (reason) => showNotice(t("This link cannot be opened"), [reason]);

/** @returns {Promise<Reply>} The game to show in place of one that is gone. */
const openInstead = () => send({ do: "open" });

/** Sends what is unsaved again, saves the clock, and learns what other windows have done. */
export async function sync() {
  const isUp = connection.status.value === "ready" && connection.hasStarted.value;
  if (!isUp || device.isHidden.value || connection.isHandingIn.value) return;
  for (const name of journal.keys()) due.add(name);
  await handIn();
  if (!isSettled.value || game.link.value) return;
  const view = game.view.value;
  const seconds = game.seconds.value;
  let reply = await send({ do: "sync", game: view.game, revision: view.revision, seconds });
  const isGone = ["no-such-game", "game-deleted"].includes(reply.error?.code ?? "");
  if (isGone) reply = { ...(await openInstead()), remark: reply.error };
  if (view === game.view.value && !game.pendingSteps.value.length)
    adoptReply(reply, { isSameGame: !isGone });
}

/** A service that has started afresh may not have the game, so it is handed that first. */
function rejoin() {
  if (connection.hasStarted.value) due.add(journalGame());
  sync();
}

export function keepInSync() {
  setInterval(sync, SYNC_MILLISECONDS);
  addEventListener("focus", sync);
  effect(() => void untracked(device.isHidden.value ? cacheView : sync));
  effect(() => {
    if (connection.status.value === "ready") untracked(rejoin);
  });
}
