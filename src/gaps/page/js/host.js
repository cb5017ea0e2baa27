// The only module that knows where the table is: here, behind the server.
// The static app is the same page, built with app/host.js in this one's place.
/** @import {RecoverRequest, Reply, Request, View} from "./types.js" */
/** @import {Catalog} from "./words.js" */
import { report } from "./connection.js";

// Written as base64, it still fits in a request.
export const MOST_FILE_MEGABYTES = 2;

const TIMEOUT_MILLISECONDS = 15000;
const UNSENT_SECONDS = 30 * 24 * 3600;

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Reply>}
 */
async function fetchJson(url, options) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    const response = await fetch(url, { ...options, signal });
    const isJson = response.headers.get("content-type")?.includes("json");
    const reply = isJson ? await response.json() : { error: { code: "server-error" } };
    if (reply.error?.code !== "closing") {
      const notices = response.status === 401 ? [reply.error] : reply.notices;
      report({ online: true, ...(notices && { notices }) });
      return reply;
    }
  } catch {}
  report({ online: false });
  return { error: { code: "away" } };
}

/**
 * @param {Request} request
 * @param {boolean} outlivesPage
 */
export function deliver(request, outlivesPage) {
  return fetchJson("api/table", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
    keepalive: outlivesPage,
  });
}

/** @returns {Promise<Record<string, Catalog> | null>} Null while the table is away. */
export async function deliverCatalogs() {
  const reply = await fetchJson("api/words", {});
  return reply.error ? null : /** @type {Record<string, Catalog>} */ (reply);
}

/**
 * A view to play on before the table answers. A server answers at once, and needs none.
 * @param {boolean} _isLinked
 * @returns {Promise<View | null>}
 */
export async function earlyView(_isLinked) {
  return null;
}

/** @type {Record<string, import("./play/commands.js").Command>} Further entries for the menu. */
export const hostCommands = {};

/**
 * Keeps moves that are shown and not yet confirmed. A cookie, unlike other storage, is still there
 * when the server comes back on another port.
 * @param {string} key
 * @param {RecoverRequest | null} moves
 */
export function keepUnsent(key, moves) {
  const value = moves ? encodeURIComponent(JSON.stringify(moves)) : "";
  const lasting = `max-age=${moves ? UNSENT_SECONDS : 0}; samesite=strict`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, and is not at once.
  document.cookie = `gaps-unsent-${key}=${value}; ${lasting}`;
}

/** @returns {[string, RecoverRequest][]} What any window has left, with its key. */
export function unsentMoves() {
  return [...document.cookie.matchAll(/gaps-unsent-([\w-]+)=([^;]+)/g)].flatMap(([, key, text]) => {
    try {
      return [[key, { ...JSON.parse(decodeURIComponent(text)), do: "recover" }]];
    } catch {
      return [];
    }
  });
}
