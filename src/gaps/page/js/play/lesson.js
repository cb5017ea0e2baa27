// The first visit's lesson. It points at a move of the real game, and accepts any other.
/** @import {Message, MoveView} from "../types.js" */
import { changeSettings, settings } from "../settings.js";
import { session } from "./session.js";

/** @type {{code: string, fits: (move: MoveView, rule: Message) => boolean}[]} */
const STEPS = [
  { code: "lesson-card", fits: (_, rule) => rule.code === "takes-higher" },
  { code: "lesson-gap", fits: (_, rule) => rule.code === "takes-higher" },
  { code: "lesson-two", fits: (move) => move.card[0] === "2" && !move.leaves_run },
  { code: "lesson-dead", fits: (move) => !move.leaves_run },
];

/** @returns {{words: Message, move?: MoveView, step: number, steps: number} | null} */
export function lesson() {
  const { node, view } = session;
  if (settings.taught || !node?.moves.length || view.origin === "puzzle") return null;
  const step = settings.lesson_step;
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
  changeSettings({ taught: false, lesson_step: 0 });
}

export function followLesson() {
  session.changed.listen(({ kind }) => {
    if (settings.taught || kind !== "move" || session.view.origin === "puzzle") return;
    if (settings.lesson_step === STEPS.length - 1) endLesson();
    else changeSettings({ lesson_step: settings.lesson_step + 1 });
  });
}
