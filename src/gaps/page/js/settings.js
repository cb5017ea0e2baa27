// Settings live with the games, since a browser's own storage is lost when the port changes.
/** @import {Settings} from "./types.js" */
import { trimAddress } from "./links.js";
import { Signal } from "./signal.js";
import { aidsTurnedOff, connection, insist } from "./transport.js";
import { useLanguage } from "./words.js";

/** @type {Record<string, number>} */
const GLIDE_MILLISECONDS = { slow: 520, normal: 240, fast: 110, none: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersContrast = matchMedia("(prefers-contrast: more)");

export const settings = /** @type {Settings} */ ({});
/** @type {Signal} */
export const settingsChanged = new Signal();
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

export function glideTime() {
  return reducedMotion.matches ? 0 : GLIDE_MILLISECONDS[settings.speed];
}

function apply() {
  const root = document.documentElement;
  const systemTheme = prefersContrast.matches ? "contrast" : prefersDark.matches ? "dark" : "light";
  root.dataset.theme = settings.theme === "auto" ? systemTheme : settings.theme;
  root.classList.toggle("four-colours", settings.four_colours);
  root.classList.toggle("still", glideTime() === 0);
  root.style.setProperty("--glide", `${glideTime()}ms`);
  useLanguage(settings.language);
  settingsChanged.send();
}

/** @param {string | null} languageAsked From the address; it holds for this visit only. */
export async function loadSettings(languageAsked) {
  Object.assign(settings, (await insist({ do: "settings" })).settings);
  settings.language = languageAsked ?? settings.language;
  aidsTurnedOff.listen(({ show_outlook, show_safe_moves }) => {
    Object.assign(settings, { show_outlook, show_safe_moves });
    apply();
  });
  for (const query of [reducedMotion, prefersDark, prefersContrast]) {
    query.addEventListener("change", apply);
  }
  apply();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  if (changes.language) trimAddress((name) => name !== "lang");
  Object.assign(settings, changes);
  apply();
  const save = () => insist({ do: "settings", changes }, true);
  // They must arrive in order. A table that is starting keeps that order itself.
  saving = connection.starting ? save() : saving.then(save);
}
