// The table. Cells stay where they are and take all input; cards glide above them.
/** @import {Shape} from "../art/faces.js" */
/** @import {Mark} from "../types.js" */
import { useRef } from "../../vendor/preact.js";
import { Face } from "../art/faces.js";
import { cardsFor, gapRule, ROWS } from "../game/rules.js";
import { classes, html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { useSize } from "../lib/size.js";
import { aloud, cardName, placeName, say, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { hidesYellow } from "../session/first-lesson.js";
import { takeStep } from "../session/playing.js";
import { coach } from "../state/coach.js";
import { position, shownHistory } from "../state/game.js";
import { isTurned, placeOnScreen } from "../state/orientation.js";
import { keyboard, selection } from "../state/selection.js";
import { settings } from "../state/settings.js";
import { sheets } from "../state/sheets.js";
import { inColumns, inRows } from "./geometry.js";
import { useGestures } from "./gestures.js";
import { useMotion } from "./motion.js";

/** @typedef {Record<number, string>} Lit The cells that are pointed at, each with a number or "". */

/** @type {Record<string, string>} The better verdicts come first. */
const VERDICT_SIGNS = { easiest: "★", won: "✓", unknown: "?", lost: "✕" };

/** @param {{marks: Mark[]}} props A card's best verdict, or its numbers in a plan. */
function Badge({ marks }) {
  const signs = marks.map(({ sign }) => sign);
  const verdict = Object.keys(VERDICT_SIGNS).find((each) => signs.includes(each));
  const text = verdict ? VERDICT_SIGNS[verdict] : signs.join(",");
  return text && html`<span class="badge ${verdict ?? ""}" aria-hidden="true">${text}</span>`;
}

/** @param {number} index While there is a choice, the marks stand on what may be chosen. */
function marksAt(index) {
  const marks = coach.advice.value?.marks ?? [];
  const choice = selection.choice.value;
  if (!choice) return marks.filter(({ card }) => card === position.value.cells[index]);
  const move = choice.moves[index];
  return marks.filter(({ card, to }) => card === move?.card && to === move.to);
}

/** @param {{index: number, shape: Shape}} props A gap, with a faint picture of what it takes. */
function Hollow({ index, shape }) {
  const cards = settings.value.show_wanted ? cardsFor(position.value, index) : [];
  const isAnyTwo = index % position.value.width === 0 && cards.length > 1;
  const wanted = isAnyTwo ? ["2?"] : cards;
  // Two cards share the gap: one over the other, or in a strip side by side.
  const face = isTurned.value
    ? { style: "strip", height: shape.height * wanted.length }
    : { style: "stacked", height: shape.height / wanted.length };
  return html`
    <div class="hollow">
      ${wanted.map((card) => html`<${Face} card=${card} ...${face} />`)}
    </div>
  `;
}

/** @param {number} index @param {boolean} canMove @returns {string} For a screen reader. */
function cellLabel(index, canMove) {
  const { cells, home, width } = position.value;
  const card = cells[index];
  const place = placeName(index, width);
  const about = card
    ? [cardName(card), place, home.includes(card) && t("in a run"), canMove && t("can move")]
    : [t("Gap"), place, aloud(say(gapRule(position.value, index)))];
  const marks = marksAt(index).map(({ words }) => aloud(say(words)));
  return [...about, ...marks].filter(Boolean).join(", ");
}

/** @param {number} gap @returns {string} `dead` after the highest card, and `waiting` after a gap. */
function gapLook(gap) {
  const { code } = gapRule(position.value, gap);
  if (code.startsWith("dead-after-top")) return "dead";
  return code.startsWith("dead-after-gap") ? "waiting-gap" : "";
}

/** @param {{index: number, shape: Shape, lit: Lit}} props */
function Cell({ index, shape, lit }) {
  const { cells, moves, status } = position.value;
  const [card, choice] = [cells[index], selection.choice.value];
  const canMove = moves.some((move) => move.card === card || move.to === index);
  const look = classes({
    cell: true,
    live: canMove,
    [gapLook(index)]: !card && !canMove && status !== "won",
    choice: choice?.moves[index],
    lit: index in lit,
  });
  // The numbers of a chain take the place of the coach's marks.
  const showsChain = Object.values(lit).some(Boolean);
  const marks = showsChain ? [{ sign: lit[index] ?? "" }] : marksAt(index);
  function onFocus() {
    keyboard.cell.value = index;
  }
  return html`
    <div
      class=${look}
      role="gridcell"
      tabindex=${index === keyboard.cell.value % cells.length ? 0 : -1}
      data-index=${index}
      data-card=${card ?? ""}
      aria-label=${cellLabel(index, canMove)}
      aria-selected=${index === choice?.from}
      onFocus=${onFocus}
    >
      ${!card && html`<${Hollow} index=${index} shape=${shape} />`}
      <${Badge} marks=${marks} />
    </div>
  `;
}

/** @param {{name: string, shape: Shape, lit: Lit}} props */
function Card({ name, shape, lit }) {
  const { cells, width, home, moves, marked, lastMove } = position.value;
  const index = cells.indexOf(name);
  const drag = selection.drag.value?.card === name && selection.drag.value;
  const showsPlayable = settings.value.show_playable && !hidesYellow.value;
  const look = classes({
    card: true,
    home: home.includes(name),
    covered: cells[index + 1] && (index + 1) % width,
    playable: showsPlayable && marked.some((move) => move.card === name),
    lit: index in lit,
    stuck: !moves.some((move) => move.card === name),
    last: lastMove?.card === name,
    dragged: drag,
  });
  const { x, y } = placeOnScreen(index);
  const place = `translate(${x * 100}%, ${y * 100}%)`;
  const transform = drag ? `${place} translate(${drag.x}px, ${drag.y}px)` : place;
  return html`
    <div class=${look} data-name=${name} style=${{ transform, "--place": index % width }}>
      <div class="paper"><${Face} card=${name} ...${shape} /></div>
    </div>
  `;
}

/** @param {{suits: string, shape: Shape}} props */
const Aces = ({ suits, shape }) => html`
  <div class="aces" aria-hidden="true">
    ${[...suits].map(
      (suit) => html`
      <div class="ace"><div class="paper home"><${Face} card="A${suit}" ...${shape} /></div></div>
    `,
    )}
  </div>
`;

/** @param {{room: DOMRectReadOnly, lit: Lit}} props */
function Board({ room, lit }) {
  const { cells, width, suits, status } = position.value;
  const cellsInRow = suits ? width + 1 : width;
  const { shape, pixels } = isTurned.value
    ? inColumns(room, cellsInRow, settings.value.size)
    : inRows(room, cellsInRow, settings.value.size);
  const gestures = useGestures();
  useMotion();
  const isAskingToRedeal = sheets.value.some(
    ({ props }) => Reflect.get(props, "about") === "redeal",
  );
  const look = classes({
    board: true,
    turned: isTurned.value,
    keyed: keyboard.isInUse.value,
    pointing: Object.keys(lit).length,
    gathering: status === "stuck" || isAskingToRedeal,
  });
  const sizes = Object.entries(pixels).map(([name, size]) => `--${name}:${size}px`);
  const rows = range(ROWS).map((row) => range(width).map((column) => row * width + column));
  // They keep one order, since a card that is moved in the document does not glide.
  const cards = cells.flatMap((name) => name ?? []).sort();
  return html`
    <div class=${look} style=${sizes.join(";")} data-status=${status} ...${gestures}>
      ${suits && html`<${Aces} suits=${suits} shape=${shape} />`}
      <div class="felt">
        <div class="grid" role="grid" aria-label=${t("The table")}>
          ${rows.map(
            (row) => html`
            <div class="row" role="row">
              ${row.map((index) => html`<${Cell} index=${index} shape=${shape} lit=${lit} />`)}
            </div>
          `,
          )}
        </div>
        <div class="cards" aria-hidden="true">
          ${cards.map((name) => html`<${Card} key=${name} name=${name} shape=${shape} lit=${lit} />`)}
        </div>
      </div>
    </div>
  `;
}

/** @param {{lit: Lit}} props The room for the board, which it measures. */
export function Table({ lit }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const room = useSize(frame);
  const { isPaused } = shownHistory.value;
  const resume = () => takeStep("resume");
  return html`
    <div
      id="table"
      ref=${frame}
      class=${classes({ paused: isPaused })}
      style="--columns:${position.value.width}"
    >
      ${room?.height ? html`<${Board} room=${room} lit=${lit} />` : null}
      ${isPaused && html`<${Button} id="resume" class="primary" run=${resume}>${t("Paused. Resume")}<//>`}
    </div>
  `;
}
