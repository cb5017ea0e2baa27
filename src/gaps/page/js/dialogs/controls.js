/** @import {Attributes} from "../dom.js" */
import { button, el } from "../dom.js";

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {string} [note]
 */
export function toggle(label, attributes, note) {
  const input = el("input", { type: "checkbox", role: "switch", ...attributes });
  const words = el("span", {}, label, note && el("small", {}, note));
  return { input, row: el("label", { class: "toggle" }, words, input) };
}

/**
 * @param {string} label
 * @param {[string, string][]} options Values and their names.
 * @param {Attributes} attributes
 */
export function choice(label, options, attributes) {
  const input = el(
    "select",
    attributes,
    ...options.map(([value, name]) => el("option", { value }, name)),
  );
  return { input, row: field(label, input) };
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export function field(label, input) {
  return el(
    "label",
    { class: input.matches("textarea, [readonly]") ? "field wide" : "field" },
    el("span", {}, label),
    input,
  );
}

/** @param {[string, string | number][]} pairs */
export function figureList(pairs) {
  const items = pairs.map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, String(value))),
  );
  return el("dl", { class: "figures" }, ...items);
}

/**
 * A heading between two arrows.
 * @param {[string, string]} labels
 * @param {(step: number) => unknown} turn
 */
export function pager(labels, turn) {
  const [back, forth] = ["‹", "›"].map((arrow, index) =>
    button(arrow, () => turn(index ? 1 : -1), { "aria-label": labels[index] }),
  );
  const heading = el("h3", { "aria-live": "polite" });
  /** @param {string} text @param {boolean} hasEarlier @param {boolean} hasLater */
  function show(text, hasEarlier, hasLater) {
    if (heading.textContent !== text) heading.textContent = text;
    [back.disabled, forth.disabled] = [!hasEarlier, !hasLater];
  }
  return { row: el("div", { class: "pager" }, back, heading, forth), show };
}

export function errorLine() {
  return el("p", { class: "error", role: "alert" });
}
