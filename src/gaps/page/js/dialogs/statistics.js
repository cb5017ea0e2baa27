/** @import {Statistics} from "../types.js" */
import { el, upTo } from "../dom.js";
import { ask } from "../play/session.js";
import { openSheet } from "../screen/sheets.js";
import { change } from "../state.js";
import { clockText, sayTitle, t } from "../words.js";
import { figureList, note } from "./controls.js";

const MOST_BARS = 8;
const MOST_LEVELS = 60;

/** @param {string} caption @param {string} values For a screen reader. @param {import("../dom.js").Child} marks */
const chart = (caption, values, marks) =>
  el(
    "figure",
    {},
    el("figcaption", { class: "note" }, caption),
    el("svg", { class: "chart", viewBox: "0 0 300 130", role: "img", "aria-label": values }, marks),
  );

/** @param {number} x @param {number} y @param {unknown} text */
const label = (x, y, text) => el("text", { x, y, "text-anchor": "middle" }, String(text));

/** @param {number[]} levels */
function levelChart(levels) {
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const y = (/** @type {number} */ level) => 115 - (100 * (level - least)) / (most - least || 1);
  const points = levels.map((level, at) => `${30 + (260 * at) / (levels.length - 1)} ${y(level)}`);
  const scale = [...new Set([least, most])].map((level) => label(12, y(level) + 5, level));
  return chart(t("Your level, game by game"), levels.join(", "), [
    scale,
    el("path", { d: `M${points.join("L")}` }),
  ]);
}

/** @param {Record<string, number>} rounds Wins by the rounds that they took. */
function roundsChart(rounds) {
  const longest = Math.max(...Object.keys(rounds).map(Number));
  const wins = upTo(Math.min(MOST_BARS, longest)).map(() => 0);
  for (const [count, won] of Object.entries(rounds))
    wins[Math.min(MOST_BARS, Number(count)) - 1] += won;
  const names = wins.map((_, at) => `${at + 1}${at + 1 === MOST_BARS ? "+" : ""}`);
  const bars = wins.map((won, at) => {
    const [x, height] = [150 + (at - (wins.length - 1) / 2) * 37, (88 * won) / Math.max(...wins)];
    const bar = el("rect", { x: x - 14, y: 108 - height, width: 28, height: height + 2, rx: 3 });
    return [bar, won > 0 && label(x, 103 - height, won), label(x, 127, names[at])];
  });
  return chart(
    t("Wins, by the rounds that they took"),
    wins.map((won, at) => `${names[at]}: ${won}`).join(", "),
    bars,
  );
}

/** @param {Statistics} tally */
function section(tally) {
  const { played, won, lost, levels, best_seconds } = tally;
  /** @type {[string, string | number][]} */
  const figures = [
    [t("Played"), played],
    [t("Won"), won],
    [t("Lost"), lost],
    [t("Win rate"), `${Math.round((100 * won) / (played || 1))}%`],
    [t("Best time"), best_seconds === null ? "–" : clockText(best_seconds)],
    tally.can_be_lost
      ? [t("Wins in a row"), tally.streak]
      : [t("Fewest rounds"), tally.best_rounds ?? "–"],
  ];
  const level = levels.length ? ` · ${t("Level {level}", { level: levels.at(-1) })}` : "";
  return el(
    "section",
    { "data-game": tally.game },
    el("h3", {}, sayTitle(tally.title), level),
    figureList(figures),
    levels.length > 2
      ? levelChart(levels.slice(-MOST_LEVELS))
      : won > 2 && roundsChart(tally.rounds),
    won > 0 &&
      note(
        t("Unaided: {won_unaided}. With undo: {won_with_undo}. With the coach: {won_with_coach}.", {
          ...tally,
        }),
      ),
  );
}

export async function showStatistics() {
  /** @type {Statistics[] | undefined} */
  let all;
  openSheet("statistics", () => ({
    title: t("Statistics"),
    body:
      all?.length === 0
        ? note(t("No games yet. A game counts from its first move."))
        : all?.map(section),
  }));
  all = (await ask({ do: "statistics" }))?.statistics;
  change();
}
