// Under the table, a lane for each gap: the card that it takes, large, and the chain that follows.
/** @import {Move} from "../rules.js" */
import { el } from "../dom.js";
import { clearChoice, pick, playMove } from "../play/picking.js";
import { forwards } from "../play/planning.js";
import { chainFrom, gapRule, homeOf, play } from "../rules.js";
import { change, shownCourse, state } from "../state.js";
import { aloud, cardName, placeName, say, t } from "../words.js";
import { badge } from "./board.js";
import { button, measuring, smallCard } from "./parts.js";

const LANE_PIXELS = { least: 44, enough: 62, most: 108, space: 6 };
const ENDS = { won: "★", dead: "✕", choice: "?", back: "✕" };
const measure = measuring("chains");

/** The fewest columns in which the lanes are tall enough, or else those that make them tallest. */
function arrangement() {
  const [{ width, height }, { enough, most, space }] = [state.room.chains, LANE_PIXELS];
  const ways = [1, 2, 4].map((columns) => {
    const across = (width + space) / columns - space;
    return { columns, across, down: Math.min(most, ((height + space) * columns) / 4 - space) };
  });
  const usable = ways.filter(({ across }) => across >= 3 * LANE_PIXELS.least);
  return usable.find(({ down }) => down >= enough) ?? usable.at(-1);
}

/** @param {Move} move @param {Record<number, string>} lit */
function head(move, lit) {
  const { position, advice } = state;
  const marks = advice?.marks.filter(({ card, to }) => card === move.card && to === move.to) ?? [];
  const from = position.cells.indexOf(move.card);
  const look = from in lit && move.to in lit ? "lit" : "playable";
  // A card that is home is asked about first, as on the table.
  const run = () => (position.home.includes(move.card) ? pick(from) : playMove(move));
  return button([smallCard(move.card, look), badge(marks)], run, {
    class: "head",
    "data-plays": move.card,
    "aria-label": `${cardName(move.card)}, ${t("to {cell}", { cell: placeName(move.to, position.width) })}`,
  });
}

/** @param {Move} move @param {number} room How many cards fit. */
function tail(move, room) {
  const { position, looking } = state;
  const { moves, end } = chainFrom(position, move);
  const home = homeOf(moves.reduce(play, position));
  const shown = moves.slice(1, moves.length > room + 1 ? room : undefined);
  const more = moves.length - 1 - shown.length;
  const isShown = looking?.card === move.card && !looking.isHovered;
  function look() {
    clearChoice();
    if (!isShown) change({ looking: move });
  }
  const parts = [
    shown.map(({ card }) => smallCard(card, home.includes(card) ? "home" : "")),
    el("i", {}, more ? `+${more} ` : "", ENDS[end]),
  ];
  const label = aloud(forwards(position, move).words);
  return button(parts, look, { class: "tail", "aria-label": label, "aria-pressed": isShown });
}

/** @param {number} gap @param {number} room @param {Record<number, string>} lit */
function lane(gap, room, lit) {
  const { position } = state;
  const moves = position.marked.filter(({ to }) => to === gap);
  if (moves.length) {
    const parts = [
      moves.map((move) => head(move, lit)),
      moves.length === 1 && tail(moves[0], room),
    ];
    return el("div", { class: "lane" }, ...parts);
  }
  const rule = gapRule(position, gap);
  const label = aloud(say(rule));
  const sign = rule.code.startsWith("dead") ? "✕" : "–";
  return el("div", { class: "lane idle", role: "img", "aria-label": label }, sign);
}

/** @param {Record<number, string>} lit */
export function drawChains(lit) {
  const { position, room, lanes } = state;
  const way =
    room.chains && position.moves.length && !shownCourse().isPaused ? arrangement() : null;
  const attributes = {
    id: "chains",
    ref: measure,
    role: "group",
    "aria-label": t("Each gap's chain"),
  };
  if (!way || way.down < LANE_PIXELS.least) return el("div", attributes);
  const { columns, across, down } = way;
  const cards = Math.max(1, Math.floor((across - down * 0.7 - 34) / (down * 0.46 + 2)));
  const style = `--lanes:${columns};--lane:${down}px`;
  return el(
    "div",
    { ...attributes, style },
    lanes.map((gap) => lane(gap, cards, lit)),
  );
}
