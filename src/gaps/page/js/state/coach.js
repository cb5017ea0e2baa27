// What the player wants of the coach, and what it has said of this position.
/** @import {Advice, Want} from "../types.js" */
import { signal } from "../../vendor/preact.js";
import { onPosition, position } from "./game.js";

/**
 * How the coach plays: move after move (`on`), a move at each press (`once`), not just now
 * (`held`), or by telling a player with real cards what to do (`following`).
 * @typedef {"on" | "once" | "held" | "following" | null} Watching
 */

export const coach = {
  want: signal(/** @type {Want} */ ("aids")),
  watching: signal(/** @type {Watching} */ (null)),
  /** How many moves of the plan on show have been played. */
  planPlayed: signal(0),
  advice: signal(/** @type {Advice | null} */ (null)),
  /** Rises with each question, so that the same one can be asked again. */
  questionNumber: signal(0),
};

onPosition((cause) => {
  const advice = coach.advice.value;
  const followsPlan = coach.want.value === "plan" && advice?.has_plan && cause === advice.action;
  if (position.value.isOver || cause === "deal") coach.watching.value = null;
  const isWatching = coach.watching.value && coach.watching.value !== "held";
  const isStep = ["undo", "redo", advice?.action].includes(cause);
  const followsWay = isStep && ["yours", "better"].includes(coach.want.value);
  if (followsPlan) coach.planPlayed.value++;
  else if (!followsWay) {
    coach.want.value = isWatching ? "watch" : "aids";
    coach.planPlayed.value = 0;
  }
  coach.advice.value = null;
  coach.questionNumber.value++;
});
