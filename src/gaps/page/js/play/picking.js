// Carries out clicks on cells. The table says what each one does.
import { Signal } from "../signal.js";
import { mention, remark } from "./remarks.js";
import { inTurn, playMove, session } from "./session.js";

export const focus = {
  /** @type {number | null} The cell whose choices are lit. */
  selected: null,
  /** @type {Record<string, string>} For each lit cell, its action. */
  choices: {},
  /** @type {number | null} The cell that is pointed at, focused or tapped. */
  pointed: null,
  /** A typed rank, or a whole card. */
  sought: "",
  /** @type {Signal} */
  changed: new Signal(),
  /** @type {Signal} */
  playerActed: new Signal(),
};

/** @param {number | null} index */
export function pointAt(index) {
  if (focus.pointed === index) return;
  focus.pointed = index;
  focus.changed.send();
}

export function clearChoice() {
  if (focus.selected === null && !focus.sought) return;
  if (focus.selected !== null) remark();
  Object.assign(focus, { selected: null, choices: {}, sought: "" });
  focus.changed.send();
}

/** @param {number} index Lights the moves that this cell takes part in. */
export function offerChoices(index) {
  focus.selected = index;
  focus.choices = session.node?.picks[index]?.choices ?? {};
  focus.changed.send();
}

/**
 * @param {number} index
 * @param {string | null} card What stood there when the gesture began. It still means that.
 */
export function pick(index, card = session.cells[index]) {
  focus.playerActed.send();
  inTurn(() => {
    const now = card ? session.cells.indexOf(card) : index;
    if (session.cells[now] === card) resolve(now);
  });
}

/** @param {number} index */
function resolve(index) {
  const [chosen, cancelled] = [focus.choices[index], focus.selected === index];
  const found = session.node?.picks[index];
  const action = chosen ?? found?.action;
  clearChoice();
  if (cancelled) return;
  if (action) playMove(action);
  else if (!found?.words) mention({ ...session.view.no_move, card: session.cells[index] ?? "" });
  else if (Object.keys(found.choices).length) {
    offerChoices(index);
    remark(found.words);
  } else mention(found.words);
}

/**
 * @param {string} card
 * @param {number} index Where it was dropped.
 */
export function drop(card, index) {
  focus.playerActed.send();
  inTurn(() => {
    const { node, cells } = session;
    const action = node?.picks[cells.indexOf(card)]?.choices[index];
    const refusal = node?.drops[`${card}>${index}`] ?? node?.gaps[index];
    clearChoice();
    if (action) playMove(action);
    else if (refusal) mention(refusal);
  });
}
