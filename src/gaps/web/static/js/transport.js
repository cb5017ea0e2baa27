// The only module that talks to the server.
/** @import {Message, Reply, Request} from "./types.js" */
import { sleep } from "./dom.js";
import { Signal } from "./signal.js";

const RETRY_MILLISECONDS = 700;
const TIMEOUT_MILLISECONDS = 15000;

export const connection = {
  online: true,
  /** @type {Message[]} */
  notices: [],
  /** @type {Signal} */
  changed: new Signal(),
};

/**
 * @param {boolean} online
 * @param {Message[]} notices
 */
function report(online, notices = connection.notices) {
  const same = JSON.stringify(notices) === JSON.stringify(connection.notices);
  if (online === connection.online && same) return;
  Object.assign(connection, { online, notices });
  connection.changed.send();
}

/**
 * Tries until the server answers. Requests that act carry an id, so a repeat acts once.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Reply>}
 */
async function fetchJson(url, options) {
  for (;;) {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
      const response = await fetch(url, { ...options, signal });
      const isJson = response.headers.get("content-type")?.includes("json");
      const reply = isJson ? await response.json() : { error: { code: "server-error" } };
      report(true, response.status === 401 ? [reply.error] : reply.notices);
      return reply;
    } catch {
      report(false);
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/**
 * @param {Request} request
 * @param {boolean} [outlivesPage]
 */
export function ask(request, outlivesPage = false) {
  return fetchJson("api/table", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
    keepalive: outlivesPage,
  });
}

export function fetchCatalogs() {
  return fetchJson("api/words", {});
}

export function requestId() {
  // crypto.randomUUID is missing on a home network's plain HTTP.
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("-");
}
