// The first visit's lesson. It points at a move of the real game, and accepts any other.
/** @import {Message, Move} from "../types.js" */
import { changeSettings, settings } from "../settings.js";
import { session } from "./session.js";

/** @type {{code: string, fits: (move: Move, rule: Message) => boolean}[]} */
const STEPS = [
  { code: "lesson-card", fits: (_, rule) => rule.code === "takes-higher" },
  { code: "lesson-gap", fits: (_, rule) => rule.code === "takes-higher" },
  { code: "lesson-two", fits: (move) => move.card[0] === "2" && !move.leaves_run },
  { code: "lesson-dead", fits: (move) => !move.leaves_run },
];

let step = 0;

/** @returns {{words: Message, move?: Move, step: number, steps: number} | null} */
export function lesson() {
  const { node, view } = session;
  if (settings.taught || !node?.moves.length) return null;
  const { code, fits } = STEPS[step];
  const move = node.moves.find((each) => fits(each, node.gaps[each.to]));
  const top = view.rules.explanation[0].top;
  const fallback = { code: step < 2 ? "rule-move" : "rule-goal", top };
  const words = move ? { ...node.gaps[move.to], code, card: move.card, top } : fallback;
  return { words, move, step: step + 1, steps: STEPS.length };
}

export function endLesson() {
  changeSettings({ taught: true });
}

export function beginLesson() {
  step = 0;
  changeSettings({ taught: false });
}

export function followLesson() {
  session.changed.listen(({ kind }) => {
    if (settings.taught || kind !== "move") return;
    if (step === STEPS.length - 1) endLesson();
    else step++;
  });
}
