// The game's clock. It runs from the first move, while the page is seen and not paused.
import { Signal } from "../signal.js";

let seconds = 0;
let lastTick = performance.now();
let inPlay = false;
let paused = false;
let running = false;

// A longer silence means that the device slept.
const LONGEST_TICK_SECONDS = 5;

function tick() {
  const now = performance.now();
  if (running) seconds += Math.min((now - lastTick) / 1000, LONGEST_TICK_SECONDS);
  lastTick = now;
  running = inPlay && !paused && !document.hidden;
}

export const clock = {
  /** @type {Signal} */
  changed: new Signal(),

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
    clock.changed.send();
  },

  /**
   * @param {number} savedSeconds
   * @param {boolean} sameGame
   * @param {boolean} playing
   */
  follow(savedSeconds, sameGame, playing) {
    inPlay = playing;
    tick();
    seconds = sameGame && playing ? Math.max(seconds, savedSeconds) : savedSeconds;
  },
};

document.addEventListener("visibilitychange", tick);
setInterval(() => {
  tick();
  clock.changed.send();
}, 500);
