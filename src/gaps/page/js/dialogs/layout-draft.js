// A layout's text, tied cell by cell to the table's reading of it. A change rewrites one word, in
// the notation of the others, and leaves titles, aces and notes as they were typed.
/** @import {Cells} from "../types.js" */

/** @typedef {{card: string | null, word: string, lead: string}} Entry `lead` comes before `word`. */
/** @typedef {{word: string, start: number, end: number}} Word */

const ROWS = 4;
export const UNKNOWN = "?";
const LETTERS = String.raw`[^\s,;|│"'“”()[\]{}<>/:]`;
const WORD = new RegExp(
  [
    String.raw`\([^\s()]+\)|\[ *\]`,
    String.raw`(?:10|[2-9AJQK]) +(?:of )?(?=[♣♦♥♠\p{L}])(?![AJQK]\b)[^\s\d,;|"')\]]+`,
    `${LETTERS}+`,
    // A spreadsheet's blank cell.
    String.raw`(?<=[,;\t])(?=[,;\t]|$)|^(?=[,;\t])`,
  ].join("|"),
  "gmu",
);

/** @param {string} text The ranks from 2 to 9 are written alike in every notation. */
const digitOf = (text) => text.match(/(?<!\d)[2-9](?!\d)/)?.[0];

/** @param {Word[]} words @param {Cells} row @param {number} from @returns {number} Or -1. */
function findRow(words, row, from) {
  const fits = (/** @type {number} */ start) =>
    row.every(
      (card, at) => card === UNKNOWN || digitOf(words[start + at].word) === digitOf(card ?? ""),
    );
  for (let start = from; start + row.length <= words.length; start++) if (fits(start)) return start;
  return -1;
}

export class LayoutDraft {
  /** @type {Entry[][]} */
  #rows = [];
  /** @type {string[]} What stands before each row, and after the last. */
  #margins = [];
  /** The typed text, while it is one whose words could not be told apart. */
  #untouched = "";

  /** @param {string} text @param {Cells[]} rows As the table read them; there may be fewer than four. */
  constructor(text, rows) {
    if (!this.#tie(text, rows)) this.#writeBelow(text, rows);
    while (this.#rows.length < ROWS) {
      this.#rows.push([]);
      this.#margins.push("");
    }
  }

  /** @param {string} text @param {Cells[]} rows */
  #tie(text, rows) {
    const words = [
      ...text.replace(/(#|\/\/).*/g, (note) => " ".repeat(note.length)).matchAll(WORD),
    ].map(({ 0: word, index }) => ({ word, start: index, end: index + word.length }));
    let [next, end] = [0, 0];
    for (const row of rows) {
      const first = findRow(words, row, next);
      if (first < 0 || !row.length) return false;
      this.#margins.push(text.slice(end, words[first].start));
      end = words[first].start;
      this.#rows.push(
        row.map((card, at) => {
          const { word, start } = words[first + at];
          const lead = text.slice(end, start);
          end = start + word.length;
          return { card, word, lead };
        }),
      );
      next = first + row.length;
    }
    this.#margins.push(text.slice(end));
    return true;
  }

  /** The first change turns the typed text into a note above plain rows. @param {string} text @param {Cells[]} rows */
  #writeBelow(text, rows) {
    this.#untouched = text;
    this.#rows = rows.map((row) =>
      row.map((card, at) => ({ card, word: card ?? "--", lead: at ? " " : "" })),
    );
    this.#margins = [`${text.replace(/^/gm, "# ")}\n`, ...rows.slice(1).map(() => "\n"), ""];
  }

  /** @returns {Cells[]} */
  get rows() {
    return this.#rows.map((row) => row.map(({ card }) => card));
  }

  get text() {
    const rows = this.#rows.map((row) => row.map(({ lead, word }) => lead + word).join(""));
    return (
      this.#untouched || this.#margins.map((margin, row) => margin + (rows[row] ?? "")).join("")
    );
  }

  /** @param {number} row @param {number} column @param {string | null} card */
  replace(row, column, card) {
    this.#untouched = "";
    Object.assign(this.#rows[row][column], { card, word: this.#spell(card) });
  }

  /** @param {number} row @param {number} column @param {string | null} card */
  insert(row, column, card) {
    this.#untouched = "";
    const entries = this.#rows[row];
    const between = this.#rows.find((each) => each.length > 1)?.[1].lead || " ";
    if (!entries.length) this.#beginLine(row);
    if (column === 0 && entries.length) entries[0].lead = between;
    entries.splice(column, 0, { card, word: this.#spell(card), lead: column ? between : "" });
  }

  /** @param {number} row @param {number} column */
  remove(row, column) {
    this.#untouched = "";
    const entries = this.#rows[row];
    entries.splice(column, 1);
    if (entries.length) entries[0].lead = "";
  }

  /** @param {number} row */
  #beginLine(row) {
    const follows = row > 0 || this.#margins[0] !== "";
    if (follows && !this.#margins[row].endsWith("\n")) this.#margins[row] += "\n";
  }

  /** @param {string} suit @returns {string[] | undefined} What the text puts around a rank. */
  #aroundRank(suit) {
    const model = this.#rows.flat().find(({ card }) => card?.endsWith(suit) && digitOf(card));
    return model?.word.split(/[2-9]/);
  }

  /** @param {string | null} card */
  #spell(card) {
    const entries = this.#rows.flat();
    if (!card) {
      const words = entries.filter((entry) => !entry.card).map(({ word }) => word);
      // An ace may stand for a gap, but each stands once.
      return words.find((word, at) => words.indexOf(word) < at) ?? "--";
    }
    const rank = card.slice(0, -1);
    const peer = entries.find((entry) => entry.card?.slice(0, -1) === rank);
    const [before, after] = this.#aroundRank(peer?.card?.slice(-1) ?? UNKNOWN) ?? [];
    const isAlike =
      peer && after !== undefined && peer.word.startsWith(before) && peer.word.endsWith(after);
    const rankWord = isAlike
      ? peer.word.slice(before.length, peer.word.length - after.length)
      : rank;
    return this.#aroundRank(card.slice(-1))?.join(rankWord) ?? card;
  }
}
