// How a change of position looks and sounds, beyond the cards' own glide.
/** @import {Position} from "../game/history.js" */
/** @import {Cells} from "../types.js" */
/** @import {Tune} from "./sound.js" */
import { useLayoutEffect, useRef } from "../../vendor/preact.js";
import { isRedeal } from "../game/history.js";
import { moveOf, runsOf } from "../game/rules.js";
import { find } from "../lib/html.js";
import { lastChange, position, shownHistory } from "../state/game.js";
import { placeOnScreen } from "../state/orientation.js";
import { glideTime } from "../state/settings.js";
import { playSound } from "./sound.js";

const AT_REST = { transform: "none" };

/**
 * Moves cards about and back to rest. All begin and end together, since each start or end makes
 * the browser sort its layers again.
 * @param {Cells} cards
 * @param {number} glides How long it lasts.
 * @param {(index: number, share: number) => Keyframe[]} motion `share` runs from 0 to 1 over the cards.
 * @returns {Animation[]}
 */
function animate(cards, glides, motion) {
  if (!glideTime.value) return [];
  return cards.flatMap((card, order) => {
    const paper = card && find(`#table .card[data-name="${card}"] .paper`);
    if (!paper) return [];
    const frames = motion(position.value.cells.indexOf(card), order / cards.length);
    return paper.animate([...frames, AT_REST], glides * glideTime.value);
  });
}

/** @param {Cells} cards They fly out from a pile at the bottom of the table. */
function deal(cards) {
  const last = placeOnScreen(position.value.cells.length - 1);
  for (const glide of find("#table .cards")?.getAnimations({ subtree: true }) ?? []) glide.finish();
  return animate(cards, 4.5, (index, share) => {
    const place = placeOnScreen(index);
    const [x, y] = [last.x / 2 - place.x, last.y - place.y];
    const transform = `translate(${x * 106}%, ${y * 110}%) rotate(${((index * 7) % 11) - 5}deg)`;
    const offset = share * 0.65;
    return [
      { transform },
      { transform, offset, easing: "ease-out" },
      { ...AT_REST, offset: offset + 0.34 },
    ];
  });
}

/**
 * The cards take a pose, one after another along their rows.
 * @param {Cells} cards
 * @param {string} transform
 * @param {number} glides
 */
function wave(cards, transform, glides) {
  const { width } = position.value;
  return animate(cards, glides, (index) => {
    const offset = 0.2 + (0.35 * (index % width)) / width;
    const poses = [AT_REST, { transform }, AT_REST];
    return [
      AT_REST,
      ...poses.map((pose, at) => ({ ...pose, offset: offset + at * 0.2, easing: "ease-in-out" })),
    ];
  });
}

/**
 * Starts the motion that suits a change.
 * @param {string} cause
 * @param {Position | null} before
 * @returns {{tune: Tune, motions: Animation[]}}
 */
function react(cause, before) {
  const { cells, width, home, status } = position.value;
  const wasHome = (/** @type {string | null} */ card) => card && before?.home.includes(card);
  if (cause === "deal" && !shownHistory.value.cursor) return { tune: "deal", motions: deal(cells) };
  if (isRedeal(cause))
    return { tune: "deal", motions: deal(cells.filter((card) => !wasHome(card))) };
  const move = moveOf(cause, width);
  if (!move) return { tune: cause === "undo" ? "undo" : "move", motions: [] };
  if (status === "won")
    return { tune: "won", motions: wave(cells, "translateY(-22%) rotate(4deg)", 6) };
  const row = Math.floor(move.to / width);
  if (runsOf(position.value)[row] === width - 1) {
    const cards = cells.slice(row * width, (row + 1) * width);
    return { tune: "row", motions: wave(cards, "translateY(-14%)", 4.5) };
  }
  const arrived = home.filter((card) => !wasHome(card));
  return { tune: arrived.length ? "home" : "move", motions: wave(arrived, "scale(1.14)", 3) };
}

/** For the board: reacts to each new position once it is drawn. */
export function useMotion() {
  const running = useRef(/** @type {Animation[]} */ ([]));
  const change = lastChange.value;
  useLayoutEffect(() => {
    const { cause, before } = change;
    if (cause === "pause" || cause === "resume") return;
    for (const motion of running.current) motion.cancel();
    const { tune, motions } = react(cause, before);
    running.current = motions;
    // A browser plays no sound before the first tap.
    if (before) playSound(tune);
  }, [change]);
}
