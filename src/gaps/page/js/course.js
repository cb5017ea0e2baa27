// A line of play with a place in it, and the position that stands there.
/** @import {Layout, Move} from "./rules.js" */
/** @import {Cells, Line, StudyView, View} from "./types.js" */
import { homeOf, moveOf, movesOf, play, statusOf, widthOf } from "./rules.js";

/**
 * @typedef {object} Course
 * @property {View | StudyView} setup
 * @property {string[]} actions
 * @property {Cells[]} deals
 * @property {number} cursor
 * @property {number[][]} jumps
 * @property {boolean} [isPaused]
 */

/** @typedef {{step: string, cells?: Cells, day?: string}} Step A redeal comes with its cards. */

/** @param {string} actions */
export const split = (actions) => actions.split(" ").filter(Boolean);

/** @param {string} action */
export const isRedeal = (action) => action.startsWith("redeal");

/** @param {View | StudyView} setup @param {Line} line @param {number} cursor @returns {Course} */
export function courseOf(setup, { actions, deals }, cursor) {
  return { setup, actions: split(actions), deals, cursor, jumps: [] };
}

/** @param {Course} course @param {Step} step @returns {Course} */
export function after(course, { step, cells }) {
  const { actions, deals, cursor, jumps } = course;
  if (step === "pause" || step === "resume") return { ...course, isPaused: step === "pause" };
  /** @param {number} to */
  const seek = (to, all = jumps) => ({
    ...course,
    cursor: to,
    jumps: all.filter(([from]) => from > to),
    isPaused: false,
  });
  const [from, to] = jumps.at(-1) ?? [];
  if (step === "undo") return seek(to === cursor ? from : Math.max(0, cursor - 1));
  if (step === "redo") return seek(Math.min(actions.length, cursor + 1));
  if (step.startsWith("seek ")) {
    const target = Number(step.slice("seek ".length));
    return seek(target, [...jumps, [cursor, target]]);
  }
  const kept = actions.slice(0, cursor);
  const dealt = [...deals.slice(0, kept.filter(isRedeal).length + 1), ...(cells ? [cells] : [])];
  return { ...seek(cursor + 1, []), actions: [...kept, step], deals: dealt };
}

/** @param {Course} course @returns {Layout[]} The table before each action, and after the last. */
export function layoutsOf({ setup: { fits, rules }, actions, deals }) {
  const layouts = [{ cells: deals[0], fits }];
  let redeals = 0;
  for (const action of actions) {
    const [now, move] = [layouts[layouts.length - 1], moveOf(action, rules.ranks)];
    layouts.push(
      move ? play(now, move) : isRedeal(action) ? { cells: deals[++redeals], fits } : now,
    );
  }
  return layouts;
}

/** @typedef {ReturnType<typeof positionOf>} Position */

/** @param {Course} course */
export function positionOf(course) {
  const { rules, suits, first_round } = course.setup;
  const actions = course.actions.slice(0, course.cursor);
  const layout = layoutsOf({ ...course, actions })[actions.length];
  const [width, home] = [widthOf(layout), homeOf(layout)];
  const round = first_round + actions.filter(isRedeal).length;
  const isLastRound = round === rules.rounds;
  const status = actions.at(-1) === "resign" ? "resigned" : statusOf(layout, isLastRound);
  const moves = status === "playing" ? movesOf(layout) : [];
  const onward = moves.filter(({ card }) => !home.includes(card));
  const isOver = status !== "playing" && status !== "stuck";
  return {
    ...{ ...layout, width, suits, home, round, status, isOver, moves },
    /** The moves to point out: one that breaks a run only if there is no other. */
    marked: onward.length ? onward : moves,
    canRedeal: !isOver && !isLastRound && (rules.early_redeal || status === "stuck"),
    movesMade: actions.filter((action) => action.includes("@")).length,
    /** @type {Move | null} */
    last: moveOf(actions.at(-1), width),
  };
}
