// The study of a game: opening it, moving through its lines, and following the coach's review.
/** @import {History, Step} from "../game/history.js" */
/** @import {Review, StudyView} from "../types.js" */
import { batch, effect } from "../../vendor/preact.js";
import { afterStep, historyOf, splitActions } from "../game/history.js";
import { commonLength } from "../lib/lists.js";
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { say, t } from "../lib/words.js";
import { coach } from "../state/coach.js";
import { game, gameHistory, position, showPosition, study, whileShown } from "../state/game.js";
import { remark } from "../state/selection.js";
import { askFirst, closeSheets, sheets } from "../state/sheets.js";
import { poll, send, withProgress } from "./requests.js";

const REVIEW_POLL_MILLISECONDS = 250;

/** Aborted when the study closes. */
let reviewing = new AbortController();
/** New branches are sent one after another. */
let keeping = Promise.resolve();

const openView = () => /** @type {StudyView} */ (study.view.value);

/** @param {number} index @returns {History} One of the study's lines. The game's own is the first. */
export const lineAt = (index) => historyOf(openView(), openView().lines[index], 0);

/**
 * Jumps to a position. The coach stops playing, and the sheets close.
 * @param {number} cursor
 * @param {History} [line]
 * @param {number | null} [friend] Whose line that is.
 */
export function seekInStudy(cursor, line = study.history.value, friend = study.friend.value) {
  batch(() => {
    closeSheets();
    coach.watching.value = null;
    study.friend.value = friend;
    study.history.value = { ...line, cursor };
    showPosition("other");
  });
}

/** @param {number} index @param {number} cursor */
export const showLine = (index, cursor) =>
  seekInStudy(cursor, lineAt(index), openView().lines[index].friend);

/** @param {Step} step An action follows a line that has it, or else starts a branch. */
export function takeStudyStep(step) {
  const shown = study.history.value;
  const moved = { ...afterStep(shown, step), jumps: [] };
  const played = moved.actions.slice(0, moved.cursor);
  const lines = [shown, ...openView().lines.map((_, index) => lineAt(index))];
  const known = lines.find(({ actions }) => commonLength(played, actions) === played.length);
  batch(() => {
    if (known !== shown) study.friend.value = null;
    study.history.value = { ...(known ?? moved), cursor: moved.cursor };
    showPosition(step.step);
  });
  if (!known) keepBranch(played.join(" "));
}

/** @param {string} branch */
function keepBranch(branch) {
  const id = openView().game;
  keeping = keeping.then(async () => {
    const reply = await send({ do: "study", game: id, is_agreed: true, branch });
    if (reply.study && study.view.value?.game === id) study.view.value = reply.study;
    if (reply.error) remark.value = say(reply.error);
  });
}

/**
 * @param {Review} review
 * @param {number} round
 * @returns {number | null} That round's turning point or, once the review is whole, the first.
 */
function turningPointOf({ rounds, improving }, round) {
  const lost = rounds.filter((each) => each.turning_point !== null);
  const chosen = lost.find((each) => each.round === round) ?? (improving ? null : lost[0]);
  return chosen?.turning_point ?? null;
}

/** @param {boolean} mayJump Once, to the turning point, unless the player has acted by then. */
async function followReview(mayJump) {
  const { game: id } = openView();
  const { round } = position.value;
  const untouched = whileShown();
  const last = await poll(() => send({ do: "review", game: id }), {
    abort: reviewing.signal,
    pause: REVIEW_POLL_MILLISECONDS,
    goesOn({ review }) {
      if (!review) return false;
      study.review.value = review;
      const turning = turningPointOf(review, round);
      const isIdle = !untouched.aborted && coach.want.value === "aids" && !sheets.value.length;
      if (mayJump && isIdle && turning !== null) seekInStudy(turning);
      return review.improving;
    },
  });
  if (last?.error) remark.value = say(last.error);
}

/**
 * @param {number} [line] Any other than the game's own opens at its start.
 * @param {boolean} [isAgreed] That it counts as the coach's help.
 */
export async function openStudy(line = 0, isAgreed = false) {
  const reply = await withProgress(() =>
    send({ do: "study", game: game.view.value.game, is_agreed: isAgreed }),
  );
  const { study: view, confirm } = reply ?? {};
  if (confirm) {
    const agree = () => openStudy(line, true);
    askFirst({ label: () => t("Study this game"), words: () => say(confirm), agree });
  }
  if (!view) return;
  const [own] = view.lines;
  const cursor = Math.min(gameHistory.value.cursor, splitActions(own.actions).length);
  showStudy(view, historyOf(view, own, cursor), null);
  followReview(true);
  if (line) showLine(line, 0);
}

/** @param {StudyView} view @param {History} history @param {number | null} friend */
function showStudy(view, history, friend) {
  reviewing.abort();
  reviewing = new AbortController();
  batch(() => {
    study.view.value = view;
    study.review.value = null;
    seekInStudy(history.cursor, history, friend);
  });
}

/** From now on, keeps the place in a study, for when the page is loaded again. */
export function rememberStudy() {
  effect(() => {
    const [id, history] = [study.view.value?.game, study.history.value];
    const played = id && history.actions.slice(0, history.cursor);
    writeLocal("study", id ? { game: id, played, friend: study.friend.value } : null);
  });
}

/** Goes back to that place, unless the player has moved on. */
export async function reopenStudy() {
  const place = readLocal("study");
  const shown = whileShown();
  if (place?.game !== game.view.value?.game || !place || sheets.value.length) return;
  const { study: view } = await send({ do: "study", game: place.game });
  if (!view || shown.aborted) return;
  const lines = view.lines.filter(({ friend }) => friend === place.friend);
  const histories = lines.map((line) => {
    return historyOf(view, line, commonLength(place.played, splitActions(line.actions)));
  });
  const [nearest] = histories.sort((one, other) => other.cursor - one.cursor);
  if (!nearest) return;
  showStudy(view, nearest, place.friend);
  followReview(false);
}

/** @param {{actions: string, fork: number}} way A line of the coach's. It opens where it starts. */
export const showWay = ({ actions, fork }) =>
  seekInStudy(fork, { ...lineAt(0), actions: splitActions(actions) }, null);

/** Goes round the places of a win at which no other move kept it. */
export function showNextPlace() {
  const places = study.review.value?.rounds.flatMap((round) => round.only_moves) ?? [];
  const next = places.find((at) => at > study.history.value.cursor) ?? places[0];
  if (next !== undefined) showLine(0, next);
}

export function closeStudy() {
  reviewing.abort();
  batch(() => {
    closeSheets();
    study.view.value = null;
    coach.watching.value = null;
    showPosition("back");
  });
}
