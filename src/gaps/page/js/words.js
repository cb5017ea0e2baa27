// Translation, and codes into sentences as in gaps/i18n/_wording.py.
/** @import {Message} from "./types.js" */
import { fetchCatalogs } from "./transport.js";

/**
 * @typedef {object} Catalog
 * @property {Record<string, string[]>} messages
 * @property {Record<string, string | [string, string]>} phrases
 * @property {number[]} plural_forms
 */

/** @type {Record<string, string>} */
export const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const CARD_FIELDS = ["card", "left", "right", "other"];

/** @type {Record<string, Catalog>} */
let catalogs = {};
let current = "en";

export async function loadWords() {
  catalogs = await fetchCatalogs();
}

export const language = () => current;
export const languages = () => Object.keys(catalogs);

/** @param {string} code A language's name for itself. */
export function languageName(code) {
  return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
}

/** @param {string} wanted A language, or "auto" for the browser's. */
export function useLanguage(wanted) {
  const choices = [wanted, ...navigator.languages.map((tag) => tag.split("-")[0])];
  current = choices.find((code) => languages().includes(code)) ?? "en";
  document.documentElement.lang = current;
}

/**
 * @param {string} text
 * @param {Record<string, unknown>} values
 */
function fillIn(text, values) {
  if (!text.includes("{")) return text;
  return text.replace(/\{(\w+)\}/g, (_, field) => String(values[field]));
}

/**
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export function t(message, values = {}) {
  return fillIn(suitsAsText(catalogs[current].messages[message]?.[0] ?? message), values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, unknown>} [values]
 */
export function tn(singular, plural, count, values = {}) {
  const { messages, plural_forms: forms } = catalogs[current];
  const translated = messages[singular]?.[forms[count < 100 ? count : 100 + (count % 100)]];
  return fillIn(translated ?? (count === 1 ? singular : plural), { count, ...values });
}

/** @param {string} text The selector keeps phones from drawing a suit as an emoji. */
function suitsAsText(text) {
  return text.replace(/[♣♦♥♠]/g, "$&\ufe0e");
}

/** @param {string} card */
export function cardSymbol(card) {
  return suitsAsText(card.slice(0, -1) + SUIT_SYMBOLS[card.slice(-1)]);
}

/** @param {string} suit @returns {string} */
export function suitName(suit) {
  return Reflect.get({ C: t("clubs"), D: t("diamonds"), H: t("hearts"), S: t("spades") }, suit);
}

/** @param {string} card */
export function cardName(card) {
  const rank = card.slice(0, -1);
  const ranks = { A: t("Ace"), J: t("Jack"), Q: t("Queen"), K: t("King") };
  return t("{rank} of {suit}", {
    rank: Reflect.get(ranks, rank) ?? rank,
    suit: suitName(card.slice(-1)),
  });
}

/**
 * @param {string} field
 * @param {any} value
 * @param {(card: string) => string} nameCard
 * @returns {string}
 */
function fieldText(field, value, nameCard) {
  if (CARD_FIELDS.includes(field)) return nameCard(value);
  if (field === "cell") {
    const [row, column] = value.split(".");
    return t("row {row}, column {column}", { row, column });
  }
  if (field === "cells") {
    return value
      .map((/** @type {string} */ cell) => fieldText("cell", cell, nameCard))
      .join(t(" and "));
  }
  if (field === "date") return dateText(value);
  if (field === "cards") return value.map(nameCard).join(", ");
  if (field === "suits") return [...value].map(cardSymbol).join(" ");
  return field === "reason" || field === "move" ? wordsFor(value, nameCard) : String(value);
}

/**
 * @param {Message} message
 * @param {(card: string) => string} nameCard
 * @returns {string}
 */
function wordsFor(message, nameCard) {
  const values = Object.fromEntries(
    Object.entries(message).map(([field, value]) => [field, fieldText(field, value, nameCard)]),
  );
  const phrase = catalogs[current].phrases[message.code];
  // In the app, the rarer words come a moment after the first screen.
  if (!phrase) return "";
  const sentence =
    typeof phrase === "string" ? t(phrase, values) : tn(...phrase, message.count ?? 0, values);
  /** @type {Message[]} */
  const faults = message.faults ?? [];
  return [sentence, ...faults.map((fault) => `• ${wordsFor(fault, nameCard)}`)].join("\n");
}

/** @param {Message} message */
export const say = (message) => wordsFor(message, cardSymbol);

/** @param {string} card In Greek, a court's gender would not suit the sentence around it. */
const cardInSentence = (card) =>
  /^\d/.test(card) ? cardName(card) : t("the {card}", { card: cardName(card) });

/** @param {Message} message With cards named in full, for a screen reader. */
export const sayAloud = (message) => wordsFor(message, cardInSentence);

/** @param {Message[]} parts */
export const sayTitle = (parts) => parts.map(say).join(", ");

/** @param {string} action Short enough for a caption. */
export function actionName(action) {
  const [card, cell] = action.split("@");
  return cell ? cardSymbol(card) : say({ code: `action-${action}` });
}

/** @param {string} date As 2026-12-25. */
export function dateText(date) {
  return new Date(`${date}T12:00`).toLocaleDateString(current, { dateStyle: "medium" });
}

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
