// The only module that knows where the service is: here, behind the server.
// The static app is the same page, built with app/host.js in this one's place.
/** @import {Host} from "./state/connection.js" */
/** @import {Reply} from "./types.js" */
/** @import {Catalog} from "./lib/words.js" */
import { readLocal, writeLocal } from "./lib/local-storage.js";
import { sleep } from "./lib/waiting.js";
import { connection } from "./state/connection.js";

const RETRY_MILLISECONDS = 700;

/** The token that the server last accepted. */
let token = "";

/** Takes the token out of the address at once, so that it is neither seen in the address bar nor copied from there. */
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
  writeLocal("token", token);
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
  const known = [token, tokenInAddress, readLocal("token"), history.state?.token].filter(Boolean);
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

/** Asks for the words until the server is there, and lets this window in. */
async function awaitServer() {
  for (;;) {
    const { catalogs, refusal } = await fetchWords().catch(() => ({ catalogs: null, refusal: "" }));
    if (!connection.hasStarted.value) showRefusal(refusal);
    const needsToken = { words: { code: "needs-token" }, buttons: [], isUrgent: true };
    connection.prompt.value = refusal ? needsToken : null;
    connection.status.value = catalogs ? "ready" : "away";
    if (catalogs) return catalogs;
    await sleep(RETRY_MILLISECONDS);
  }
}

/** @type {Host["connect"]} */
export const connect = async () => ({ catalogs: await awaitServer() });

/**
 * @param {string} route
 * @param {Blob | string} body
 * @param {string} type
 * @returns {Promise<Reply | null>} Null if the server is away.
 */
async function post(route, body, type) {
  try {
    const headers = { "content-type": type, ...authorization(token) };
    const response = await fetch(route, { method: "POST", headers, body });
    const isJson = response.headers.get("content-type")?.includes("json");
    const reply = isJson ? await response.json() : { error: { code: "server-error" } };
    return reply.error?.code === "closing" ? null : reply;
  } catch {
    return null;
  }
}

/** @param {Reply | null} reply @returns {Reply} If the server is away, waiting for it begins. */
function orAway(reply) {
  if (reply && reply.error?.code !== "needs-token") return reply;
  if (connection.status.value !== "away") {
    connection.status.value = "away";
    sleep(RETRY_MILLISECONDS).then(awaitServer);
  }
  return { error: { code: "away" } };
}

/** @type {Host["deliver"]} */
export const deliver = (request) =>
  post("api/service", JSON.stringify(request), "application/json").then(orAway);

/** @type {Host["deliverPicture"]} */
export const deliverPicture = (picture) =>
  post("api/picture", picture, "application/octet-stream").then(orAway);
