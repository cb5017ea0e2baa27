// What entering cards and checking them have in common: the small table, and the keypad.
/** @import {Typed} from "../lib/typed-cards.js" */
/** @import {Cells} from "../types.js" */
import { useContext, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { RANK_NAMES } from "../art/glyphs.js";
import { EMPTY } from "../game/draft.js";
import { ROWS } from "../game/rules.js";
import { classes, html } from "../lib/html.js";
import { letterOf, typedName, typeKey } from "../lib/typed-cards.js";
import { cardName, cardSymbol, placeName, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { SmallCard } from "../parts/cards.js";
import { IsOnTop } from "../parts/sheet.js";

const GAP_KEYS = ["a", "-"];

/** @param {number} ranks @returns {string[][]} Its cards, suit by suit. */
export const suitsOf = (ranks) =>
  [..."SHCD"].map((suit) => RANK_NAMES.slice(0, ranks - 1).map((rank) => rank + suit));

/** @param {string | null} card @param {number} index @param {number} width */
export function cellName(card, index, width) {
  const what = card === EMPTY ? t("Not entered") : card ? cardName(card) : t("Gap");
  return `${what}, ${placeName(index, width)}`;
}

/** @param {{card: string | null, look?: string}} props */
export function DraftFace({ card, look }) {
  if (card === EMPTY) return null;
  return card ? html`<${SmallCard} card=${card} look=${look} />` : html`<span class="paper gap" />`;
}

/**
 * @param {object} props
 * @param {Cells} props.cells
 * @param {string | null} [props.aces] The suits of the aces that head the rows.
 * @param {(cell: number) => boolean} [props.isFixed]
 * @param {number | null} [props.selected]
 * @param {number} [props.next] The cell that the next entry fills.
 * @param {number[]} [props.doubts]
 * @param {boolean} [props.isLarge]
 * @param {(cell: number) => void} [props.select] Without it, the table is only shown.
 */
export function DraftTable({ cells, aces, isFixed, selected, next, doubts = [], isLarge, select }) {
  const width = cells.length / ROWS;
  const buttons = cells.map((card, index) => {
    const isInDoubt = doubts.includes(index);
    const name = cellName(card, index, width);
    const ace = aces && index % width === 0 && `A${aces[index / width]}`;
    return html`
      ${ace && html`<span class="ace"><${DraftFace} card=${ace} look="home" /></span>`}
      <${Button}
        run=${() => select?.(index)}
        class=${classes({ next: index === next, unsure: isInDoubt })}
        disabled=${!select || isFixed?.(index)}
        aria-label=${isInDoubt ? `${name}, ${t("in doubt")}` : name}
        aria-pressed=${index === selected}
      >
        <${DraftFace} card=${card} look=${isFixed?.(index) ? "home" : ""} />
      <//>
    `;
  });
  const look = classes({ draft: true, large: isLarge });
  return html`<div class=${look} style="--columns:${width + (aces ? 1 : 0)}">${buttons}</div>`;
}

/**
 * Each key keeps its place as others are used up, unless the keypad `isCompact`.
 * @param {{ranks: number, left: Cells, enter: (card: string) => void, isCompact?: boolean}} props
 */
export function Keypad({ ranks, left, enter, isCompact }) {
  /** @param {string} card */
  function key(card) {
    /** @param {{currentTarget: HTMLElement}} event */
    function onClick({ currentTarget }) {
      // The key is about to go, and the keyboard must stay in the sheet.
      const sheet = /** @type {HTMLElement} */ (currentTarget.closest(".sheet"));
      sheet.focus({ preventScroll: true });
      enter(card);
    }
    return html`
      <button
        type="button"
        key=${card}
        onClick=${onClick}
        class=${classes({ [`suit-${card.slice(-1)}`]: true, used: !left.includes(card) })}
        disabled=${!left.includes(card)}
        data-enters=${card}
        aria-label=${cardName(card)}
      >
        ${cardSymbol(card)}
      </button>
    `;
  }
  const suits = suitsOf(ranks);
  const groups = isCompact ? [suits.flat().filter((card) => left.includes(card))] : suits;
  return html`<div class="keypad">${groups.map((cards) => html`<div>${cards.map(key)}</div>`)}</div>`;
}

/** @param {(card: string | null) => void} enter Is given each card that is typed, or null for a gap. */
export function useTypedCards(enter) {
  const typed = useRef(/** @type {Typed | null} */ (null));
  const isOnTop = useContext(IsOnTop);
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const isInField = event.target instanceof HTMLSelectElement;
      if (!isOnTop || isInField || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Shift") return;
      typed.current = typeKey(typed.current, event);
      if (!typed.current) {
        if (GAP_KEYS.includes(letterOf(event))) enter(null);
        return;
      }
      const name = typedName(typed.current);
      // On a Greek keyboard «σ» starts «σπ», so spades are typed as «μ».
      const mayGoOn = typed.current.suitKeys === "σ";
      if (name !== typed.current.rank && !mayGoOn) enter(name);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
