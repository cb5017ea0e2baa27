// The page's host in the static app: the service is in a Web Worker, and takes a while to start.
// It stands in for page/js/host.js, and has the same exports.
/** @import {Host, PageHooks} from "../page/js/state/connection.js" */
/** @import {Reply, Request} from "../page/js/types.js" */
/** @import {FromWorker, ToWorker} from "./built.js" */
import { readLocal } from "../page/js/lib/local-storage.js";
import { until } from "../page/js/lib/waiting.js";
import { t } from "../page/js/lib/words.js";
import { connection } from "../page/js/state/connection.js";
import { storageIsLost, storageWorks, withoutBlame } from "./lost-storage.js";
import { setPrompt } from "./prompts.js";
import { keepSnapshot } from "./snapshot.js";

/** So long without a sign of life, and the worker is given up. */
const PATIENCE_SECONDS = { starting: 60, running: 20 };
const LOOK_MILLISECONDS = 400;
/** @type {Reply} */
const AWAY = { error: { code: "away" } };

/** @type {Map<number, {request: Request | Blob, resolve: (reply: Reply) => void}>} By their numbers. */
const unanswered = new Map();
let lastNumber = 0;
/** @type {Worker | undefined} */
let worker;
/** Counted in ticks, since a phone that slept must not find its worker overdue. */
const watchdog = {
  hasAnswered: false,
  silentSeconds: 0,
  secondsToRenewal: 0,
  /** It doubles each time, so that a lasting fault does not keep Python starting. */
  secondsBetweenRenewals: 15,
};

/** @param {ToWorker} message */
const tell = (message) => worker?.postMessage(message);

/** Starts a worker in place of any other, and asks it whatever that one left unanswered. */
function startWorker() {
  worker?.terminate();
  worker = new Worker(PAGE.worker, { type: "module" });
  worker.onmessage = (event) => event.target === worker && hear(event.data);
  worker.onerror = (event) => event.target === worker && onFailure(event.message);
  Object.assign(watchdog, { hasAnswered: false, silentSeconds: 0 });
  connection.progress.value = 0;
  connection.status.value = "starting";
  tell({ isHidden: document.hidden });
  for (const [number, { request }] of unanswered) tell({ number, request });
}

/** @param {unknown} reason Replaces a worker that has worked before, or else offers to start again. */
function onFailure(reason) {
  console.warn(reason);
  // One of them may be the cause. The page still has every step that it showed.
  for (const { resolve } of unanswered.values()) resolve(AWAY);
  unanswered.clear();
  if (watchdog.hasAnswered && watchdog.secondsToRenewal <= 0) {
    watchdog.secondsBetweenRenewals *= 2;
    watchdog.secondsToRenewal = watchdog.secondsBetweenRenewals;
    startWorker();
    return;
  }
  worker?.terminate();
  worker = undefined;
  connection.status.value = "away";
  const buttons = [{ name: "retry", label: () => t("Start it again"), run: startAfresh }];
  setPrompt("failure", { words: { code: "app-failed" }, buttons, isUrgent: true });
  // A later version may start where this one cannot.
  import("./later.js").then((later) => later.keepOfflineCopy(true), console.warn);
}

/** A new page has the right files for its version, and takes an update that is waiting. */
async function startAfresh() {
  await keepSnapshot(new URL(".", location.href).href, null);
  location.reload();
}

/** @param {FromWorker} message */
function hear(message) {
  watchdog.silentSeconds = 0;
  if ("failure" in message) onFailure(message.failure);
  else if ("progress" in message) connection.progress.value = message.progress;
  else if ("isReady" in message) connection.status.value = "ready";
  else {
    watchdog.hasAnswered = true;
    const reply = JSON.parse(message.reply);
    if (message.isStorageLost) storageIsLost();
    else if (message.isStorageLost === false) storageWorks();
    unanswered.get(message.number)?.resolve(message.isStorageLost ? withoutBlame(reply) : reply);
    unanswered.delete(message.number);
  }
}

function checkOnWorker() {
  watchdog.secondsToRenewal--;
  const isAwaited = unanswered.size || connection.status.value === "starting";
  if (document.hidden || !worker || !isAwaited) return;
  const patience = PATIENCE_SECONDS[watchdog.hasAnswered ? "running" : "starting"];
  if (++watchdog.silentSeconds > patience) onFailure("The worker has stopped answering.");
}

/** @returns {Promise<boolean>} A wrong "no" loses nothing: the stored game comes a little later. */
function hasDatabase() {
  return new Promise((resolve) => {
    setTimeout(resolve, LOOK_MILLISECONDS, false);
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
    opening.onsuccess = () => {
      opening.result.close();
      resolve(true);
    };
  });
}

/** @param {PageHooks} page @param {Promise<Event>} installPrompt Starts all that the cards did without. */
async function startBackground(page, installPrompt) {
  startWorker();
  setInterval(checkOnWorker, 1000);
  const later = await import("./later.js");
  later.offerInstalling(installPrompt);
  // The rest waits for Python, so as not to compete with it.
  await until(() => connection.status.value === "ready");
  later.keepOfflineCopy(false);
  later.lookAfterGames(deliver, page);
}

/** @type {Host["connect"]} */
export async function connect(page) {
  /** @type {Promise<Event>} It may come before the code that offers it. */
  const installPrompt = new Promise((resolve) =>
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      resolve(event);
    }),
  );
  const hasStoredGames = Boolean(readLocal("game")) || (await hasDatabase().catch(() => false));
  // The cards come first: on a slow line, Python's megabytes would hold back even the icon.
  setTimeout(() => startBackground(page, installPrompt).catch(console.warn));
  document.addEventListener("visibilitychange", () => tell({ isHidden: document.hidden }));
  // A frozen page must not hold the database against other tabs.
  addEventListener("pagehide", (event) => event.persisted && worker?.terminate());
  addEventListener("pageshow", (event) => event.persisted && worker && startWorker());
  return { catalogs: PAGE.catalogs, builtIn: { ...PAGE.builtIn, version: BUILD }, hasStoredGames };
}

/** @param {Request | Blob} request @returns {Promise<Reply>} */
export async function deliver(request) {
  if (connection.status.value === "away") return AWAY;
  return new Promise((resolve) => {
    unanswered.set(++lastNumber, { request, resolve });
    tell({ number: lastNumber, request });
  });
}

/** @type {Host["deliverPicture"]} */
export const deliverPicture = deliver;
