// What a screen reader is told.
import { signal } from "../../vendor/preact.js";
import { cardSymbol, placeName, t } from "../lib/words.js";
import { onPosition, position } from "./game.js";

const MOST_KEPT = 4;

export const announcements = signal(/** @type {{key: number, text: string}[]} */ ([]));

/** @param {string} text */
export function announce(text) {
  const earlier = announcements.peek();
  const key = (earlier.at(-1)?.key ?? 0) + 1;
  announcements.value = [...earlier, { key, text }].slice(-MOST_KEPT);
}

onPosition((cause, before) => {
  if (cause === "pause" || cause === "resume") return;
  const { cells, width, round, home, cardCount } = position.value;
  // Undo and Redo move a card too.
  const changed = cells.flatMap((card, at) => (card && card !== before?.cells[at] ? at : []));
  if (changed.length === 1 && cause !== "deal") {
    const [to] = changed;
    const names = { card: cardSymbol(String(cells[to])), cell: placeName(to, width) };
    announce(t("{card} moved to {cell}.", names));
  } else {
    const standing = { round, home: home.length, total: cardCount };
    announce(t("Round {round}, {home} of {total} home.", standing));
  }
});
