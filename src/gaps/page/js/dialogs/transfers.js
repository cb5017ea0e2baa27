// Saving all games, and adding them again. The table works in slices, so play can go on meanwhile.
/** @import {Reply} from "../types.js" */
import { el } from "../dom.js";
import { openGame, send, withTable } from "../play/session.js";
import { button } from "../screen/parts.js";
import { change, state } from "../state.js";
import { say, sayAll, t, tn, today } from "../words.js";
import { showSaving } from "./files.js";

/** @type {{words: string, shareDone: number} | null} The one that is under way. */
let transfer = null;

/** @param {number} count @param {number} exercises */
const counted = (count, exercises) =>
  `${tn("{count} game", "{count} games", count)}, ${tn("{count} exercise", "{count} exercises", exercises)}`;

/**
 * @param {() => Promise<Reply>} begin
 * @param {string} words
 * @returns {Promise<Reply | null>} Null if it was cancelled or refused.
 */
async function runTransfer(begin, words) {
  let reply = await withTable(begin);
  const own = { words, shareDone: 0 };
  transfer = own;
  while (reply?.transfer && transfer === own) {
    own.shareDone = reply.transfer.share_done;
    change();
    reply = await send({ do: "continue", transfer: reply.transfer.id });
  }
  if (transfer === own) transfer = null;
  const error = reply?.error;
  change(error && (state.sheets.length ? { fault: error } : { remark: say(error) }));
  return error || reply?.transfer ? null : reply;
}

export async function saveAll() {
  const reply = await runTransfer(() => send({ do: "export" }), t("Gathering your games…"));
  if (!reply?.export) return;
  const { text, count, exercises } = reply.export;
  const name = `gaps-games-${today()}.txt`;
  showSaving(name, text, t("In the file: {games}.", { games: counted(count, exercises) }));
}

/**
 * Adds the games of an export. A record or a link has one game, which opens at once.
 * @param {{text?: string, base64?: string}} source
 * @returns {Promise<string | null>} What to tell the player, if the games of an export came in.
 */
export async function addGames(source) {
  async function begin() {
    const reply = await send({ do: "import", ...source });
    return reply.error?.code === "one-game-file" ? send({ do: "check", ...source }) : reply;
  }
  const reply = await runTransfer(begin, t("Adding your games…"));
  if (reply?.checked) openGame({ do: "new", start: { by: "cards", text: reply.checked.text } });
  if (!reply?.imported) return null;
  const { count, exercises, faults } = reply.imported;
  return `${t("Added or updated: {games}.", { games: counted(count, exercises) })} ${sayAll(faults)}`;
}

function cancel() {
  transfer = null;
  change();
}

export const transferProgress = () =>
  transfer &&
  el(
    "div",
    { class: "waiting" },
    el("p", { role: "status" }, transfer.words),
    el("progress", { "aria-label": transfer.words, value: transfer.shareDone }),
    button(t("Cancel"), cancel, { "data-command": "cancel" }),
  );
