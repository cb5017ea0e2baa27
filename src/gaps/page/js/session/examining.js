// Lets the coach look for the player's mistakes: after each round, and in a few older games.
import { computed, effect, signal, untracked } from "../../vendor/preact.js";
import { device } from "../state/device.js";
import { game, gameHistory, isStudying, position } from "../state/game.js";
import { isSettled, poll, send } from "./requests.js";

const POLL_MILLISECONDS = 200;

/** Rises each time that the coach has come to the end of its games. Open lists then ask again. */
export const examinations = signal(0);

let asking = new AbortController();

/** @param {"current" | "older"} which */
export async function examine(which) {
  asking.abort();
  asking = new AbortController();
  /** @type {typeof which | undefined} */
  let begin = which;
  const last = await poll(() => send({ do: "examine", begin }), {
    abort: asking.signal,
    pause: POLL_MILLISECONDS,
    when: () => isSettled.value && !device.isHidden.value,
    goesOn({ is_examining }) {
      begin = undefined;
      return is_examining;
    },
  });
  if (last) examinations.value++;
}

/** Changes when a round of a game ends. It is empty while none has. */
const endOfRound = computed(() => {
  if (!position.value || isStudying.value || game.view.value.is_exercise) return "";
  const { round, moves, isOver } = position.value;
  const ended = moves.length ? round - 1 : round;
  return ended && gameHistory.value.cursor ? `${game.view.value.game} ${ended} ${isOver}` : "";
});

export function examineAfterRounds() {
  effect(() => {
    if (endOfRound.value) untracked(() => examine(position.value.isOver ? "older" : "current"));
  });
}
