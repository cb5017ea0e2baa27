// Hints, verdicts and watching. The coach is polled, so the table never waits for it.
/** @import {Analysis, Hint, Message, MoveView, Outlook, Reply} from "../types.js" */
import { sleep } from "../dom.js";
import { glideTime, settings, settingsChanged } from "../settings.js";
import { Signal } from "../signal.js";
import { ask } from "../transport.js";
import { say } from "../words.js";
import { clock, tableIsInView } from "./clock.js";
import { focus } from "./picking.js";
import { announce, mention, remark, remarks } from "./remarks.js";
import { playMove, send, session } from "./session.js";

const POLL_MILLISECONDS = 120;
// The solver usually answers sooner, so a simple hint is seldom shown only to be replaced.
const PATIENCE_MILLISECONDS = 600;
const WATCH_PAUSE_MILLISECONDS = 250;

export const coach = {
  /** @type {MoveView | undefined} */
  hinted: undefined,
  /** @type {Hint | null} */
  hint: null,
  /** @type {number | null} While the hint's plan is shown: how many of its moves are played. */
  played: null,
  /** @type {Analysis | null} */
  analysis: null,
  /** @type {Message | null} What the coach says of its own play. */
  says: null,
  /** @type {Outlook | null} */
  outlook: null,
  /** @type {"off" | "playing" | "paused"} */
  watching: "off",
  /** @type {Signal} */
  changed: new Signal(),
};

// Counts positions, so that an answer about an earlier one is dropped.
let era = 0;
let hintTurn = -1;
let outlookEra = -1;
let analysisEra = -1;
let stepsOwed = 0;
let isPlaying = false;
/** When the last move has been seen for long enough. */
let nextMoveAt = 0;

/**
 * Yields the coach's answers about this position for as long as they may improve.
 * @template {"hint" | "outlook" | "analysis"} Question
 * @param {Question} question
 * @returns {AsyncGenerator<NonNullable<Reply[Question]>>}
 */
async function* answers(question) {
  const asked = era;
  while (asked === era) {
    /** @type {Reply} */
    const reply = document.hidden ? {} : await ask({ do: question, game: session.view.game });
    const answer = reply[question];
    if (asked !== era) return;
    if (reply.error) return mention(reply.error);
    if (answer && reply.revision === session.view.revision) {
      yield answer;
      if (!answer.improving) return;
    }
    await sleep(POLL_MILLISECONDS);
  }
}

/** @param {string | null | undefined} action */
function light(action) {
  coach.hinted = session.node?.moves.find((move) => move.action === action);
  coach.changed.send();
}

/** @param {Hint} hint */
function showHint(hint) {
  Object.assign(coach, { hint, played: null });
  remark(...hint.words);
  light(hint.action);
}

export function dropHint() {
  Object.assign(coach, { hint: null, played: null });
  remark();
  light(null);
}

export const hasPlanToShow = () => coach.played === null && (coach.hint?.step.length ?? 0) > 1;

/** The moves of the plan that are still to be played. */
export function plannedMoves() {
  const step = coach.played === null ? [] : (coach.hint?.step ?? []);
  return step.map((move, index) => ({ ...move, number: index + 1 })).slice(coach.played ?? 0);
}

/** @param {number} played */
function showPlan(played) {
  coach.played = played;
  const [goal, moves] = [coach.hint?.goal, plannedMoves()];
  const numbered = moves.map(({ number, words }) => ({ code: "step-move", number, move: words }));
  remark(...(goal ? [goal] : []), ...numbered);
  light(moves[0].action);
}

/** The first press shows the move and its goal; the second, the moves to that goal. */
export async function askHint() {
  const [began, mine] = [performance.now(), ++hintTurn];
  if (hasPlanToShow()) return showPlan(0);
  let shown = "";
  for await (const hint of answers("hint")) {
    if (mine !== hintTurn) return;
    const tooSoon = hint.provisional && performance.now() - began < PATIENCE_MILLISECONDS;
    if (tooSoon || JSON.stringify(hint.words) === shown) continue;
    shown = JSON.stringify(hint.words);
    showHint(hint);
  }
}

/** The way back to the last winnable position; null if the player has moved on meanwhile. */
export async function findRescue() {
  const mine = ++hintTurn;
  for await (const outlook of answers("outlook")) {
    if (mine !== hintTurn) break;
    if (!outlook.improving && tableIsInView()) {
      remark();
      return outlook.rescue;
    }
    if (remarks.current[0]?.code !== "rescue-thinking") remark({ code: "rescue-thinking" });
  }
  if (remarks.current[0]?.code === "rescue-thinking") remark();
  return null;
}

async function followAnalysis() {
  if (!settings.show_safe_moves || !session.settled || analysisEra === era || session.isOver)
    return;
  analysisEra = era;
  for await (const analysis of answers("analysis")) {
    coach.analysis = analysis;
    coach.changed.send();
  }
}

async function followOutlook() {
  const isWanted = settings.show_outlook || session.view.is_judged;
  if (!isWanted || !session.settled || outlookEra === era) return;
  outlookEra = era;
  if (session.node?.status === "won") return;
  for await (const outlook of answers("outlook")) {
    const isNews = outlook.answer !== coach.outlook?.answer && outlook.answer !== "thinking";
    const words = outlook.judgement ?? (settings.show_outlook && outlook.words);
    if (isNews && words) announce(say(words));
    coach.outlook = outlook;
    coach.changed.send();
  }
}

/** @param {typeof coach.watching} state */
export function setWatching(state) {
  if (state !== "paused") stepsOwed = 0;
  if (state === coach.watching) return;
  coach.watching = state;
  if (state === "off") coach.says = null;
  if (state === "playing") {
    clock.setPaused(false);
    playForPlayer();
  } else if (remarks.current[0]?.code === "coach-starting") remark();
  coach.changed.send();
}

export function step() {
  setWatching("paused");
  clock.setPaused(false);
  stepsOwed++;
  playForPlayer();
}

const isWanted = () => coach.watching === "playing" || stepsOwed > 0;

/** The one rule for when the coach may move. */
function mayMove() {
  const isDue = stepsOwed > 0 || performance.now() >= nextMoveAt;
  return isWanted() && isDue && session.settled && tableIsInView();
}

async function playForPlayer() {
  if (isPlaying) return;
  isPlaying = true;
  while (isWanted()) {
    if (!(mayMove() && (await playOnce()))) await sleep(POLL_MILLISECONDS / 3);
  }
  isPlaying = false;
}

/** @returns {Promise<boolean>} Whether there is no need to wait before the next try. */
async function playOnce() {
  const asked = era;
  const { hint, revision, error } = await ask({
    do: "hint",
    game: session.view.game,
    watching: true,
  });
  if (error) {
    setWatching("paused");
    stepsOwed = 0;
    mention(error);
  }
  if (!hint || asked !== era || revision !== session.view.revision || !mayMove()) return false;
  if (hint.provisional) {
    if (hint.waiting && remarks.current[0]?.code !== hint.waiting.code) remark(hint.waiting);
    await sleep(POLL_MILLISECONDS);
    return true;
  }
  stepsOwed = Math.max(0, stepsOwed - 1);
  const action = hint.coach_plays;
  coach.says = hint.coach_says;
  if (!action) {
    setWatching("off");
    showHint(hint);
  } else if (!playMove(action))
    await send({ do: "play", game: session.view.game, revision, action });
  return true;
}

export function startCoach() {
  function follow() {
    followOutlook();
    followAnalysis();
  }
  session.changed.listen(({ kind, move }) => {
    if (kind !== "confirmed") {
      era++;
      const [next, ...rest] = plannedMoves();
      const hadAnswer = coach.hint || coach.outlook || coach.analysis;
      Object.assign(coach, { hinted: undefined, outlook: null, analysis: null });
      if (move && move.action === next?.action && rest.length) showPlan(next.number);
      else Object.assign(coach, { hint: null, played: null });
      if (hadAnswer) coach.changed.send();
      const glides = kind === "redeal" ? 7 : 1.5;
      nextMoveAt = performance.now() + WATCH_PAUSE_MILLISECONDS + glideTime() * glides;
    }
    if (kind === "new-game" || session.isOver) setWatching("off");
    // A plan's move may lie beyond the look-ahead until the last one is confirmed.
    if (kind === "confirmed" && coach.played !== null) light(plannedMoves()[0].action);
    follow();
  });
  follow();
  settingsChanged.listen(follow);
  focus.playerActed.listen(() => {
    setWatching("off");
    if (remarks.current[0]?.code === "rescue-thinking") hintTurn++;
  });
}
