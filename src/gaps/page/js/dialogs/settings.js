/** @import {Child} from "../dom.js" */
/** @import {Settings} from "../types.js" */
import { el } from "../dom.js";
import { changeSettings } from "../play/session.js";
import { button } from "../screen/parts.js";
import { openSheet } from "../screen/sheets.js";
import { state } from "../state.js";
import { language, languages, t } from "../words.js";
import { choice, folded, settingToggle } from "./controls.js";

/** @param {keyof Settings} name @param {string} label @param {Record<string, string>} options */
const pickOne = (name, label, options) =>
  choice(name, label, options, state.settings[name], (value) => changeSettings({ [name]: value }));

/**
 * @param {keyof Settings} name @param {string} label @param {Record<string, string>} options
 * @param {(value: string) => [Child, object]} look Each option's picture and attributes.
 */
function pickByLook(name, label, options, look) {
  const chosen = name === "language" ? language() : state.settings[name];
  const buttons = Object.entries(options).map(([value, text]) => {
    const [picture, attributes] = look(value);
    const about = { "data-key": value, "aria-label": text, "aria-pressed": value === chosen };
    return button(picture ?? text, () => changeSettings({ [name]: value }), {
      ...about,
      ...attributes,
    });
  });
  return el(
    "div",
    { class: "field", role: "group", "aria-label": label },
    el("span", {}, label),
    el("div", { class: "options" }, buttons),
  );
}

/** @param {string} code A language's name for itself. */
const nameOf = (code) => new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;

function body() {
  const sizes = { normal: t("Standard"), large: t("Large"), largest: t("Largest") };
  const felts = { green: t("Green"), blue: t("Blue"), red: t("Red"), slate: t("Grey") };
  const named = Object.fromEntries(languages().map((code) => [code, nameOf(code)]));
  const sample = (/** @type {string} */ size) =>
    `font-size:${16 + 7 * Object.keys(sizes).indexOf(size)}px`;
  return [
    pickByLook("language", t("Language"), named, (lang) => [null, { lang }]),
    pickByLook("size", t("Size"), sizes, (size) => [el("b", { style: sample(size) }, "A"), {}]),
    pickByLook("felt", t("Felt"), felts, (felt) => [
      felt === state.settings.felt ? "✓" : "",
      { class: `swatch felt-${felt}` },
    ]),
    pickOne("theme", t("Light or dark"), {
      auto: t("Automatic"),
      light: t("Light"),
      dark: t("Dark"),
      contrast: t("High contrast"),
    }),
    settingToggle("sound", t("Sound")),
    settingToggle("four_colours", t("Four-colour deck")),
    folded(
      t("More settings"),
      pickOne("speed", t("Animation"), {
        slow: t("Slow"),
        normal: t("Normal"),
        fast: t("Fast"),
        none: t("None"),
      }),
      pickOne("hand", t("Buttons, with the phone on its side"), {
        right: t("On the right"),
        left: t("On the left"),
      }),
      settingToggle("show_clock", t("Show the clock")),
      settingToggle("show_playable", t("Mark the cards that can move")),
      settingToggle("show_wanted", t("Show in each gap the card it takes")),
      settingToggle("letter_keys", t("Single-key shortcuts")),
    ),
  ];
}

export const showSettings = () =>
  openSheet("settings", () => ({ title: t("Settings"), body: body() }));
