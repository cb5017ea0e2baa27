// Tapping in the cards that lie on a real table, and mending slips.
/** @import {Children} from "../lib/html.js" */
/** @import {Cells} from "../types.js" */
import { useState } from "../../vendor/preact.js";
import { RANK_NAMES } from "../art/glyphs.js";
import { completed, EMPTY, put, remaining, swap, takeOut } from "../game/draft.js";
import { ROWS } from "../game/rules.js";
import { classes, html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { cardName, cardSymbol, placeName, t } from "../lib/words.js";
import { Button, IconButton } from "../parts/buttons.js";
import { SmallCard } from "../parts/cards.js";
import { Sheet } from "../parts/sheet.js";
import { askFirst, closeSheet, fault } from "../state/sheets.js";

/**
 * @typedef {object} Form What is to be entered.
 * @property {Cells} kept The table before any entry.
 * @property {number[]} places The cells to fill, in order.
 * @property {Cells} pool What fills them.
 */

/** @param {number} ranks @returns {string[][]} Its cards, suit by suit. */
const suitsOf = (ranks) =>
  [..."SHCD"].map((suit) => RANK_NAMES.slice(0, ranks - 1).map((rank) => rank + suit));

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
    writeLocal(name, { about, entries: changed });
    fault.value = null;
  }
  const isUntouched = entries.every((entry) => entry === EMPTY);
  return { entries, set, isUntouched, forget: () => writeLocal(name, null) };
}

/** @param {Form} form @param {Cells} entries @returns {Cells} The whole table. */
const tableOf = ({ kept, places }, entries) =>
  kept.map((card, index) => (places.includes(index) ? entries[places.indexOf(index)] : card));

/** @param {{card: string | null, look?: string}} props */
export function DraftFace({ card, look }) {
  if (card === EMPTY) return null;
  return card ? html`<${SmallCard} card=${card} look=${look} />` : html`<span class="paper gap" />`;
}

/**
 * @param {object} props
 * @param {Form} props.form
 * @param {Cells} props.entries
 * @param {number | null} [props.selected] The number of an entry.
 * @param {(entry: number) => void} [props.select] Without it, the table is only shown.
 */
export function DraftTable({ form, entries, selected = null, select }) {
  const width = form.kept.length / ROWS;
  const next = selected === null ? form.places[entries.indexOf(EMPTY)] : -1;
  const cells = tableOf(form, entries).map((card, index) => {
    const at = form.places.indexOf(index);
    const what = card === EMPTY ? t("Not entered") : card ? cardName(card) : t("Gap");
    return html`
      <${Button}
        run=${() => select?.(at)}
        class=${classes({ next: index === next })}
        disabled=${at < 0 || !select}
        aria-label="${what}, ${placeName(index, width)}"
        aria-pressed=${at === selected}
      >
        <${DraftFace} card=${card} look=${at < 0 ? "home" : ""} />
      <//>
    `;
  });
  const look = classes({ draft: true, large: !select || !entries.includes(EMPTY) });
  return html`<div class=${look} style="--columns:${width}">${cells}</div>`;
}

/** @param {{ranks: number, left: Cells, enter: (card: string) => void}} props */
const Keypad = ({ ranks, left, enter }) => html`
  <div class="keypad">
    ${suitsOf(ranks).map(
      (cards) => html`
      <div>
        ${cards.map(
          (card) => html`
          <${Button}
            run=${() => enter(card)}
            class=${classes({ [`suit-${card.slice(-1)}`]: true, used: !left.includes(card) })}
            disabled=${!left.includes(card)}
            data-enters=${card}
            aria-label=${cardName(card)}
          >
            ${cardSymbol(card)}
          <//>
        `,
        )}
      </div>
    `,
    )}
  </div>
`;

/**
 * @param {object} props
 * @param {string} props.title
 * @param {Form} props.form
 * @param {ReturnType<typeof useDraft>} props.draft
 * @param {string} props.label Of the button that finishes.
 * @param {(cells: Cells) => Promise<boolean>} props.finish Says whether the table was taken.
 * @param {Children} [props.intro] It stands in the table's place until the first entry.
 * @param {string} [props.whenWhole] What to say once every cell is filled.
 * @param {Children} [props.children] They stand under the keypad.
 */
export function CardEntry({ title, form, draft, label, finish, intro, whenWhole, children }) {
  const [selected, setSelected] = useState(/** @type {number | null} */ (null));
  const { entries } = draft;
  const whole = completed(entries, form.pool);
  const left = remaining(entries, form.pool);
  const isWhole = !whole.includes(EMPTY);
  const last = selected ?? entries.findLastIndex((entry) => entry !== EMPTY);

  /** @param {Cells} changed */
  function set(changed) {
    draft.set(changed);
    setSelected(null);
  }
  /** @param {number} at */
  function select(at) {
    if (selected !== null && selected !== at) set(swap(whole, selected, at));
    else setSelected(selected === at ? null : at);
  }
  const enter = (/** @type {string | null} */ card) => set(put(entries, card, selected));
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

  let advice = isWhole && (whenWhole ?? t("Check the table. Tap a card to mend a slip."));
  if (selected !== null)
    advice = t("Tap another cell to swap them, or a card below to put it in here.");
  const foot =
    advice &&
    html`
    <p class="small-print" role="status">${advice}</p>
    ${isWhole && html`<${Button} run=${done} class="primary" data-key="done">${label}<//>`}
  `;
  const showsIntro = intro && draft.isUntouched && selected === null;
  const showsKeypad = (!isWhole || selected !== null) && left.length > 0;
  return html`
    <${Sheet} title=${title} foot=${foot}>
      <div class="stack">
        ${
          showsIntro
            ? html`<div class="stack intro centred">${intro}</div>`
            : html`<${DraftTable} form=${form} entries=${whole} selected=${selected} select=${select} />`
        }
        <div class="beside">
          ${
            form.pool.includes(null) &&
            html`
            <${Button} run=${() => enter(null)} disabled=${!left.includes(null)} data-enters="">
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
      </div>
      <div class="stack">
        ${showsKeypad && html`<${Keypad} ranks=${form.kept.length / ROWS} left=${left} enter=${enter} />`}
        ${!showsIntro && children}
      </div>
    <//>
  `;
}
