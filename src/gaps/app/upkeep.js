// Keeps the app and its games on the device: offline copy, updates, installing, and backups.
/** @import {Command} from "../page/js/play/commands.js" */
/** @import {Reply, Request} from "../page/js/types.js" */
import { Workbox } from "workbox-window";
import { showDialog } from "../page/js/dialogs/dialog.js";
import { showGames } from "../page/js/dialogs/games.js";
import { button, el } from "../page/js/dom.js";
import { session, whenSettled } from "../page/js/play/session.js";
import { t } from "../page/js/words.js";
import { setAside } from "./asides.js";
import { readNote, writeNote } from "./notes.js";

const DAY_MILLISECONDS = 24 * 3600 * 1000;
const DAYS_BETWEEN_OFFERS = { install: 30, backup: 30, carry: Number.POSITIVE_INFINITY };
const GAMES_OF_A_REGULAR = 10;

/** @typedef {Event & {prompt(): Promise<unknown>}} InstallPrompt */

// Only Safari on an iPhone or iPad, and what is built on it there, has `standalone`.
const isApple = "standalone" in navigator && navigator.maxTouchPoints > 0;
const isInstalled =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** @type {Record<string, Command>} Further entries for the menu. */
export const hostCommands = {
  licences: { label: () => t("Licences"), run: () => open("licences.txt", "_blank", "noopener") },
};

/**
 * Offers something, unless the player has answered that lately.
 * @param {keyof typeof DAYS_BETWEEN_OFFERS} name
 * @param {string} code
 * @param {Command} command
 */
function offer(name, code, { label, run }) {
  const answered = readNote(`offered ${name}`);
  if (answered && Date.now() - answered < DAYS_BETWEEN_OFFERS[name] * DAY_MILLISECONDS) return;
  const answer = (/** @type {() => void} */ then) => () => {
    writeNote(`offered ${name}`, Date.now());
    setAside(name, null);
    then();
  };
  const buttons = () => [
    { name, label: label(), run: answer(run) },
    { name: "later", label: t("Not now"), run: answer(() => {}) },
  ];
  // Games from Safari should come before any is played here.
  setAside(name, { words: { code }, buttons, isUrgent: name === "carry" });
}

/** @param {() => void} run */
function offerToInstall(run) {
  hostCommands.install = { label: () => t("Install"), run };
  offer("install", "offer-install", hostCommands.install);
}

function showAppleSteps() {
  const steps = [
    t("Tap Share, the square with an arrow. It may be behind the ⋯ button."),
    t("Choose “Add to Home Screen”, then “Add”."),
    t("Open Gaps from its new icon once, while you are online."),
  ];
  const apart = t(
    "The installed app does not see the games that you played here. To take them along, save them to a file under My games, and add that file there in the app.",
  );
  showDialog(
    "install",
    t("Install"),
    [el("ol", {}, ...steps.map((step) => el("li", {}, step))), el("p", { class: "note" }, apart)],
    [button(t("My games"), showGames)],
  );
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offerToInstall(() => {
    delete hostCommands.install;
    /** @type {InstallPrompt} */ (event).prompt();
  });
});
addEventListener("appinstalled", () => {
  delete hostCommands.install;
  setAside("install", null);
});

/** A new version waits, whole, until the player takes it or closes every window. */
function keepOfflineCopy() {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("service-worker.js");
  let isTaken = false;
  /** @param {() => void} run */
  function offerUpdate(run) {
    const buttons = () => [
      { name: "update", label: t("Update"), run: () => whenSettled(run) },
      { name: "later", label: t("Not now"), run: () => setAside("update", null) },
    ];
    setAside("update", { words: { code: "offer-update" }, buttons });
  }
  workbox.addEventListener("waiting", () =>
    offerUpdate(() => {
      isTaken = true;
      workbox.messageSkipWaiting();
    }),
  );
  let hadCopy = Boolean(navigator.serviceWorker.controller);
  workbox.addEventListener("controlling", () => {
    if (isTaken) location.reload();
    // Another window has taken it. This one has all that it needs, and plays on.
    else if (hadCopy) offerUpdate(() => location.reload());
    hadCopy = true;
  });
  workbox.register().catch(console.warn);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}

/** @param {(request: Request) => Promise<Reply>} ask */
async function lookAfterGames(ask) {
  const { statistics } = await ask({ do: "statistics" });
  if (!statistics) return;
  const played = statistics.reduce((sum, each) => sum + each.played, 0);
  const myGames = { label: () => t("My games"), run: showGames };
  if (isApple && isInstalled && !played) offer("carry", "offer-carry", myGames);
  // Firefox asks the player, so this waits until there is something to keep.
  const isKept = played > 0 && (await navigator.storage?.persist?.().catch(() => false));
  // Safari clears a site that was not visited for seven days, though not an installed app.
  const mayBeWiped = isApple ? !isInstalled : !isKept;
  if (played >= GAMES_OF_A_REGULAR && mayBeWiped) offer("backup", "offer-backup", myGames);
}

/**
 * Call once the table has started, so that none of this competes with it.
 * @param {(request: Request) => Promise<Reply>} ask
 */
export function lookAfterApp(ask) {
  keepOfflineCopy();
  if (isApple && !isInstalled) offerToInstall(showAppleSteps);
  let counted = "";
  function atEachGame() {
    const state = `${session.view.game} ${session.view.started}`;
    if (state !== counted) lookAfterGames(ask);
    counted = state;
  }
  atEachGame();
  session.changed.listen(atEachGame);
}
