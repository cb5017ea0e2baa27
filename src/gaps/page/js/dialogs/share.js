// Sends a game, its deal or its record.
/** @import {Share as Shared} from "../types.js" */
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { Sheet } from "../parts/sheet.js";
import { game } from "../state/game.js";
import { openSheet } from "../state/sheets.js";
import { Entry } from "./controls.js";
import { useOutbox } from "./files.js";
import { useReply } from "./replies.js";

/** @param {Shared} shared What the game's link is to whoever gets it. */
function purpose({ words, is_answer }) {
  if (is_answer)
    return { label: t("Send your answer"), detail: t("Your friend sees both results.") };
  if (!words.length)
    return { label: t("Send this game"), detail: t("A link with every move so far.") };
  const detail = t("They play the same deal, against your result.");
  return { label: t("Challenge a friend"), detail };
}

/** @param {{shared: Shared}} props */
function Ways({ shared }) {
  const { share, copy, status } = useOutbox();
  const address = location.origin + location.pathname;
  const lines = shared.words.map(say);
  const text = [...lines, address + shared.game_link].join("\n");
  const url = address + shared.deal_link;
  const about = t("The game so far, as a record");
  const save = () => openSheet("save", { name: shared.file_name, text: shared.record, about });
  return html`
    ${lines.length > 0 && html`<p class="centred">${lines.join("\n")}</p>`}
    <${Entry} name="game" icon="share" ...${purpose(shared)} run=${() => share({ text }, text)} isPrimary />
    <${Entry} name="copy" icon="copy" label=${t("Copy the link")} run=${() => copy(text)} />
    <${Entry} name="deal" icon="cards" label=${t("Send only the deal")} run=${() => share({ url }, url)} />
    <${Entry} name="record" icon="save" label=${t("Save to a file")} run=${save} />
    ${status}
  `;
}

/** @param {{id?: string}} props By default, the game on the table. */
export function Share({ id = game.view.value.game }) {
  const { share } = useReply({ do: "share", game: id });
  return html`<${Sheet} title=${t("Share")}>${share && html`<${Ways} shared=${share} />`}<//>`;
}
