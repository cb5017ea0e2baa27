// Under the table, a lane for each gap: the card that it takes, large, and the chain that follows.
/** @import {Move} from "../rules.js" */
import { el } from "../dom.js";
import { clearChoice, pick, playMove } from "../play/picking.js";
import { CHAIN_STEP, forwards, lesson } from "../play/planning.js";
import { chainFrom, gapRule, homeOf, play } from "../rules.js";
import { change, shownCourse, state } from "../state.js";
import { aloud, cardName, placeName, t } from "../words.js";
import { badge } from "./board.js";
import { button, measuring, smallCard } from "./parts.js";

const LANE_PIXELS = {
  least: 44,
  enough: 54,
  alone: 72,
  most: 108,
  space: 6,
  narrowest: 120,
  widest: 520,
  forWords: 84,
};
const ENDS = { won: "★", dead: "✕", choice: "…", back: "✕" };
const measure = measuring("chains");

/** The fewest columns in which the lanes are tall enough, or else those that make them tallest. */
function arrangement() {
  const { least, enough, most, space, narrowest, widest, forWords } = LANE_PIXELS;
  const { chains, dock = chains } = state.room;
  const ways = [1, 2, 4].map((columns) => {
    const across = (chains.width + space) / columns - space;
    /** @param {number} height */
    const down = (height) => Math.min(most, across / 2.6, ((height + space) * columns) / 4 - space);
    // Judged by the whole dock, so that the lanes do not change places when the banner speaks.
    return {
      columns,
      across,
      down: down(chains.height),
      isRoomy: down(dock.height - forWords) >= enough,
    };
  });
  const usable = ways.filter(
    ({ columns, across, down }) =>
      down >= least && across >= narrowest && (across <= widest || columns === 4),
  );
  return usable.find(({ isRoomy }) => isRoomy) ?? usable.at(-1);
}

/** @param {Move} move @param {Record<number, string>} lit @param {boolean} [isAlone] It stands for every move of its card. */
function head(move, lit, isAlone) {
  const { position, advice } = state;
  const marks = advice?.marks.filter(({ card, to }) => card === move.card && to === move.to) ?? [];
  const from = position.cells.indexOf(move.card);
  const goes = t("to {cell}", { cell: placeName(move.to, position.width) });
  const look = from in lit && move.to in lit ? "lit" : "playable";
  // As on the table, it is asked about first if it is home, or if its gap is in doubt.
  const run = () => (isAlone || position.home.includes(move.card) ? pick(from) : playMove(move));
  return button([smallCard(move.card, look), badge(marks)], run, {
    class: "head",
    "data-plays": move.card,
    "aria-label": isAlone ? cardName(move.card) : `${cardName(move.card)}, ${goes}`,
  });
}

/** @param {Move} move @param {number} room How many small cards fit. */
function tail(move, room) {
  const { position, looking } = state;
  const { moves, end } = chainFrom(position, move);
  const home = homeOf(moves.reduce(play, position));
  const shown = moves.slice(1, room);
  const more = moves.length - 1 - shown.length;
  const isShown = looking?.card === move.card && !looking.isHovered;
  function look() {
    clearChoice();
    if (!isShown) change({ looking: move });
  }
  const parts = [
    shown.map(({ card }) => smallCard(card, home.includes(card) ? "home" : "")),
    // The last place is a pile of the cards that do not fit, or the gap that the chain leaves.
    el(
      "span",
      { class: `paper small ${more ? "pile" : "gap"} ${end}` },
      more ? `+${more}` : ENDS[end],
    ),
  ];
  const label = aloud(forwards(position, move).words);
  return button(parts, look, { class: "tail", "aria-label": label, "aria-pressed": isShown });
}

/** @param {number} gap @param {number} room @param {Record<number, string>} lit */
function lane(gap, room, lit) {
  const { position } = state;
  const into = (/** @type {number} */ each) => position.marked.filter(({ to }) => to === each);
  const cardsOf = (/** @type {number} */ each) => String(into(each).map(({ card }) => card));
  const moves = into(gap);
  // Gaps that take the same cards, as those of column 1 do, share the first of their lanes.
  const alike = state.lanes.filter((each) => cardsOf(each) === cardsOf(gap));
  if (moves.length && alike[0] !== gap) return el("div");
  if (moves.length) {
    const parts = [
      moves.map((move) => head(move, lit, alike.length > 1)),
      moves.length === 1 && tail(moves[0], room),
    ];
    return el("div", { class: "lane" }, ...parts);
  }
  const rule = gapRule(position, gap);
  return el("div", { class: "lane idle" }, rule.code.startsWith("dead") && t("Dead gap"));
}

/** @param {Record<number, string>} lit */
export function drawChains(lit) {
  const { position, room, lanes } = state;
  const attributes = {
    id: "chains",
    ref: measure,
    role: "group",
    "aria-label": t("Each gap's chain"),
  };
  const isShown =
    room.chains?.height >= LANE_PIXELS.least && position.moves.length && !shownCourse().isPaused;
  if (!isShown) return el("div", attributes);
  // A chain means nothing until the lesson has shown one.
  const way = !(lesson() && state.settings.lesson_step < CHAIN_STEP) && arrangement();
  if (!way) {
    // Only the cards that can move.
    const inLanes = lanes.flatMap((gap) => position.marked.filter(({ to }) => to === gap));
    const moves = [...new Map(inLanes.map((move) => [move.card, move])).values()];
    const style = `--lane:${Math.min(room.chains.height, LANE_PIXELS.alone)}px`;
    const fits = moves.length * LANE_PIXELS.least <= room.chains.width;
    return el(
      "div",
      { ...attributes, style },
      fits &&
        el(
          "div",
          { class: "lane bare" },
          moves.map((move) => head(move, lit, true)),
        ),
    );
  }
  const { columns, across, down } = way;
  const cards = Math.max(
    1,
    Math.floor((across - Math.max(LANE_PIXELS.least, down * 0.8) - 4) / (down * 0.47 + 3)),
  );
  const style = `--lanes:${columns};--lane:${down}px`;
  return el(
    "div",
    { ...attributes, style },
    lanes.map((gap) => lane(gap, cards, lit)),
  );
}
