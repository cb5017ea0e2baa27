// Markup, written with htm. It describes elements and never parses a value, so no text of a
// player's can become markup.
import { h, htm } from "../../vendor/preact.js";

/** @typedef {import("../../vendor/preact.js").ComponentChildren} Children */
/** @typedef {Record<string, unknown>} Attributes */

export const html = htm.bind(h);

/** @param {Record<string, unknown>} flags @returns {string} The names of those that are set. */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @param {string} selector */
export const find = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector));
