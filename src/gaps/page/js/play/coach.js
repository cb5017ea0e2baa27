// Keeps asking the table whatever the state wants of the coach, and plays for whoever watches.
/** @import {Advice, AdviceRequest, Cells, Want} from "../types.js" */
import { sleep } from "../dom.js";
import { change, isTableInView, shownCourse, state } from "../state.js";
import { say, t } from "../words.js";
import { glideTime } from "./feedback.js";
import { ask, isSettled, send, sync, take } from "./session.js";

const POLL_MILLISECONDS = 120;
const WATCH_PAUSE_MILLISECONDS = 350;

/** The question that is being asked, or was answered last. */
let asking = {};
let askedAbout = "";
let stepsOwed = 0;

/** The game on the table, or the position in a study. */
function subject() {
  const { setup, actions, cursor } = shownCourse();
  return { game: setup.game, line: state.studio ? actions.slice(0, cursor).join(" ") : undefined };
}

/** @param {Cells} [cells] As the player dealt them. Otherwise Gaps shuffles. */
export async function redeal(cells) {
  const reply = await ask({ do: "redeal", ...subject(), cells });
  if (!reply?.redeal) return false;
  change({ sheets: [] });
  take(reply.redeal.step, reply.redeal.cells);
  return true;
}

/** @param {Want} want @param {typeof state.watching} watching */
export function consult(want, watching = null) {
  if (shownCourse().isPaused) take("resume");
  [asking, askedAbout] = [{}, ""];
  change({ want, watching, played: 0, advice: null, remark: "", choice: null, looking: null });
}

/** Five quick presses are five moves, however slowly the coach answers. */
export function stepOnce() {
  if (state.watching === "once") stepsOwed++;
  else {
    stepsOwed = 1;
    consult("watch", "once");
  }
}

/** The player acts, so the coach stops playing. One who has real cards still follows it. */
export function takeOver() {
  const isPlaying = state.watching ? state.watching !== "following" : state.want === "rescue";
  if (isPlaying) consult("aids");
}

/** @param {string} step @param {object} question */
async function playFor(step, question) {
  if (state.watching === "on") await sleep(WATCH_PAUSE_MILLISECONDS + glideTime() * 1.5);
  while (question === asking && !isTableInView()) await sleep(POLL_MILLISECONDS);
  if (question !== asking) return;
  if (state.watching === "once" && --stepsOwed === 0) change({ watching: "held" });
  const isRescue = state.want === "rescue";
  if (step !== "redeal") take(step);
  else if (!(await redeal())) takeOver();
  if (isRescue) change({ remark: t("From here the round can still be won. Try another move.") });
}

/** @param {Advice} advice @param {object} question @returns {boolean} Whether to ask again. */
function heed(advice, question) {
  change({ advice });
  if (advice.request) send(advice.request);
  if (state.watching === "following") return advice.improving;
  if (advice.step) playFor(advice.step, question);
  // Its last words stay, so this is no new question.
  if (!advice.step && !advice.improving) change({ watching: null });
  return advice.improving && !advice.step;
}

/** @param {AdviceRequest} question */
async function poll(question) {
  const began = performance.now();
  while (question === asking) {
    if (isSettled() && !document.hidden) {
      const { advice, error } = await send({
        ...question,
        // The game may have a new id by now.
        ...subject(),
        friend: state.studio?.friend ?? undefined,
        waited: (performance.now() - began) / 1000,
      });
      if (question !== asking) return;
      if (error && question.want !== "aids")
        change({ want: "aids", watching: null, remark: say(error) });
      if (!advice) return;
      if (!state.studio && advice.revision !== state.view.revision) await sync();
      const isTrue = state.studio || advice.revision === state.view.revision;
      if (question === asking && isTrue && !heed(advice, question)) return;
    }
    await sleep(isSettled() ? POLL_MILLISECONDS : POLL_MILLISECONDS / 6);
  }
}

/** Call after each change of the state. */
export function followAdvice() {
  const { want, played, turn, view, studio, settings } = state;
  const aids = [settings.show_outlook, settings.show_safe_moves, view.wants_advice];
  const about = String([turn, want, ...aids]);
  if (about === askedAbout) return;
  askedAbout = about;
  /** @type {AdviceRequest} */
  const question = { do: "advice", ...subject(), want, played };
  asking = question;
  if (want !== "aids" || studio || aids.includes(true)) poll(question);
  else if (state.advice) change({ advice: null });
}
