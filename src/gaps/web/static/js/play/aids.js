// Marks the cards and gaps: what can move, what a gap takes, and what the eye is looking for.
/** @import {Board} from "../board.js" */
/** @import {Message, Move} from "../types.js" */
import { cardFace } from "../art/faces.js";
import { RANK_NAMES } from "../art/glyphs.js";
import { el, fill } from "../dom.js";
import { settings } from "../settings.js";
import { cardSymbol, t } from "../words.js";
import { cellLabel } from "./narration.js";
import { focus, movesAt } from "./picking.js";
import { session } from "./session.js";

/**
 * The cards before and after the pointed one in its suit, and the cells that it would go to.
 * @returns {{before?: number, after?: number, targets: number[]}}
 */
function neighbours() {
  const { cells, node, view } = session;
  const card = focus.pointed === null ? null : cells[focus.pointed];
  if (!card || !settings.show_neighbours) return { targets: [] };
  const [width, suit] = [cells.length / 4, card.slice(-1)];
  const rank = RANK_NAMES.indexOf(card.slice(0, -1));
  const [before, after] = [rank - 1, rank + 1].map((at) => cells.indexOf(RANK_NAMES[at] + suit));
  const rows = view.suits ? [view.suits.indexOf(suit)] : [0, 1, 2, 3];
  const starts = rows.filter((row) => !node?.runs[row]).map((row) => row * width);
  const places = rank === 0 ? starts : (before + 1) % width ? [before + 1] : [];
  const gaps = movesAt(cells.indexOf(card)).map((move) => move.to);
  return { before, after, targets: [...places, ...gaps].filter((at) => at !== focus.pointed) };
}

/**
 * @param {Move} move
 * @param {number} index The cell that it leaves.
 * @returns {Message | null}
 */
function nextGapOf(move, index) {
  if (move.next === null || !settings.show_next_gap) return null;
  const following = session.view.nodes[move.next];
  const cards = following.moves.filter((each) => each.to === index).map((each) => each.card);
  const anyTwo = following.gaps[index].code === "takes-any-two";
  return { code: cards.length ? "next-gap-takes" : "next-gap-dead", cards, anyTwo };
}

/** @param {Message} nextGap */
function tagText({ cards, anyTwo }) {
  return anyTwo ? "2" : cards.map(cardSymbol).join(" ") || "✕";
}

/**
 * Writing a value that is already there would still restyle the element.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @type {WeakMap<Element, Record<string, boolean>>} */
const marksShown = new WeakMap();

/** @param {Element} element @param {Record<string, boolean>} marks */
function setMarks(element, marks) {
  const shown = marksShown.get(element);
  for (const mark in marks)
    if (marks[mark] !== shown?.[mark]) element.classList.toggle(mark, marks[mark]);
  marksShown.set(element, marks);
}

/**
 * Redraws what is in a cell only when it has changed.
 * @param {HTMLElement} cell
 * @param {string} key
 * @param {() => Element | null} draw
 */
function setContent(cell, key, draw) {
  if (cell.dataset.content === key) return;
  cell.dataset.content = key;
  fill(cell, draw());
}

/**
 * @param {Board} board
 * @param {HTMLElement} cell
 * @param {number} index
 */
function drawGap(board, cell, index) {
  const cards = movesAt(index).map((move) => move.card);
  const anyTwo = session.node?.gaps[index].code === "takes-any-two" && cards.length > 1;
  const ghosts = settings.show_wanted ? (anyTwo ? ["2?"] : cards) : [];
  const height = board.shape.height / Math.max(1, ghosts.length);
  setContent(cell, `gap ${ghosts} ${height}`, () =>
    el(
      "div",
      { class: "hollow" },
      ...ghosts.map((card) => cardFace(card, { style: "large", height })),
    ),
  );
}

/**
 * @param {Board} board
 * @param {Move | undefined} suggested The coach's or the lesson's move.
 */
export function markBoard(board, suggested) {
  const { cells, node } = session;
  const { before, after, targets } = neighbours();
  const hasFocusStop = board.cellElements.some((cell) => cell.tabIndex === 0);
  board.element.querySelector("[role=grid]")?.setAttribute("aria-label", t("The table"));
  for (const [index, cell] of board.cellElements.entries()) {
    const [card, moves] = [cells[index], movesAt(index)];
    const inRun = index % board.width < (node?.runs[Math.floor(index / board.width)] ?? 0);
    const nextGap = card && moves.length && !inRun ? nextGapOf(moves[0], index) : null;
    const marks = {
      playable: Boolean(card && moves.length && !inRun && settings.show_playable),
      before: index === before,
      after: index === after,
      target: targets.includes(index),
      pointed: index === focus.pointed,
      selected: index === focus.selected,
      choice: focus.choices.has(index),
      found: Boolean(card && focus.sought && [card, card.slice(0, -1)].includes(focus.sought)),
      suggested: Boolean(suggested && (suggested.card === card || suggested.to === index)),
    };
    for (const element of [cell, board.cardElements.get(card ?? "")])
      if (element) setMarks(element, marks);
    cell.classList.toggle("run", inRun);
    cell.classList.toggle("dead", Boolean(!card && node && !moves.length && node.status !== "won"));
    update(cell, "data-card", card ?? "");
    update(cell, "aria-label", cellLabel(index, { inRun, playable: moves.length > 0, nextGap }));
    update(cell, "aria-selected", String(marks.selected));
    if (!hasFocusStop) cell.tabIndex = index === 0 ? 0 : -1;
    if (!card) drawGap(board, cell, index);
    else {
      const text = nextGap ? tagText(nextGap) : "";
      setContent(cell, `card ${text}`, () =>
        text ? el("span", { class: "tag", "aria-hidden": "true" }, text) : null,
      );
    }
  }
}
