// The study view: a game and its branches on the real table. Nothing here is played or counted.
/** @import {Course, Step} from "../course.js" */
/** @import {Review, StudyView} from "../types.js" */
import { after, courseOf, isRedeal, layoutsOf, split } from "../course.js";
import { entry, note } from "../dialogs/controls.js";
import { showQuestion } from "../dialogs/menus.js";
import { classes, el, find, sleep } from "../dom.js";
import { takeOver } from "../play/coach.js";
import { commands } from "../play/commands.js";
import { send, showPosition, withTable } from "../play/session.js";
import { homeOf } from "../rules.js";
import { button, commandButton, rich, tool } from "../screen/parts.js";
import { figures } from "../screen/screen.js";
import { closeSheets, openSheet } from "../screen/sheets.js";
import { change, state } from "../state.js";
import { cardSymbol, say, t } from "../words.js";

const POLL_MILLISECONDS = 250;
/** The room at each end of the timeline, as a share of the game's length. */
const TIMELINE_MARGIN = 0.02;

/** @param {string[]} a @param {string[]} b How many actions they share from the start. */
function shared(a, b) {
  const parting = a.findIndex((action, at) => action !== b[at]);
  return parting < 0 ? a.length : parting;
}

/** @param {Element | null} element */
const keepInView = (element) => element?.scrollIntoView({ block: "nearest" });

class Studio {
  /** @type {Review | undefined} */
  review;
  /** @type {number | null} The number of the friend whose game is shown. */
  friend = null;

  /** @type {{actions: string[], homes: number[]} | undefined} */
  #counted;
  /** Branches are sent one after another. */
  #keeping = Promise.resolve();

  /** @param {StudyView} study @param {number} cursor */
  constructor(study, cursor) {
    this.study = study;
    /** @type {Course} */
    this.course = courseOf(study, study.lines[0], cursor);
  }

  /** @param {Course} course @param {string} cause */
  #show(course, cause) {
    this.course = course;
    showPosition(cause);
  }

  /** @param {number} cursor @param {Course} [course] */
  seek(cursor, course = this.course) {
    takeOver();
    closeSheets();
    this.#show({ ...course, cursor }, "other");
  }

  /** @param {number} index Shows one of the study's lines. @param {number} cursor */
  showLine(index, cursor) {
    this.friend = this.study.lines[index].friend;
    this.seek(cursor, this.#line(index));
  }

  /** @param {number} index */
  #line = (index) => courseOf(this.study, this.study.lines[index], 0);

  /** @param {Step} step An action follows a line that has it, or else starts a branch. */
  take(step) {
    const moved = { ...after(this.course, step), jumps: [] };
    if (moved.actions === this.course.actions) return this.#show(moved, step.step);
    const lines = [this.course, ...this.study.lines.map((_, index) => this.#line(index))];
    const known = lines.find(({ actions }) => shared(moved.actions, actions) === moved.cursor);
    if (known !== this.course) this.friend = null;
    this.#show({ ...(known ?? moved), cursor: moved.cursor }, step.step);
    if (!known) this.#keep(moved.actions.join(" "));
  }

  /** @param {string} branch */
  #keep(branch) {
    this.#keeping = this.#keeping.then(async () => {
      const { study, error } = await send({
        do: "study",
        game: this.study.game,
        is_agreed: true,
        branch,
      });
      this.study = study ?? this.study;
      change(error && { remark: say(error) });
    });
  }

  close() {
    change({ studio: null, sheets: [], watching: null });
    showPosition("back");
  }

  /** Opens at the turning point of the round in view, or else the first, until the player acts. */
  async followReview() {
    const { round } = state.position;
    let { turn } = state;
    while (state.studio === this && (this.review?.improving ?? true)) {
      const { review, error } = await send({ do: "review", game: this.study.game });
      if (state.studio !== this || !review) return change(error && { remark: say(error) });
      this.review = review;
      const lost = review.rounds.filter((each) => each.turning_point !== null);
      const turning = (lost.find((each) => each.round === round) ?? lost[0])?.turning_point;
      const isIdle =
        !this.friend && turn === state.turn && state.want === "aids" && !state.sheets.length;
      if (isIdle && turning != null && turning !== this.course.cursor) {
        this.seek(turning);
        turn = state.turn;
      }
      change();
      await sleep(POLL_MILLISECONDS);
    }
  }

  #timeline() {
    const { actions, cursor } = this.course;
    if (this.#counted?.actions !== actions)
      this.#counted = {
        actions,
        homes: layoutsOf(this.course).map((layout) => homeOf(layout).length),
      };
    const [total, fork] = [
      Math.max(...this.#counted.homes) * 1.2 + 1,
      shared(actions, split(this.study.lines[0].actions)),
    ];
    /** @param {string} name @param {number[]} places */
    const uprights = (name, places) =>
      el("path", { class: name, d: places.map((at) => `M${at} 0V${total}`).join("") });
    const homes = this.#counted.homes.map((home, at) => `L${at} ${total - home}`).join("");
    const winnable = this.review?.verdicts
      .slice(0, fork)
      .map((verdict, at) => (verdict === "won" ? `M${at} 0h1` : ""));
    const turnings = this.review?.rounds.flatMap(({ turning_point: at }) =>
      at !== null && at < fork ? at : [],
    );
    const slider = {
      ...{ type: "range", min: 0, max: actions.length, value: cursor },
      "aria-label": t("Timeline: the cards home, move by move"),
      onInput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        this.seek(target.valueAsNumber),
    };
    const length = Math.max(1, actions.length);
    const span = length * (1 + 2 * TIMELINE_MARGIN);
    /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
    const follow = ({ currentTarget, pointerId, clientX }) => {
      if (!currentTarget.hasPointerCapture(pointerId)) return;
      const { x, width } = currentTarget.getBoundingClientRect();
      const at = Math.round(((clientX - x) / width) * span - length * TIMELINE_MARGIN);
      const nearest = Math.max(0, Math.min(at, actions.length));
      if (nearest !== this.course.cursor) this.seek(nearest);
    };
    // iOS drags a range input only by its thumb, which cannot be seen here.
    const dragging = {
      /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
      onPointerDown(event) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      },
      onPointerMove: follow,
      onClick: () => find("#timeline input")?.focus({ preventScroll: true }),
    };
    const box = {
      viewBox: `${-length * TIMELINE_MARGIN} 0 ${span} ${total}`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    };
    return el(
      "div",
      { id: "timeline", "data-caption": t("Cards home"), "data-repeats": "", ...dragging },
      el("input", slider),
      el(
        "svg",
        box,
        el("path", { class: "homes", d: `M0 ${total}${homes}V${total}` }),
        el("path", { class: "winnable", d: winnable?.join("") ?? "" }),
        uprights(
          "rounds",
          actions.flatMap((action, at) => (isRedeal(action) ? at + 1 : [])),
        ),
        uprights("turning", turnings ?? []),
        uprights("cursor", [cursor]),
      ),
    );
  }

  #moves() {
    const { actions, cursor } = this.course;
    let number = 0;
    const buttons = actions.map((action, at) => {
      const [card, cell] = action.split("@");
      const label = cell
        ? [`${++number}. `, rich(cardSymbol(card))]
        : isRedeal(action)
          ? t("Redeal")
          : t("Give up");
      const isShown = at + 1 === cursor;
      return button(label, () => this.seek(at + 1), {
        class: classes({ wide: !cell }),
        tabIndex: isShown || !(at || cursor) ? 0 : -1,
        "aria-current": isShown,
        ref: isShown ? keepInView : null,
      });
    });
    return el("aside", { id: "move-list", "aria-label": t("Moves") }, buttons);
  }

  /** @param {Review["rounds"][number]} round */
  #round({ round, cursor, turning_point, words, way }) {
    const game = this.#line(0);
    const actions = split(way ?? "");
    const better = () => {
      this.friend = null;
      this.seek(shared(actions, game.actions), { ...game, actions });
    };
    return el(
      "section",
      {},
      entry(`round-${round}`, {
        picture: "on",
        label: words ? say(words) : t("Round {round}", { round }),
        run: () => this.showLine(0, cursor),
      }),
      el(
        "div",
        { class: "buttons" },
        turning_point !== null &&
          button(t("Where the win was lost"), () => this.showLine(0, turning_point), {
            "data-key": "turning-point",
          }),
        way && button(t("A better way"), better, { "data-key": "way" }),
      ),
    );
  }

  #showLines() {
    openSheet("lines", () => {
      const lines = this.study.lines.map(({ name, ending, fork, actions }, index) => {
        const run = () =>
          this.showLine(index, index ? Math.min(fork + 1, split(actions).length) : fork);
        const isShown = actions === this.course.actions.join(" ");
        return entry(
          `line-${index}`,
          { picture: "lines", label: say(name), note: rich(say(ending)), run },
          { "aria-current": isShown },
        );
      });
      const rounds = this.review?.rounds.map((round) => this.#round(round));
      return {
        title: t("Rounds and branches"),
        body: [
          lines,
          rounds,
          (this.review?.improving ?? true) && note(t("The coach is going through the game…")),
        ],
      };
    });
  }

  draw() {
    const name = el(
      "div",
      { id: "name" },
      el("h1", {}, this.friend ? say(this.study.lines[this.friend].name) : t("Study")),
      el("p", {}, say(this.study.name)),
    );
    const tools = [
      tool("undo", { ...commands.undo, label: () => t("Back") }, "back"),
      tool("redo", { ...commands.redo, label: () => t("Forward") }, "on"),
      tool("hint"),
      tool("lines", { label: () => t("Branches"), run: () => this.#showLines() }),
    ];
    return {
      header: [commandButton("leave", { class: "primary" }), name, figures()],
      timeline: this.#timeline(),
      moves: this.#moves(),
      tools,
    };
  }
}

/**
 * @param {number} [line] Another than the game's own opens at its start.
 * @param {boolean} [is_agreed] That it counts as the coach's help.
 */
export async function openStudy(line = 0, is_agreed) {
  takeOver();
  const reply = await withTable(() => send({ do: "study", game: state.view.game, is_agreed }));
  const { study, confirm } = reply ?? {};
  if (confirm)
    showQuestion(
      "study",
      commands.study.label,
      () => say(confirm),
      () => openStudy(line, true),
    );
  if (!study) return;
  const studio = new Studio(
    study,
    Math.min(state.course.cursor, split(study.lines[0].actions).length),
  );
  change({ studio, sheets: [], watching: null });
  showPosition("other");
  studio.followReview();
  if (line) studio.showLine(line, 0);
}
