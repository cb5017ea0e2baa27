// New game, and the lists behind it.
/** @import {Day, ProgressView, Start} from "../types.js" */
import { classes, el, sleep, upTo } from "../dom.js";
import { isSettled, openGame, send } from "../play/session.js";
import { button, iconButton, rich, progress as waiting, waitingWords } from "../screen/parts.js";
import { openSheet } from "../screen/sheets.js";
import { change, state } from "../state.js";
import { dateText, language, say, sayAll, sayTitle, t } from "../words.js";
import { showOwnCards } from "./cards.js";
import { entry, fan, field, folded, LEADING, medal, note, stack, tiles } from "./controls.js";
import { streakLine } from "./ending.js";
import { gamePicture, showGameChooser } from "./rules.js";
import { showShare } from "./share.js";

const CHAPTER = 20;
const A_MONDAY = 20;

/** @type {ProgressView | undefined} */
let progress;
/** @type {string | undefined} */
let month;

/** @param {Start} start */
const begin = (start) => openGame({ do: "new", start });

/** @param {string} name */
const picking = (name) => () => begin({ by: "pick", name });

/** Keeps the lists true while they are open: the rules may change, and so may the day. */
async function followProgress() {
  const [sheet] = state.sheets.slice(-1);
  let known = "";
  while (state.sheets.includes(sheet)) {
    const about = `${state.settings.rules} ${month} ${new Date().toDateString()}`;
    if (about !== known && isSettled()) {
      const reply = await send({ do: "progress", month });
      [known, progress] = [about, reply.progress];
      change(reply.error && { fault: reply.error });
    }
    await sleep(50);
  }
}

/** @param {string} name @param {() => string} title @param {(progress: ProgressView) => import("../dom.js").Child} body */
function openList(name, title, body) {
  openSheet(name, () => ({
    title: title(),
    body: progress ? body(progress) : waiting(waitingWords(), null),
  }));
}

/** @param {string} kind */
function tally(kind) {
  const { won = [], total } = progress?.lists[kind] ?? {};
  return won.length > 0 && `✓ ${won.length}/${total}`;
}

export function showNewGame() {
  [progress, month] = [undefined, undefined];
  openSheet("new", () => {
    const rules = progress?.rules ?? state.games[state.settings.rules];
    const level = progress?.level
      ? t("At your level: {level}", { level: progress.level })
      : t("A deal that can be won");
    const today = progress?.calendar.today.medal && "✓";
    const game = {
      picture: gamePicture(state.settings.rules),
      label: rules ? sayTitle(rules.title) : t("Game"),
    };
    const body = [
      stack(
        entry(
          "next",
          { picture: fan("JS", "QH", "KC"), label: t("Play"), note: level, run: picking("next") },
          LEADING,
        ),
        entry("rules", { ...game, note: t("Choose another game"), run: showGameChooser }),
      ),
      tiles(
        entry("daily", {
          picture: "calendar",
          label: t("Deal of the day"),
          note: today,
          run: showCalendar,
        }),
        entry("puzzles", {
          picture: "puzzle",
          label: t("Puzzles"),
          note: tally("puzzle"),
          run: showPuzzles,
        }),
        entry("cards", { picture: "cards", label: t("With my own cards"), run: showOwnCards }),
        entry("more", { picture: "redeal", label: t("Other deals"), run: showOtherDeals }),
      ),
    ];
    return { title: t("New game"), body };
  });
  followProgress();
}

function showOtherDeals() {
  let number = "";
  /** @param {"deal" | "pysol"} by */
  const numbered = (by) => () => begin({ by, number: number.trim() });
  const input = {
    name: "deal",
    inputMode: "numeric",
    onInput(/** @type {{target: HTMLInputElement}} */ { target }) {
      number = target.value;
    },
    onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && numbered("deal")(),
  };
  openList(
    "deals",
    () => t("Other deals"),
    ({ rules }) => {
      const levels = rules.has_levels
        ? { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") }
        : { winnable: t("Winnable in one round") };
      const entries = Object.entries(levels).map(([kind, label]) =>
        entry(kind, { label, note: tally(kind), run: picking(kind) }),
      );
      return [
        note(sayTitle(rules.title)),
        el("div", { class: "tiles three" }, entries),
        entry("random", { picture: "redeal", label: t("Random deal"), run: picking("random") }),
        field(t("A deal by its number"), el("input", input)),
        el(
          "div",
          { class: "buttons" },
          button(t("Open this deal"), numbered("deal"), { "data-key": "deal" }),
          button(t("It is a PySolFC number"), numbered("pysol"), { "data-key": "pysol" }),
        ),
      ];
    },
  );
}

/** @param {ProgressView["lists"][string]} list @param {number} index */
function chapter({ total, won }, index) {
  const numbers = upTo(Math.min(CHAPTER, total - index * CHAPTER)).map(
    (at) => index * CHAPTER + at + 1,
  );
  const solved = numbers.filter((number) => won.includes(number));
  const buttons = numbers.map((number) =>
    button([number, solved.includes(number) && "✓"], picking(`puzzle-${number}`), {
      class: classes({ done: solved.includes(number) }),
      "data-key": `puzzle-${number}`,
    }),
  );
  const label = [
    t("Chapter {number}", { number: index + 1 }),
    el("small", {}, ` · ${solved.length}/${numbers.length}`),
  ];
  return folded(label, el("div", { class: "numbers" }, buttons));
}

function showPuzzles() {
  openList(
    "puzzles",
    () => t("Puzzles"),
    ({ rules, lists: { puzzle }, lessons, turning_points }) => {
      const next = puzzle.total
        ? t("Puzzle {number}", { number: puzzle.next })
        : t("Endgame puzzle");
      const taught = lessons.map(({ pick, title, words, is_done }) =>
        entry(pick, {
          picture: is_done ? "done" : "on",
          label: say(title),
          note: rich(say(words)),
          run: picking(pick),
        }),
      );
      const own = {
        picture: "study",
        label: t("Your turning points"),
        note: String(turning_points),
      };
      return [
        entry(
          "puzzle",
          { picture: "puzzle", label: next, note: sayTitle(rules.title), run: picking("puzzle") },
          LEADING,
        ),
        turning_points > 0 && entry("turning-point", { ...own, run: picking("turning-point") }),
        el(
          "div",
          {},
          folded(
            [
              t("Lessons in strategy"),
              el(
                "small",
                {},
                ` · ${lessons.filter((each) => each.is_done).length}/${lessons.length}`,
              ),
            ],
            taught,
          ),
          upTo(Math.ceil(puzzle.total / CHAPTER)).map((index) => chapter(puzzle, index)),
        ),
      ];
    },
  );
}

/** @param {Day} day */
function aboutDay({ date, medal: metal, words, button: label, start, game }) {
  return el(
    "div",
    { class: "stack centred" },
    metal && medal(metal),
    el("p", { role: "status" }, el("b", {}, dateText(date)), "\n", sayAll(words)),
    el(
      "div",
      { class: "buttons" },
      label &&
        start &&
        button(say(label), () => begin(start), { class: "primary", "data-key": "play" }),
      game && button(t("Share"), () => showShare(game), { "data-key": "share" }),
    ),
  );
}

function showCalendar() {
  /** @type {Day | undefined} */
  let picked;
  openList(
    "daily",
    () => t("Deal of the day"),
    ({ calendar }) => {
      const { days, today, previous, next } = calendar;
      const [chosen, first] = [picked ?? today, new Date(`${calendar.month}-01T12:00`)];
      const weekdays = upTo(7).map((each) =>
        el(
          "small",
          { "aria-hidden": "true" },
          new Date(2026, 3, A_MONDAY + each).toLocaleDateString(language(), { weekday: "narrow" }),
        ),
      );
      const buttons = days.map((day, index) => {
        function choose() {
          picked = day;
          change();
        }
        return button([index + 1, day.medal ? medal(day.medal) : day.is_begun && "…"], choose, {
          class: classes({ late: day.is_late }),
          style: index ? "" : `grid-column-start:${first.getDay() || 7}`,
          disabled: !day.start,
          "data-key": day.date,
          "aria-label": `${dateText(day.date)} ${sayAll(day.words)}`,
          "aria-current": day.date === today.date && "date",
          "aria-pressed": day.date === chosen.date,
        });
      });
      /** @param {string} name @param {string} label @param {string | null} to */
      function turn(name, label, to) {
        function run() {
          month = to ?? undefined;
        }
        return iconButton(name, label, run, { disabled: !to, "data-repeats": "" });
      }
      const heading = el(
        "div",
        { class: "beside centred" },
        turn("back", t("Earlier month"), previous),
        el("h3", {}, first.toLocaleDateString(language(), { month: "long", year: "numeric" })),
        turn("on", t("Later month"), next),
      );
      return [
        el(
          "div",
          { class: "stack centred" },
          calendar.remark ? el("p", {}, say(calendar.remark)) : note(sayTitle(calendar.title)),
          aboutDay(chosen),
          streakLine(calendar.streak),
        ),
        stack(heading, el("div", { class: "days" }, weekdays, buttons)),
      ];
    },
  );
}
