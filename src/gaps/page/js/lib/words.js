// Translation, and messages put into sentences as in gaps/i18n/_wording.py.
/** @import {Message} from "../types.js" */
import { computed, signal } from "../../vendor/preact.js";

/**
 * @typedef {object} Catalog
 * @property {Record<string, string[]>} messages
 * @property {Record<string, string | [string, string]>} phrases
 * @property {number[]} plural_forms
 * @property {Record<string, string>} [inflections]
 */

/** @type {Record<string, string>} The selector keeps phones from drawing a suit as an emoji. */
const SYMBOLS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
const CARD_FIELDS = ["card", "left", "right", "other"];
export const CARD_IN_TEXT = /((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e)/g;

const catalogs = signal(
  /** @type {Record<string, Catalog>} */ ({ en: { messages: {}, phrases: {}, plural_forms: [] } }),
);

/** A language's code, or "auto" for the browser's own. */
export const wantedLanguage = signal("auto");

export const languages = computed(() => Object.keys(catalogs.value));

export const language = computed(() => {
  const browsers = navigator.languages.map((tag) => tag.split("-")[0]);
  return [wantedLanguage.value, ...browsers].find((code) => languages.value.includes(code)) ?? "en";
});

const catalog = computed(() => catalogs.value[language.value]);

/** @param {Record<string, Catalog>} more The app sends the rarer words after the first screen. */
export function addCatalogs(more) {
  const all = { ...catalogs.value };
  for (const [code, added] of Object.entries(more)) {
    const messages = { ...all[code]?.messages, ...added.messages };
    const phrases = { ...all[code]?.phrases, ...added.phrases };
    all[code] = { ...all[code], ...added, messages, phrases };
  }
  catalogs.value = all;
}

/**
 * Puts values into a sentence, and gives each card the article that its language wants.
 * @param {string} text
 * @param {Record<string, unknown>} values
 */
const fillIn = (text, values) =>
  text
    .replace(/\{(\w+)\}/g, (_, field) => String(values[field]))
    .replaceAll("\ufe0e", "")
    .replace(
      /\p{L}+ (?:10|[2-9JQK])\b[♣♦♥♠]?/gu,
      (words) => catalog.value.inflections?.[words] ?? words,
    )
    .replace(/[♣♦♥♠]/g, "$&\ufe0e");

/**
 * Translates a sentence.
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export function t(message, values = {}) {
  return fillIn(catalog.value.messages[message]?.[0] ?? message, values);
}

/**
 * Translates a sentence that depends on a count.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {object} [values]
 */
export function tn(singular, plural, count, values = {}) {
  const { messages, plural_forms: forms } = catalog.value;
  const translated = messages[singular]?.[forms[count < 100 ? count : 100 + (count % 100)]];
  return fillIn(translated ?? (count === 1 ? singular : plural), { count, ...values });
}

/** @param {string} card */
export const cardSymbol = (card) => card.slice(0, -1) + SYMBOLS[card.slice(-1)];

/** @param {string} symbol The inverse of `cardSymbol`. */
export const cardOf = (symbol) =>
  symbol.slice(0, -2) + "CDHS"["♣♦♥♠".indexOf(symbol.slice(-2, -1))];

/** @param {string} card */
export function cardName(card) {
  const rank = card.slice(0, -1);
  const ranks = { A: t("Ace"), J: t("Jack"), Q: t("Queen"), K: t("King") };
  const suits = { C: t("clubs"), D: t("diamonds"), H: t("hearts"), S: t("spades") };
  return t("{rank} of {suit}", {
    rank: Reflect.get(ranks, rank) ?? rank,
    suit: Reflect.get(suits, card.slice(-1)),
  });
}

/** @param {string} text With its cards named in full, for a voice. */
export const aloud = (text) => text.replace(CARD_IN_TEXT, (symbol) => cardName(cardOf(symbol)));

/** @param {number} index @param {number} width */
export const placeName = (index, width) =>
  t("row {row}, place {place}", {
    row: Math.floor(index / width) + 1,
    place: (index % width) + 1,
  });

/** @param {string[]} items As in "a, b and c". */
const listText = (items) =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(t(" and "));

/** @param {string} field @param {any} value @returns {string} */
function fieldText(field, value) {
  if (CARD_FIELDS.includes(field)) return cardSymbol(value);
  if (field === "cell") {
    const [row, place] = value.split(".");
    return t("row {row}, place {place}", { row, place });
  }
  if (field === "cells")
    return value.map((/** @type {string} */ cell) => fieldText("cell", cell)).join(t(" and "));
  if (field === "date") return dateText(value);
  if (field === "cards") return value.map(cardSymbol).join(", ");
  if (field === "in_turn") return listText(value.map(cardSymbol));
  if (field === "suits") return [...value].map(cardSymbol).join(" ");
  return value?.code ? say(value) : String(value);
}

/** @param {Message} message */
export function say(message) {
  const { phrases } = catalog.value;
  const phrase = (message.count === 0 && phrases[`${message.code}-none`]) || phrases[message.code];
  // In the app, the rarer words come a moment after the first screen.
  if (!phrase) return "";
  const values = Object.fromEntries(
    Object.entries(message).map(([field, value]) => [field, fieldText(field, value)]),
  );
  const sentence =
    typeof phrase === "string" ? t(phrase, values) : tn(...phrase, message.count ?? 0, values);
  /** @type {string[]} */
  const faults = (message.faults ?? []).map((fault) => `• ${say(fault)}`);
  return [sentence, ...faults].join("\n");
}

/** @param {Message[]} messages A dot stands between a plan's numbered moves. */
export function sayAll(messages) {
  const isStep = (/** @type {number} */ at) => messages[at]?.code.startsWith("step-move");
  return messages
    .map((each, at) => say(each) + (isStep(at) && isStep(at + 1) ? "\u00a0\u00a0•\u00a0" : ""))
    .join(" ");
}

/** @param {Message[]} parts */
export const sayTitle = (parts) => parts.map(say).join(", ");

/** The date on this device, as 2026-12-25, which is how Swedish writes it. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {string} date As 2026-12-25. */
export function dateText(date) {
  return new Date(`${date}T12:00`).toLocaleDateString(language.value, { dateStyle: "medium" });
}

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
