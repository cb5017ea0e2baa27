// Asks the service for whatever the player wants of the coach, and plays for whoever watches.
/** @import {Watching} from "../state/coach.js" */
/** @import {Advice, Reply, Want} from "../types.js" */
import { batch, computed, effect, untracked } from "../../vendor/preact.js";
import { sleep, until } from "../lib/waiting.js";
import { say } from "../lib/words.js";
import { coach } from "../state/coach.js";
import { device } from "../state/device.js";
import { game, isStudying, shownHistory, study } from "../state/game.js";
import { clearSelection, remark } from "../state/selection.js";
import { glideTime, settings } from "../state/settings.js";
import { isTableInView } from "../state/sheets.js";
import { redeal, shownSubject, takeStep } from "./playing.js";
import { isSettled, poll, send } from "./requests.js";
import { sync } from "./sync.js";

const WATCH_PAUSE_MILLISECONDS = 350;
const AIDS = /** @type {const} */ (["show_outlook", "show_safe_moves"]);

/** Five quick presses of "one move" are five moves, however slowly the coach answers. */
let movesOwed = 0;

/** @param {Want} want @param {Watching} [watching] */
export function consult(want, watching = null) {
  if (shownHistory.value.isPaused) takeStep("resume");
  batch(() => {
    clearSelection();
    coach.want.value = want;
    coach.watching.value = watching;
    coach.planPlayed.value = 0;
    coach.advice.value = null;
    coach.questionNumber.value++;
  });
}

export function askForOneMove() {
  if (coach.watching.value === "once") {
    movesOwed++;
    return;
  }
  movesOwed = 1;
  consult("watch", "once");
}

/** The player acts, so the coach stops playing. One who has real cards still follows it. */
export function takeOver() {
  const watching = coach.watching.value;
  const isPlaying = watching ? watching !== "following" : coach.want.value === "rescue";
  if (isPlaying) consult("aids");
}

/** @param {string} step @param {AbortSignal} abort */
async function playForPlayer(step, abort) {
  if (coach.watching.value === "on") await sleep(WATCH_PAUSE_MILLISECONDS + glideTime.value * 1.5);
  if (!(await until(() => isTableInView.value, abort))) return;
  if (coach.watching.value === "once" && --movesOwed === 0) coach.watching.value = "held";
  const isRescue = coach.want.value === "rescue";
  if (step !== "redeal") takeStep(step);
  else if (!(await redeal())) takeOver();
  if (isRescue) remark.value = say({ code: "try-another-move" });
}

/**
 * Shows advice, and does what it says.
 * @param {Advice} advice
 * @param {AbortSignal} abort
 * @returns {boolean} Whether to ask again.
 */
function heed(advice, abort) {
  coach.advice.value = advice;
  if (advice.request) send(advice.request);
  if (coach.watching.value === "following") return advice.improving;
  if (advice.step) playForPlayer(advice.step, abort);
  else if (!advice.improving) coach.watching.value = null;
  return advice.improving && !advice.step;
}

/** @param {Advice} advice Whether another window has moved the game on since this view. */
const isOfAnotherPosition = (advice) =>
  !isStudying.value && advice.revision !== game.view.value.revision;

/** @param {AbortSignal} abort Asks the present question until its answer is final. */
async function askCoach(abort) {
  const want = coach.want.value;
  const played = coach.planPlayed.value;
  const began = performance.now();
  /** @returns {Promise<Reply>} */
  async function askOnce() {
    const waited = (performance.now() - began) / 1000;
    const friend = (isStudying.value && study.friend.value) || undefined;
    // A switch that was just turned on may not have reached the service yet.
    const aids = AIDS.filter((name) => settings.value[name]);
    const about = { want, aids, played, waited, friend };
    const reply = await send({ do: "advice", ...shownSubject(), ...about });
    if (reply.advice && isOfAnotherPosition(reply.advice)) await sync();
    return reply;
  }
  const last = await poll(askOnce, {
    abort,
    when: () => isSettled.value && !device.isHidden.value,
    goesOn: ({ advice }) => advice && (isOfAnotherPosition(advice) || heed(advice, abort)),
  });
  if (last?.error && want !== "aids") {
    consult("aids");
    remark.value = say(last.error);
  }
}

/** The coach's aids that show unasked, as one value, so that other changes ask nothing anew. */
const aidsInUse = computed(() => {
  const { show_outlook, show_safe_moves } = settings.value;
  const aids = { show_outlook, show_safe_moves, judged: game.view.value?.wants_advice };
  return Object.entries(aids)
    .flatMap(([name, isOn]) => (isOn ? [name] : []))
    .join(" ");
});

const showsOutlook = computed(() => settings.value.show_outlook);

/** From now on, asks anew for each position, each question, and each change of the aids. */
export function followCoach() {
  // Its switch lies behind a hint, which would hide the answer.
  effect(() => {
    if (showsOutlook.value && ["hint", "plan"].includes(coach.want.peek()))
      untracked(() => consult("aids"));
  });
  effect(() => {
    const [question, aids] = [coach.questionNumber.value, aidsInUse.value];
    const asking = new AbortController();
    untracked(() => {
      const isWanted = aids || coach.want.value !== "aids" || isStudying.value;
      if (question && isWanted) askCoach(asking.signal);
      else coach.advice.value = null;
    });
    return () => asking.abort();
  });
}
