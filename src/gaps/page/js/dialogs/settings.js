/** @import {Settings} from "../types.js" */
import { el } from "../dom.js";
import { changeSettings, settings } from "../settings.js";
import { languageName, languages, t } from "../words.js";
import { choice, toggle } from "./controls.js";
import { showDialog } from "./dialog.js";

/** @param {keyof Settings} name @param {string} label */
function flag(name, label) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    changeSettings({ [name]: target.checked });
  return toggle(label, { name, checked: settings[name], onchange }).row;
}

/** @param {keyof Settings} name @param {string} label @param {Record<string, string>} options */
function pickOne(name, label, options) {
  const { input, row } = choice(label, Object.entries(options), {
    name,
    autofocus: name === "language",
  });
  input.value = String(settings[name]);
  input.addEventListener("change", () => {
    changeSettings({ [name]: input.value });
    if (name === "language") showSettings();
  });
  return row;
}

export function showSettings() {
  const named = Object.fromEntries(languages().map((code) => [code, languageName(code)]));
  showDialog("settings", t("Settings"), [
    pickOne("language", t("Language"), { auto: t("Automatic"), ...named }),
    pickOne("theme", t("Theme"), {
      auto: t("Automatic"),
      light: t("Light"),
      dark: t("Dark"),
      contrast: t("High contrast"),
    }),
    pickOne("speed", t("Animation"), {
      slow: t("Slow"),
      normal: t("Normal"),
      fast: t("Fast"),
      none: t("None"),
    }),
    flag("large_indexes", t("Large ranks and suits")),
    flag("four_colours", t("Four-colour deck")),
    flag("show_clock", t("Show the clock")),
    flag("sound", t("Sound")),
    el("h3", {}, t("Aids")),
    flag("show_playable", t("Mark the cards that can move")),
    flag("show_wanted", t("Show in each gap the card it takes")),
    flag("show_neighbours", t("Light up a card's neighbours in its suit")),
    flag("show_next_gap", t("Show what the next gap would take")),
    flag("show_outlook", t("Show whether the round can still be won")),
    flag("show_safe_moves", t("Mark the moves that keep the win")),
    el("h3", {}, t("Keyboard")),
    flag("type_to_find", t("Type a card's name to find it")),
    flag("letter_keys", t("Single-key shortcuts")),
  ]);
}
