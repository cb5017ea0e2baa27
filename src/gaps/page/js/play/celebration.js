/** @import {Board} from "../board.js" */
import { suitGlyph } from "../art/glyphs.js";
import { showWin } from "../dialogs/win.js";
import { el, svg } from "../dom.js";
import { glideTime } from "../settings.js";
import { session } from "./session.js";

const PIECES = 56;
// Longer than a double click, whose second half must not land on the dialog's buttons.
const DIALOG_DELAY_MILLISECONDS = 900;

/** @param {Board} board */
function wave(board) {
  for (const [index, card] of session.cells.entries()) {
    const delay = ((index % board.width) + Math.floor(index / board.width)) * 45;
    board.cardElements
      .get(card ?? "")
      ?.firstElementChild?.animate(
        { translate: ["0 0", "0 -14%", "0 0"] },
        { duration: 520, delay },
      );
  }
}

function confetti() {
  const shower = el("div", { class: "confetti", "aria-hidden": "true" });
  const falls = [...Array(PIECES).keys()].map((index) => {
    const piece = svg("svg", { viewBox: "0 0 24 24" }, suitGlyph("CDHS"[index % 4], 12, 12, 20));
    const [x, drift, turn] = [Math.random() * 100, Math.random() * 20 - 10, Math.random() * 720];
    shower.append(piece);
    return piece.animate(
      {
        transform: [
          `translate(${x}vw, -8vh)`,
          `translate(${x + drift}vw, 105vh) rotate(${turn}deg)`,
        ],
      },
      { duration: 2200 + Math.random() * 1600, delay: Math.random() * 900, fill: "both" },
    ).finished;
  });
  document.body.append(shower);
  Promise.allSettled(falls).then(() => shower.remove());
}

/** @param {Board} board */
export function celebrate(board) {
  const { view } = session;
  if (glideTime()) {
    wave(board);
    confetti();
  }
  setTimeout(() => {
    if (session.view === view && !document.querySelector("dialog[open]")) showWin();
  }, DIALOG_DELAY_MILLISECONDS);
}
