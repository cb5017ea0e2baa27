// The cards that a shared link opens at, to be shown before Python has started. This reads only
// the part after the hyphen, which gaps/formats/_game_links.py writes. The service checks it later.
/** @import {Cells, Fits, View} from "../types.js" */
import { range } from "../lib/lists.js";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @param {string} suits @returns {string[]} Their orders, sorted. */
export function suitOrders(suits = "CDHS") {
  if (suits.length === 1) return [suits];
  return [...suits].flatMap((first) =>
    suitOrders(suits.replace(first, "")).map((rest) => first + rest),
  );
}

/** @param {string} link @returns What its cards say, or null if it has none or they are cut. */
function readCards(link) {
  const digits = /[?&;]g=[0-9A-Za-z]+-([0-9A-Za-z]{1,60})/.exec(link)?.[1] ?? "";
  let code = [...digits].reduceRight((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
  /** @param {number} count */
  function choice(count) {
    const chosen = Number(code % BigInt(count));
    code /= BigInt(count);
    return chosen;
  }
  const ranks = 4 + choice(10);
  const [two_way, hops, early_redeal] = range(3).map(() => choice(2) === 1);
  const suits = [null, ...suitOrders()][choice(25)];
  const rounds = choice(1001) || null;
  const round = choice(1001);
  const deck = [..."CDHS"].flatMap((suit) =>
    RANKS.slice(0, ranks).map((rank) => (rank === "A" ? null : rank + suit)),
  );
  const cells = range(deck.length).map(() => deck.splice(choice(deck.length), 1)[0]);
  const rules = { ranks, two_way, hops, early_redeal, rounds };
  return code === 1n ? { rules, suits, round, cells } : null;
}

/**
 * Narrows core's fits for the widest game down to those of another.
 * @param {Fits} widest For 13 ranks, two-way, with free suits.
 * @param {Cells} cells
 * @param {{two_way: boolean, hops: boolean}} rules
 * @param {string | null} suits
 * @returns {Fits}
 */
function narrowed({ after, before, starts }, cells, { two_way, hops }, suits) {
  /** @param {Record<string, string>} fits */
  const onTable = (fits) =>
    Object.fromEntries(
      Object.entries(fits).filter((pair) => pair.every((card) => cells.includes(card))),
    );
  return {
    after: onTable(after),
    before: two_way ? onTable(before) : {},
    starts: starts.map((twos, row) => twos.filter((two) => !suits || two.endsWith(suits[row]))),
    hops: hops || suits !== null,
  };
}

/**
 * A view of the table that a link opens at. It stands in until the service has read the link.
 * @param {string} link
 * @param {View} plain The view of any plain deal, for all that the link's cards do not tell.
 * @param {Fits} widestFits
 * @returns {View | null}
 */
export function viewOfLink(link, plain, widestFits) {
  const opening = readCards(link);
  if (!opening) return null;
  const { rules, suits, round, cells } = opening;
  const goal = { code: "rule-goal", top: RANKS[rules.ranks - 1] };
  return {
    ...plain,
    name: { code: "origin-link" },
    rules: { ...plain.rules, ...rules, title: [], explanation: [goal] },
    suits,
    fits: narrowed(widestFits, cells, rules, suits),
    line: { actions: "", deals: [cells] },
    first_round: round,
  };
}
