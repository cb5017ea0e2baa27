// The copy of the app that plays offline, and its updates.
import { Workbox } from "workbox-window";
import { t } from "../page/js/lib/words.js";
import { setPrompt } from "./prompts.js";

/** @type {Workbox | undefined} */
let workbox;
/** Whether this version could not start, so that an update is the way out. */
let hasFailed = false;

/** @param {() => void} run Takes the update. */
function offerUpdate(run) {
  const words = { code: "offer-update" };
  const update = { name: "update", label: () => t("Update"), run };
  const later = { name: "later", label: () => t("Not now"), run: () => setPrompt("update", null) };
  if (hasFailed) setPrompt("failure", { words, buttons: [update], isUrgent: true });
  else setPrompt("update", { words, buttons: [update, later] });
}

function sayCopyIsWhole() {
  const close = { name: "close", label: () => t("OK"), run: () => setPrompt("offline", null) };
  setPrompt("offline", { words: { code: "offline-ready" }, buttons: [close] });
}

const lookForUpdate = () => workbox?.update().catch(() => {});

function registerServiceWorker() {
  workbox = new Workbox("service-worker.js");
  let isTaken = false;
  let hadCopy = Boolean(navigator.serviceWorker.controller);
  workbox.addEventListener("waiting", () =>
    offerUpdate(() => {
      isTaken = true;
      workbox?.messageSkipWaiting();
    }),
  );
  workbox.addEventListener("controlling", () => {
    if (isTaken) location.reload();
    // Another window has taken it. This one has all that it needs, and plays on.
    else if (hadCopy) offerUpdate(() => location.reload());
    else sayCopyIsWhole();
    hadCopy = true;
  });
  workbox.register().then(() => (hadCopy ? lookForUpdate() : undefined), console.warn);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) lookForUpdate();
  });
}

/**
 * A new version waits, whole, until the player takes it, reloads, or closes every window.
 * @param {boolean} isAfterFailure
 */
export function keepOfflineCopy(isAfterFailure) {
  hasFailed = isAfterFailure;
  if (workbox) lookForUpdate();
  else if ("serviceWorker" in navigator) registerServiceWorker();
}
