// The coach goes through a game. One round's findings show at a time: those of the board's round.
/** @import {Review, TurningPoint} from "../types.js" */
import { setBadge } from "../board.js";
import { button, el, fill, sleep } from "../dom.js";
import { setWatching } from "../play/coach.js";
import { ask } from "../transport.js";
import { say, t } from "../words.js";
import { errorLine, pager } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { Stepper, showWay, tryButton } from "./replay.js";
import { openGame } from "./starting.js";
import { legend } from "./timeline.js";

const POLL_MILLISECONDS = 100;

/** @param {Stepper} stepper @param {TurningPoint | undefined} point */
function markTurningPoint({ board }, point) {
  const moves = { lost: point?.fatal, won: point?.better };
  for (const [index, cell] of board.cellElements.entries()) {
    const verdicts = Object.entries(moves).flatMap(([verdict, move]) =>
      move && (move.to === index || move.card === board.cells[index]) ? verdict : [],
    );
    // A card or a gap that both moves share is neither right nor wrong.
    setBadge(cell, verdicts.length === 1 ? verdicts[0] : null);
    board.cardElements
      .get(board.cells[index] ?? "")
      ?.classList.toggle("tagged", verdicts.length === 1);
  }
}

/**
 * @param {string} game
 * @param {() => unknown} [back]
 * @param {number} [at] Without it, the review opens at the first turning point.
 */
export async function showReview(game, back, at) {
  const { replay, error } = await ask({ do: "replay", game });
  if (!replay) return error && showError(error);
  const [stepper, report] = [new Stepper(replay), errorLine()];
  const rounds = replay.steps[replay.steps.length - 1].round;
  /** @type {Review | undefined} */
  let review;
  let isUntouched = at === undefined;

  const pointOf = (round = stepper.step.round) =>
    review?.turning_points.find((point) => point.round === round);
  const summary = () => review?.rounds[stepper.step.round - 1];

  /** @param {number} round */
  const goToRound = (round) =>
    stepper.goTo(pointOf(round)?.cursor ?? replay.steps.findIndex((step) => step.round === round));

  async function watch() {
    const cursor = pointOf()?.cursor;
    if (await openGame({ do: "copy", game, cursor }, report)) setWatching("playing");
  }

  function way() {
    const [round, { cursor }] = [summary(), stepper];
    if (round) showWay(game, round, () => showReview(game, back, cursor));
  }

  const learn = () => review?.learn && openGame(review.learn, report);
  const actions = {
    learn: button(t("Learn from your mistakes"), learn, { class: "primary" }),
    way: button(t("Show the way"), way),
    watch: button(t("Watch the win"), watch),
  };
  const heading = pager([t("Previous round"), t("Next round")], (step) =>
    goToRound(stepper.step.round + step),
  );
  const words = el("p", { role: "status" });
  const findings = el("div", { class: "findings" }, heading.row, words);

  function draw() {
    const [point, round, number] = [pointOf(), summary(), stepper.step.round];
    const title = round?.words ? say(round.words) : t("Round {round}", { round: number });
    heading.show(title, number > 1, number < rounds);
    const text = (point?.words ?? review?.words ?? [{ code: "review-thinking" }])
      .map(say)
      .join(" ");
    const shown = text || (round?.words ? "" : t("This round is not over yet."));
    if (words.textContent !== shown) words.textContent = shown;
    actions.learn.hidden = !review?.learn;
    // Where the round could be won, the way is the win.
    actions.way.hidden = Boolean(point) || !round?.words || round.possible === round.kept;
    actions.watch.hidden = !point;
    markTurningPoint(stepper, point?.cursor === stepper.cursor ? point : undefined);
  }

  stepper.moved.listen(draw);
  stepper.controls.prepend(el("div", { class: "buttons lessons" }, ...Object.values(actions)));
  stepper.controls.append(legend(), report);
  const buttons = [...stepper.buttons, tryButton(stepper, game, report)];
  const body = [findings, stepper.frame, stepper.controls];
  const dialog = showDialog("replay", t("Review"), body, buttons, back);
  stepper.goTo(at ?? 0);
  for (const type of ["pointerdown", "keydown"])
    dialog.addEventListener(type, () => {
      isUntouched = false;
    });

  while (dialog.open) {
    const reply = await ask({ do: "review", game });
    if (!reply.review) return fill(report, reply.error && say(reply.error));
    review = reply.review;
    stepper.mark(review.marks);
    if (isUntouched) stepper.goTo(review.turning_points[0]?.cursor ?? 0);
    findings.dataset.done = String(!review.improving);
    if (!review.improving) return;
    await sleep(POLL_MILLISECONDS);
  }
}
