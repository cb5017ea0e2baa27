// What must not be missed: that the service is away, or that games are not being saved.
import { useState } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { IconButton } from "../parts/buttons.js";
import { connection } from "../state/connection.js";
import { HostPrompt } from "./banner.js";

function Urgent() {
  const prompt = connection.prompt.value;
  if (prompt?.isUrgent) return html`<div><${HostPrompt} prompt=${prompt} /></div>`;
  if (connection.status.value !== "away") return null;
  const words = t("Gaps is not answering. Start it again, and the game will go on by itself.");
  return html`<div><p>${words}</p></div>`;
}

export function Notices() {
  const [closed, setClosed] = useState(/** @type {string[]} */ ([]));
  const notices = connection.notices.value.filter(({ code }) => !closed.includes(code));
  return html`
    <div id="notices" role="alert">
      <${Urgent} />
      ${notices.map(
        (notice) => html`
        <div>
          <p>${say(notice)}</p>
          <${IconButton} icon="close" label=${t("Close")} run=${() => setClosed([...closed, notice.code])} />
        </div>
      `,
      )}
    </div>
  `;
}
