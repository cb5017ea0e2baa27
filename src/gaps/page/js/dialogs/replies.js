// Hooks that give a dialog what it shows from the service.
/** @import {Reply, Request} from "../types.js" */
import { useLayoutEffect, useState } from "../../vendor/preact.js";
import { examinations, examine } from "../session/examining.js";
import { ask, poll, send } from "../session/requests.js";
import { device } from "../state/device.js";
import { settings } from "../state/settings.js";
import { fault } from "../state/sheets.js";

/**
 * Asks once as the dialog opens, with progress shown.
 * @param {Request} request
 * @param {unknown} [news] It asks again whenever this changes.
 * @returns {Reply} Empty until the answer has come.
 */
export function useReply(request, news) {
  const [reply, setReply] = useState(/** @type {Reply} */ ({}));
  useLayoutEffect(() => void ask(request).then((answer) => answer && setReply(answer)), [news]);
  return reply;
}

/** Has the coach look for mistakes in a few older games, as the dialog opens. */
export function useExamining() {
  useLayoutEffect(() => void examine("older"), []);
}

/**
 * The player's progress, kept true while the dialog is open: the rules may change, and the day.
 * It shows no wait, since a game can be chosen without it.
 * @param {string} [month] For the calendar. By default, this one.
 */
export function useProgress(month) {
  const [progress, setProgress] = useState(/** @type {Reply["progress"]} */ (undefined));
  useLayoutEffect(() => {
    const asking = new AbortController();
    const how = { abort: asking.signal, goesOn: () => false };
    poll(() => send({ do: "progress", month }), how).then((reply) => {
      if (reply?.error) fault.value = reply.error;
      if (reply) setProgress(reply.progress);
    });
    return () => asking.abort();
  }, [month, settings.value.rules, device.date.value, examinations.value]);
  return progress;
}
