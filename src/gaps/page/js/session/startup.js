// The first game of a visit. In the app it is laid out, and takes moves, before Python has started.
/** @import {BuiltIn, Startup} from "../state/connection.js" */
/** @import {PlayRequest, Reply, Request, View} from "../types.js" */
import { isRedeal } from "../game/history.js";
import { viewOfLink } from "../game/link-cards.js";
import { readLocal } from "../lib/local-storage.js";
import { until } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { connection } from "../state/connection.js";
import { game } from "../state/game.js";
import { remark } from "../state/selection.js";
import { namedGames, settings } from "../state/settings.js";
import { journal, newId, ownName, release } from "./journal.js";
import { showComparison } from "./playing.js";
import { poll, send } from "./requests.js";
import { adopt, adoptReply, handIn, PASSING_FAULTS, showBadLink, submitGame } from "./sync.js";
import { hasCachedView, openViewCache } from "./view-cache.js";

const RETRY_MILLISECONDS = 250;

/** @param {BuiltIn} [builtIn] Shows the settings of the last visit, with any that are unsaved. */
function showLastSettings(builtIn) {
  const unsaved = [...journal.values()].map((entry) => entry.do === "settings" && entry.changes);
  settings.value = Object.assign({}, builtIn?.settings, readLocal("last settings"), ...unsaved);
  namedGames.value = builtIn?.games ?? {};
}

/** @param {(entry: PlayRequest) => boolean} isWanted */
const entriesWhere = (isWanted) =>
  [...journal].flatMap(([name, entry]) =>
    entry.do === "play" && isWanted(entry) ? [{ name, entry }] : [],
  );

/**
 * Shows a view with the steps that an earlier window left for it, and takes those over.
 * @param {View} view
 * @param {{name: string, entry: PlayRequest}} left
 */
function resume(view, { name, entry }) {
  const steps = entry.steps.map((step) => ({ step, day: entry.day }));
  game.seconds.value = Math.max(game.seconds.value, entry.seconds ?? 0);
  adopt({ ...view, game: entry.game }, { steps, isSameGame: true, link: entry.link });
  submitGame();
  if (readLocal(ownName(entry.game))) release(name, entry);
}

/** @param {{view: View, seconds: number}} cached */
function showCachedView({ view, seconds }) {
  const [left, ...others] = entriesWhere(
    (entry) => entry.game === view.game || Boolean(entry.link),
  );
  // Only the service can merge the steps of several windows, or knows the cards of a redeal.
  const fits = !left || (left.entry.backup === view.backup && !left.entry.steps.some(isRedeal));
  if (others.length || !fits) return;
  game.seconds.value = seconds;
  if (left) resume(view, left);
  else adopt(view, { isSameGame: true });
}

/** @param {string} link @param {BuiltIn} builtIn */
function showLinksCards(link, { view: plain, widestFits }) {
  const view = viewOfLink(link, plain, widestFits);
  if (!view) return;
  const [left] = entriesWhere((entry) => entry.link === link);
  if (left) resume(view, left);
  else {
    adopt({ ...view, game: newId() }, { isSameGame: false, link });
    submitGame();
  }
}

/**
 * Lays out what the app can show by itself: a link's cards, the last game, or a new player's.
 * @param {Startup} startup
 * @param {string | null} link
 */
function showEarly({ builtIn, hasStoredGames }, link) {
  if (!builtIn) return;
  const cached = openViewCache(builtIn.version);
  const isNewPlayer = !(hasStoredGames || hasCachedView() || journal.size);
  if (link) showLinksCards(link, builtIn);
  else if (cached) showCachedView(cached);
  else if (isNewPlayer) adopt({ ...builtIn.view, game: newId() }, { isSameGame: false });
}

const canAsk = () => connection.status.value === "ready" && !connection.isHandingIn.value;

/**
 * Asks until the service has answered, each time after the journal.
 * @param {Request} request
 * @param {() => unknown} [isNeedless]
 * @returns {Promise<Reply>}
 */
async function insist(request, isNeedless) {
  async function askOnce() {
    await handIn();
    await until(canAsk);
    return isNeedless?.() ? {} : send(request);
  }
  const reply = await poll(askOnce, {
    when: canAsk,
    pause: RETRY_MILLISECONDS,
    goesOn({ error, waiting }) {
      const willPass = error && PASSING_FAULTS.includes(error.code);
      if (willPass && error.code !== "away") connection.notices.value = [error];
      return waiting || willPass;
    },
  });
  return reply ?? {};
}

/**
 * @param {Startup} startup
 * @param {string | null} link The address, if it names a game.
 */
export async function openFirstGame(startup, link) {
  showLastSettings(startup.builtIn);
  showEarly(startup, link);
  const early = game.view.value;
  const isLinkInJournal = Boolean(game.link.value);
  const hasMovedOn = () =>
    isLinkInJournal || game.view.value !== early || game.pendingSteps.value.length;

  await insist({ do: "settings" });
  /** @type {Reply} */
  let linked = {};
  if (link && !isLinkInJournal)
    linked = await insist({ do: "new", start: { by: "text", text: link } });
  const reply = linked.view ? linked : await insist({ do: "open" }, hasMovedOn);
  const journalsRemark = remark.value;
  // A service that cannot read its store offers a stand-in, which must not replace the real game.
  if (early && reply.is_saved === false) submitGame();
  else if (!hasMovedOn()) adoptReply(reply, { isSameGame: reply.view?.game === early?.game });
  remark.value ||= journalsRemark;
  if (reply.error) connection.notices.value = [reply.error];
  connection.hasStarted.value = Boolean(game.view.value);
  if (linked.error) showBadLink(say(linked.error));
  else if (link) showComparison();
}
