// The game's clock. It runs while the table is in view: not paused, hidden or under a dialog.
/** @import {View} from "../types.js" */
import { Signal } from "../signal.js";

let seconds = 0;
let lastTick = performance.now();
let inPlay = false;
let paused = false;
let running = false;

// A longer silence means that the device slept.
const LONGEST_TICK_SECONDS = 5;

export function tableIsInView() {
  return !(paused || document.hidden || document.querySelector("dialog[open]"));
}

function tick() {
  const now = performance.now();
  if (running) seconds += Math.min((now - lastTick) / 1000, LONGEST_TICK_SECONDS);
  lastTick = now;
  running = inPlay && tableIsInView();
}

export const clock = {
  /** @type {Signal} */
  changed: new Signal(),
  /** @type {Signal<boolean>} */
  pausedByPlayer: new Signal(),

  get seconds() {
    tick();
    return seconds;
  },

  get paused() {
    return paused;
  },

  /** @param {boolean} pause */
  setPaused(pause) {
    if (pause === paused) return;
    paused = pause;
    tick();
    clock.pausedByPlayer.send(pause);
    clock.changed.send();
  },

  /**
   * @param {View} view
   * @param {boolean} sameGame
   * @param {boolean} isLate The view confirms a move, and knows nothing of a pause since.
   */
  follow(view, sameGame, isLate) {
    inPlay = view.clock_runs;
    if (!isLate) paused = view.paused;
    tick();
    seconds = sameGame && inPlay ? Math.max(seconds, view.seconds) : view.seconds;
  },
};

document.addEventListener("visibilitychange", tick);
setInterval(() => {
  tick();
  clock.changed.send();
}, 500);
