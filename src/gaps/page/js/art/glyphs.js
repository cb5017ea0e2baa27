// Ranks and suits as paths, so that the cards look the same whatever fonts a device has.
import { html } from "../lib/html.js";

/** @type {Record<string, string>} Centre lines, in a box 20 wide and 30 high. */
const RANKS = {
  A: "M1 30L10 0L19 30M4.5 20H15.5",
  2: "M2 8C2-2.5 18-2.5 18 8C18 15 6 21 2 30H19",
  3: "M2.5 6C4-2 17.5-2 17.5 7C17.5 12 13 14 9 14C14 14 18.5 16.5 18.5 22C18.5 32.5 3 32.5 1.5 23.5",
  4: "M14.5 30V0L1 21H20",
  5: "M17 0H4.5L3 14C8 9 18.5 10.5 18.5 20.5C18.5 32 4 33 1.8 24",
  6: "M17 4.5C13-3.5 1.5-1 1.5 17C1.5 34.5 18.5 33 18.5 20.5C18.5 9 3.5 9 1.7 19",
  7: "M1.5 0H18.5C12 10 8.5 19 7.5 30",
  8: "M10 14C0 14 0 0 10 0C20 0 20 14 10 14C-1.5 14-1.5 30 10 30C21.5 30 21.5 14 10 14Z",
  9: "M3 25.5C7 33.5 18.5 31 18.5 13C18.5-4.5 1.5-3 1.5 9.5C1.5 21 16.5 21 18.3 11",
  10: "M-4 3.5L0 0V30M15.5 0C6 0 6 30 15.5 30C25 30 25 0 15.5 0Z",
  J: "M16 0V21C16 33 2.5 33 2.5 22",
  Q: "M10 0C-3 0-3 30 10 30C23 30 23 0 10 0ZM12 22L20 32",
  K: "M2.5 0V30M18 0L2.5 18M8.5 12L19 30",
};

/** @type {Record<string, string>} Outlines, in a box from -10 to 10. */
const SUITS = {
  H: "M0 10C-3 5-10 1-10-4.5C-10-10.5-2-11.5 0-5C2-11.5 10-10.5 10-4.5C10 1 3 5 0 10Z",
  D: "M0-10.5Q3.5-4.5 8.5 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.5 0Q-3.5-4.5 0-10.5Z",
  S: "M0-11C2.2-6 8.6-2.2 8.6 2.8C8.6 7.2 3.6 7.8 1 5Q1.5 8.4 4 10.2H-4Q-1.5 8.4-1 5C-3.6 7.8-8.6 7.2-8.6 2.8C-8.6-2.2-2.2-6 0-11Z",
  // Its three leaves stand well apart, so that it is not taken for a spade.
  C: "M-.9-1.5A4.4 4.4 0 1 1 .9-1.5L.6 .9L1.9 .6A4.3 4.3 0 1 1 1.8 3.6L.7 2.8Q.8 8.4 3 10.2H-3Q-.8 8.4-.7 2.8L-1.8 3.6A4.3 4.3 0 1 1-1.9 .6L-.6 .9Z",
};

export const RANK_NAMES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/**
 * @param {object} props
 * @param {string} props.rank
 * @param {number} props.x
 * @param {number} props.y With `x`, the centre.
 * @param {number} props.height
 * @param {number} [props.stretch] How much taller than its natural shape it is.
 */
export function Rank({ rank, x, y, height, stretch = 1 }) {
  const scale = height / 30;
  const transform = `translate(${x} ${y}) scale(${scale / stretch} ${scale}) translate(-10 -15)`;
  return html`<path class="rank" d=${RANKS[rank]} transform=${transform} />`;
}

/** @param {{suit: string, x: number, y: number, size: number}} props `x` and `y` are the centre. */
export function Suit({ suit, x, y, size }) {
  return html`<path d=${SUITS[suit]} transform="translate(${x} ${y}) scale(${size / 20})" />`;
}
