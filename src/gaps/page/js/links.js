// A link carries a game's rules and its start.
/** @import {Cells, NewRequest, View} from "./types.js" */

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));
/** A letter for each card of the deck. A gap is `_`. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXabcdefghijklmnopqrstuvwx";

/** @param {string} layout As the table writes it. */
function cellsOf(layout) {
  const words = layout.split(/\s+/).filter((word) => word === "--" || DECK.includes(word));
  return words.map((word) => (word === "--" ? null : word));
}

/** @param {View} view A deal's link carries its cards too, to show while the table starts. */
export function linkTo(view) {
  const letters = cellsOf(view.layout).map((card) => (card ? LETTERS[DECK.indexOf(card)] : "_"));
  const query = new URLSearchParams(view.link);
  if (!query.has("layout")) query.set("cards", [view.suits ?? "", letters.join(""), "1"].join("."));
  return `${location.origin}${location.pathname}?${query}`;
}

/**
 * For show only: the game itself always comes from the table.
 * @param {URLSearchParams} query
 * @returns {{cells: Cells, suits: string | null} | null}
 */
export function cardsOfLink(query) {
  const [, suits, letters] = /^([CDHS]{4})?\.([A-Xa-x_]+)\.1$/.exec(query.get("cards") ?? "") ?? [];
  const cells = letters
    ? [...letters].map((letter) => DECK[LETTERS.indexOf(letter)] ?? null)
    : cellsOf(query.get("layout") ?? "");
  const isWhole = cells.length % 4 === 0 && new Set(cells).size === cells.length - 3;
  return isWhole && cells.length >= 16 ? { cells, suits: suits ?? null } : null;
}

/**
 * @param {URLSearchParams} query
 * @returns {NewRequest | null}
 */
export function requestFromLink(query) {
  const names = ["deal", "pysol", "pick", "layout", "seed", "rules"];
  const [deal, pysol, pick, text, seed, rules] = names.map((name) => query.get(name) ?? undefined);
  if ((deal ?? pysol ?? pick ?? text ?? rules) === undefined) return null;
  const origin = query.get("origin") === "puzzle" ? "puzzle" : undefined;
  return { do: "new", deal, pysol, pick, text, seed, rules, origin, resume: true };
}

/** @param {(name: string) => boolean} keeps Which parts of the address a reload should see. */
export function trimAddress(keeps) {
  const kept = new URLSearchParams(
    [...new URLSearchParams(location.search)].filter(([name]) => keeps(name)),
  ).toString();
  history.replaceState(null, "", `${location.pathname}${kept && "?"}${kept}`);
}
