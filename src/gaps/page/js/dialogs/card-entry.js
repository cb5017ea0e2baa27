// Tapping in the cards that lie on a real table, one after another, and mending slips.
/** @import {Children} from "../lib/html.js" */
/** @import {Cells} from "../types.js" */
import { useState } from "../../vendor/preact.js";
import { completed, EMPTY, put, remaining, swap, takeOut } from "../game/draft.js";
import { ROWS } from "../game/rules.js";
import { html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { cardName, t } from "../lib/words.js";
import { Button, IconButton } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { askFirst, closeSheet, fault } from "../state/sheets.js";
import { cellName, DraftTable, Keypad, suitsOf, useTypedCards } from "./card-parts.js";

/**
 * @typedef {object} Form What is to be entered.
 * @property {Cells} kept The table before any entry.
 * @property {number[]} places The cells to fill, in order.
 * @property {Cells} pool What fills them.
 * @property {string | null} [aces] The suits of the aces that head the rows.
 */

/** @param {number} ranks @returns {Form} */
export const wholeTable = (ranks) => ({
  kept: range(ROWS * ranks).map(() => null),
  places: range(ROWS * ranks),
  pool: [...suitsOf(ranks).flat(), ...range(ROWS).map(() => null)],
});

/**
 * The entries so far. They wait in local storage, so that closing the app loses none.
 * @param {string} name Under which they wait.
 * @param {string} about They come back only for the same.
 * @param {Cells} first The entries to begin with.
 */
export function useDraft(name, about, first) {
  const [entries, setEntries] = useState(() => {
    const stored = readLocal(name);
    return /** @type {Cells} */ (stored?.about === about ? stored.entries : first);
  });
  /** @param {Cells} changed */
  function set(changed) {
    setEntries(changed);
    const isEmpty = changed.every((entry) => entry === EMPTY);
    writeLocal(name, isEmpty ? null : { about, entries: changed });
    fault.value = null;
  }
  return { entries, set, forget: () => writeLocal(name, null) };
}

/** @param {Form} form @param {Cells} entries @returns {Cells} The whole table. */
export const tableOf = ({ kept, places }, entries) =>
  kept.map((card, index) => (places.includes(index) ? entries[places.indexOf(index)] : card));

/**
 * @param {object} props
 * @param {string} props.title
 * @param {Form} props.form
 * @param {ReturnType<typeof useDraft>} props.draft
 * @param {string} props.label Of the button that finishes.
 * @param {(cells: Cells) => Promise<boolean>} props.finish Says whether the table was taken.
 * @param {Children} [props.children] They stand in the foot until every cell is filled.
 * @param {Children} [props.intro] It stands in the table's place until the first entry.
 */
export function CardEntry({ title, form, draft, label, finish, intro, children }) {
  const [selected, setSelected] = useState(/** @type {number | null} */ (null));
  const [announcement, announce] = useState("");
  const { entries } = draft;
  const width = form.kept.length / ROWS;
  const whole = completed(entries, form.pool);
  const left = remaining(entries, form.pool);
  const isWhole = !whole.includes(EMPTY);
  const last = selected ?? entries.findLastIndex((entry) => entry !== EMPTY);

  /** @param {Cells} changed */
  function set(changed) {
    draft.set(changed);
    setSelected(null);
  }
  /** @param {number} cell */
  function select(cell) {
    const at = form.places.indexOf(cell);
    if (selected !== null && selected !== at) set(swap(whole, selected, at));
    else setSelected(selected === at ? null : at);
  }
  /** @param {string | null} card */
  function enter(card) {
    if (left.includes(card)) {
      announce(cellName(card, form.places[selected ?? entries.indexOf(EMPTY)], width));
      set(put(entries, card, selected));
    } else
      announce(t("{name} is not among those left.", { name: card ? cardName(card) : t("Gap") }));
  }
  useTypedCards(enter);
  function askToClear() {
    function agree() {
      set(entries.map(() => EMPTY));
      closeSheet();
    }
    const words = () => t("Take out every card that was entered?");
    askFirst({ label: () => t("Clear all"), words, agree });
  }
  async function done() {
    if (await finish(tableOf(form, whole))) draft.forget();
  }

  let advice = isWhole && t("Check the table. Tap a card to mend a slip.");
  if (selected !== null)
    advice = t("Tap another cell to swap them, or a card below to put it in here.");
  const foot = advice
    ? html`
      <p class="small-print" role="status">${advice}</p>
      ${isWhole && html`<${Button} run=${done} class="primary" data-key="done">${label}<//>`}
    `
    : children;
  const showsKeypad = (!isWhole || selected !== null) && left.length > 0;
  const showsIntro = intro && entries.every((entry) => entry === EMPTY);
  const table = html`
    <${DraftTable}
      cells=${tableOf(form, whole)}
      aces=${form.aces}
      isFixed=${(/** @type {number} */ cell) => !form.places.includes(cell)}
      selected=${selected === null ? null : form.places[selected]}
      next=${selected === null ? form.places[entries.indexOf(EMPTY)] : -1}
      isLarge=${isWhole && selected === null}
      select=${select}
    />
  `;
  return html`
    <${Sheet} title=${title} foot=${foot}>
      <div class="stack">
        ${showsIntro ? html`<div class="stack intro centred">${intro}</div>` : table}
        <div class="beside">
          ${
            form.pool.includes(null) &&
            html`
            <${Button} run=${() => enter(null)} aria-disabled=${!left.includes(null)} data-enters="" data-repeats="">
              ${t("Gap")}
            <//>
          `
          }
          <${Button}
            run=${() => set(takeOut(entries, last))}
            disabled=${last < 0}
            data-key="take-out"
            data-repeats=""
          >
            ${t("Take out")}
          <//>
          <${IconButton} icon="delete" label=${t("Clear all")} run=${askToClear} data-key="clear" />
        </div>
        <p class="unseen" role="status">${announcement}</p>
      </div>
      <div class="stack">
        ${
          showsKeypad &&
          html`<${Keypad} ranks=${width} left=${left} enter=${enter} isCompact=${selected !== null} />`
        }
      </div>
    <//>
  `;
}
