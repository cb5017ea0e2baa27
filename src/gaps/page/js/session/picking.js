// What a tap on a cell, or a card dropped on one, means.
/** @import {Move} from "../game/rules.js" */
import { actionOf, gapRule } from "../game/rules.js";
import { cardSymbol, say, t } from "../lib/words.js";
import { position, shownHistory } from "../state/game.js";
import { clearSelection, remark, selection } from "../state/selection.js";
import { takeOver } from "./coaching.js";
import { takeStep } from "./playing.js";

/** @param {Move} move */
function playMove(move) {
  takeOver();
  takeStep(actionOf(move, position.value.width));
}

/** @param {number} index @returns {Move[]} The moves of its card, or into its gap. */
export function movesAt(index) {
  const { cells, moves } = position.value;
  return moves.filter(({ card, to }) => card === cells[index] || to === index);
}

/** @param {number} index @returns {Move[]} Those of its moves that break no run. */
const onwardMovesAt = (index) =>
  movesAt(index).filter(({ card }) => !position.value.home.includes(card));

/** @param {number} index A choice among its moves, made by a tap on the other end of one. */
export function choiceAt(index) {
  const { cells } = position.value;
  const ends = movesAt(index).map((move) => [
    cells[index] ? move.to : cells.indexOf(move.card),
    move,
  ]);
  return { from: index, moves: Object.fromEntries(ends) };
}

/**
 * Asks for a second tap before a move is played.
 * @param {number} index
 * @param {Move} move
 * @param {string} words
 */
function askAgain(index, move, words) {
  remark.value = words;
  selection.choice.value = { from: index, moves: { ...choiceAt(index).moves, [index]: move } };
}

/**
 * Answers a tap on a cell that plays nothing.
 * @param {number} index
 * @param {typeof selection.look.value} lookedAt What was shown before the tap.
 */
function explain(index, lookedAt) {
  const { cells, status } = position.value;
  const card = cells[index];
  if (status === "won" || status === "resigned") remark.value = say({ code: "game-over" });
  else if (!card) remark.value = say(gapRule(position.value, index));
  else if (lookedAt?.card !== card || lookedAt.isHovered) selection.look.value = { card };
}

/** @param {number} index @param {number} [neighbour] A cell that the finger all but touched. */
export function pick(index, neighbour = -1) {
  if (shownHistory.value.isPaused) return;
  takeOver();
  const [choice, lookedAt] = [selection.choice.value, selection.look.value];
  const [moves, onward] = [movesAt(index), onwardMovesAt(index)];
  const plain = onward.length === 1 ? onward[0] : null;
  clearSelection();
  if (choice?.moves[index]) playMove(choice.moves[index]);
  else if (plain && onwardMovesAt(neighbour).some((move) => move !== plain)) {
    const card = cardSymbol(plain.card);
    const words = t("That was between two moves. Tap {card} again, or the other one.", { card });
    askAgain(index, plain, words);
  } else if (plain) playMove(plain);
  else if (moves.length === 1)
    askAgain(index, moves[0], say({ code: "leaves-run", card: moves[0].card }));
  else if (!moves.length) explain(index, lookedAt);
  else if (choice?.from !== index) {
    const card = position.value.cells[index];
    remark.value = say(card ? { code: "choose-gap", card } : { code: "choose-card" });
    selection.choice.value = choiceAt(index);
  }
}

/** @param {string} card @param {number} index */
export function drop(card, index) {
  const { cells, moves, width, fits } = position.value;
  const move = moves.find((each) => each.card === card && each.to === index);
  clearSelection();
  if (move) playMove(move);
  else if (cells[index] === null) {
    const isHop = index % width === 0 && fits.starts[index / width].includes(card);
    remark.value = say(isHop ? { code: "no-hops" } : gapRule(position.value, index));
  }
}
