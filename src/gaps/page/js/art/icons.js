// The icons of buttons.
import { html } from "../lib/html.js";

/** @type {Record<string, string>} Strokes in a box 24 wide, by the name of their command. */
const ICONS = {
  new: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8.5v7M8.5 12h7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  redeal: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  statistics: "M5 20v-8M12 20V4M19 20V9",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  study: "M10 3a7 7 0 1 0 0 14a7 7 0 0 0 0-14zM15 15l6 6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  games: "M4 8h11v13H4zM8 8V4h12v13h-5",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15.5l2 2 4-4",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z",
  cards: "M3 9l8-3 4 12-8 3zM12 4h9v13h-3",
  camera: "M3 8h4l2-3h6l2 3h4v12H3zM12 10a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7z",
  speaker: "M4 9h4l5-4v14l-5-4H4zM16 9q2.5 3 0 6M18.5 6q5 6 0 12",
  watch: "M2 12q10-14 20 0q-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
  step: "M6 5l9 7-9 7zM19 5v14",
  resign: "M5 21V4h14l-3 4.5 3 4.5H5",
  lines: "M6 3v18M6 15c0-5 12-2 12-9V3",
  save: "M12 3v12M8 11l4 4 4-4M5 17v4h14v-4",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5c0 2 1 3 2 3c0-4 0-7 2-11z",
};

/** @param {{name: string}} props */
export const Icon = ({ name }) => html`
  <svg viewBox="0 0 24 24" class="icon" aria-hidden="true">
    <path d=${ICONS[name] ?? ICONS.save} />
  </svg>
`;
