// A layout, a record or a link, pasted or opened from a file. A faulty layout can be mended.
/** @import {Source} from "../session/transfers.js" */
/** @import {Cells} from "../types.js" */
/** @import {Reading} from "./own-cards.js" */
import { useState } from "../../vendor/preact.js";
import { EMPTY } from "../game/draft.js";
import { html } from "../lib/html.js";
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { openGame } from "../session/playing.js";
import { send, withProgress } from "../session/requests.js";
import { finishImport } from "../session/transfers.js";
import { closeSheet, fault, openSheet } from "../state/sheets.js";
import { DraftFace } from "./card-parts.js";
import { TextArea } from "./controls.js";
import { chooseFile, readFile } from "./files.js";
import { startFromPicture } from "./own-cards.js";
import { isPicture, usePictureInput } from "./picture-input.js";

/** A longer text is no layout, and would take the room of the journal. */
const LONGEST_KEPT = 20_000;

/** @param {{rows: Cells[]}} props With a mark on each cell in doubt. The fault says it in words. */
const ReadSoFar = ({ rows }) => html`
  <div class="draft read" style="--columns:${rows[0].length}" aria-hidden="true">
    ${rows
      .flat()
      .map((card) =>
        card === EMPTY
          ? html`<span class="doubt">${EMPTY}</span>`
          : html`<span><${DraftFace} card=${card} /></span>`,
      )}
  </div>
`;

/** @param {Source} source Reads it as one game, or else begins to add it as an export. */
async function checkOrImport(source) {
  const reply = await send({ do: "check", ...source });
  return reply.error?.code === "all-games-file" ? send({ do: "import", ...source }) : reply;
}

export function PasteLayout() {
  const [text, setText] = useState(() => String(readLocal("pasted") ?? ""));
  const [reading, setReading] = useState(/** @type {Reading | null} */ (null));

  /** @param {string} changed It is kept until a game has come of it. */
  function edit(changed) {
    setText(changed);
    setReading(null);
    writeLocal("pasted", changed.length <= LONGEST_KEPT ? changed : null);
  }

  /** @param {Source} source */
  async function read(source) {
    const reply = await withProgress(() => checkOrImport(source));
    if (!reply) return;
    const { checked } = reply;
    if (!checked) {
      edit("");
      closeSheet();
      finishImport(reply);
    } else if (checked.fault) {
      // A file's text can be mended here too.
      if (checked.rows) edit(checked.text);
      setReading(checked.rows && { rows: checked.rows, suits: checked.suits });
      fault.value = checked.fault;
    } else if (await openGame({ do: "new", start: { by: "cards", text: checked.text } }))
      writeLocal("pasted", null);
  }

  function fillCells() {
    writeLocal("draft", null);
    openSheet("entry", { reading });
  }

  usePictureInput(startFromPicture);
  const openFile = () =>
    chooseFile((file) =>
      isPicture(file) ? startFromPicture(file) : readFile(file, (base64) => read({ base64 })),
    );
  const foot = html`
    ${
      reading
        ? html`<${Button} run=${fillCells} data-key="fill">${t("Fill the marked cells")}<//>`
        : html`<${Button} run=${openFile} data-key="file">${t("Open a file")}<//>`
    }
    <${Button} run=${() => read({ text })} class="primary" data-key="read">${t("Play")}<//>
  `;
  return html`
    <${Sheet} title=${t("Paste or open a file")} foot=${foot}>
      <${TextArea} label=${t("A layout, a record or a link")} rows=${reading ? 4 : 6} value=${text} set=${edit} />
      ${
        reading
          ? html`<${ReadSoFar} rows=${reading.rows} />`
          : html`<p class="small-print">${t("A layout is four lines of cards, such as: 5D 10H -- QS")}</p>`
      }
    <//>
  `;
}
