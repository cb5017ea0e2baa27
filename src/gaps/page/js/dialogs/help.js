/** @import {Message} from "../types.js" */
import { el } from "../dom.js";
import { commands } from "../play/commands.js";
import { changeSettings } from "../play/session.js";
import { button, commandButton, rich } from "../screen/parts.js";
import { closeSheets, openSheet } from "../screen/sheets.js";
import { state } from "../state.js";
import { say, sayTitle, t } from "../words.js";
import { picture } from "./controls.js";

/** @param {Message} rule A few cards to go with it. */
function illustration({ code, top }) {
  const suit = state.view.suits?.[0] ?? "H";
  /** @type {Record<string, string>} */
  const pictures = {
    "rule-goal": `=2H =3H … =${top}H`,
    "rule-move": "3D ?4D ← 4D",
    "rule-two-way": "3S → ?3S 4S",
    "rule-twos": "?2? ← 2C",
    "rule-twos-no-hops": "?2? ← 2C",
    "rule-fixed-suits": `?2${suit} ← 2${suit}`,
    "rule-aces": `A${suit} ?2${suit}`,
    "rule-dead": `${top}S ✕ ✕`,
    "rule-dead-two-way": `${top}S ✕ 2D`,
    "rule-gaps-after-run": "=2C =3C ?4C 2D",
  };
  return code in pictures && picture(pictures[code]);
}

function teach() {
  changeSettings({ taught: false, lesson_step: 0 });
  closeSheets();
}

export function showHelp() {
  openSheet("help", () => {
    const { title, explanation } = state.view.rules;
    const body = [
      el("h3", {}, sayTitle(title)),
      explanation.map((rule) => [el("p", {}, rich(say(rule))), illustration(rule)]),
      el("h3", {}, t("At the table")),
      el(
        "p",
        {},
        t(
          "Tap a yellow card to play it, or a gap to fetch its card. Green cards are home: only they stay at a redeal.",
        ),
      ),
      el(
        "p",
        {},
        t(
          "Under the table is each gap's chain. Tap its large card to play it, or the small ones to see them on the table. Tap a card that cannot move to see what is in its way.",
        ),
      ),
      el(
        "p",
        {},
        t("A chain ends in a dead gap (✕), a choice (…) or the win (★). +2 means two more cards."),
      ),
    ];
    const keys = matchMedia("(any-hover: hover)").matches && commandButton("shortcuts");
    return {
      title: t("How to play"),
      body,
      foot: [keys, button(t("Teach me at the table"), teach, { "data-key": "teach" })],
    };
  });
}

export function showShortcuts() {
  openSheet("shortcuts", () => {
    const rows = [
      ["← ↑ → ↓", t("Move around the table")],
      [`Enter, ${t("Space")}`, t("Play the card, or fill the gap")],
      ["L", t("Show the card's chain, or what is in its way")],
      ["E", t("Go to the next card that can move, or the next choice")],
      ["7H, K", t("Find a card, or all cards of a rank")],
      ["Esc", t("Cancel a choice")],
      ["Ctrl+Z, Ctrl+Y", `${t("Undo")}, ${t("Redo")}`],
      ...Object.values(commands).flatMap(({ key, label }) =>
        key ? [[key.toUpperCase(), label()]] : [],
      ),
    ];
    const items = rows.map(([keys, what]) =>
      el("div", {}, el("dt", {}, el("kbd", {}, keys)), el("dd", {}, what)),
    );
    return { title: t("Keyboard"), body: el("dl", { class: "keys" }, items) };
  });
}
