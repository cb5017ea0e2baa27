// A game's history as the page holds it: a line of actions with a cursor, and the position there.
/** @import {Cells, Line, StudyView, View} from "../types.js" */
/** @import {Layout} from "./rules.js" */
import { homeOf, moveOf, movesOf, play, ROWS, statusOf, widthOf } from "./rules.js";

/**
 * @typedef {object} History
 * @property {View | StudyView} setup The game and its rules.
 * @property {string[]} actions With those that Redo would bring back.
 * @property {Cells[]} deals The table at the start, and after each redeal or correction.
 * @property {number} cursor How many of the actions are played.
 * @property {number[][]} jumps The jumps back that one Undo reverses, each as from and to.
 * @property {boolean} [isPaused]
 */

/**
 * @typedef {object} Step What a player does to a game.
 * @property {string} step An action, `undo`, `redo`, `seek 12`, `pause` or `resume`.
 * @property {Cells} [cells] What a redeal or a correction brings.
 * @property {string} [day] The device's date when it was taken.
 */

/** @param {string} actions With spaces between them. */
export const splitActions = (actions) => actions.split(" ").filter(Boolean);

/** @param {string} action */
export const isRedeal = (action) => action.startsWith("redeal");

/** @param {string} action */
export const isCorrection = (action) => action.startsWith("table:");

/** @param {string} action Whether it brings a new table, which is then among the `deals`. */
export const laysOutCards = (action) => isRedeal(action) || isCorrection(action);

/** @param {string} action */
export const isMove = (action) => action.includes("@");

/**
 * @param {View | StudyView} setup
 * @param {Line} line
 * @param {number} cursor
 * @returns {History}
 */
export function historyOf(setup, { actions, deals }, cursor) {
  return { setup, actions: splitActions(actions), deals, cursor, jumps: [] };
}

/** @param {History} history @param {number} cursor @returns {History} */
function seek(history, cursor) {
  const jumps = history.jumps.filter(([from]) => from > cursor);
  return { ...history, cursor, jumps, isPaused: false };
}

/**
 * The history after a step.
 * @param {History} history
 * @param {Step} step
 * @returns {History}
 */
export function afterStep(history, { step, cells }) {
  const { actions, deals, cursor, jumps } = history;
  if (step === "pause" || step === "resume") return { ...history, isPaused: step === "pause" };
  if (step === "redo") return seek(history, Math.min(actions.length, cursor + 1));
  if (step === "undo") {
    const [from, to] = jumps.at(-1) ?? [];
    return seek(history, to === cursor ? from : Math.max(0, cursor - 1));
  }
  if (step.startsWith("seek ")) {
    const target = Number(step.slice("seek ".length));
    return seek({ ...history, jumps: [...jumps, [cursor, target]] }, target);
  }
  const kept = actions.slice(0, cursor);
  const dealt = deals.slice(0, kept.filter(laysOutCards).length + 1);
  if (cells) dealt.push(cells);
  return seek({ ...history, actions: [...kept, step], deals: dealt, jumps: [] }, cursor + 1);
}

/** @param {History} history @returns {Layout[]} The table before each action, and after the last. */
export function layoutsOf({ setup: { fits, rules }, actions, deals }) {
  let layout = { cells: deals[0], fits };
  let dealt = 0;
  const layouts = [layout];
  for (const action of actions) {
    const move = moveOf(action, rules.ranks);
    if (move) layout = play(layout, move);
    else if (laysOutCards(action)) layout = { cells: deals[++dealt], fits };
    layouts.push(layout);
  }
  return layouts;
}

/** @param {number} round @param {string} action */
function roundAfter(round, action) {
  if (isCorrection(action)) return Number(action.split(":")[1]);
  return isRedeal(action) ? round + 1 : round;
}

/** @typedef {ReturnType<typeof positionOf>} Position */

/** @param {History} history The position at its cursor. */
export function positionOf(history) {
  const { rules, suits, first_round } = history.setup;
  const actions = history.actions.slice(0, history.cursor);
  const layout = layoutsOf({ ...history, actions })[actions.length];
  const width = widthOf(layout);
  const home = homeOf(layout);
  const round = actions.reduce(roundAfter, first_round);
  const isLastRound = round === rules.rounds;
  const status = actions.at(-1) === "resign" ? "resigned" : statusOf(layout, isLastRound);
  const moves = status === "playing" ? movesOf(layout) : [];
  const isHop = (/** @type {import("./rules.js").Move} */ { to }) => to % width === 0;
  const onward = moves.filter((move) => isHop(move) || !home.includes(move.card));
  const isOver = status !== "playing" && status !== "stuck";
  return {
    ...layout,
    width,
    suits,
    /** The cards in runs. */
    home,
    cardCount: layout.cells.length - ROWS,
    round,
    status,
    isOver,
    moves,
    /** The moves to point out: a hop, but no other that breaks a run, unless there are only such. */
    marked: onward.length ? onward : moves,
    canRedeal: !isOver && !isLastRound && (rules.early_redeal || status === "stuck"),
    movesMade: actions.filter(isMove).length,
    lastMove: moveOf(actions.at(-1), width),
  };
}
