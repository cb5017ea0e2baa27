// Turns picked cells into moves: one pick where there is no choice, two where there is.
/** @import {Move} from "../types.js" */
import { Signal } from "../signal.js";
import { remark } from "./remarks.js";
import { inTurn, playMove, session } from "./session.js";

export const focus = {
  /** @type {number | null} The cell whose choices are lit. */
  selected: null,
  /** @type {Map<number, Move>} */
  choices: new Map(),
  /** @type {number | null} The cell that is pointed at, focused or tapped. */
  pointed: null,
  /** A typed rank, or a whole card. */
  sought: "",
  /** @type {Signal} */
  changed: new Signal(),
  /** @type {Signal} */
  playerActed: new Signal(),
};

/** @param {number} index */
export function movesAt(index) {
  const card = session.cells[index];
  return session.node?.moves.filter((move) => move.card === card || move.to === index) ?? [];
}

/** @param {number | null} index */
export function pointAt(index) {
  if (focus.pointed === index) return;
  focus.pointed = index;
  focus.changed.send();
}

export function clearChoice() {
  if (focus.selected === null && !focus.sought) return;
  Object.assign(focus, { selected: null, choices: new Map(), sought: "" });
  focus.changed.send();
}

/** @param {number} index Lights the moves that this cell takes part in. */
export function offerChoices(index) {
  const other = (/** @type {Move} */ move) =>
    move.to === index ? session.cells.indexOf(move.card) : move.to;
  focus.selected = index;
  focus.choices = new Map(movesAt(index).map((move) => [other(move), move]));
  focus.changed.send();
}

/** @param {number} index */
export function pick(index) {
  const card = session.cells[index];
  focus.playerActed.send();
  // If the pick has to wait its turn, it still means the card that was seen.
  inTurn(() => resolve(card ? session.cells.indexOf(card) : index));
}

/** @param {number} index */
function resolve(index) {
  if (!(index in session.cells)) return;
  const [chosen, cancelled] = [focus.choices.get(index), focus.selected === index];
  const [card, moves] = [session.cells[index], movesAt(index)];
  clearChoice();
  if (chosen) playMove(chosen);
  else if (cancelled) remark();
  else if (session.view.resigned) remark({ code: "game-over" });
  else if (moves.length === 1 && !moves[0].leaves_run) playMove(moves[0]);
  else if (moves.length) {
    offerChoices(index);
    if (moves.length === 1) remark({ code: "leaves-run", card: moves[0].card });
    else remark(card ? { code: "choose-gap", card } : { code: "choose-card" });
  } else if (card) remark({ code: "card-cannot-move", card });
  else if (session.node) remark(session.node.gaps[index]);
}

/**
 * @param {string} card
 * @param {number} index Where it was dropped.
 */
export function drop(card, index) {
  focus.playerActed.send();
  inTurn(() => {
    const move = session.node?.moves.find((each) => each.card === card && each.to === index);
    const gapRule = session.node?.gaps[index];
    clearChoice();
    if (move) playMove(move);
    else if (gapRule)
      remark(card[0] === "2" && gapRule.code === "takes-any-two" ? { code: "no-hops" } : gapRule);
  });
}
