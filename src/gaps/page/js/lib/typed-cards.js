// A card's name as it is typed, key by key, on a Latin or a Greek keyboard.

/** @type {Record<string, string>} */
const RANK_KEYS = { 1: "10", t: "10", j: "J", q: "Q", k: "K" };

/** @type {Record<string, string>} "" is half a name. */
const SUIT_KEYS = {
  ...{ c: "C", d: "D", h: "H", s: "S" },
  // The Greek letters on the same keys.
  ...{ ψ: "C", δ: "D", η: "H", σ: "S" },
  // The Greek names of the suits.
  ...{ σπ: "C", κ: "", κα: "D", κο: "H", μ: "S", μπ: "S" },
};

/** @param {KeyboardEvent} event The Latin letter on its key, so that a Greek keyboard works too. */
export function letterOf(event) {
  const isGreek =
    /^\p{Script=Greek}$/u.test(event.key) || (event.key === ";" && event.code === "KeyQ");
  return (isGreek ? event.code.replace("Key", "") : event.key).toLowerCase();
}

/** @typedef {{rank: string, suitKeys: string}} Typed */

/**
 * @param {Typed | null} typed So far.
 * @param {KeyboardEvent} event
 * @returns {Typed | null} With that key, or null if it is no part of a card's name.
 */
export function typeKey(typed, event) {
  const letter = letterOf(event);
  const suitKeys = typed && typed.suitKeys + event.key.toLowerCase();
  if (typed && suitKeys && suitKeys in SUIT_KEYS) return { ...typed, suitKeys };
  if (letter === "0" && typed?.rank === "10") return typed;
  const rank = /^[2-9]$/.test(letter) ? letter : RANK_KEYS[letter];
  return rank ? { rank, suitKeys: "" } : null;
}

/** @param {Typed} typed @returns {string} A card, or only a rank while its suit is open. */
export const typedName = ({ rank, suitKeys }) => rank + (SUIT_KEYS[suitKeys] ?? "");
