/** @import {Message, Reply, Request} from "../types.js" */
import { connection } from "../connection.js";
import { sleep } from "../dom.js";
import { focus } from "../play/picking.js";
import { send, whenSettled } from "../play/session.js";
import { say } from "../words.js";
import { closeDialog } from "./dialog.js";

const POLL_MILLISECONDS = 150;

/**
 * Opens a game from a dialog. The dialog closes once the game is there, or says what is wrong.
 * @param {Request} request
 * @param {HTMLElement} report
 * @returns {Promise<boolean>}
 */
export async function openGame(request, report) {
  const dialog = report.closest("dialog");
  if (!dialog || dialog.hasAttribute("aria-busy")) return false;
  dialog.setAttribute("aria-busy", "true");
  focus.playerActed.send();
  /** @param {Message} words */
  function tell(words) {
    report.textContent = say(words);
    report.scrollIntoView({ block: "nearest" });
  }
  if (connection.starting) tell({ code: "getting-ready" });
  while (dialog.open) {
    /** @type {Reply} */
    const reply = await new Promise((resolve) =>
      whenSettled(
        () => resolve(send(request)),
        () => resolve({ error: { code: "away" } }),
      ),
    );
    if (reply.view) {
      if (dialog.open) closeDialog();
      return true;
    }
    const waiting = { code: reply.waiting === "starting" ? "coach-starting" : "coach-looking" };
    tell(reply.error ?? waiting);
    if (reply.error) break;
    await sleep(POLL_MILLISECONDS);
  }
  dialog.removeAttribute("aria-busy");
  return false;
}
