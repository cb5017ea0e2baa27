// A few large choices. The rules are one tap further, in custom-game.js.
import { button, el } from "../dom.js";
import { session } from "../play/session.js";
import { ask } from "../transport.js";
import { say, sayTitle, t } from "../words.js";
import { showCalendar } from "./calendar.js";
import { errorLine } from "./controls.js";
import { showCustomGame } from "./custom-game.js";
import { showDialog } from "./dialog.js";
import { showPuzzles } from "./puzzles.js";
import { openGame } from "./starting.js";

const SMALL_RANKS = 7;

let lastChoice = "easy";

export async function showNewGame() {
  const [rules, report] = [session.view.next_rules, errorLine()];
  /** @type {Record<string, HTMLElement>} */
  const notes = {};

  /** @param {string} name @param {string} label @param {() => unknown} onclick */
  function tile(name, label, onclick, note = "") {
    notes[name] = el("small", {}, note);
    const attributes = { type: "button", "data-key": name, autofocus: name === lastChoice };
    return el("button", { ...attributes, onclick }, el("b", {}, label), notes[name]);
  }

  /** @param {string} pick @param {string} text */
  const starting =
    (pick, text = rules.text) =>
    () => {
      lastChoice = pick;
      openGame({ do: "new", rules: text, pick: pick === "random" ? undefined : pick }, report);
    };

  const names = rules.has_levels
    ? { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") }
    : { winnable: t("Winnable in one round") };
  const levels = Object.entries(names).map(([kind, name]) => tile(kind, name, starting(kind)));
  const otherSize =
    rules.ranks === SMALL_RANKS
      ? tile("size", t("Full table"), starting("easy", "gaps"), t("From 2 to King"))
      : tile("size", t("Small table"), starting("easy", "gaps ranks=7"), t("A two-minute game"));
  const others = [
    tile("daily", t("Deal of the day"), () => showCalendar(showNewGame)),
    tile("puzzle", t("Puzzles"), () => showPuzzles(showNewGame)),
    otherSize,
    tile("random", t("Random deal"), starting("random")),
  ];
  const body = [
    el("p", { class: "note" }, sayTitle(rules.title)),
    el("div", { class: "choices levels" }, ...levels),
    el("div", { class: "choices" }, ...others),
    report,
  ];
  const more = button(t("Other rules, or a deal number"), showCustomGame, { "data-key": "rules" });
  showDialog("new", t("New game"), body, [more]);

  const { progress } = await ask({ do: "progress", rules: rules.text });
  if (!progress) return;
  for (const [kind, { won, total }] of Object.entries(progress.lists))
    if (won.length && notes[kind]) notes[kind].textContent = `✓ ${won.length}/${total}`;
  notes.daily.textContent = say(progress.calendar.today.words[0]);
}
