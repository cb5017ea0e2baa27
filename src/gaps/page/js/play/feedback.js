// How a change of position looks, sounds and is told, beyond the cards' own glide.
/** @import {Position} from "../course.js" */
import { isRedeal } from "../course.js";
import { find, sleep } from "../dom.js";
import { moveOf, ROWS, runsOf } from "../rules.js";
import { announce, change, shownCourse, state } from "../state.js";
import { cardSymbol, placeName, t } from "../words.js";

/** @type {Record<string, number>} */
const GLIDE_MILLISECONDS = { slow: 520, normal: 240, fast: 110, none: 0 };
// Longer than a repeated tap, which must not land on the ending's buttons.
const ENDING_MILLISECONDS = 900;
/** @type {Record<string, [number, ...number[]]>} Seconds between notes, then pitches in hertz. */
const TUNES = {
  move: [0.05, 196],
  undo: [0.05, 147],
  home: [0.07, 523, 784],
  row: [0.08, 523, 659, 784, 1047],
  deal: [0.045, 196, 220, 196, 247, 220, 262, 247, 294, 262, 330],
  won: [0.13, 523, 659, 784, 1047, 784, 1047, 1319],
};
const AT_REST = { transform: "none" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {AudioContext | undefined} */
let audio;
/** @type {Animation[]} */
const running = [];

export const glideTime = () =>
  reducedMotion.matches ? 0 : (GLIDE_MILLISECONDS[state.settings.speed] ?? 0);

/** @param {string} tune */
function playSound(tune) {
  if (!state.settings.sound) return;
  audio ??= new AudioContext();
  // iOS leaves it "interrupted" after the app was hidden.
  if (audio.state !== "running") audio.resume();
  const [pause, ...pitches] = TUNES[tune];
  for (const [index, frequency] of pitches.entries()) {
    const [start, length] = [audio.currentTime + index * pause, pause * 3];
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.09, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/**
 * All begin and end together, since each start or end makes the browser sort its layers again.
 * @param {(string | null)[]} cards
 * @param {number} glides How long it lasts.
 * @param {(index: number, share: number) => Keyframe[]} motion `share` runs from 0 to 1 over the cards.
 */
function animate(cards, glides, motion) {
  for (const [order, card] of cards.entries()) {
    const paper = card && glideTime() && find(`#table .card[data-name="${card}"] .paper`);
    if (!paper) continue;
    const frames = motion(state.position.cells.indexOf(card), order / cards.length);
    running.push(paper.animate([...frames, AT_REST], glides * glideTime()));
  }
}

/** @param {(string | null)[]} cards They fly out from a pile on the bottom row. */
function deal(cards) {
  const { width } = state.position;
  for (const glide of find("#table .cards")?.getAnimations({ subtree: true }) ?? []) glide.finish();
  animate(cards, 4.5, (index, share) => {
    const [x, y] = [(width - 1) / 2 - (index % width), ROWS - 1 - Math.floor(index / width)];
    const transform = `translate(${x * 106}%, ${y * 110}%) rotate(${((index * 7) % 11) - 5}deg)`;
    const offset = share * 0.65;
    return [
      { transform },
      { transform, offset, easing: "ease-out" },
      { ...AT_REST, offset: offset + 0.34 },
    ];
  });
}

/** @param {Element | null} board It has just come onto the page. */
export function dealFirst(board) {
  if (board && !shownCourse().cursor) deal(state.position.cells);
}

/** @param {(string | null)[]} cards @param {string} transform @param {number} glides */
function wave(cards, transform, glides) {
  animate(cards, glides, (index) => {
    const offset = 0.2 + (0.35 * (index % state.position.width)) / state.position.width;
    const poses = [AT_REST, { transform }, AT_REST];
    return [
      AT_REST,
      ...poses.map((pose, at) => ({ ...pose, offset: offset + at * 0.2, easing: "ease-in-out" })),
    ];
  });
}

/** @param {string} cause @param {Position} before @returns {string} Its tune. */
function move(cause, before) {
  const { cells, width, home, status } = state.position;
  const played = moveOf(cause, width);
  const isFresh = cause === "deal" && !shownCourse().cursor;
  if (isFresh || isRedeal(cause)) {
    deal(isFresh ? cells : cells.filter((card) => !before.home.includes(card)));
    return "deal";
  }
  if (!played) return cause === "undo" ? "undo" : "move";
  const row = Math.floor(played.to / width);
  if (status === "won") {
    wave(cells, "translateY(-22%) rotate(4deg)", 6);
    return "won";
  }
  if (runsOf(state.position)[row] === width - 1) {
    wave(cells.slice(row * width, (row + 1) * width), "translateY(-14%)", 4.5);
    return "row";
  }
  const arrived = home.filter((card) => !before.home.includes(card));
  wave(arrived, "scale(1.14)", 3);
  return arrived.length ? "home" : "move";
}

/** @param {string} cause @param {Position} before */
export async function feedBack(cause, before) {
  if (cause === "pause" || cause === "resume") return;
  const { turn, position } = state;
  const { cells, width, round, home } = position;
  const played = moveOf(cause, width);
  const standing = { round, home: home.length, total: cells.length - ROWS };
  announce(
    played
      ? t("{card} moved to {cell}.", {
          card: cardSymbol(played.card),
          cell: placeName(played.to, width),
        })
      : t("Round {round}, {home} of {total} home.", standing),
  );
  for (const animation of running.splice(0)) animation.cancel();
  // The redraw is due first.
  await null;
  if (turn !== state.turn) return;
  const tune = move(cause, before);
  if (before.cells) playSound(tune);
  if (!position.isOver || state.studio || ["deal", "back"].includes(cause)) return;
  await sleep(ENDING_MILLISECONDS + glideTime() * 3);
  if (turn === state.turn) change({ isEndingDue: true });
}
