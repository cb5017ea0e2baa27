// The last confirmed view, kept so that the app's next visit can show it before Python has
// started. It holds no unsaved step: those are in the journal.
/** @import {View} from "../types.js" */
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { game } from "../state/game.js";

const NAME = "game";

/** Empty for a served page, whose service answers at once, and which so keeps no view. */
let version = "";

/**
 * @param {string} appVersion
 * @returns {{view: View, seconds: number} | null} The kept view, if this version made it.
 */
export function openViewCache(appVersion) {
  version = appVersion;
  const cached = readLocal(NAME);
  return cached?.version === version ? cached : null;
}

export const hasCachedView = () => readLocal(NAME) !== null;

export const dropCachedView = () => writeLocal(NAME, null);

export function cacheView() {
  const view = game.view.value;
  if (!version || !view || game.link.value) return;
  // An earlier view must not stay in the place of one that does not fit.
  if (!writeLocal(NAME, { version, view, seconds: game.seconds.value })) dropCachedView();
}
