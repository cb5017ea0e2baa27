// The player's settings, as they are shown. `changeSettings` in session/settings.js saves a change.
/** @import {RulesView, Settings} from "../types.js" */
import { computed, effect, signal } from "../../vendor/preact.js";
import { wantedLanguage } from "../lib/words.js";
import { device } from "./device.js";

/** @type {Record<string, number>} */
const GLIDE_MILLISECONDS = { slow: 520, normal: 240, fast: 110, none: 0 };

export const settings = signal(/** @type {Settings} */ ({}));

/** A language that the address asks for holds for this visit only. */
export const languageInAddress = signal(/** @type {string | null} */ (null));

/** The named games, as far as they are known yet. */
export const namedGames = signal(/** @type {Record<string, RulesView>} */ ({}));

/** How long a card takes to glide to its gap, in milliseconds. Other motions go by it. */
export const glideTime = computed(() =>
  device.prefersStill.value ? 0 : (GLIDE_MILLISECONDS[settings.value.speed] ?? 0),
);

effect(() => {
  wantedLanguage.value = languageInAddress.value ?? settings.value.language;
});
