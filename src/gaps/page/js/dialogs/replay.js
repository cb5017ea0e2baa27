// Steps through a line of play: a game, or the way to a round's most cards.
/** @import {Replay, RoundReview, Step} from "../types.js" */
import { Board, withCardAt } from "../board.js";
import { button, el, fill } from "../dom.js";
import { Signal } from "../signal.js";
import { ask } from "../transport.js";
import { actionName, t } from "../words.js";
import { errorLine } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { openGame } from "./starting.js";
import { markNames, timeline } from "./timeline.js";

/** @param {Step[]} steps @param {number} cursor */
function cellsAt(steps, cursor) {
  const start = steps.findLastIndex((step, at) => at <= cursor && step.cells);
  return steps
    .slice(start + 1, cursor + 1)
    .reduce(
      (cells, { card = "", to = 0 }) => withCardAt(cells, card, to),
      steps[start].cells ?? [],
    );
}

/** A board, with a slider and a chart under it. */
export class Stepper {
  frame = el("div", { class: "frame" });
  board = new Board(this.frame, null);
  /** @type {Signal} */
  moved = new Signal();
  /** @type {string[]} */
  #marks = [];
  #chart = el("div", { class: "chart" });
  #caption = el("p", { class: "caption", role: "status" });
  /** @type {HTMLInputElement} */
  #slider = el("input", {
    type: "range",
    min: 0,
    autofocus: true,
    "aria-label": t("Place in the game"),
    oninput: () => this.goTo(this.cursor),
  });
  controls = el("div", {}, this.#caption, this.#slider, this.#chart);
  buttons = [
    button(t("Back"), () => this.goTo(this.cursor - 1)),
    button(t("Forward"), () => this.goTo(this.cursor + 1)),
  ];
  #replay;

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    Object.assign(this.#slider, { max: replay.steps.length - 1, value: 0 });
    this.mark([]);
  }

  get cursor() {
    return this.#slider.valueAsNumber;
  }

  get step() {
    return this.#replay.steps[this.cursor];
  }

  /** @param {string[]} marks For each step, whether it can be won. */
  mark(marks) {
    this.#marks = marks;
    fill(this.#chart, timeline(this.#replay.steps, 4 * (this.#replay.ranks - 1), marks));
    this.goTo(this.cursor);
  }

  /** @param {number} wanted */
  goTo(wanted) {
    this.#slider.valueAsNumber = wanted;
    const { steps, suits } = this.#replay;
    const { runs, round, action, moves } = this.step;
    const [before, total] = [steps[0].moves, steps[steps.length - 1].moves];
    this.board.show(cellsAt(steps, this.cursor), suits, runs);
    const parts = [
      t("Move {number} of {total}", { number: moves - before, total: total - before }),
      action && actionName(action),
      t("Round {round}", { round }),
      markNames()[this.#marks[this.cursor]],
    ];
    this.#caption.textContent = parts.filter(Boolean).join(" · ");
    this.moved.send();
  }
}

/** @param {Stepper} stepper @param {string} game @param {HTMLElement} report */
export function tryButton(stepper, game, report) {
  const start = () => openGame({ do: "copy", game, cursor: stepper.cursor }, report);
  const control = button(t("Try from here"), start);
  stepper.moved.listen(() => control.toggleAttribute("disabled", !stepper.step.can_try));
  return control;
}

/** @param {string} game @param {() => unknown} back */
export async function showReplay(game, back) {
  const { replay, error } = await ask({ do: "replay", game });
  if (!replay) return error && showError(error);
  const [stepper, report] = [new Stepper(replay), errorLine()];
  const buttons = [...stepper.buttons, tryButton(stepper, game, report)];
  showDialog("replay", t("Replay"), [stepper.frame, stepper.controls, report], buttons, back);
  stepper.goTo(0);
}

/** @param {string} game @param {RoundReview} round @param {() => unknown} back */
export async function showWay(game, { cursor, line, possible }, back) {
  const { replay, error } = await ask({ do: "replay", game, cursor, actions: line });
  if (!replay) return error && showError(error);
  const stepper = new Stepper(replay);
  stepper.moved.listen(() => {
    const next = replay.steps[stepper.cursor + 1];
    for (const [card, element] of stepper.board.cardElements)
      element.classList.toggle("suggested", card === next?.card);
    for (const [index, cell] of stepper.board.cellElements.entries())
      fill(cell, index === next?.to && el("div", { class: "hollow" }));
  });
  const title = t("The way to {count} cards", { count: possible });
  showDialog("replay", title, [stepper.frame, stepper.controls], stepper.buttons, back);
  stepper.goTo(0);
}
