// The journal: steps and settings that were shown as done, and are not yet on the disk. It is kept
// in local storage, so it outlives the window, and the next one hands it in.
/** @import {PlayRequest, Settings, SettingsRequest} from "../types.js" */
import { localNames, readLocal, writeLocal } from "../lib/local-storage.js";

/** @typedef {PlayRequest | SettingsRequest} Entry */

const PREFIX = "unsent ";
/** Release 2 kept unsaved settings under this name. */
const OLD_SETTINGS = "settings";

/**
 * Reads an entry field by field, so that whatever is stored, it can only be steps or settings.
 * @param {string} name
 * @returns {Entry | null}
 */
function readEntry(name) {
  const stored = readLocal(name);
  if (!stored) return null;
  if (name === OLD_SETTINGS) {
    const { large_indexes, show_neighbours, show_next_gap, type_to_find, ...changes } = stored;
    return { do: "settings", changes: large_indexes ? { ...changes, size: "large" } : changes };
  }
  if (stored.changes) {
    // Release 3 had a setting that is gone.
    const { show_chains, ...changes } = stored.changes;
    return { do: "settings", changes };
  }
  // Release 2 had `actions` and a `cursor` in place of `steps` and a `backup`.
  const { game, backup, link, cursor, seconds, day, actions, steps = actions } = stored;
  return { do: "play", game, backup, link, cursor, steps, seconds, day };
}

/** @type {Map<string, Entry>} This window's entries, and those that it found when it opened. */
export const journal = new Map();

for (const name of localNames()) {
  const entry = (name.startsWith(PREFIX) || name === OLD_SETTINGS) && readEntry(name);
  if (entry) journal.set(name, entry);
}

/** 32 hexadecimal digits. `randomUUID` is missing on a home network's plain HTTP. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

const WINDOW = newId().slice(0, 12);

/** @param {string} subject A game, or `settings`. */
export const ownName = (subject) => `${PREFIX}${WINDOW}-${subject}`;

/** @returns {Partial<Settings>} The changes that this window has not saved yet. */
export function unsavedSettings() {
  const entry = journal.get(ownName("settings"));
  return (entry?.do === "settings" && entry.changes) || {};
}

/**
 * @param {string} name
 * @param {Entry} entry
 * @returns {boolean} Whether it will outlive the window.
 */
export function keep(name, entry) {
  journal.set(name, entry);
  return writeLocal(name, entry);
}

/**
 * Takes an entry out, unless more was written under its name since.
 * @param {string} name
 * @param {Entry | undefined} entry
 */
export function release(name, entry) {
  if (!entry || journal.get(name) !== entry) return;
  journal.delete(name);
  const isOwn = name.startsWith(ownName(""));
  if (isOwn || JSON.stringify(readEntry(name)) === JSON.stringify(entry)) writeLocal(name, null);
}
