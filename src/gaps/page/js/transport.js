// Asks the table, once or until it answers.
/** @import {Request, Settings} from "./types.js" */
import { sleep } from "./dom.js";
import { deliver, deliverCatalogs } from "./host.js";
import { Signal } from "./signal.js";

export { connection } from "./connection.js";

const RETRY_MILLISECONDS = 700;

/** @type {Signal<Settings>} The table turned aids off as it opened a game. */
export const aidsTurnedOff = new Signal();

/**
 * Tries once, so that nothing happens later by itself.
 * @param {Request} request
 * @param {boolean} [outlivesPage]
 */
export async function ask(request, outlivesPage = false) {
  const reply = await deliver(request, outlivesPage);
  if (reply.view && reply.settings) aidsTurnedOff.send(reply.settings);
  return reply;
}

/**
 * Tries until the table answers: for what is already shown as done.
 * @param {Request} request
 * @param {boolean} [outlivesPage]
 */
export async function insist(request, outlivesPage = false) {
  for (;;) {
    const reply = await ask(request, outlivesPage);
    if (reply.error?.code !== "away") return reply;
    await sleep(RETRY_MILLISECONDS);
  }
}

export async function fetchCatalogs() {
  for (;;) {
    const catalogs = await deliverCatalogs();
    if (catalogs) return catalogs;
    await sleep(RETRY_MILLISECONDS);
  }
}

export function requestId() {
  // crypto.randomUUID is missing on a home network's plain HTTP.
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("-");
}
