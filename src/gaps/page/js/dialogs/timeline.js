// Cards home after each action, over bands that say where the round could still be won.
/** @import {Step} from "../types.js" */
import { el, svg } from "../dom.js";
import { t } from "../words.js";

/**
 * @param {Step[]} steps
 * @param {number} cards
 * @param {string[]} marks Empty before there is a review.
 */
export function timeline(steps, cards, marks) {
  const home = steps.map((step) => step.runs.reduce((sum, length) => sum + length));
  const bands = [];
  for (let start = 0, end = 1; end <= marks.length; end++) {
    if (marks[end] === marks[start]) continue;
    bands.push(
      svg("rect", { class: marks[start], x: start, width: end - start, height: cards + 4 }),
    );
    start = end;
  }
  const redeals = steps.flatMap((step, at) =>
    step.action === "redeal" ? `M${at} 0V${cards + 4}` : [],
  );
  const line = home
    .map((count, at) => `${at ? "V" : "M0 "}${cards + 2 - count}H${at + 1}`)
    .join("");
  return svg(
    "svg",
    {
      class: "timeline",
      viewBox: `0 0 ${steps.length} ${cards + 4}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": t("Cards home after each move"),
    },
    ...bands,
    svg("path", { class: "redeals", d: redeals.join("") }),
    svg("path", { class: "home", d: line }),
  );
}

/** @returns {Record<string, string>} */
export function markNames() {
  return { winnable: t("Winnable"), lost: t("Cannot be won"), unknown: t("Not known") };
}

export function legend() {
  const entries = Object.entries(markNames()).map(([mark, name]) =>
    el("li", { class: mark }, name),
  );
  return el("ul", { class: "legend" }, ...entries);
}
