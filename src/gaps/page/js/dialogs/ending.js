import { icon } from "../art/icons.js";
import { el } from "../dom.js";
import { ROWS } from "../rules.js";
import { commandButton, rich } from "../screen/parts.js";
import { openSheet } from "../screen/sheets.js";
import { state } from "../state.js";
import { clockText, say, t, tn } from "../words.js";
import { fan, figureList, medal } from "./controls.js";

/** @param {number} days */
export const streakLine = (days) =>
  days > 0 &&
  el(
    "p",
    { class: "streak" },
    icon("flame"),
    tn("{count} day in a row", "{count} days in a row", days),
  );

/** A win shows before the table has confirmed it, and gains its medal and its words after. */
export function showEnding() {
  openSheet("ending", () => {
    const { view, steps, position, seconds } = state;
    const ending = steps.length ? null : view.ending;
    const isWon = position.status === "won";
    const art = ending?.medal
      ? medal(ending.medal)
      : isWon
        ? fan("JS", "QH", "KC")
        : fan("2D", "3D", "KS");
    const figures = figureList([
      isWon
        ? [t("Rounds"), position.round]
        : [t("Home"), `${position.home.length}/${position.cells.length - ROWS}`],
      [t("Moves"), position.movesMade],
      [t("Time"), clockText(seconds)],
    ]);
    const words = ending?.words.map((line) => el("p", {}, rich(say(line))));
    let others = view.is_exercise ? ["leave"] : ["share", "study"];
    if (ending?.friends) others = ["answer", "friend"];
    return {
      title: ending ? say(ending.title) : t("You won!"),
      body: [
        el(
          "div",
          { class: "stack centred" },
          el("div", { class: isWon ? "award won" : "award" }, art),
          streakLine(ending?.streak ?? 0),
          words,
        ),
        figures,
      ],
      foot: [
        others.map((name) => commandButton(name)),
        commandButton("next", { class: "primary" }),
      ],
    };
  });
}
