// The table. Cells stay where they are and take all input; cards glide above them.
/** @import {Shape} from "../art/faces.js" */
/** @import {Mark} from "../types.js" */
import { cardFace } from "../art/faces.js";
import { classes, el, upTo } from "../dom.js";
import { dealFirst } from "../play/feedback.js";
import { boardGestures } from "../play/gestures.js";
import { take } from "../play/session.js";
import { cardsFor, gapRule, ROWS } from "../rules.js";
import { change, shownCourse, state } from "../state.js";
import { aloud, cardName, placeName, say, t } from "../words.js";
import { button, measuring, smallCard } from "./parts.js";

const ACES_WIDTH = 0.7;
const NARROW_PIXELS = 46;
const PIPS_PIXELS = 72;
/** @type {Record<string, string>} The better verdicts first. */
const SIGNS = { easiest: "★", won: "✓", unknown: "?", lost: "✕" };
const measure = measuring("table");

/** How large the cells are, and which faces suit them. */
function geometry() {
  const { position, room, settings } = state;
  const { width, height } = room.table;
  const columns = position.width + (position.suits ? ACES_WIDTH : 0);
  const x = Math.min(width / columns, height / ROWS / 1.05);
  const y = Math.min(height / ROWS, x * (x < NARROW_PIXELS ? 4.2 : x < PIPS_PIXELS ? 2.2 : 1.6));
  const [spaceX, spaceY] = [Math.max(0.75, x * 0.035), y * 0.05];
  const tall = Math.round((100 * (y - 2 * spaceY)) / (x - 2 * spaceX));
  const isStacked =
    x < NARROW_PIXELS || settings.size === "largest" || (x < PIPS_PIXELS && tall < 150);
  const isBold = x < PIPS_PIXELS || settings.size === "large";
  /** @type {Shape} */
  const shape = { style: isStacked ? "stacked" : isBold ? "bold" : "classic", height: tall };
  const sizes = Object.entries({
    "pitch-x": x,
    "pitch-y": y,
    "space-x": spaceX,
    "space-y": spaceY,
  });
  return { shape, style: sizes.map(([name, pixels]) => `--${name}:${pixels}px`).join(";") };
}

/** @param {Mark[]} marks Of one card or move: its numbers in a plan, or its best verdict. */
export function badge(marks) {
  const signs = marks.map(({ sign }) => sign);
  const verdict = Object.keys(SIGNS).find((each) => signs.includes(each));
  const text = verdict ? SIGNS[verdict] : signs.join(",");
  return text && el("span", { class: `badge ${verdict ?? ""}`, "aria-hidden": "true" }, text);
}

/** @param {number} index While there is a choice, the marks stand on what may be chosen. */
function marksAt(index) {
  const { advice, choice, position } = state;
  const chosen = choice?.moves[index];
  return (advice?.marks ?? []).filter(({ card, to }) =>
    choice ? card === chosen?.card && to === chosen.to : card === position.cells[index],
  );
}

/** @param {number} index @param {Shape} shape */
function hollow(index, { height }) {
  const { position, settings } = state;
  const cards = cardsFor(position, index);
  const isAnyTwo = index % position.width === 0 && cards.length > 1;
  const ghosts = settings.show_wanted ? (isAnyTwo ? ["2?"] : cards) : [];
  const faces = ghosts.map((card) =>
    cardFace(card, { style: "stacked", height: height / ghosts.length }),
  );
  return el("div", { class: "hollow" }, ...faces);
}

/** @param {number} index @param {Shape} shape @param {Record<number, string>} lit */
function cell(index, shape, lit) {
  const { position, choice } = state;
  const [card, marks] = [position.cells[index], marksAt(index)];
  const canMove = position.moves.some((move) => move.card === card || move.to === index);
  const isHome = card && position.home.includes(card);
  const place = placeName(index, position.width);
  const about = card
    ? [cardName(card), place, isHome && t("in a run"), canMove && t("can move")]
    : [t("Gap"), place, aloud(say(gapRule(position, index)))];
  const attributes = {
    class: classes({
      cell: true,
      live: canMove,
      dead: !card && !canMove && position.status !== "won",
      choice: choice?.moves[index],
      lit: index in lit,
    }),
    role: "gridcell",
    tabIndex: index === state.stop % position.cells.length ? 0 : -1,
    "data-index": index,
    "data-card": card ?? "",
    "aria-label": [...about, ...marks.map(({ words }) => aloud(say(words)))]
      .filter(Boolean)
      .join(", "),
    "aria-selected": index === choice?.from,
    onFocus: () => change({ stop: index }),
  };
  const number = lit[index] && el("span", { class: "badge", "aria-hidden": "true" }, lit[index]);
  const isNumbered = Object.values(lit).some(Boolean);
  return el("div", attributes, !card && hollow(index, shape), isNumbered ? number : badge(marks));
}

/** @param {string} name @param {Shape} shape @param {Record<number, string>} lit */
function card(name, shape, lit) {
  const { position, drag, settings } = state;
  const index = position.cells.indexOf(name);
  const [column, row] = [index % position.width, Math.floor(index / position.width)];
  const isDragged = drag?.card === name;
  const offset = isDragged ? ` translate(${drag.x}px, ${drag.y}px)` : "";
  const attributes = {
    key: name,
    class: classes({
      card: true,
      home: position.home.includes(name),
      playable: settings.show_playable && position.marked.some((move) => move.card === name),
      lit: index in lit,
      last: position.last?.card === name,
      dragged: isDragged,
    }),
    "data-name": name,
    style: `transform: translate(${column * 100}%, ${row * 100}%)${offset}`,
  };
  return el("div", attributes, el("div", { class: "paper" }, cardFace(name, shape)));
}

/** @param {Record<number, string>} lit */
function board(lit) {
  const { cells, width, suits, status } = state.position;
  const { shape, style } = geometry();
  const rows = upTo(ROWS).map((row) =>
    el(
      "div",
      { class: "row", role: "row" },
      upTo(width).map((at) => cell(row * width + at, shape, lit)),
    ),
  );
  // In one fixed order, since a card that is moved in the document does not glide.
  const cards = cells.flatMap((name) => name ?? []).sort();
  const isGathering = status === "stuck" || state.sheets.at(-1)?.name === "redeal";
  const look = classes({
    board: true,
    keyed: state.usesKeys,
    pointing: Object.keys(lit).length,
    gathering: isGathering,
  });
  return el(
    "div",
    { class: look, style, ref: dealFirst, "data-status": status, ...boardGestures },
    suits &&
      el(
        "div",
        { class: "aces", "aria-hidden": "true" },
        [...suits].map((suit) => smallCard(`A${suit}`, "home")),
      ),
    el(
      "div",
      { class: "felt" },
      el("div", { class: "grid", role: "grid", "aria-label": t("The table") }, rows),
      el(
        "div",
        { class: "cards", "aria-hidden": "true" },
        cards.map((name) => card(name, shape, lit)),
      ),
    ),
  );
}

/** @param {Record<number, string>} lit */
export function drawTable(lit) {
  const { isPaused } = shownCourse();
  const resume = button(t("Paused. Resume"), () => take("resume"), {
    id: "resume",
    class: "primary",
  });
  return el(
    "div",
    {
      id: "table",
      ref: measure,
      class: classes({ paused: isPaused }),
      style: `--columns:${state.position.width}`,
    },
    state.room.table?.height > 0 && board(lit),
    isPaused && resume,
  );
}
