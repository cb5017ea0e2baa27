// The game's clock. It runs only while a game is in play, and its table is in view.
import { today } from "../lib/words.js";
import { device } from "../state/device.js";
import { game, gameHistory, isStudying, position } from "../state/game.js";
import { isTableInView } from "../state/sheets.js";

const TICK_MILLISECONDS = 250;
/** A longer silence means that the device slept. */
const LONGEST_TICK_SECONDS = 5;

let lastTick = performance.now();

function isRunning() {
  const view = game.view.value;
  const isInPlay = view && !view.is_finished && gameHistory.value.actions.length;
  return isInPlay && !position.value.isOver && !isStudying.value && isTableInView.value;
}

/** Adds the time since the last tick. */
export function tick() {
  const now = performance.now();
  if (isRunning()) game.seconds.value += Math.min((now - lastTick) / 1000, LONGEST_TICK_SECONDS);
  lastTick = now;
  device.date.value = today();
}

export const startClock = () => setInterval(tick, TICK_MILLISECONDS);
