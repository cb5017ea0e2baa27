// When iOS ends the process that holds IndexedDB, the page's connection is dead, and each new worker
// inherits it (WebKit pull 60094). Only a reload gets another. The page's journal outlives that.
/** @import {Reply} from "../page/js/types.js" */
import { readLocal, writeLocal } from "../page/js/lib/local-storage.js";
import { t } from "../page/js/lib/words.js";
import { setPrompt } from "./prompts.js";

/** A page that was reloaded must still have had its storage at this age, to be reloaded again. */
const PROVEN_MILLISECONDS = 30000;
/** In characters: far more than the backup of any likely game. */
const LONGEST_ENTRY = 2 ** 20;
/** What the service says when it cannot reach its storage, whatever the cause. */
const BLAME = ["not-saving-here", "store-failed"];
const LOST = { code: "storage-lost" };

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let mayReloadHelp = arrival?.type !== "reload";
let isLost = false;
let isReloading = false;

/** Without it, local storage is full or blocked, and some moves may be in memory alone. */
function hasRoomForJournal() {
  writeLocal("room", " ".repeat(LONGEST_ENTRY));
  const fits = readLocal("room") !== null;
  writeLocal("room", null);
  return fits;
}

/**
 * Reloads if that loses nothing and cannot become a loop. Otherwise the player chooses when.
 */
export function storageIsLost() {
  isLost = true;
  if (isReloading) return;
  const canLoad = navigator.onLine || Boolean(navigator.serviceWorker?.controller);
  const isInDialog = Boolean(document.querySelector("dialog[open]"));
  const reload = () => location.reload();
  isReloading = mayReloadHelp && canLoad && !isInDialog && hasRoomForJournal();
  if (isReloading) return reload();
  const buttons = [{ name: "reload", label: () => t("Start it again"), run: reload }];
  setPrompt("storage", { words: LOST, buttons, isUrgent: true });
}

export function storageWorks() {
  if (isLost) setPrompt("storage", null);
  isLost = false;
  mayReloadHelp ||= performance.now() > PROVEN_MILLISECONDS;
}

/** @param {Reply} reply @returns {Reply} It does not say that storage is full or damaged. */
export function withoutBlame(reply) {
  const notices = reply.notices?.filter(({ code }) => !BLAME.includes(code));
  const error = reply.error?.code === "not-saving-here" ? LOST : reply.error;
  return { ...reply, notices, error };
}
