// The player's results, under each set of rules that they have played.
/** @import {Children} from "../lib/html.js" */
/** @import {Statistics as Results} from "../types.js" */
import { html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { clockText, language, say, sayTitle, t } from "../lib/words.js";
import { Sheet } from "../parts/sheet.js";
import { examinations } from "../session/examining.js";
import { FigureList } from "./controls.js";
import { useExamining, useReply } from "./replies.js";

const MOST_BARS = 8;
const MOST_LEVELS = 60;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** @param {{caption: string, values: string, children: Children}} props `values` is for a screen reader. */
const Chart = ({ caption, values, children }) => html`
  <figure>
    <figcaption class="small-print">${caption}</figcaption>
    <svg class="chart" viewBox="0 0 300 130" role="img" aria-label=${values}>${children}</svg>
  </figure>
`;

/** @param {{x: number, y: number, children: Children}} props */
const Label = ({ x, y, children }) =>
  html`<text x=${x} y=${y} text-anchor="middle">${children}</text>`;

/** @param {{levels: number[]}} props */
function LevelChart({ levels }) {
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const y = (/** @type {number} */ level) => 115 - (100 * (level - least)) / (most - least || 1);
  const points = levels.map((level, at) => `${30 + (260 * at) / (levels.length - 1)} ${y(level)}`);
  const scale = [...new Set([least, most])];
  return html`
    <${Chart} caption=${t("Your level, game by game")} values=${levels.join(", ")}>
      ${scale.map((level) => html`<${Label} x=${12} y=${y(level) + 5}>${level}<//>`)}
      <path d="M${points.join("L")}" />
    <//>
  `;
}

/** @param {{rounds: Record<string, number>}} props Wins, by the rounds that they took. */
function RoundsChart({ rounds }) {
  const longest = Math.max(...Object.keys(rounds).map(Number));
  const wins = range(Math.min(MOST_BARS, longest)).map(() => 0);
  for (const [count, won] of Object.entries(rounds))
    wins[Math.min(MOST_BARS, Number(count)) - 1] += won;
  const names = wins.map((_, at) => (at + 1 === MOST_BARS ? `${MOST_BARS}+` : String(at + 1)));
  const bars = wins.map((won, at) => {
    const x = 150 + (at - (wins.length - 1) / 2) * 37;
    const height = (88 * won) / Math.max(...wins);
    return html`
      <rect x=${x - 14} y=${108 - height} width="28" height=${height + 2} rx="3" />
      ${won > 0 && html`<${Label} x=${x} y=${103 - height}>${won}<//>`}
      <${Label} x=${x} y=${127}>${names[at]}<//>
    `;
  });
  const values = wins.map((won, at) => `${names[at]}: ${won}`).join(", ");
  return html`<${Chart} caption=${t("Wins, by the rounds that they took")} values=${values}>${bars}<//>`;
}

/** @param {{results: Results}} props */
function Section({ results }) {
  const { played, won, lost, levels, best_seconds, rounds, first_rounds, average_rounds } = results;
  const firstRounds = [t("First rounds won"), `${results.first_rounds_won}/${first_rounds}`];
  const figures = [
    [t("Played"), played],
    [t("Won"), won],
    ...(results.can_be_lost
      ? [
          [t("Win rate"), won + lost ? `${Math.round((100 * won) / (won + lost))}%` : "–"],
          [t("Wins in a row"), results.streak],
          firstRounds,
        ]
      : [
          firstRounds,
          [
            t("Rounds on average"),
            average_rounds?.toLocaleString(language.value, ONE_DECIMAL) ?? "–",
          ],
          [t("Fewest rounds"), results.best_rounds ?? "–"],
        ]),
    [t("Best time"), best_seconds === null ? "–" : clockText(best_seconds)],
  ];
  const level = levels.length > 0 && ` · ${t("Level {level}", { level: levels.at(-1) })}`;
  const help = t(
    "Unaided: {won_unaided}. With undo: {won_with_undo}. With the coach: {won_with_coach}.",
    { ...results },
  );
  const hasRounds = won > 2 && Object.keys(rounds).length > 0;
  return html`
    <section data-game=${results.game}>
      <h3>${sayTitle(results.title)}${level}</h3>
      <${FigureList} figures=${figures} />
      ${results.words.map((each) => html`<p>${say(each)}</p>`)}
      ${
        levels.length > 2
          ? html`<${LevelChart} levels=${levels.slice(-MOST_LEVELS)} />`
          : hasRounds && html`<${RoundsChart} rounds=${rounds} />`
      }
      ${won > 0 && html`<p class="small-print">${help}</p>`}
    </section>
  `;
}

export function Statistics() {
  const { statistics } = useReply({ do: "statistics" }, examinations.value);
  useExamining();
  return html`
    <${Sheet} title=${t("Statistics")}>
      ${
        statistics?.length === 0 &&
        html`<p class="small-print">${t("No games yet. A game counts from its first move.")}</p>`
      }
      ${statistics?.map((results) => html`<${Section} results=${results} />`)}
    <//>
  `;
}
