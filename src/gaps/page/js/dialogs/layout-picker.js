// Sets up or mends a layout by picking cards, and marks its faults in place.
/** @import {Message} from "../types.js" */
import { button, el, fill, update } from "../dom.js";
import { cardName, cardSymbol, t, tn } from "../words.js";
import { LayoutDraft, UNKNOWN } from "./layout-draft.js";
import { cardTile, palette } from "./palette.js";

// A layout that lacks no more cells than this has slips; one that lacks more is unfinished.
const MOST_CELLS_SLIPPED = 2;

/** @typedef {{row: number, column: number, inserts: boolean}} Place */

export class LayoutPicker {
  element = el("div", { class: "picker" });
  draft = new LayoutDraft("", []);
  width = 13;
  /** @type {Message[]} */
  #faults = [];
  /** @type {Place | null} Null while nobody can know where the next card goes. */
  #at = null;
  /** @type {{card: string | null} | null} Picked before its place. */
  #held = null;
  #half = "";
  #isEntering = true;
  #isLocked = false;
  #onChange;
  #onPrompt;

  /** @param {() => void} onChange @param {(words: string) => void} onPrompt */
  constructor(onChange, onPrompt) {
    this.#onChange = onChange;
    this.#onPrompt = onPrompt;
  }

  /** Whether the cards are still being entered in order. */
  get isUnfinished() {
    return this.#isEntering && this.#firstBlank() !== null;
  }

  get progress() {
    const count = this.draft.rows.reduce(
      (sum, row) => sum + Math.max(0, this.width - row.length),
      0,
    );
    return count === 4 * this.width
      ? t("Or pick the cards in order, row by row.")
      : tn("{count} place is left to fill.", "{count} places are left to fill.", count);
  }

  /**
   * @param {LayoutDraft} draft
   * @param {number} width
   * @param {Message[]} faults
   * @param {boolean} isLocked A game that has its own rules is only shown.
   */
  show(draft, width, faults, isLocked) {
    this.draft = draft;
    this.width = width;
    this.#isLocked = isLocked;
    this.#isEntering = width - draft.rows[3].length > MOST_CELLS_SLIPPED;
    this.#held = null;
    this.#at = this.#isEntering ? this.#firstBlank() : null;
    this.mark(faults);
  }

  /** @param {Message[]} faults */
  mark(faults) {
    this.#faults = faults;
    this.#draw();
  }

  /** @returns {Place | null} */
  #firstBlank() {
    const { rows } = this.draft;
    const last = rows.findLastIndex((cells) => cells.length > 0);
    const row = rows.findIndex((cells, at) => at >= last && cells.length < this.width);
    return row < 0 ? null : { row, column: rows[row].length, inserts: true };
  }

  /** @param {string | null} card @returns {Place | null} The one slip that the card must be for. */
  #slipFor(card) {
    const slips = this.#faults.filter((fault) => fault.code.startsWith("unknown-word"));
    const isOnlyFault =
      slips.length === 1 &&
      this.#faults.every((fault) => fault === slips[0] || fault.code === "missing");
    const slip = isOnlyFault ? slips[0] : slips.find((fault) => fault.card === card);
    if (!slip?.cell || (card && this.draft.rows.flat().includes(card))) return null;
    const [row, column] = slip.cell.split(".").map((number) => Number(number) - 1);
    return { row, column, inserts: false };
  }

  /** @param {string | null} card */
  #pick(card) {
    const place = this.#at ?? this.#slipFor(card);
    this.#half = "";
    this.#held = place ? null : { card };
    if (!place) {
      this.#draw();
      return this.#onPrompt(
        card
          ? t("Where does {card} go? Press its place.", { card: cardSymbol(card) })
          : t("Where does the gap go? Press its place."),
      );
    }
    if (place.inserts) this.draft.insert(place.row, place.column, card);
    else this.draft.replace(place.row, place.column, card);
    this.#changed(this.#isEntering ? this.#firstBlank() : null);
  }

  /** Takes out the chosen cell or, while cards are being entered, the last one. */
  #erase() {
    const { rows } = this.draft;
    if (this.#half) return this.#setHalf("");
    if (!this.#at && !this.#isEntering) return this.#onPrompt(t("Press the card to erase first."));
    const last = rows.findLastIndex((cells) => cells.length > 0);
    if (last < 0) return;
    const chosen = this.#at && this.#at.column < rows[this.#at.row].length ? this.#at : null;
    const { row, column } = chosen ?? { row: last, column: rows[last].length - 1 };
    this.draft.remove(row, column);
    this.#changed(rows[row].length <= this.width ? { row, column, inserts: true } : null);
  }

  /** @param {Place | null} next */
  #changed(next) {
    this.#at = next;
    this.mark([]);
    this.#onChange();
  }

  /** @param {string} half */
  #setHalf(half) {
    this.#half = half;
    this.#draw();
  }

  /** In a short row the card goes in before the cell, unless that cell is itself the slip. @param {number} row @param {number} column */
  #choose(row, column) {
    const { length } = this.draft.rows[row];
    const lacksOne = length < this.width && row !== (this.isUnfinished && this.#firstBlank()?.row);
    const inserts = column >= length || (lacksOne && !this.#isSlip(row, column));
    this.#at = { row, column: Math.min(column, length), inserts };
    if (this.#held) this.#pick(this.#held.card);
    else this.#draw();
  }

  /** @param {number} row @param {number} column */
  #isSlip(row, column) {
    const { rows } = this.draft;
    const [card, name] = [rows[row][column], `${row + 1}.${column + 1}`];
    if (card === UNKNOWN || (card && rows.flat().filter((each) => each === card).length > 1))
      return true;
    return this.#faults.some((fault) => fault.cell === name || fault.cells?.includes(name));
  }

  /** @param {number} row @param {number} column */
  #cell(row, column) {
    const card = this.draft.rows[row][column];
    const [key, choose] = [`${row + 1}.${column + 1}`, () => this.#choose(row, column)];
    const isCard = card && card !== UNKNOWN;
    const tile = isCard
      ? cardTile(card, choose, key)
      : button(card ?? "", choose, {
          "data-key": key,
          class: card === undefined ? "tile blank" : "tile",
        });
    const isOdd = !this.isUnfinished && (card === undefined || column >= this.width);
    const wrong = isOdd || this.#isSlip(row, column);
    const what = isCard ? cardName(card) : card === null ? t("Gap") : card;
    const place = t("row {row}, column {column}", { row: row + 1, column: column + 1 });
    update(tile, "aria-label", [what, place, wrong && t("mistake")].filter(Boolean).join(", "));
    update(tile, "aria-pressed", row === this.#at?.row && column === this.#at.column);
    tile.classList.toggle("wrong", wrong);
    tile.disabled = this.#isLocked;
    return tile;
  }

  #draw() {
    const focused = document.activeElement?.getAttribute("data-key");
    const { rows } = this.draft;
    const table = rows.map((cells, row) => {
      const length = Math.max(cells.length, this.width);
      return el(
        "div",
        { class: "tiles" },
        ...Array.from({ length }, (_, column) => this.#cell(row, column)),
      );
    });
    fill(
      this.element,
      el("div", { class: "layout", role: "group", "aria-label": t("The table") }, ...table),
      !this.#isLocked &&
        palette(
          { width: this.width, placed: rows.flat(), half: this.#half },
          (half) => this.#setHalf(half),
          (card) => this.#pick(card),
          () => this.#erase(),
        ),
    );
    const again = focused && this.element.querySelector(`[data-key="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }
}
