import { el } from "../dom.js";
import { commands } from "../play/commands.js";
import { button, rich } from "../screen/parts.js";
import { closeSheet, closeSheets, openSheet } from "../screen/sheets.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { entry, note, settingToggle, tiles } from "./controls.js";

/** @param {string} name @param {string} picture @param {boolean} [closes] It acts on the table. */
function commandEntry(name, picture, closes = false) {
  const command = commands[name] ?? state.commands[name];
  function run() {
    if (closes) closeSheets();
    command.run();
  }
  return entry(name, { picture, label: command.label(), run }, { "data-command": name });
}

export function showMenu() {
  openSheet("menu", () => {
    const own = ["again", "study", "share", "games", "statistics", "help", "settings"];
    const names = [...own, ...Object.keys(state.commands)];
    return { title: t("Menu"), body: tiles(names.map((name) => commandEntry(name, name))) };
  });
}

export function showStartAgain() {
  openSheet("again", () => ({
    title: commands.again.label(),
    body: [
      commandEntry("round_start", "undo"),
      commandEntry("restart", "again"),
      commandEntry("resign", "resign"),
    ],
  }));
}

export function showCoach() {
  openSheet("coach", () => ({
    title: t("The coach"),
    body: [
      settingToggle("show_outlook", t("Show whether the round can still be won")),
      settingToggle("show_safe_moves", t("Mark the moves that keep the win")),
      note(t("★ easiest · ✓ keeps the win · ✕ loses it · ? not yet known").replaceAll(" · ", "\n")),
      commandEntry("rescue", "undo", true),
      commandEntry("watch", "watch", true),
      state.view.has_real_cards
        ? settingToggle("speak", t("Say the moves aloud"))
        : commandEntry("step", "step", true),
    ],
  }));
}

/** @param {string} name @param {() => string} label @param {() => string} question @param {() => unknown} agree */
export function showQuestion(name, label, question, agree) {
  openSheet(name, () => ({
    title: label(),
    body: el("p", {}, rich(question())),
    foot: [
      button(t("Cancel"), closeSheet, { "data-key": "no" }),
      button(label(), agree, { class: "primary", "data-key": "yes" }),
    ],
  }));
}

/** @param {string} title @param {string[]} paragraphs */
export function showNotice(title, paragraphs) {
  openSheet("notice", () => ({ title, body: paragraphs.map((text) => el("p", {}, rich(text))) }));
}
