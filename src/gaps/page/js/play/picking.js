// What a tap on a cell, or a card dropped on one, means.
/** @import {Move} from "../rules.js" */
import { actionOf, gapRule } from "../rules.js";
import { change, shownCourse, state } from "../state.js";
import { cardSymbol, say, t } from "../words.js";
import { takeOver } from "./coach.js";
import { take } from "./session.js";

export const clearChoice = () => change({ choice: null, looking: null, sought: "", remark: "" });

/** @param {Move} move */
export function playMove(move) {
  takeOver();
  take(actionOf(move, state.position.width));
}

/** @param {number} index The moves of its card, or into its gap. */
export function movesAt(index) {
  const { cells, moves } = state.position;
  return moves.filter(({ card, to }) => card === cells[index] || to === index);
}

/** @param {number} index The move that a tap there plays without asking, if there is one. */
function plainMove(index) {
  const onward = movesAt(index).filter(({ card }) => !state.position.home.includes(card));
  return onward.length === 1 ? onward[0] : undefined;
}

/** @param {number} index Lights the other end of each of its moves. */
export function choiceAt(index) {
  const { cells } = state.position;
  const ends = movesAt(index).map((move) => [
    cells[index] ? move.to : cells.indexOf(move.card),
    move,
  ]);
  return { from: index, moves: Object.fromEntries(ends) };
}

/** @param {number} index @param {number} [rival] A cell that the finger all but touched. */
export function pick(index, rival = -1) {
  if (shownCourse().isPaused) return;
  takeOver();
  const { cells, home, status } = state.position;
  const [card, moves, { choice, looking }] = [cells[index], movesAt(index), state];
  const [chosen, plain] = [choice?.moves[index], plainMove(index)];
  const isDoubtful = movesAt(rival).some((move) => move !== plain && !home.includes(move.card));
  clearChoice();
  if (chosen) playMove(chosen);
  else if (plain && isDoubtful) {
    const remark = t("That was between two moves. Tap {card} again, or the other one.", {
      card: cardSymbol(plain.card),
    });
    change({
      remark,
      choice: { from: index, moves: { ...choiceAt(index).moves, [index]: plain } },
    });
  } else if (plain) playMove(plain);
  else if (moves.length === 1) {
    const remark = say({ code: "leaves-run", card: moves[0].card });
    change({
      remark,
      choice: { from: index, moves: { ...choiceAt(index).moves, [index]: moves[0] } },
    });
  } else if (moves.length) {
    const remark = say(card ? { code: "choose-gap", card } : { code: "choose-card" });
    if (choice?.from !== index) change({ remark, choice: choiceAt(index) });
  } else if (status === "won" || status === "resigned")
    change({ remark: say({ code: "game-over" }) });
  else if (!card) change({ remark: say(gapRule(state.position, index)) });
  else if (looking?.card !== card || looking.isHovered) change({ looking: { card } });
}

/** @param {string} card @param {number} index */
export function drop(card, index) {
  const { cells, moves, width, fits } = state.position;
  const move = moves.find((each) => each.card === card && each.to === index);
  clearChoice();
  if (move) playMove(move);
  else if (cells[index] === null) {
    const isHop = index % width === 0 && fits.starts[index / width].includes(card);
    change({ remark: say(isHop ? { code: "no-hops" } : gapRule(state.position, index)) });
  }
}
