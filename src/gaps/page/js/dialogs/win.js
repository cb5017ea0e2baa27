/** @import {Message} from "../types.js" */
import { button, el } from "../dom.js";
import { linkTo } from "../links.js";
import { session } from "../play/session.js";
import { clockText, say, t } from "../words.js";
import { errorLine, figureList } from "./controls.js";
import { showDialog } from "./dialog.js";
import { showNewGame } from "./new-game.js";
import { showReview } from "./review.js";
import { resultButton } from "./share.js";
import { openGame } from "./starting.js";
import { showStatistics } from "./statistics.js";

export function showWin() {
  const { view } = session;
  const { game, round, moves, seconds, counted, comparison, commands } = view;
  const [isPuzzle, report] = [view.origin === "puzzle", errorLine()];
  const figures = figureList([
    [t("Rounds"), round],
    [t("Moves"), moves],
    [t("Time"), clockText(seconds)],
  ]);
  /** @type {Message[]} */
  const words = counted || isPuzzle ? comparison : [{ code: "outside-statistics" }];
  /** @param {string} label @param {"next" | "leave"} name */
  function leadingOn(label, name) {
    const { request } = commands[name];
    return request && button(label, () => openGame(request, report));
  }
  const next = leadingOn(t("Next"), "next");
  const onward = next ?? button(t("New game"), showNewGame);
  onward.className = "primary";
  onward.autofocus = true;
  const others = isPuzzle
    ? [leadingOn(t("Back to my game"), "leave")]
    : [
        button(t("Review"), () => showReview(game)),
        next ? button(t("New game"), showNewGame) : button(t("Statistics"), showStatistics),
      ];
  const body = [
    figures,
    el(
      "ul",
      { class: "comparison" },
      ...words.map((each) => el("li", { class: each.code }, say(each))),
    ),
    ...resultButton(view.shared_result, linkTo(view)),
    report,
  ];
  showDialog("win", isPuzzle ? t("Solved!") : t("You won!"), body, [...others, onward]);
}
