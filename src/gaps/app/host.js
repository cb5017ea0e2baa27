// The page's host in the static app: the table is in a Web Worker, and takes a while to start.
// It stands in for page/js/host.js, and has the same exports.
/** @import {Host, News} from "../page/js/state.js" */
/** @import {Reply, Request} from "../page/js/types.js" */
/** @import {SetAside} from "./asides.js" */
/** @import {FromWorker, ToWorker} from "./built.js" */
import { readNote } from "../page/js/notes.js";
import { t } from "../page/js/words.js";
import { asidesFor } from "./asides.js";
import { storageIsLost, storageWorks, withoutBlame } from "./lost-storage.js";
import { keepSnapshot } from "./snapshot.js";

// So long without a sign of life, and the worker is given up.
const PATIENCE_SECONDS = { starting: 60, running: 20 };
const LOOK_MILLISECONDS = 400;
// It doubles each time, so that a lasting fault does not keep the table starting.
let secondsBetweenRenewals = 15;
/** @type {Reply} */
const AWAY = { error: { code: "away" } };

/** @type {Map<number, {request: Request, resolve: (reply: Reply) => void}>} */
const asked = new Map();
/** @type {(news: News) => void} */
let report;
/** @type {SetAside} */
let setAside;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<typeof import("./upkeep.js") | undefined>} */
let upkeep;
/** @type {"starting" | "ready" | "answering" | "away"} */
let phase = "starting";
let [lastNumber, silentSeconds, secondsToRenewal] = [0, 0, 0];

/** @param {ToWorker} message */
const tell = (message) => worker?.postMessage(message);

/** In place of any other. It is asked whatever that one left unanswered. */
function startWorker() {
  worker?.terminate();
  worker = new Worker(PAGE.worker, { type: "module" });
  worker.onmessage = (event) => event.target === worker && hear(event.data);
  worker.onerror = (event) => event.target === worker && giveUp(event.message);
  [phase, silentSeconds] = ["starting", 0];
  report({ link: "starting", progress: 0 });
  tell({ isHidden: document.hidden });
  for (const [number, { request }] of asked) tell({ number, request });
}

/** Says whether it did. */
function renewWorker() {
  if (secondsToRenewal > 0) return false;
  secondsBetweenRenewals *= 2;
  secondsToRenewal = secondsBetweenRenewals;
  startWorker();
  return true;
}

/** @param {unknown} reason */
function giveUp(reason) {
  console.warn(reason);
  // One of them may be the cause. The page still has every step that it showed.
  for (const { resolve } of asked.values()) resolve(AWAY);
  asked.clear();
  if (phase === "answering" && renewWorker()) return;
  worker?.terminate();
  [worker, phase] = [undefined, "away"];
  report({ link: "away" });
  const buttons = [{ name: "retry", label: () => t("Start it again"), run: startAfresh }];
  setAside("failure", { words: { code: "app-failed" }, buttons, isUrgent: true });
  // A later version may start where this one cannot.
  upkeep.then((module) => module?.keepOfflineCopy(true));
}

/** A new page has the right files for its version, and takes an update that is waiting. */
async function startAfresh() {
  await keepSnapshot(new URL(".", location.href).href, null);
  location.reload();
}

/** @param {FromWorker} message */
function hear(message) {
  silentSeconds = 0;
  if ("failure" in message) giveUp(message.failure);
  else if ("progress" in message) report({ progress: message.progress });
  else if ("isReady" in message) {
    phase = "ready";
    report({ link: "ready" });
    upkeep.then((module) => module?.tableHasStarted());
  } else {
    phase = "answering";
    const reply = JSON.parse(message.reply);
    if (message.isStorageLost) storageIsLost(setAside);
    else storageWorks(setAside);
    asked.get(message.number)?.resolve(message.isStorageLost ? withoutBlame(reply) : reply);
    asked.delete(message.number);
  }
}

// Counted in ticks, since a phone that slept must not find its worker overdue.
function watch() {
  secondsToRenewal--;
  if (document.hidden || !worker || !(asked.size || phase === "starting")) return;
  const patience = phase === "answering" ? "running" : "starting";
  if (++silentSeconds > PATIENCE_SECONDS[patience]) giveUp("The table has stopped answering.");
}

/** @returns {Promise<boolean>} A wrong "no" loses nothing: the stored game comes a little later. */
function hasStoredGames() {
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

/** @type {Host["connect"]} */
export async function connect(reportNews, services) {
  [report, setAside] = [reportNews, asidesFor(reportNews)];
  /** @type {Promise<Event>} It may come before the code that offers it. */
  const installPrompt = new Promise((resolve) =>
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      resolve(event);
    }),
  );
  const isKnown = !readNote("game") && (await hasStoredGames().catch(() => false));
  // The cards come first: on a slow line, Python's megabytes would hold back even the icon.
  setTimeout(() => {
    upkeep = import("./upkeep.js").then(
      (module) => {
        module.begin({ report, setAside, services, deliver, installPrompt });
        return module;
      },
      () => undefined,
    );
    startWorker();
    setInterval(watch, 1000);
  });
  document.addEventListener("visibilitychange", () => tell({ isHidden: document.hidden }));
  // A frozen page must not hold the database against other tabs.
  addEventListener("pagehide", (event) => event.persisted && worker?.terminate());
  addEventListener("pageshow", (event) => event.persisted && worker && startWorker());
  return { catalogs: PAGE.catalogs, first: isKnown ? null : PAGE.first, version: BUILD };
}

/** @type {Host["deliver"]} */
export async function deliver(request) {
  if (phase === "away") return AWAY;
  return new Promise((resolve) => {
    asked.set(++lastNumber, { request, resolve });
    tell({ number: lastNumber, request });
  });
}
