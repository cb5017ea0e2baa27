// The ladder of puzzles, and the player's own turning points.
import { button, el } from "../dom.js";
import { session } from "../play/session.js";
import { ask } from "../transport.js";
import { say, sayTitle, t } from "../words.js";
import { errorLine } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { openGame } from "./starting.js";

/** @param {() => unknown} [back] */
export async function showPuzzles(back) {
  const { puzzle_rules: rules, next_rules: chosen } = session.view;
  const { progress, error } = await ask({ do: "progress", rules });
  if (!progress) return error && showError(error);
  const [{ total, won }, report] = [progress.lists.puzzle, errorLine()];
  const starting = (/** @type {string} */ pick) => () =>
    openGame({ do: "new", pick, rules }, report);
  const rungs = [...Array(total).keys()].map((index) => {
    const [number, isSolved] = [index + 1, won.includes(index + 1)];
    const name = say({ code: "pick-puzzle", number });
    return button(`${isSolved ? "✓" : ""}${number}`, starting(`puzzle-${number}`), {
      class: isSolved && "solved",
      "aria-label": isSolved ? t("{name}, solved", { name }) : name,
    });
  });
  const own = t("Your turning points: {count} to solve", { count: progress.mistakes });
  const solved = t("Solved: {count} of {total}. They get harder.", { count: won.length, total });
  const body = [
    report,
    chosen.text !== "gaps" && el("p", { class: "note" }, sayTitle(chosen.title)),
    progress.mistakes > 0 && button(own, starting("mistake"), { "data-key": "mistake" }),
    el("p", {}, t("A few moves from a win, where the obvious move loses.")),
    total > 0 && el("p", { class: "note" }, solved),
    el("div", { class: "ladder" }, ...rungs),
  ];
  const next = button(t("Next puzzle"), starting("puzzle"), { class: "primary", autofocus: true });
  showDialog("puzzles", t("Puzzles"), body, [next], back);
}
