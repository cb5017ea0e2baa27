// Keeps the app and its games on the device: offline copy, updates, installing, and backups.
// It loads just after the first screen.
/** @import {Button, Host, News, Services} from "../page/js/state.js" */
/** @import {SetAside} from "./asides.js" */
import { Workbox } from "workbox-window";
import { readNote, writeNote } from "../page/js/notes.js";
import { t } from "../page/js/words.js";

/**
 * @typedef {object} Page
 * @property {(news: News) => void} report
 * @property {SetAside} setAside
 * @property {Services} services
 * @property {Host["deliver"]} deliver
 * @property {Promise<Event>} installPrompt
 */

const DAY_MILLISECONDS = 24 * 3600 * 1000;
const DAYS_BETWEEN_OFFERS = { install: 30, backup: 30, carry: Number.POSITIVE_INFINITY };
const GAMES_OF_A_REGULAR = 10;
const STEPS_BETWEEN_COUNTS = 25;

// Only Safari on an iPhone or iPad, and what is built on it there, has `standalone`.
const isApple = "standalone" in navigator && navigator.maxTouchPoints > 0;
const isInstalled =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** @type {Page} */
let page;
/** @type {Workbox | undefined} */
let workbox;
let [hasStarted, hasFailed, isRegular] = [false, false, false];

/** @param {Page} given */
export function begin(given) {
  page = given;
  page.report({ catalogs: JSON.parse(LATER_WORDS) });
  setInstaller(null);
  page.installPrompt.then((event) =>
    setInstaller(() => {
      setInstaller(null);
      Reflect.get(event, "prompt").call(event);
    }),
  );
  addEventListener("appinstalled", () => setInstaller(null));
  // Now, since the line may go, or another window may take an update that lacks these files.
  for (const link of document.querySelectorAll("link[rel=x-later]"))
    import(/** @type {HTMLLinkElement} */ (link).href).catch(() => {});
}

/** The rest waits for this, so as not to compete with it. */
export function tableHasStarted() {
  if (hasStarted) return;
  hasStarted = true;
  keepOfflineCopy(false);
  if (isApple && !isInstalled) setInstaller(showAppleSteps);
  lookAfterGames();
  let steps = 0;
  page.services.onPlayed(() => steps++ % STEPS_BETWEEN_COUNTS || lookAfterGames());
}

/**
 * Offers something, unless the player has answered that lately.
 * @param {keyof typeof DAYS_BETWEEN_OFFERS} name
 * @param {Omit<Button, "name">} command
 */
function offer(name, { label, run }) {
  const answered = readNote(`offered ${name}`);
  if (answered && Math.abs(Date.now() - answered) < DAYS_BETWEEN_OFFERS[name] * DAY_MILLISECONDS)
    return;
  const answer = (/** @type {() => unknown} */ then) => () => {
    writeNote(`offered ${name}`, Date.now());
    page.setAside(name, null);
    then();
  };
  const buttons = [
    { name, label, run: answer(run) },
    { name: "later", label: () => t("Not now"), run: answer(() => {}) },
  ];
  // Games from Safari should come before any is played here.
  page.setAside(name, { words: { code: `offer-${name}` }, buttons, isUrgent: name === "carry" });
}

/** @param {(() => unknown) | null} run */
function setInstaller(run) {
  const showLicences = () => open("licences.txt", "_blank", "noopener");
  const install = run && { label: () => t("Install"), run };
  const licences = { label: () => t("Licences"), run: showLicences };
  page.report({ commands: install ? { install, licences } : { licences } });
  if (install) offer("install", install);
  else page.setAside("install", null);
}

function showAppleSteps() {
  page.services.showNotice(t("Install"), [
    t("Tap Share, the square with an arrow. It may be behind the ⋯ button."),
    t("Choose “Add to Home Screen”, then “Add”."),
    t("Open Gaps from its new icon once, while you are online."),
    t(
      "The installed app does not see the games that you played here. To take them along, save them to a file under My games, and add that file there in the app.",
    ),
  ]);
}

/** @param {() => void} run */
function offerUpdate(run) {
  const update = { name: "update", label: () => t("Update"), run };
  const later = {
    name: "later",
    label: () => t("Not now"),
    run: () => page.setAside("update", null),
  };
  const words = { code: "offer-update" };
  if (hasFailed) page.setAside("failure", { words, buttons: [update], isUrgent: true });
  else page.setAside("update", { words, buttons: [update, later] });
}

function sayOfflineCopyIsWhole() {
  const close = { name: "close", label: () => t("OK"), run: () => page.setAside("offline", null) };
  page.setAside("offline", { words: { code: "offline-ready" }, buttons: [close] });
}

/**
 * A new version waits, whole, until the player takes it, reloads, or closes every window.
 * @param {boolean} isAfterFailure
 */
export function keepOfflineCopy(isAfterFailure) {
  hasFailed = isAfterFailure;
  if (!("serviceWorker" in navigator)) return;
  const lookForUpdate = () => workbox?.update().catch(() => {});
  if (workbox) return void lookForUpdate();
  workbox = new Workbox("service-worker.js");
  let [isTaken, hadCopy] = [false, Boolean(navigator.serviceWorker.controller)];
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
    else sayOfflineCopyIsWhole();
    hadCopy = true;
  });
  workbox.register().then(() => (hadCopy ? lookForUpdate() : undefined), console.warn);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

/** Puzzles and lessons count too: they are all that some players have to lose. */
async function countGames() {
  const { games } = await page.deliver({ do: "games" });
  if (!games || games.length >= GAMES_OF_A_REGULAR) return games?.length;
  return (await page.deliver({ do: "games", everything: true })).games?.length;
}

async function lookAfterGames() {
  const played = isRegular ? undefined : await countGames();
  if (played === undefined) return;
  isRegular = played >= GAMES_OF_A_REGULAR;
  const myGames = { label: () => t("My games"), run: page.services.showGames };
  if (isApple && isInstalled && !played) offer("carry", myGames);
  else page.setAside("carry", null);
  // Firefox asks the player, so this waits until there is something to keep.
  const isKept = played > 0 && (await navigator.storage?.persist?.().catch(() => false));
  // Safari clears a site that was not visited for seven days, though not an installed app.
  if (isRegular && (isApple ? !isInstalled : !isKept)) offer("backup", myGames);
}
