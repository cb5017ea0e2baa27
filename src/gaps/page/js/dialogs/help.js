// How to play, and the keys.
/** @import {Message} from "../types.js" */
import { html } from "../lib/html.js";
import { say, sayTitle, t } from "../lib/words.js";
import { Button, CommandButton } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { Sheet } from "../parts/sheet.js";
import { commands } from "../session/commands.js";
import { startLesson } from "../session/first-lesson.js";
import { connection } from "../state/connection.js";
import { device } from "../state/device.js";
import { game } from "../state/game.js";
import { isTurned } from "../state/orientation.js";
import { Picture } from "./pictures.js";

/** @param {{rule: Message}} props A rule in words, with a few cards to go with it. */
function Rule({ rule }) {
  const suit = game.view.value.suits?.[0] ?? "H";
  /** @type {Record<string, string>} */
  const pictures = {
    "rule-goal": `=2H =3H … =${rule.top}H`,
    "rule-move": "3D ?4D",
    "rule-two-way": "?3S 4S",
    "rule-twos": "?2? 9D",
    "rule-twos-no-hops": "?2? 9D",
    "rule-fixed-suits": `?2${suit} 9D`,
    "rule-aces": `A${suit} ?2${suit}`,
    "rule-dead": `${rule.top}S # _`,
    "rule-dead-two-way": `${rule.top}S # 2D`,
    "rule-gaps-after-run": "=2C =3C ?4C 2D",
  };
  return html`
    <div class="rule">
      <p><${RichText} text=${say(rule)} /></p>
      ${rule.code in pictures && html`<${Picture} parts=${pictures[rule.code]} />`}
    </div>
  `;
}

export function Help() {
  const { title, explanation } = game.view.value.rules;
  const licences = connection.licences.value;
  const foot = html`
    ${device.canHover.value && html`<${CommandButton} name="shortcuts" />`}
    <${Button} run=${startLesson} data-key="teach">${t("Teach me at the table")}<//>
  `;
  return html`
    <${Sheet} title=${t("How to play")} foot=${foot}>
      ${title.length > 0 && html`<h3>${sayTitle(title)}</h3>`}
      ${explanation.map((rule) => html`<${Rule} rule=${rule} />`)}
      <h3>${t("At the table")}</h3>
      <p>${t("Tap a yellow card to play it, or a gap to fetch its card. Green cards are home: only they stay at a redeal.")}</p>
      <p>${t("Tap a card that cannot move to see which card it must follow.")}</p>
      ${isTurned.value && html`<p>${t("On this screen the four rows stand upright. Read each one downwards.")}</p>`}
      <h3>${t("Your level")}</h3>
      <p>${t("Play gives deals that suit your level, from 1 to 11. It goes up when you win a first round without the coach, and down when you do not.")}</p>
      ${licences && html`<p class="small-print"><a href=${licences} target="_blank">${t("Licences")}</a></p>`}
    <//>
  `;
}

export function Shortcuts() {
  const ofCommands = Object.values(commands).flatMap(({ key, label }) =>
    key ? [[key.toUpperCase(), label()]] : [],
  );
  const rows = [
    ["← ↑ → ↓", t("Move around the table")],
    [`Enter, ${t("Space")}`, t("Play the card, or fill the gap")],
    ["L", t("Show the card's chain, or where it must go")],
    ["E", t("Go to the next card that can move, or the next choice")],
    ["7H, K", t("Find a card, or all cards of a rank")],
    ["Esc", t("Cancel a choice")],
    ["Ctrl+Z, Ctrl+Y", `${t("Undo")}, ${t("Redo")}`],
    ...ofCommands,
  ];
  return html`
    <${Sheet} title=${t("Keyboard")}>
      <dl class="keys">
        ${rows.map(([keys, what]) => html`<div><dt><kbd>${keys}</kbd></dt><dd>${what}</dd></div>`)}
      </dl>
    <//>
  `;
}
