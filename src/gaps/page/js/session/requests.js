// Asking the service. Every answer is awaited through `poll`.
/** @import {Wait} from "../state/sheets.js" */
/** @import {Message, Reply, Request, Settings} from "../types.js" */
import { computed } from "../../vendor/preact.js";
import { deliver } from "../host.js";
import { writeLocal } from "../lib/local-storage.js";
import { sleep, until } from "../lib/waiting.js";
import { say, sayAll } from "../lib/words.js";
import { connection } from "../state/connection.js";
import { game } from "../state/game.js";
import { remark } from "../state/selection.js";
import { settings } from "../state/settings.js";
import { cancelWait, fault, sheets, wait } from "../state/sheets.js";
import { unsavedSettings } from "./journal.js";

/** What these requests give does not depend on the table. */
const LISTS = ["games", "statistics", "rules"];
const POLL_MILLISECONDS = 120;
/** A shorter wait is not worth a word. */
const LONG_WAIT_MILLISECONDS = 300;

/** Whether the service has all that the page has shown. */
export const isSettled = computed(
  () =>
    connection.status.value === "ready" &&
    connection.hasStarted.value &&
    !connection.isHandingIn.value &&
    !game.pendingSteps.value.length,
);

/** @param {Settings} values The next visit starts with them, before the service has answered. */
export function showSettings(values) {
  settings.value = values;
  writeLocal("last settings", values);
}

/** @param {Request} request Sends it at once, and takes in what any reply may bring. */
export async function send(request) {
  const reply = await deliver(request);
  if (reply.notices) connection.notices.value = reply.notices;
  if (reply.settings) showSettings({ ...reply.settings, ...unsavedSettings() });
  return reply;
}

/**
 * Asks until a reply is final.
 * @param {() => Promise<Reply> | Reply} askOnce
 * @param {object} how
 * @param {(reply: Reply) => unknown} how.goesOn Is given each reply, and says whether to ask again.
 * @param {AbortSignal} [how.abort]
 * @param {() => unknown} [how.when] What each asking waits for. By default, `isSettled`.
 * @param {number} [how.pause] Between askings, in milliseconds.
 * @returns {Promise<Reply | null>} Null if it was aborted.
 */
export async function poll(askOnce, how) {
  const { goesOn, abort, when = () => isSettled.value, pause = POLL_MILLISECONDS } = how;
  while (await until(when, abort)) {
    const reply = await askOnce();
    if (abort?.aborted) break;
    if (!goesOn(reply)) return reply;
    await sleep(pause);
  }
  return null;
}

/** @param {Reply} reply Its remark stands before the game's own words, which it must not hide. */
export function showRemark(reply) {
  if (reply.remark) remark.value = sayAll([reply.remark, ...(reply.view?.situation.words ?? [])]);
}

/** @param {Message} error It shows in the open sheet, or else under the table. */
export function showRefusal(error) {
  if (sheets.value.length) fault.value = error;
  else remark.value = say(error);
}

/**
 * Asks something that the player waits for, with progress shown. A step, or Cancel, drops it.
 * @param {() => Promise<Reply> | Reply} askOnce It is run again while its reply is `waiting`.
 * @param {Pick<Wait, "words" | "isAboutAnyPosition">} [about]
 * @returns {Promise<Reply | null>} Null if it was dropped or refused.
 */
export async function withProgress(askOnce, about) {
  cancelWait();
  const controller = new AbortController();
  /** @param {{words?: Message, isLong?: boolean}} news */
  function update(news) {
    if (wait.value?.controller === controller) wait.value = { ...wait.value, ...news };
  }
  wait.value = { controller, ...about };
  fault.value = null;
  sleep(LONG_WAIT_MILLISECONDS).then(() => update({ isLong: true }));
  const isAway = () => connection.status.value === "away";
  const reply = await poll(() => (isAway() ? { error: { code: "away" } } : askOnce()), {
    abort: controller.signal,
    when: () => isAway() || isSettled.value,
    goesOn({ waiting }) {
      update({ words: waiting });
      return waiting;
    },
  });
  if (!reply) return null;
  wait.value = null;
  if (reply.error) showRefusal(reply.error);
  return reply.error ? null : reply;
}

/** @param {Request} request Sends it `withProgress`. */
export const ask = (request) =>
  withProgress(() => send(request), { isAboutAnyPosition: LISTS.includes(request.do) });
