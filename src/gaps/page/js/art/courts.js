// The Jack, Queen and King, in a box from -40 to 40 each way.
import { html } from "../lib/html.js";
import { Suit } from "./glyphs.js";

const ROBE = "M-34 40C-34 20-20 13 0 13C20 13 34 20 34 40Z";
const HEAD = "M-13-18H13V-3C13 14-13 14-13-3Z";
const EYES = "M-7.5-7h3.5M4-7h3.5";

/** @type {Record<string, [string, string][]>} Each shape with the class that paints it. */
const FIGURES = {
  J: [
    ["hair", "M-17-20H17V2Q14 6 10 3H-10Q-14 6-17 2Z"],
    ["robe", ROBE],
    ["white", "M-19 15L0 10L19 15L10 23L0 15L-10 23Z"],
    ["skin", HEAD],
    ["line", `${EYES}M-3.5 2Q0 4 3.5 2`],
    ["gold", "M5-26C10-40 24-41 31-37C25-33 22-25 9-22Z"],
    ["robe", "M-21-15C-26-31 12-36 19-19L16-14Q0-18-21-15Z"],
  ],
  Q: [
    ["hair", "M-14-21C-25-10-17 5-27 19H27C17 5 25-10 14-21Z"],
    ["robe", ROBE],
    ["skin", "M-13 14L-5 11V4H5V11L13 14Q0 28-13 14Z"],
    ["skin", HEAD],
    ["hair", "M-14-19H14V-6Q4-10 0-17Q-4-10-14-6Z"],
    ["line", EYES],
    ["robe", "M-3.5 2Q0 0 3.5 2Q0 5.5-3.5 2Z"],
    ["gold", "M-13-18L-18-33Q-9-24-6-29L0-38L6-29Q9-24 18-33L13-18Q0-22-13-18Z"],
  ],
  K: [
    ["robe", ROBE],
    ["gold", "M-27 21L-17 14L-12 40H-21ZM27 21L17 14L12 40H21Z"],
    ["white", "M-16-19H16C22-4 17 14 0 23C-17 14-22-4-16-19Z"],
    ["skin", "M-12-18H12V-3Q8 3 0-1Q-8 3-12-3Z"],
    ["line", "M-7.5-9h3.5M4-9h3.5M-3 6H3"],
    ["gold", "M-17-16L-21-36L-10-27L0-39L10-27L21-36L17-16Z"],
  ],
};

/** @param {{rank: string, suit: string, y: number, size: number}} props `y` is the centre. */
export function CourtFigure({ rank, suit, y, size }) {
  return html`
    <g class="court" transform="translate(50 ${y}) scale(${size / 80})">
      ${FIGURES[rank].map(([paint, outline]) => html`<path class=${paint} d=${outline} />`)}
      <g class="emblem"><${Suit} suit=${suit} x=${0} y=${31} size=${12} /></g>
    </g>
  `;
}

/** @param {string} rank */
export const isCourt = (rank) => rank in FIGURES;
