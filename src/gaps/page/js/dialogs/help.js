/** @import {Command} from "../play/commands.js" */
/** @import {Message} from "../types.js" */
import { cardFace } from "../art/faces.js";
import { button, el } from "../dom.js";
import { beginLesson } from "../play/lesson.js";
import { session } from "../play/session.js";
import { say, sayTitle, t } from "../words.js";
import { closingButton, showDialog } from "./dialog.js";
import { showStrategy } from "./strategy.js";

/**
 * A few cards to go with a rule. A mark before a card says how it is drawn.
 * @param {Message} rule
 * @param {string | null} suits
 */
function picture({ code, top }, suits) {
  const suit = suits?.[0] ?? "H";
  /** @type {Record<string, string[]>} */
  const pictures = {
    "rule-goal": ["=2H", "=3H", "…", `=${top}H`],
    "rule-move": ["3D", "?4D", "←", "4D"],
    "rule-two-way": ["3S", "→", "?3S", "4S"],
    "rule-twos": ["?2?", "←", "2C"],
    "rule-twos-no-hops": ["?2?", "←", "2C"],
    "rule-fixed-suits": [`?2${suit}`, "←", `2${suit}`],
    "rule-aces": [`A${suit}`, `?2${suit}`],
    "rule-dead": [`${top}S`, "×", "×"],
    "rule-dead-two-way": [`${top}S`, "×", "2D"],
    "rule-gaps-after-run": ["=2C", "=3C", "?4C", "2D"],
  };
  const parts = pictures[code]?.map((part) => {
    if (part === "×") return el("span", { class: "mini dead" }, "✕");
    if (part.length === 1) return el("span", {}, part);
    const look = { "=": "run", "?": "ghost" }[part[0]];
    const face = cardFace(look ? part.slice(1) : part, { style: "large", height: 140 });
    return el("span", { class: `mini ${look ?? ""}` }, face);
  });
  return parts && el("div", { class: "picture", "aria-hidden": "true" }, ...parts);
}

export function showHelp() {
  const { rules, suits } = session.view;
  const lines = rules.explanation.map((rule) =>
    el("li", {}, el("p", {}, say(rule)), picture(rule, suits)),
  );
  showDialog(
    "help",
    t("How to play"),
    [
      el("h3", {}, sayTitle(rules.title)),
      el("ol", { class: "rules" }, ...lines),
      el("h3", {}, t("At the table")),
      el(
        "p",
        {},
        t(
          "Tap or click a card to play it, or a gap to fetch its card. You can also drag. Cards with a gold edge can move. Green cards are home: only they stay at a redeal.",
        ),
      ),
      el(
        "p",
        {},
        t(
          "Point at a card, or tap one that cannot move, to see its neighbours in blue and its place in violet. The tag under a playable card shows what the gap that it leaves would take; × means nothing.",
        ),
      ),
    ],
    [button(t("Strategy"), showStrategy), closingButton(t("Teach me at the table"), beginLesson)],
  );
}

/** @param {Record<string, Command>} commands */
export function showShortcuts(commands) {
  const rows = [
    ["← ↑ → ↓", t("Move around the table")],
    [`Enter, ${t("Space")}`, t("Play the card, or fill the gap")],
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
  showDialog("shortcuts", t("Keyboard"), [el("dl", { class: "keys" }, ...items)]);
}
