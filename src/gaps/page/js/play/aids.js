// Marks the cards and gaps: what can move, what a gap takes, and what the eye is looking for.
/** @import {Board} from "../board.js" */
/** @import {MoveView} from "../types.js" */
import { cardFace } from "../art/faces.js";
import { suitGlyph } from "../art/glyphs.js";
import { setBadge } from "../board.js";
import { el, fill, svg, update } from "../dom.js";
import { settings } from "../settings.js";
import { sayAloud, t } from "../words.js";
import { coach, plannedMoves } from "./coach.js";
import { cellLabel } from "./narration.js";
import { focus } from "./picking.js";
import { session } from "./session.js";

/** @param {number | null} index The aids come with a view, so they wait for a move's confirmation. */
const aidAt = (index) => (index === null || session.ahead ? undefined : session.view.aids[index]);

const fingerOnly = matchMedia("(hover: none)");

/** A finger cannot point without playing, so there every tag shows, once the lesson is over. */
export const showsAllTags = () => fingerOnly.matches && settings.show_next_gap && settings.taught;

/** @param {string[]} cards What the gap that a card leaves would take. */
function tag(cards) {
  const parts = cards.map((card) => {
    const suit = card.slice(-1);
    const sign = suit !== "?" && svg("svg", { viewBox: "0 0 22 22" }, suitGlyph(suit, 11, 11, 20));
    return el("span", { class: `suit-${suit}` }, card.slice(0, -1), sign);
  });
  return el("span", { class: "tag", "aria-hidden": "true" }, ...(parts.length ? parts : ["×"]));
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
  const ghosts = (settings.show_wanted && session.node?.wanted[index]) || [];
  const height = board.shape.height / Math.max(1, ghosts.length);
  setContent(cell, `gap ${ghosts} ${height}`, () =>
    el(
      "div",
      { class: "hollow" },
      ...ghosts.map((card) => cardFace(card, { style: "large", height })),
    ),
  );
}

/** In a lost round no move keeps a win or loses one, so none is marked. */
export const showsVerdicts = () =>
  settings.show_safe_moves && coach.analysis !== null && coach.analysis.verdict !== "lost";

/** @param {number} index The moves of its card; or, while there is a choice, the one it would play. */
function verdictsAt(index) {
  const own = session.cells[index] ? Object.values(session.node?.picks[index]?.choices ?? {}) : [];
  const actions = focus.selected === null ? own : [focus.choices[index]];
  const moves = (showsVerdicts() && coach.analysis?.moves) || [];
  return moves.filter(({ move }) => actions.includes(move));
}

/** @param {number} index @returns {[string | null, string]} Its badge, and that in words. */
function badgeAt(index) {
  const planned = plannedMoves().filter((move) => move.card === session.cells[index]);
  if (coach.played !== null) {
    const words = planned.map(({ number, words: move }) =>
      sayAloud({ code: "step-move", number, move }),
    );
    return [planned.map((move) => move.number).join(","), words.join(" ")];
  }
  const verdicts = verdictsAt(index);
  const best = ["won", "unknown", "lost"].find((one) =>
    verdicts.some((each) => each.verdict === one),
  );
  const words = verdicts.map(({ move, verdict }) => {
    const [card, cell] = move.split("@");
    return sayAloud({ code: `safe-${verdict}`, card, cell });
  });
  return [best ?? null, words.join(" ")];
}

/**
 * @param {Board} board
 * @param {MoveView | undefined} suggested The coach's or the lesson's move.
 */
export function markBoard(board, suggested) {
  const { cells, node, runs } = session;
  const neighbours = settings.show_neighbours ? aidAt(focus.pointed) : undefined;
  const hasFocusStop = board.cellElements.some((cell) => cell.tabIndex === 0);
  board.element.querySelector("[role=grid]")?.setAttribute("aria-label", t("The table"));
  for (const [index, cell] of board.cellElements.entries()) {
    const card = cells[index];
    const canMove = Object.keys(node?.picks[index]?.choices ?? {}).length > 0;
    const inRun = index % board.width < runs[Math.floor(index / board.width)];
    const aid = settings.show_next_gap ? aidAt(index) : undefined;
    const nextGap = aid?.next_gap ?? null;
    const [badge, badgeWords] = badgeAt(index);
    const isTagged = showsAllTags() || (settings.taught && index === focus.pointed);
    const tagged = nextGap && isTagged && coach.played === null ? aid?.next_cards : undefined;
    const marks = {
      tagged: Boolean(tagged || badge),
      "tagged-twice": !badge && (tagged?.length ?? 0) > 1,
      playable: Boolean(node?.playable.includes(index) && settings.show_playable),
      before: index === neighbours?.before,
      after: index === neighbours?.after,
      target: neighbours?.targets.includes(index) ?? false,
      pointed: index === focus.pointed,
      selected: index === focus.selected,
      choice: index in focus.choices,
      found: Boolean(card && focus.sought && [card, card.slice(0, -1)].includes(focus.sought)),
      suggested: Boolean(suggested && (suggested.card === card || suggested.to === index)),
    };
    for (const element of [cell, board.cardElements.get(card ?? "")])
      if (element) setMarks(element, marks);
    cell.classList.toggle("run", inRun);
    cell.classList.toggle("dead", Boolean(!card && node && !canMove && node.status !== "won"));
    update(cell, "data-card", card ?? "");
    const label = cellLabel(index, { inRun, playable: canMove, nextGap });
    setBadge(cell, badge);
    update(cell, "aria-label", badgeWords ? `${label.replace(/\.$/, "")}. ${badgeWords}` : label);
    update(cell, "aria-selected", marks.selected);
    if (!hasFocusStop) cell.tabIndex = index === 0 ? 0 : -1;
    if (!card) drawGap(board, cell, index);
    else
      setContent(cell, `card ${!badge && tagged}`, () => (tagged && !badge ? tag(tagged) : null));
  }
}
