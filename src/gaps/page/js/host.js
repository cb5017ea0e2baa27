// The only module that knows where the table is: here, behind the server.
// The static app is the same page, built with app/host.js in this one's place.
/** @import {Host, News} from "./state.js" */
/** @import {Reply} from "./types.js" */
import { sleep } from "./dom.js";

const RETRY_MILLISECONDS = 700;

/** A cookie, unlike other storage, is still there when the server comes back on another port. */
export const keepsCookies = true;

/** @type {(news: News) => void} */
let report;
let isAway = false;

/** @param {string} url @param {RequestInit} [options] @returns {Promise<any>} Null if it is away. */
async function fetchJson(url, options) {
  try {
    const response = await fetch(url, options);
    const isJson = response.headers.get("content-type")?.includes("json");
    const reply = isJson ? await response.json() : { error: { code: "server-error" } };
    return reply.error?.code === "closing" ? null : reply;
  } catch {
    return null;
  }
}

async function awaitServer() {
  for (;;) {
    const catalogs = await fetchJson("api/words");
    isAway = !catalogs || Boolean(catalogs.error);
    const aside = catalogs?.error ? { words: catalogs.error, buttons: [], isUrgent: true } : null;
    report({ link: isAway ? "away" : "ready", aside });
    if (!isAway) return catalogs;
    await sleep(RETRY_MILLISECONDS);
  }
}

/** @type {Host["connect"]} */
export async function connect(reportNews) {
  report = reportNews;
  return { catalogs: await awaitServer(), first: null, version: "" };
}

/** @type {Host["deliver"]} */
export async function deliver(request) {
  /** @type {Reply | null} */
  const reply = await fetchJson("api/table", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  if (reply && reply.error?.code !== "needs-token") return reply;
  if (!isAway) {
    isAway = true;
    report({ link: "away" });
    sleep(RETRY_MILLISECONDS).then(awaitServer);
  }
  return { error: { code: "away" } };
}
