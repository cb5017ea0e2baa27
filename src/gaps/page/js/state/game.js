// The game in play, its study, and the position that the table shows of one or the other.
/** @import {History, Position, Step} from "../game/history.js" */
/** @import {Review, StudyView, View} from "../types.js" */
import { batch, computed, signal } from "../../vendor/preact.js";
import { afterStep, historyOf, positionOf } from "../game/history.js";

/** @template T @returns {T} For what is null only while the waiting screen shows. */
const notYet = () => /** @type {T} */ (null);

export const game = {
  /** The game as the service last confirmed it. */
  view: signal(/** @type {View} */ (notYet())),
  /** The steps that have been shown since. */
  pendingSteps: signal(/** @type {Step[]} */ ([])),
  seconds: signal(0),
  /** While a link's cards stand in for its game: that link. */
  link: signal(/** @type {string | null} */ (null)),
};

/** The confirmed game with the pending steps. */
export const gameHistory = computed(() => {
  const view = game.view.value;
  /** @type {History} */
  const confirmed = {
    ...historyOf(view, view.line, view.cursor),
    jumps: view.jumps,
    isPaused: view.paused,
  };
  return game.pendingSteps.value.reduce(afterStep, confirmed);
});

/** A study takes the table over while it is open. Nothing in it is played or counted. */
export const study = {
  /** Null while no study is open. */
  view: signal(/** @type {StudyView | null} */ (null)),
  history: signal(/** @type {History} */ (notYet())),
  /** The number of the friend whose game is shown. */
  friend: signal(/** @type {number | null} */ (null)),
  review: signal(/** @type {Review | null} */ (null)),
};

export const isStudying = computed(() => study.view.value !== null);

export const shownHistory = computed(() =>
  isStudying.value ? study.history.value : gameHistory.value,
);

/** What the table shows. Only `showPosition` sets it. */
export const position = signal(/** @type {Position} */ (notYet()));

/**
 * Why the position changed: a step, `deal` for another game, `back` from a study, or `other`.
 * @typedef {string} Cause
 * @typedef {(cause: Cause, before: Position | null) => void} PositionListener
 */

/** How `position` came to be, for the motion and the sound that go with it. */
export const lastChange = signal({ cause: "deal", before: /** @type {Position | null} */ (null) });

/** @type {PositionListener[]} */
const listeners = [];
let shown = new AbortController();

/** @param {PositionListener} listener It is called for each new position, before it is drawn. */
export const onPosition = (listener) => listeners.push(listener);

/** @returns {AbortSignal} It aborts when this position gives way to another. */
export const whileShown = () => shown.signal;

/** @param {Cause} cause Puts the position of `shownHistory` on the table. */
export function showPosition(cause) {
  const before = position.value;
  batch(() => {
    shown.abort();
    shown = new AbortController();
    position.value = positionOf(shownHistory.value);
    lastChange.value = { cause, before };
    for (const listener of listeners) listener(cause, before);
  });
}
