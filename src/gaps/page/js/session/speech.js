// Decides what the player is told now: the words, the cells that they point at, and the buttons.
/** @import {Move} from "../game/rules.js" */
/** @import {Situation} from "../types.js" */
/** @import {Pointing} from "./look-ahead.js" */
import { computed } from "../../vendor/preact.js";
import { gapRule, moveOf } from "../game/rules.js";
import { cardSymbol, clockText, sayAll, t } from "../lib/words.js";
import { coach } from "../state/coach.js";
import { game, gameHistory, isStudying, position } from "../state/game.js";
import { isTurned } from "../state/orientation.js";
import { remark, selection } from "../state/selection.js";
import { settings } from "../state/settings.js";
import { hasRealCards } from "./commands.js";
import { lesson, wasSpokenOver } from "./first-lesson.js";
import { lookAhead, pointAt } from "./look-ahead.js";
import { changeSettings } from "./settings.js";

/** @typedef {Pointing & {offers: string[]}} Speech `offers` are the names of commands. */

/** How the game stands. Until the service has confirmed a position, its words are filled in here. */
export const situation = computed(() => {
  const { status, moves, home, round, movesMade } = position.value;
  if (isStudying.value) {
    return /** @type {Situation} */ ({ words: [], offers: status === "stuck" ? ["redeal"] : [] });
  }
  if (!game.pendingSteps.value.length) return game.view.value.situation;
  const { words = [], offers = [] } = game.view.value.ahead[status] ?? {};
  const time = clockText(game.seconds.peek());
  const facts = moves.length ? {} : { count: home.length, rounds: round, moves: movesMade, time };
  return { words: words.map((each) => ({ ...each, ...facts })), offers };
});

/** The coach's move, while a player with real cards follows it. */
export const followedMove = computed(() =>
  coach.watching.value === "following"
    ? moveOf(coach.advice.value?.step, position.value.width)
    : null,
);

/** @param {Move} move As an instruction for real cards. */
function instruction(move) {
  const { left, right } = gapRule(position.value, move.to);
  const names = { card: cardSymbol(move.card), other: cardSymbol(String(left ?? right)) };
  if (left) return t("Put {card} after {other}.", names);
  if (right) return t("Put {card} before {other}.", names);
  const row = move.to / position.value.width + 1;
  return t("Put {card} at the start of row {row}.", { card: names.card, row });
}

/** @returns {string[]} The names of the commands to offer. */
function offers() {
  const [advice, want, watching] = [coach.advice.value, coach.want.value, coach.watching.value];
  const advised = ["redeal", "resign"].filter((name) => name === advice?.action);
  if (watching === "following") return [...(advice?.step ? ["done"] : advised), "stop"];
  if (watching) return watching === "on" ? ["stop"] : ["go_on", "step"];

  const given = advice?.words.length || advice?.offers.length ? advice : situation.value;
  const names = [...advised, ...given.offers];
  if (want === "hint" && advice?.has_plan) names.push("plan");
  if ((want === "hint" && advice) || want === "plan") names.push("coach");
  if (want === "aids" && !position.value.isOver) {
    if (hasRealCards()) names.push(...(given.offers.length ? [] : ["watch"]), "catch_up");
    // Alone under a game's opening words, Redeal would look like their answer.
    const isOpening = !gameHistory.value.cursor && situation.value.words.length;
    const isAsked = given.offers.includes("tell");
    if (position.value.canRedeal && !isOpening && !isAsked) names.push("redeal");
  }
  const hasEnded = ["won", "lost"].includes(position.value.status);
  if (hasEnded && hasRealCards()) names.push("catch_up");
  return [...new Set(names)];
}

/** @returns {Speech} What the coach says, or else the game, or else the first lesson. */
function unasked() {
  const [advice, followed] = [coach.advice.value, followedMove.value];
  const words = followed
    ? instruction(followed)
    : sayAll(advice?.words ?? []) || sayAll(situation.value.words);
  const isQuiet = !words && coach.want.value === "aids";
  if (isQuiet && lesson.value)
    return { ...lesson.value, offers: [lesson.value.isLast ? "understood" : "skip"] };
  if (isQuiet && isTurned.value && settings.value.tell_of_columns) {
    const news = t("The four rows now stand upright, for larger cards. Read each one downwards.");
    return { words: news, lit: {}, offers: ["keep_columns", "keep_rows"] };
  }
  const move = followed ?? moveOf(advice?.action, position.value.width);
  return { words, lit: move ? pointAt(position.value, move) : {}, offers: offers() };
}

/** The note that the table stands upright is told once: it goes with the first step under it. */
export function dismissNews() {
  const wasShown = isTurned.value && !wasSpokenOver();
  if (settings.value.tell_of_columns && wasShown) changeSettings({ tell_of_columns: false });
}

/** @param {Speech} usual @returns {Pointing | null} The chain that the player is looking at. */
function chainInView(usual) {
  const look = selection.look.value;
  if (!look || position.value.status === "resigned") return null;
  // A slip of the finger must not send a beginner away from the move that the lesson points at.
  if (usual.offers.includes("skip") && Object.keys(usual.lit).length) return null;
  const isBusy = usual.words || remark.value || coach.advice.value?.marks.length;
  return look.isHovered && isBusy ? null : lookAhead(position.value, look);
}

/** @param {(number | string)[]} cells */
const lighting = (cells) => Object.fromEntries(cells.map((cell) => [cell, ""]));

/** The player's own choice or question comes first, and then all that is said unasked. */
export const speech = computed(() => {
  const usual = unasked();
  const words = remark.value || usual.words;
  const choice = selection.choice.value;
  if (choice)
    return { ...usual, words, lit: lighting([choice.from, ...Object.keys(choice.moves)]) };
  const chain = chainInView(usual);
  if (chain) return { ...usual, ...chain };
  const sought = position.value.cells.flatMap((card, at) =>
    card && [card, card.slice(0, -1)].includes(selection.sought.value) ? at : [],
  );
  return { ...usual, words, lit: sought.length ? lighting(sought) : usual.lit };
});
