/** @import {Statistics} from "../types.js" */
import { button, el, svg } from "../dom.js";
import { ask } from "../transport.js";
import { clockText, language, sayTitle, t } from "../words.js";
import { figureList } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { showGames } from "./games.js";

/** @param {Record<string, number>} rounds Wins by the rounds that they took. */
function roundsChart(rounds) {
  const most = Math.max(...Object.values(rounds));
  const rows = Object.entries(rounds).map(([number, wins]) => {
    const bar = el("span", { class: "bar" });
    bar.style.width = `${(85 * wins) / most}%`;
    return el("tr", {}, el("th", { scope: "row" }, number), el("td", {}, bar, String(wins)));
  });
  return el(
    "table",
    { class: "chart" },
    el("caption", {}, t("Rounds needed")),
    el("tbody", {}, ...rows),
  );
}

/**
 * A bar for each of the last games, the oldest first.
 * @param {string} title
 * @param {(number | null)[]} values A lost game has none.
 */
function trendChart(title, values) {
  const known = values.filter((value) => value !== null);
  if (known.length < 2) return null;
  const most = Math.max(1, ...known);
  const bars = values.map((value, at) =>
    svg("rect", { x: at + 0.1, width: 0.8, y: most - (value ?? 0), height: value ?? 0 }),
  );
  const label = `${title}: ${values.map((value) => value ?? t("Lost")).join(", ")}`;
  const box = {
    viewBox: `0 0 ${Math.max(10, values.length)} ${most}`,
    preserveAspectRatio: "none",
  };
  const range = t("Lowest {least}, highest {most}, last {last}", {
    least: Math.min(...known),
    most: Math.max(...known),
    last: values.at(-1) ?? "–",
  });
  return el(
    "figure",
    { class: "trend" },
    el("figcaption", {}, title),
    svg("svg", { ...box, role: "img", "aria-label": label }, ...bars),
    el("small", {}, range),
  );
}

/** @param {Statistics} tally */
function section(tally) {
  const time = (/** @type {number | null} */ seconds) =>
    seconds === null ? "–" : clockText(seconds);
  const streak = t("{now} (best {best})", { now: tally.streak, best: tally.best_streak });
  const rounds =
    tally.average_rounds?.toLocaleString(language(), { maximumFractionDigits: 1 }) ?? "–";
  const figures = figureList([
    [t("Played"), tally.played],
    [t("Won"), tally.won],
    tally.can_be_lost ? [t("Lost"), tally.lost] : [t("Average rounds"), rounds],
    [t("Best time"), time(tally.best_seconds)],
    [t("Average time"), time(tally.average_seconds)],
    tally.can_be_lost
      ? [t("Wins in a row"), streak]
      : [t("Fewest rounds"), tally.best_rounds ?? "–"],
  ]);
  const aid = t(
    "Unaided: {won_unaided}. With undo: {won_with_undo}. With the coach: {won_with_coach}.",
    { ...tally },
  );
  const bests = tally.won_with_coach > 0 && ` ${t("Wins with the coach set no personal best.")}`;
  const wins = tally.won ? [el("p", { class: "note" }, aid, bests), roundsChart(tally.rounds)] : [];
  return el(
    "section",
    { "data-game": tally.game },
    el("h3", {}, sayTitle(tally.title)),
    figures,
    ...wins,
    trendChart(
      t("Rounds needed, game by game"),
      tally.trend.map((point) => point.rounds),
    ),
    trendChart(
      t("Cards home after round 1"),
      tally.trend.map((point) => point.home),
    ),
  );
}

export async function showStatistics() {
  const { statistics = [], error } = await ask({ do: "statistics" });
  if (error) return showError(error);
  const empty = [el("p", {}, t("No games yet. A game counts from its first move."))];
  const body = statistics.length ? statistics.map(section) : empty;
  showDialog("statistics", t("Statistics"), body, [button(t("My games"), showGames)]);
}
