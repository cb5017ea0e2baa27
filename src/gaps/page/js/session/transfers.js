// Saving all games, and adding them again. The service works in slices, so play goes on meanwhile.
/** @import {Reply} from "../types.js" */
import { signal } from "../../vendor/preact.js";
import { sayAll, t, tn, today } from "../lib/words.js";
import { remark } from "../state/selection.js";
import { openSheet, topSheet } from "../state/sheets.js";
import { openGame } from "./playing.js";
import { poll, send, showRefusal, withProgress } from "./requests.js";

/** @typedef {{text?: string, base64?: string}} Source A text, or the bytes of a file. */
/** @typedef {{words: string, share: number, cancel: () => void}} Transfer */

/** The one that is under way. */
export const transfer = signal(/** @type {Transfer | null} */ (null));

/** @param {{count: number, exercises: number}} counts */
function counted({ count, exercises }) {
  const games = tn("{count} game", "{count} games", count);
  return `${games}, ${tn("{count} exercise", "{count} exercises", exercises)}`;
}

/**
 * @param {Reply | null} first The reply to its first slice.
 * @param {string} words
 * @returns {Promise<Reply | null>} The last reply. Null if it was cancelled or refused.
 */
async function finishTransfer(first, words) {
  if (!first?.transfer) return first;
  transfer.value?.cancel();
  const running = new AbortController();
  function cancel() {
    running.abort();
    transfer.value = null;
  }
  /** @param {Reply} reply */
  function goesOn(reply) {
    transfer.value = reply.transfer ? { words, share: reply.transfer.share_done, cancel } : null;
    return reply.transfer;
  }
  goesOn(first);
  const { id } = first.transfer;
  const how = { goesOn, abort: running.signal, pause: 0 };
  const last = await poll(() => send({ do: "continue", transfer: id }), how);
  if (last?.error) showRefusal(last.error);
  return last?.error ? null : last;
}

export async function saveAllGames() {
  const first = await withProgress(() => send({ do: "export" }));
  const reply = await finishTransfer(first, t("Gathering your games…"));
  if (!reply?.export) return;
  const about = t("In the file: {games}.", { games: counted(reply.export) });
  openSheet("save", { name: `gaps-games-${today()}.txt`, text: reply.export.text, about });
}

/**
 * Takes back what Gaps gave out. An export is added, and a record or a link opens its game.
 * @param {Source} source
 */
export async function takeIn(source) {
  const first = await withProgress(async () => {
    const reply = await send({ do: "import", ...source });
    return reply.error?.code === "one-game-file" ? send({ do: "check", ...source }) : reply;
  });
  if (first?.checked) openGame({ do: "new", start: { by: "cards", text: first.checked.text } });
  else await finishImport(first);
}

/** @param {Reply | null} first The reply to an import's first slice. */
export async function finishImport(first) {
  // Its progress shows under My games.
  if (first?.transfer) openSheet("games");
  const imported = (await finishTransfer(first, t("Adding your games…")))?.imported;
  if (!imported) return;
  const added =
    imported.count + imported.exercises || imported.faults.length
      ? t("Added or updated: {games}.", { games: counted(imported) })
      : t("You have all of these already.");
  const news = `${added} ${sayAll(imported.faults)}`;
  if (topSheet.value) openSheet("games", { news });
  else remark.value = news;
}
