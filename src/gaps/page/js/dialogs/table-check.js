// Checking a whole table against the real one, or against its picture. Any mend is a swap, so the
// table always holds each card once.
/** @import {Children} from "../lib/html.js" */
/** @import {Cells} from "../types.js" */
/** @import {Photo} from "./picture-input.js" */
import { useState } from "../../vendor/preact.js";
import { swap } from "../game/draft.js";
import { ROWS } from "../game/rules.js";
import { html } from "../lib/html.js";
import { t, tn } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { fault } from "../state/sheets.js";
import { cellName, DraftFace, DraftTable, Keypad, useTypedCards } from "./card-parts.js";
import { PhotoView } from "./photo-view.js";

/** @param {Photo} photo @returns {Photo} As it reads from the other end. */
function reversed(photo) {
  const last = photo.cells.length - 1;
  const turn = (/** @type {number[]} */ side) => side.map((length) => -length);
  return {
    ...photo,
    cells: [...photo.cells].reverse(),
    doubts: photo.doubts.map((cell) => last - cell),
    boxes: photo.boxes
      .map(([middle, across, down]) => [middle, turn(across), turn(down)])
      .reverse(),
  };
}

/** @param {{title: string, photo: Photo, choose: (photo: Photo) => void}} props */
function WhereRowsStart({ title, photo, choose }) {
  const answered = { ...photo, may_be_reversed: false };
  const foot = html`
    <${Button} run=${() => choose(answered)} data-key="top">${t("At the top")}<//>
    <${Button} run=${() => choose(reversed(answered))} data-key="bottom">${t("At the bottom")}<//>
  `;
  return html`
    <${Sheet} title=${title} foot=${foot}>
      <div class="stack centred upright">
        <p>${t("The picture is on its side. Where do the rows start?")}</p>
        <${PhotoView} photo=${photo} />
      </div>
    <//>
  `;
}

/**
 * @typedef {object} CheckProps
 * @property {string} title
 * @property {Cells} cells
 * @property {Photo} [photo] What the cells were read from.
 * @property {string | null} [aces] The suits of the aces that head the rows.
 * @property {(cells: Cells) => unknown} finish
 * @property {Children} [children] A second button for the foot.
 */

/** @param {Omit<CheckProps, "cells"> & {photo: Photo}} props */
export function PhotoCheck({ photo: asRead, ...props }) {
  const [photo, setPhoto] = useState(asRead);
  if (photo.may_be_reversed)
    return html`<${WhereRowsStart} title=${props.title} photo=${photo} choose=${setPhoto} />`;
  return html`<${TableCheck} ...${props} photo=${photo} cells=${photo.cells} aces=${photo.suits} />`;
}

/** @param {Photo | undefined} photo @param {number} doubts How many there are. */
function adviceFor(photo, doubts) {
  if (!photo) return t("Tap a card, then the cell where it lies now.");
  if (!doubts) return t("Every card was read clearly. If one is wrong, tap it.");
  return tn(
    "One card is in doubt. Tap it to compare.",
    "{count} cards are in doubt. Tap each one to compare.",
    doubts,
  );
}

/** @param {CheckProps} props */
export function TableCheck({ title, cells: first, photo, aces, finish, children }) {
  const [cells, setCells] = useState(first);
  const [doubts, setDoubts] = useState(photo?.doubts ?? []);
  const [selected, setSelected] = useState(/** @type {number | null} */ (null));
  const [announcement, announce] = useState("");
  const width = cells.length / ROWS;

  /** @param {number} other Swaps it with the selected cell, which is then beyond doubt. */
  function mend(other) {
    if (selected === null || other < 0) return;
    announce(cellName(cells[other], selected, width));
    setCells(swap(cells, selected, other));
    // The cell that gave its card away has one that nobody has looked at.
    const unchecked = photo && other !== selected ? [other] : [];
    setDoubts([...new Set([...doubts, ...unchecked])].filter((cell) => cell !== selected));
    setSelected(null);
    fault.value = null;
  }
  /** @param {string | null} card Of the gaps, one that is in doubt is taken first. */
  function enter(card) {
    const doubted = doubts.find((cell) => cells[cell] === card);
    mend(doubted ?? cells.indexOf(card));
  }
  useTypedCards(enter);

  if (photo && selected !== null) {
    const foot = html`
      <${Button} run=${() => enter(null)} disabled=${!cells[selected]} data-enters="">${t("Gap")}<//>
      <${Button} run=${() => mend(selected)} class="primary" data-key="same">${t("It is right")}<//>
    `;
    return html`
      <${Sheet} title=${title} foot=${foot}>
        <div class="stack">
          <div class="comparison" aria-label=${cellName(cells[selected], selected, width)} role="group">
            <${PhotoView} photo=${photo} cell=${selected} />
            <${DraftFace} card=${cells[selected]} />
            <p class="small-print">${t("If it is another card, tap that one.")}</p>
          </div>
        </div>
        <div class="stack"><${Keypad} ranks=${width} left=${cells} enter=${enter} /></div>
      <//>
    `;
  }
  const select = (/** @type {number} */ cell) =>
    selected === null ? setSelected(cell) : mend(cell);
  const foot = html`
    ${children}
    <${Button} run=${() => finish(cells)} class="primary" data-key="done">
      ${photo ? t("The table is right") : t("Done")}
    <//>
  `;
  return html`
    <${Sheet} title=${title} foot=${foot}>
      ${photo && html`<${PhotoView} photo=${photo} marked=${doubts} />`}
      <div class="stack">
        <${DraftTable} ...${{ cells, aces, selected, doubts, select }} isLarge />
        <p role="status">${adviceFor(photo, doubts.length)}</p>
        <p class="unseen" role="status">${announcement}</p>
      </div>
    <//>
  `;
}
