// The position in words.
/** @import {Message} from "../types.js" */
import { cardName, sayAloud, t } from "../words.js";
import { session } from "./session.js";

/** @param {number} index */
export function cellName(index) {
  const width = session.cells.length / 4;
  return `${Math.floor(index / width) + 1}.${(index % width) + 1}`;
}

/** @param {number} index */
function place(index) {
  const [row, column] = cellName(index).split(".");
  return t("row {row}, column {column}", { row, column });
}

/** @returns {Message[]} What the player should know about the position, if anything. */
export function situation() {
  return session.ahead ? [] : session.view.situation;
}

/**
 * @param {number} index
 * @param {{inRun: boolean, playable: boolean, nextGap: Message | null}} state
 */
export function cellLabel(index, { inRun, playable, nextGap }) {
  const card = session.cells[index];
  const gapRule = session.node?.gaps[index];
  if (!card) return `${t("Gap")}, ${place(index)}. ${gapRule ? sayAloud(gapRule) : ""}`;
  const parts = [cardName(card), place(index), inRun && t("in a run"), playable && t("can move")];
  return `${parts.filter(Boolean).join(", ")}${nextGap ? `. ${sayAloud(nextGap)}` : ""}`;
}

/** @param {string} rank */
export function placesOf(rank) {
  return session.cells
    .flatMap((card, index) =>
      card?.slice(0, -1) === rank ? `${cardName(card)}, ${place(index)}.` : [],
    )
    .join(" ");
}

/** @returns {Message[]} */
export function gapsInWords() {
  return Object.entries(session.node?.gaps ?? {}).map(([index, reason]) => ({
    code: "gap-at",
    cell: cellName(Number(index)),
    reason,
  }));
}

/** @returns {Message[]} */
export function movesInWords() {
  const moves = session.node?.moves ?? [];
  if (!moves.length) return [{ code: "no-moves" }];
  return moves.map(({ card, to }) => ({ code: "can-play", card, cell: cellName(to) }));
}
