// The parts that dialogs add to those of the table.
/** @import {Attributes, Child} from "../dom.js" */
/** @import {Settings} from "../types.js" */
import { cardFace } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { el } from "../dom.js";
import { changeSettings } from "../play/session.js";
import { button, smallCard } from "../screen/parts.js";
import { state } from "../state.js";

/**
 * A large button.
 * @param {string} key
 * @param {{picture?: Child, label: string, note?: Child, run: () => unknown}} parts An icon goes by its name.
 * @param {Attributes} [attributes]
 */
export function entry(key, { picture, label, note, run }, attributes = {}) {
  const words = el("span", { class: "words" }, label, note && el("small", {}, note));
  const parts = [typeof picture === "string" ? icon(picture) : picture, words];
  return button(parts, run, { key, class: "entry", "data-key": key, ...attributes });
}

export const LEADING = { class: "entry primary" };

/** @param {Child[]} parts */
export const stack = (...parts) => el("div", { class: "stack" }, ...parts);

/** @param {Child[]} parts */
export const tiles = (...parts) => el("div", { class: "tiles" }, ...parts);

/** @param {Child} text */
export const note = (text) => el("p", { class: "note" }, text);

/** @param {Child} label @param {Child[]} parts */
export const folded = (label, ...parts) =>
  el("details", {}, el("summary", {}, label), el("div", {}, ...parts));

/** @param {string} label @param {Child} control */
export const field = (label, control) =>
  el("label", { class: "field" }, el("span", {}, label), control);

/** @param {string} name @param {string} label @param {boolean} checked @param {(isOn: boolean) => unknown} set */
export function toggle(name, label, checked, set, disabled = false) {
  const onChange = () => set(!checked);
  return field(
    label,
    el("input", { type: "checkbox", role: "switch", name, checked, disabled, onChange }),
  );
}

/** @param {string} name @param {string} label @param {Record<string, string>} options @param {unknown} value @param {(value: string) => unknown} set */
export function choice(name, label, options, value, set) {
  const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set(target.value);
  const all = Object.entries(options).map(([each, text]) => el("option", { value: each }, text));
  return field(label, el("select", { name, value: String(value), onChange }, all));
}

/** @param {keyof Settings} name @param {string} label */
export const settingToggle = (name, label) =>
  toggle(name, label, Boolean(state.settings[name]), (isOn) => changeSettings({ [name]: isOn }));

/** @param {[string, string | number][]} pairs */
export const figureList = (pairs) =>
  el(
    "dl",
    { class: "figures" },
    pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );

/** @param {string[]} cards Three, as held in a hand. */
export const fan = (...cards) =>
  el(
    "span",
    { class: "fan" },
    cards.map((card) =>
      el("span", { class: "paper" }, cardFace(card, { style: "bold", height: 150 })),
    ),
  );

/** @param {string} parts Cards: `=2H` is home, `?4D` a gap that takes it, `_` a gap, `✕` a dead one. */
export function picture(parts) {
  const drawn = parts.split(" ").map((part) => {
    if ("_✕".includes(part)) return el("span", { class: "paper small gap" }, part.replace("_", ""));
    if (!/[CDHS?]$/.test(part)) return el("span", {}, part);
    const look = { "=": "home", "?": "gap" }[part[0]];
    return smallCard(look ? part.slice(1) : part, look);
  });
  return el("span", { class: "picture", "aria-hidden": "true" }, drawn);
}

/** Each has a sign of its own too, for those who cannot tell the metals apart. */
const MEDAL_SIGNS = {
  gold: "M50 44l7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z",
  silver: "M50 47l18 21-18 21-18-21z",
  bronze: "M50 54a14 14 0 1 0 0 28a14 14 0 0 0 0-28z",
};

/** @param {keyof typeof MEDAL_SIGNS} metal */
export const medal = (metal) =>
  el(
    "svg",
    { class: `medal ${metal}`, viewBox: "10 0 80 108", "aria-hidden": "true" },
    el("path", { class: "ribbon", d: "M20 0h22l8 20 8-20h22L60 42H40z" }),
    el("circle", { cx: 50, cy: 68, r: 36 }),
    el("circle", { class: "stamp", cx: 50, cy: 68, r: 29 }),
    el("path", { class: "sign", d: MEDAL_SIGNS[metal] }),
  );
