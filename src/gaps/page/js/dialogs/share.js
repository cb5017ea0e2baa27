/** @import {Share} from "../types.js" */
import { el } from "../dom.js";
import { send, withTable } from "../play/session.js";
import { openSheet } from "../screen/sheets.js";
import { change, state } from "../state.js";
import { say, t } from "../words.js";
import { entry, LEADING } from "./controls.js";
import { outbox, showSaving } from "./files.js";

/** @param {string} [game] */
export async function showShare(game) {
  const { share, copy, drawStatus } = outbox();
  const address = location.origin + location.pathname;

  /** @param {Share} shared */
  function body({ words, game_link, deal_link, record, file_name, is_answer }) {
    const text = [...words.map(say), address + game_link].join("\n");
    let [label, note] = [t("Send this game"), t("A link with every move so far.")];
    if (is_answer) [label, note] = [t("Send your answer"), t("Your friend sees both results.")];
    else if (words.length)
      [label, note] = [t("Challenge a friend"), t("They play the same deal, against your result.")];
    const deal = address + deal_link;
    const save = () => showSaving(file_name, record, t("The game so far, as a record"));
    return [
      words.length > 0 && el("p", { class: "centred" }, words.map(say).join("\n")),
      entry("game", { picture: "share", label, note, run: () => share({ text }, text) }, LEADING),
      entry("copy", { picture: "copy", label: t("Copy the link"), run: () => copy(text) }),
      entry("deal", {
        picture: "cards",
        label: t("Send only the deal"),
        run: () => share({ url: deal }, deal),
      }),
      entry("record", { picture: "save", label: t("Save to a file"), run: save }),
      drawStatus(),
    ];
  }

  /** @type {Share | undefined} */
  let shared;
  openSheet("share", () => ({ title: t("Share"), body: shared && body(shared) }));
  shared = (await withTable(() => send({ do: "share", game: game ?? state.view.game })))?.share;
  change();
}
