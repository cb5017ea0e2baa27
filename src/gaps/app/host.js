// The page's host in the static app: the table is in a Web Worker, and takes a while to start.
// It stands in for static/js/host.js, and has the same exports.
/** @import {RecoverRequest, Reply, Request, Settings, View} from "../page/js/types.js" */
/** @import {FromWorker, Texts, ToWorker} from "./built.js" */
import { connection, report } from "../page/js/connection.js";
import { sleep } from "../page/js/dom.js";
import { settingsChanged } from "../page/js/settings.js";
import { t } from "../page/js/words.js";
import { setAside } from "./asides.js";
import { noteNames, readNote, writeNote } from "./notes.js";
import { keepSnapshot } from "./snapshot.js";
import { lastShown } from "./storage.js";
import { lookAfterApp } from "./upkeep.js";
import { showWaitingScreen } from "./waiting-screen.js";

export { hostCommands } from "./upkeep.js";

export const MOST_FILE_MEGABYTES = 64;

// So long without a sign of life, and the worker is given up. A large import is the exception.
const PATIENCE_SECONDS = { starting: 60, running: 20, import: 600 };
const STORAGE_PATIENCE_MILLISECONDS = 2000;
/** The page sends these by itself: nobody is waiting for them. */
const UNATTENDED = ["play", "sync", "settings", "outlook", "analysis", "recover"];

/** @type {Map<number, {request: Request, resolve: (reply: Reply) => void}>} */
const asked = new Map();
/** @type {ToWorker[]} What was said before there was a worker. */
const unsaid = [];
/** @type {Worker | undefined} */
let worker;
let [lastNumber, silentSeconds, progress, isAwaited] = [0, 0, 0, false];
/** @type {number | null} */
let shownShare = null;

/** @type {ReturnType<typeof lastShown>} */
const stored = Promise.race([
  lastShown().catch(() => ({ hasGame: false })),
  sleep(STORAGE_PATIENCE_MILLISECONDS).then(() => ({ hasGame: true })),
]);

/** @param {ToWorker} message */
const tell = (message) => (worker ? worker.postMessage(message) : unsaid.push(message));

function showProgress() {
  const isAsked = [...asked.values()].some(({ request }) => !UNATTENDED.includes(request.do));
  const isShown = connection.starting && (isAwaited || isAsked);
  // Telling the page makes it tell us again what it is waiting for.
  const lastShare = shownShare;
  shownShare = isShown ? progress : null;
  if (shownShare === lastShare) return;
  const words = { code: "getting-ready" };
  setAside("starting", isShown ? { words, isUrgent: true, progress } : null);
}

/** @param {unknown} reason */
function giveUp(reason) {
  if (!connection.online) return;
  console.warn(reason);
  worker?.terminate();
  // A new page has the right files for its version, and finds the moves that were not confirmed.
  const run = () =>
    keepSnapshot(new URL(".", location.href).href, null).then(() => location.reload());
  const buttons = () => [{ name: "retry", label: t("Start it again"), run }];
  setAside("failure", { words: { code: "app-failed" }, buttons, isUrgent: true });
  report({ online: false, starting: false });
  for (const { resolve } of asked.values()) resolve({ error: { code: "away" } });
  asked.clear();
}

/** @param {typeof LATER_WORDS} catalogs */
function addWords(catalogs) {
  for (const [language, { messages, phrases }] of Object.entries(catalogs)) {
    Object.assign(PAGE.catalogs[language].messages, messages);
    Object.assign(PAGE.catalogs[language].phrases, phrases);
  }
  settingsChanged.send();
}

/** @param {FromWorker} message */
function hear(message) {
  silentSeconds = 0;
  if ("failure" in message) giveUp(message.failure);
  else if ("words" in message) addWords(message.words);
  else if ("progress" in message) progress = message.progress;
  else if ("isReady" in message) {
    report({ starting: false });
    lookAfterApp(deliver);
  } else {
    if (message.isSaved) writeNote("first", null);
    report({ notices: message.isSaved ? [] : [{ code: "not-saving-here" }] });
    asked.get(message.number)?.resolve(JSON.parse(message.reply));
    asked.delete(message.number);
  }
  showProgress();
}

// Counted in ticks, since a phone that slept must not find its worker overdue.
function watch() {
  const oldest = asked.values().next().value?.request.do;
  if (document.hidden || !(oldest || connection.starting)) return;
  const isSlow = oldest === "import" || oldest === "export";
  const state = connection.starting ? "starting" : isSlow ? "import" : "running";
  if (++silentSeconds > PATIENCE_SECONDS[state]) giveUp("The table has stopped answering.");
}

/** @param {Texts} firstGame */
function startWorker(firstGame) {
  worker = new Worker(PAGE.worker, { type: "module" });
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => giveUp(event.message);
  tell({ start: { firstGame } });
  tell({ isHidden: document.hidden });
  unsaid.splice(0).forEach(tell);
  setInterval(watch, 1000);
  document.addEventListener("visibilitychange", () => tell({ isHidden: document.hidden }));
  // A frozen page must not hold the database against other tabs.
  addEventListener("pagehide", (event) => event.persisted && worker?.terminate());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/** @param {Request} request @returns {Promise<Reply>} */
function askWorker(request) {
  if (!connection.online) return Promise.resolve({ error: { code: "away" } });
  return new Promise((resolve) => {
    asked.set(++lastNumber, { request, resolve });
    tell({ number: lastNumber, request });
    showProgress();
  });
}

/** @param {Partial<Settings>} changes Noted here until they are saved, for a reload to find. */
async function changeSettings(changes) {
  const all = { ...readNote("settings"), ...changes };
  writeNote("settings", all);
  const reply = await askWorker({ do: "settings", changes: all });
  const isLatest = JSON.stringify(readNote("settings")) === JSON.stringify(all);
  if (reply.settings && isLatest && !connection.notices.length) writeNote("settings", null);
  return reply;
}

/**
 * What the first screen needs is answered without the table.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export async function deliver(request, _outlivesPage = false) {
  if (request.do === "rules") return { games: PAGE.games };
  if (request.do !== "settings") return askWorker(request);
  if (request.changes) return changeSettings(request.changes);
  const unsent = readNote("settings");
  if (unsent) changeSettings(unsent);
  return { settings: { ...PAGE.settings, ...(await stored).settings, ...unsent } };
}

export async function deliverCatalogs() {
  return PAGE.catalogs;
}

/** The game that was dealt when the app was built, under an id of this player's own. */
function firstGame() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const [noted, now] = [readNote("first"), Date.now() / 1000];
  const id = noted?.seed === PAGE.first.view.seed ? noted.id : fresh;
  writeNote("first", { id, seed: PAGE.first.view.seed });
  const row = JSON.stringify({ ...JSON.parse(PAGE.first.row), id, created: now, updated: now });
  /** @type {View} */
  const view = JSON.parse(JSON.stringify(PAGE.first.view).replaceAll(PAGE.first.view.game, id));
  return { view, texts: { [`game/${id}`]: row, "value/current": id } };
}

/**
 * A view to play on while the table starts. For a link there is none: it must not show another deal.
 * @param {boolean} isLinked
 * @returns {Promise<View | null>}
 */
export async function earlyView(isLinked) {
  const { hasGame, view } = await stored;
  const first = hasGame || (isLinked && !readNote("first")) ? null : firstGame();
  const early = isLinked ? null : (view ?? first?.view ?? null);
  // Its reply is the view to show next time, and sets the coach thinking.
  if (early) askWorker({ do: "sync", game: early.game, revision: 0 });
  else showWaitingScreen();
  // The cards come first: on a slow line, Python's megabytes would hold back even the icon.
  setTimeout(startWorker, 0, first?.texts ?? {});
  return early;
}

/**
 * Keeps moves that are shown and not yet confirmed.
 * @param {string} key
 * @param {RecoverRequest | null} moves
 */
export function keepUnsent(key, moves) {
  writeNote(`unsent ${key}`, moves);
}

/** @returns {[string, RecoverRequest][]} What any window has left, with its key. */
export function unsentMoves() {
  return noteNames()
    .filter((name) => name.startsWith("unsent "))
    .map((name) => [name.slice("unsent ".length), { ...readNote(name), do: "recover" }]);
}

connection.starting = true;
connection.awaited.listen((isWaiting) => {
  isAwaited = isWaiting;
  showProgress();
});
