// Offers that keep the app and its games on the device: to install it, and to make a backup.
/** @import {Host, PageHooks, PromptButton} from "../page/js/state/connection.js" */
import { readLocal, writeLocal } from "../page/js/lib/local-storage.js";
import { t } from "../page/js/lib/words.js";
import { connection } from "../page/js/state/connection.js";
import { openSheet, showNotice } from "../page/js/state/sheets.js";
import { setPrompt } from "./prompts.js";

const DAY_MILLISECONDS = 24 * 3600 * 1000;
const DAYS_BETWEEN_OFFERS = { install: 30, backup: 30, carry: Number.POSITIVE_INFINITY };
const GAMES_OF_A_REGULAR = 10;
const STEPS_BETWEEN_COUNTS = 25;

// Only Safari on an iPhone or iPad, and what is built on it there, has `standalone`.
const isApple = "standalone" in navigator && navigator.maxTouchPoints > 0;
const isInstalled =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/**
 * Offers something, unless the player has answered that lately.
 * @param {keyof typeof DAYS_BETWEEN_OFFERS} name
 * @param {Omit<PromptButton, "name">} command
 */
function offer(name, { label, run }) {
  const answered = readLocal(`offered ${name}`);
  if (answered && Math.abs(Date.now() - answered) < DAYS_BETWEEN_OFFERS[name] * DAY_MILLISECONDS)
    return;
  function withdraw() {
    writeLocal(`offered ${name}`, Date.now());
    setPrompt(name, null);
  }
  function accept() {
    withdraw();
    run();
  }
  const buttons = [
    { name, label, run: accept },
    { name: "later", label: () => t("Not now"), run: withdraw },
  ];
  // Games from Safari should come before any is played here.
  setPrompt(name, { words: { code: `offer-${name}` }, buttons, isUrgent: name === "carry" });
}

/** @param {(() => unknown) | null} run What installs the app, if anything can. */
function setInstaller(run) {
  const install = run && { label: () => t("Install"), run };
  connection.menuEntries.value = install ? { install } : {};
  if (install) offer("install", install);
  else setPrompt("install", null);
}

function showAppleSteps() {
  showNotice(t("Install"), [
    t("Tap Share, the square with an arrow. It may be behind the ⋯ button."),
    t("Choose “Add to Home Screen”, then “Add”."),
    t("Open Gaps from its new icon once, while you are online."),
    t(
      "The installed app does not see the games that you played here. To take them along, save them to a file under My games, and add that file there in the app.",
    ),
  ]);
}

/** @param {Promise<Event>} browsersPrompt It comes if the browser can install the app. */
export function offerInstalling(browsersPrompt) {
  setInstaller(null);
  browsersPrompt.then((event) =>
    setInstaller(() => {
      setInstaller(null);
      Reflect.get(event, "prompt").call(event);
    }),
  );
  addEventListener("appinstalled", () => setInstaller(null));
}

/** @param {Host["deliver"]} deliver Puzzles count too: they are all that some players have to lose. */
async function countGames(deliver) {
  const { games } = await deliver({ do: "games" });
  if (!games || games.length >= GAMES_OF_A_REGULAR) return games?.length;
  return (await deliver({ do: "games", everything: true })).games?.length;
}

/** @param {number} played Asks the browser to keep the games, and offers a backup if it may not. */
async function protectGames(played) {
  const myGames = { label: () => t("My games"), run: () => openSheet("games") };
  if (isApple && isInstalled && !played) offer("carry", myGames);
  else setPrompt("carry", null);
  // Firefox asks the player, so this waits until there is something to keep.
  const isKept = played > 0 && (await navigator.storage?.persist?.().catch(() => false));
  // Safari clears a site that was not visited for seven days, though not an installed app.
  const mayBeCleared = isApple ? !isInstalled : !isKept;
  if (played >= GAMES_OF_A_REGULAR && mayBeCleared) offer("backup", myGames);
}

/**
 * From now on, counts the games now and then, until the player is a regular.
 * @param {Host["deliver"]} deliver
 * @param {PageHooks} page
 */
export function lookAfterGames(deliver, page) {
  let isRegular = false;
  let steps = 0;
  async function count() {
    const played = isRegular ? undefined : await countGames(deliver);
    if (played === undefined) return;
    isRegular = played >= GAMES_OF_A_REGULAR;
    protectGames(played);
  }
  if (isApple && !isInstalled) setInstaller(showAppleSteps);
  count();
  page.onStep(() => {
    if (steps++ % STEPS_BETWEEN_COUNTS === 0) count();
  });
}
