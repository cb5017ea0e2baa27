// Small helpers for lists.

/** @param {number} count @returns {number[]} 0, 1 and so on, below `count`. */
export const range = (count) => [...Array(count).keys()];

/**
 * How many items two lists share from their start.
 * @param {string[]} one
 * @param {string[]} other
 */
export function commonLength(one, other) {
  const parting = one.findIndex((item, at) => item !== other[at]);
  return parting < 0 ? one.length : parting;
}
