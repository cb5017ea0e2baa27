// Requests that were shown as done and are not yet on the disk. They outlive the window.
/** @import {PlayRequest, SettingsRequest} from "../types.js" */
import { keepsCookies } from "../host.js";
import { noteNames, readNote, writeNote } from "../notes.js";

/** @typedef {PlayRequest | SettingsRequest} Entry */

const NOTE = "unsent ";
const COOKIE_SECONDS = 30 * 24 * 3600;
const MOST_COOKIE_LENGTH = 3900;
// They go with every request, and a server refuses headers that are too long.
const MOST_OF_ALL_COOKIES = 16000;

/** @returns {Record<string, any>} By the name of their note. */
function cookies() {
  const found = keepsCookies ? document.cookie.matchAll(/gaps-unsent-([\w-]+)=([^;]+)/g) : [];
  return Object.fromEntries(
    [...found].flatMap(([, key, text]) => {
      try {
        return [[NOTE + key, JSON.parse(decodeURIComponent(text))]];
      } catch {
        return [];
      }
    }),
  );
}

/** @param {string} name @param {Entry | null} entry */
function store(name, entry) {
  writeNote(name, entry);
  if (!keepsCookies) return;
  // Where a long game's backup does not fit, its steps and their cursor still do.
  const texts = entry
    ? [entry, { ...entry, backup: undefined }].map((each) =>
        encodeURIComponent(JSON.stringify(each)),
      )
    : [];
  const room = Math.min(MOST_COOKIE_LENGTH, MOST_OF_ALL_COOKIES - document.cookie.length);
  const value = texts.find((text) => text.length < room) ?? "";
  const age = value ? COOKIE_SECONDS : 0;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, and is not at once.
  document.cookie = `gaps-unsent-${name.slice(NOTE.length)}=${value}; max-age=${age}; samesite=strict`;
}

/** @param {string} name @returns {Entry | null} Release 2's notes are read as today's requests. */
function stored(name) {
  const note = readNote(name) ?? cookies()[name];
  if (!note) return null;
  if (name === "settings") {
    const { large_indexes, show_neighbours, show_next_gap, type_to_find, ...changes } = note;
    return { do: "settings", changes: large_indexes ? { ...changes, size: "large" } : changes };
  }
  const { game, cursor, actions, seconds } = note;
  return actions ? { do: "play", game, cursor, steps: actions, seconds } : note;
}

/** @type {Map<string, Entry>} This window's entries, and those that it found when it opened. */
export const journal = new Map();

for (const name of [...noteNames(), ...Object.keys(cookies())]) {
  const entry = (name.startsWith(NOTE) || name === "settings") && stored(name);
  if (entry) journal.set(name, entry);
}

/** 32 hexadecimal digits. `randomUUID` is missing on a home network's plain HTTP. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

const WINDOW = newId().slice(0, 12);

/** @param {string} subject A game, or `settings`. */
export const ownName = (subject) => `${NOTE}${WINDOW}-${subject}`;

/** @param {string} name @param {Entry} entry */
export function keep(name, entry) {
  journal.set(name, entry);
  store(name, entry);
}

/** @param {string} name @param {Entry | undefined} entry If more was written since, that stays. */
export function release(name, entry) {
  if (!entry || journal.get(name) !== entry) return;
  journal.delete(name);
  const isAnothers = !name.startsWith(ownName(""));
  if (!isAnothers || JSON.stringify(stored(name)) === JSON.stringify(entry)) store(name, null);
}
