// The sheets that only list commands, ask a question or tell something.
import { useLayoutEffect } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { Button, CommandButton } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { Sheet } from "../parts/sheet.js";
import { listVoices, voice } from "../session/aloud.js";
import { commands, hasRealCards } from "../session/commands.js";
import { speech } from "../session/speech.js";
import { coach } from "../state/coach.js";
import { connection } from "../state/connection.js";
import { settings } from "../state/settings.js";
import { closeSheet, closeSheets } from "../state/sheets.js";
import { Entry, SettingSwitch } from "./controls.js";

const MENU = ["again", "study", "share", "games", "statistics", "help", "settings"];

/** @param {{name: string, icon?: string, closes?: boolean}} props With `closes`, it acts on the table. */
function CommandEntry({ name, icon = name, closes }) {
  const command = commands[name] ?? connection.menuEntries.value[name];
  function run() {
    if (closes) closeSheets();
    command.run();
  }
  return html`
    <${Entry} name=${name} icon=${icon} label=${command.label()} run=${run} data-command=${name} />
  `;
}

export function Menu() {
  const names = [...MENU, ...Object.keys(connection.menuEntries.value)];
  return html`
    <${Sheet} title=${t("Menu")}>
      <div class="tiles">
        ${names.map((name) => html`<${CommandEntry} key=${name} name=${name} />`)}
      </div>
    <//>
  `;
}

export const StartAgain = () => html`
  <${Sheet} title=${commands.again.label()}>
    <${CommandEntry} name="round_start" icon="undo" />
    <${CommandEntry} name="restart" icon="again" />
    <${CommandEntry} name="resign" />
  <//>
`;

function VoiceSwitch() {
  useLayoutEffect(listVoices, []);
  const lack = t("This device has no voice for this language.");
  return html`
    <${SettingSwitch} name="speak" label=${t("Say the moves aloud")} />
    ${settings.value.speak && !voice.value && html`<p class="small-print" role="status">${lack}</p>`}
  `;
}

export function CoachMenu() {
  const signs = t("★ easiest · ✓ keeps the win · ✕ loses it · ? not yet known");
  return html`
    <${Sheet} title=${t("The coach")}>
      <${SettingSwitch} name="show_outlook" label=${t("Show whether the round can still be won")} />
      <${SettingSwitch} name="show_safe_moves" label=${t("Mark the moves that keep the win")} />
      <p class="small-print">${signs.replaceAll(" · ", "\n")}</p>
      <${CommandEntry} name="rescue" icon="undo" closes />
      <${CommandEntry} name="watch" closes />
      ${
        hasRealCards()
          ? html`<${CommandEntry} name="solution" icon="lines" /><${CommandEntry} name="catch_up" icon="camera" /><${VoiceSwitch} />`
          : html`<${CommandEntry} name="step" closes />`
      }
    <//>
  `;
}

/** @param {{label: () => string, words: () => string, agree: () => unknown}} props */
export function Question({ label, words, agree }) {
  const foot = html`
    <${Button} run=${closeSheet} data-key="no">${t("Cancel")}<//>
    <${Button} run=${agree} class="primary" data-key="yes">${label()}<//>
  `;
  return html`<${Sheet} title=${label()} foot=${foot}><p><${RichText} text=${words()} /></p><//>`;
}

/** What the banner says, when that is too long for it. */
export function WholeMessage() {
  const { words, offers } = speech.value;
  /** @param {string} name */
  function run(name) {
    closeSheets();
    commands[name].run();
  }
  const foot = offers.map(
    (name) => html`<${CommandButton} key=${name} name=${name} run=${() => run(name)} />`,
  );
  const outlook = coach.advice.value?.outlook;
  return html`
    <${Sheet} title=${t("Messages")} foot=${offers.length > 0 && foot}>
      <p><${RichText} text=${words} /></p>
      ${outlook && html`<p>${say({ code: `outlook-${outlook}` })}</p>`}
    <//>
  `;
}

/** @param {{title: string, paragraphs: string[]}} props */
export const Notice = ({ title, paragraphs }) => html`
  <${Sheet} title=${title}>
    ${paragraphs.map((text) => html`<p><${RichText} text=${text} /></p>`)}
  <//>
`;
