// The study of a game: opening it, moving through its lines, and following the coach's review.
/** @import {History, Step} from "../game/history.js" */
/** @import {Review, StudyView} from "../types.js" */
import { batch } from "../../vendor/preact.js";
import { afterStep, historyOf, splitActions } from "../game/history.js";
import { commonLength } from "../lib/lists.js";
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

/** @param {Review} review @param {number} round That round's turning point, or else the first. */
function turningPointOf({ rounds }, round) {
  const lost = rounds.filter((each) => each.turning_point !== null);
  return (lost.find((each) => each.round === round) ?? lost[0])?.turning_point ?? null;
}

/** Asks for the review until it is whole, and goes to its turning point until the player acts. */
async function followReview() {
  const { game: id } = openView();
  const { round } = position.value;
  let untouched = whileShown();
  const last = await poll(() => send({ do: "review", game: id }), {
    abort: reviewing.signal,
    pause: REVIEW_POLL_MILLISECONDS,
    goesOn({ review }) {
      if (!review) return false;
      study.review.value = review;
      const turning = turningPointOf(review, round);
      const isIdle = !untouched.aborted && coach.want.value === "aids" && !sheets.value.length;
      if (isIdle && turning !== null && turning !== study.history.value.cursor) {
        seekInStudy(turning);
        untouched = whileShown();
      }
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
  reviewing.abort();
  reviewing = new AbortController();
  batch(() => {
    study.view.value = view;
    study.review.value = null;
    seekInStudy(cursor, historyOf(view, own, cursor), null);
  });
  followReview();
  if (line) showLine(line, 0);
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
