// Cards as they are entered, one for each cell to fill. Mending a slip moves the rest along.
/** @import {Cells} from "../types.js" */

/** A cell that has no entry yet. A gap is null. */
export const EMPTY = "?";

/** @param {Cells} entries @param {Cells} pool What is still to be entered. */
export function remaining(entries, pool) {
  const left = [...pool];
  for (const entry of entries) if (left.includes(entry)) left.splice(left.indexOf(entry), 1);
  return left;
}

/** @param {Cells} entries @param {Cells} pool The last card, or the last gaps, fill themselves in. */
export function completed(entries, pool) {
  const left = remaining(entries, pool);
  return new Set(left).size === 1
    ? entries.map((each) => (each === EMPTY ? left[0] : each))
    : entries;
}

/** @param {Cells} entries @param {string | null} card @param {number | null} at Null: the next cell. */
export function put(entries, card, at) {
  const [place, changed] = [at ?? entries.indexOf(EMPTY), [...entries]];
  const following = entries.indexOf(EMPTY, place);
  changed.splice(following < 0 ? entries.lastIndexOf(EMPTY) : following, 1);
  changed.splice(place, 0, card);
  return changed;
}

/** @param {Cells} entries @param {number} at */
export const takeOut = (entries, at) => [...entries.filter((_, index) => index !== at), EMPTY];

/** @param {Cells} entries @param {number} a @param {number} b */
export const swap = (entries, a, b) =>
  entries.map((_, index) => entries[index === a ? b : index === b ? a : index]);
