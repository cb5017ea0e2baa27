// Elements are described, never parsed from strings, so that no text can become markup.
import { h } from "../vendor/preact.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} Child */
/** @typedef {Record<string, unknown>} Attributes */

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => import("../vendor/preact.js").VNode} */
export const el = h;

/** @param {Record<string, unknown>} flags The names of those that are set. */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @param {string} selector */
export const find = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];
