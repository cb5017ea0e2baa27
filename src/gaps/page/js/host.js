// The only module that knows where the table is: here, behind the server.
// The static app is the same page, built with app/host.js in this one's place.
/** @import {Host, News} from "./state.js" */
/** @import {Reply, Request} from "./types.js" */
/** @import {Catalog} from "./words.js" */
import { sleep } from "./dom.js";
import { readNote, writeNote } from "./notes.js";

const RETRY_MILLISECONDS = 700;

/** @type {(news: News) => void} */
let report;
let [isAway, hasConnected] = [false, false];
/** The one that the server last accepted. */
let token = "";

/** At once, so that it is neither seen in the address bar nor copied from there. */
function takeTokenFromAddress() {
  const found = new URLSearchParams(location.search).get("token");
  const others = location.search.slice(1).split("&");
  const address = new URL(location.href);
  address.search = others.filter((field) => !field.startsWith("token=")).join("&");
  if (found !== null) history.replaceState(history.state, "", address);
  return found;
}

const tokenInAddress = takeTokenFromAddress();

/** @param {string} accepted Local storage, unlike a cookie, belongs to one port. */
function keepToken(accepted) {
  token = accepted;
  writeNote("token", token);
  // Where local storage is blocked, this still outlives a reload.
  history.replaceState({ ...history.state, token }, "");
}

/** @param {string} offered */
const authorization = (offered) => ({ authorization: `Bearer ${encodeURIComponent(offered)}` });

/**
 * Tries each token that this window knows, so that an old bookmark does not displace a good one.
 * @returns {Promise<{catalogs?: Record<string, Catalog>, refusal?: string}>} Neither if it is away.
 */
async function fetchWords() {
  const known = [token, tokenInAddress, readNote("token"), history.state?.token].filter(Boolean);
  let refusal;
  for (const offered of known.length ? new Set(known) : [""]) {
    const response = await fetch("api/words", { headers: authorization(offered) });
    if (response.ok) {
      // The browser that Gaps opens has a ticket, and the reply brings the token for it.
      keepToken(response.headers.get("gaps-token") ?? offered);
      return { catalogs: await response.json() };
    }
    if (response.status === 401) refusal = await response.text();
  }
  return { refusal };
}

/** @param {string | undefined} refusal In every language: the page has no words to draw with yet. */
function showRefusal(refusal) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("refusal"));
  if (notice.textContent !== (refusal ?? "")) notice.textContent = refusal ?? "";
}

async function awaitServer() {
  for (;;) {
    const { catalogs, refusal } = await fetchWords().catch(() => ({ catalogs: null, refusal: "" }));
    isAway = !catalogs;
    if (!hasConnected) showRefusal(refusal);
    const aside = refusal ? { words: { code: "needs-token" }, buttons: [], isUrgent: true } : null;
    report({ link: isAway ? "away" : "ready", aside });
    if (catalogs) return catalogs;
    await sleep(RETRY_MILLISECONDS);
  }
}

/** @type {Host["connect"]} */
export async function connect(reportNews) {
  report = reportNews;
  const catalogs = await awaitServer();
  hasConnected = true;
  return { catalogs, first: null, version: "" };
}

/** @param {Request} request @returns {Promise<Reply | null>} Null if the server is away. */
async function post(request) {
  try {
    const response = await fetch("api/service", {
      method: "POST",
      headers: { "content-type": "application/json", ...authorization(token) },
      body: JSON.stringify(request),
    });
    const isJson = response.headers.get("content-type")?.includes("json");
    const reply = isJson ? await response.json() : { error: { code: "server-error" } };
    return reply.error?.code === "closing" ? null : reply;
  } catch {
    return null;
  }
}

/** @type {Host["deliver"]} */
export async function deliver(request) {
  const reply = await post(request);
  if (reply && reply.error?.code !== "needs-token") return reply;
  if (!isAway) {
    isAway = true;
    report({ link: "away" });
    sleep(RETRY_MILLISECONDS).then(awaitServer);
  }
  return { error: { code: "away" } };
}
