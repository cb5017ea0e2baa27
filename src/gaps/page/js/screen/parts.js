// The parts that every screen is made of.
/** @import {Attributes} from "../dom.js" */
import { cardFace } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { el } from "../dom.js";
import { commands } from "../play/commands.js";
import { change, state } from "../state.js";
import { CARD_IN_TEXT, cardName, cardOf, say, t } from "../words.js";

/** @param {string} text Its cards are drawn as small cards. */
export const rich = (text) =>
  text.split(CARD_IN_TEXT).map((part, at) => {
    if (at % 2 === 0) return part;
    const card = cardOf(part);
    return el(
      "b",
      { class: `chip suit-${card.slice(-1)}`, role: "img", "aria-label": cardName(card) },
      part,
    );
  });

/** @param {import("../dom.js").Child} label @param {() => unknown} run @param {Attributes} [attributes] */
export const button = (label, run, attributes = {}) =>
  el("button", { type: "button", onClick: () => run(), ...attributes }, label);

/** @param {string} name @param {string} label @param {() => unknown} run @param {Attributes} [attributes] */
export const iconButton = (name, label, run, attributes = {}) =>
  button(icon(name), run, { class: "round", "aria-label": label, title: label, ...attributes });

/** @param {string} name @param {Attributes} [attributes] */
export const commandButton = (name, attributes = {}) =>
  button(commands[name].label(), commands[name].run, {
    key: name,
    "data-command": name,
    ...attributes,
  });

/** @param {string} name @param {import("../play/commands.js").Command} [command] @param {string} [picture] */
export function tool(name, { label, run, isAvailable } = commands[name], picture = name) {
  return button([icon(picture), el("span", {}, label())], run, {
    key: name,
    "data-command": name,
    "aria-label": label(),
    // Not `disabled`: it keeps its focus, and a press can say why it does nothing.
    "aria-disabled": isAvailable && !isAvailable(),
    "data-repeats": isAvailable && "",
  });
}

/** @param {string} card @param {string} [look] Further classes. */
export const smallCard = (card, look = "") =>
  el("span", { class: `paper small ${look}` }, cardFace(card, { style: "stacked", height: 140 }));

/** @param {string} words @param {(() => unknown) | null} cancel */
export const progress = (words, cancel) =>
  el(
    "div",
    { class: "waiting" },
    el("p", { role: "status" }, words),
    // Without a value the bar shows only that work goes on.
    el("progress", {
      key: state.link,
      "aria-label": words,
      ...(state.link === "starting" && { value: state.progress }),
    }),
    cancel && button(t("Cancel"), cancel, { "data-command": "cancel" }),
  );

export const waitingWords = () =>
  state.link === "ready" ? t("One moment…") : t("The table is getting ready…");

/** What the player is waiting for, once that has taken a while. */
export function taskProgress() {
  const { isLong, words } = state.task ?? {};
  return isLong && progress(words ? say(words) : waitingWords(), () => change({ task: null }));
}

/** @param {string} name Keeps its element's size in `state.room`. */
export function measuring(name) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    change({ room: { ...state.room, [name]: { width, height } } });
  });
  return (/** @type {Element | null} */ element) =>
    element ? observer.observe(element) : observer.disconnect();
}
