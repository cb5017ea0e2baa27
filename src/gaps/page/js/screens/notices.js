// What must not be missed: that the service is away, or that games are not being saved. A notice
// covers the header, so that it never moves the cards.
/** @import {Children} from "../lib/html.js" */
import { useState } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { Button, IconButton } from "../parts/buttons.js";
import { connection } from "../state/connection.js";
import { showNotice } from "../state/sheets.js";
import { PromptButtons } from "./banner.js";

/** @param {{words: string, children?: Children}} props A tap on its words shows all of them. */
const Notice = ({ words, children }) => html`
  <div>
    <${Button} class="words" run=${() => showNotice(t("Messages"), [words])}><span>${words}</span><//>
    ${children}
  </div>
`;

function WeightiestNotice() {
  const [closed, setClosed] = useState(/** @type {string[]} */ ([]));
  const prompt = connection.prompt.value;
  if (prompt?.isUrgent)
    return html`<${Notice} words=${say(prompt.words)}><${PromptButtons} prompt=${prompt} /><//>`;
  if (connection.status.value === "away") {
    const words = t("Gaps is not answering. Start it again, and the game will go on by itself.");
    return html`<${Notice} words=${words} />`;
  }
  const notice = connection.notices.value.find(({ code }) => !closed.includes(code));
  if (!notice) return null;
  const close = () => setClosed([...closed, notice.code]);
  return html`
    <${Notice} words=${say(notice)}><${IconButton} icon="close" label=${t("Close")} run=${close} /><//>
  `;
}

export const Notices = () => html`<div id="notices" role="alert"><${WeightiestNotice} /></div>`;
