// What the table says now, the cells that those words point at, and the buttons that suit them.
/** @import {Move} from "../rules.js" */
/** @import {Situation} from "../types.js" */
import { classes, el } from "../dom.js";
import { commands } from "../play/commands.js";
import { CHAIN_STEP, lesson, lookAhead } from "../play/planning.js";
import { gapRule, moveOf } from "../rules.js";
import { state } from "../state.js";
import { cardSymbol, clockText, placeName, say, sayAll, t } from "../words.js";
import {
  button,
  commandButton,
  progress,
  rich,
  smallCard,
  taskProgress,
  waitingWords,
} from "./parts.js";

const LONG_LETTERS = 140;

/** @typedef {{words: string, offers: string[], lit: Record<number, string>}} Speech */

/** @returns {Situation} Before the table has confirmed the position, its words are filled in here. */
export function situation() {
  const { view, steps, position, studio } = state;
  if (studio) {
    const words =
      !studio.friend && (studio.review?.improving ?? true) ? [{ code: "review-thinking" }] : [];
    return { words, offers: position.status === "stuck" ? ["redeal"] : [] };
  }
  if (!steps.length) return view.situation;
  const { words = [], offers = [] } = view.ahead[position.status] ?? {};
  const { home, round, movesMade } = position;
  const facts = {
    count: home.length,
    rounds: round,
    moves: movesMade,
    time: clockText(state.seconds),
  };
  return {
    words: words.map((each) => (position.moves.length ? each : { ...each, ...facts })),
    offers,
  };
}

/** @param {Move | null} move */
const pointAt = (move) =>
  move ? { [state.position.cells.indexOf(move.card)]: "", [move.to]: "" } : {};

/** The coach's step, for a player with real cards. */
function followed() {
  const { advice, position, watching } = state;
  const move = watching === "following" && moveOf(advice?.step, position.width);
  if (!move) return null;
  const { left, right } = gapRule(position, move.to);
  const [card, beside] = [cardSymbol(move.card), cardSymbol(String(left ?? right))];
  const words = left
    ? t("Put {card} after {other}.", { card, other: beside })
    : right
      ? t("Put {card} before {other}.", { card, other: beside })
      : t("Put {card} at the start of row {row}.", { card, row: move.to / position.width + 1 });
  return { move, words };
}

/** @param {string[]} own What the table or the coach offers. @returns {string[]} */
function offers(own) {
  const { view, position, advice, want, watching, studio } = state;
  const advised = ["redeal", "resign"].filter((name) => name === advice?.action);
  if (watching === "following") return [...(advice?.step ? ["done"] : advised), "stop"];
  if (watching) return watching === "on" ? ["stop"] : ["watch", "step", "stop"];
  const names = [...advised, ...own];
  if (want === "hint" && advice) names.push(...(advice.has_plan ? ["plan"] : []), "coach");
  else if (want === "plan") names.push("coach");
  else if (want === "aids" && !position.isOver) {
    if (view.has_real_cards && !studio) names.push(...(own.length ? [] : ["watch"]), "catch_up");
    // Alone under a game's opening words, it would look like their answer.
    const isOpening = !state.course.cursor && situation().words.length;
    if (position.canRedeal && !isOpening) names.push("redeal");
  }
  return [...new Set(names)];
}

/** @returns {Speech} The player's own question comes first, then the coach, then the game. */
export function speech() {
  const { advice, choice, looking, position, remark, sought, studio, steps, view } = state;
  const [own, chain, step] = [situation(), lookAhead(), followed()];
  const told = step?.words || sayAll(advice?.words ?? []) || sayAll(own.words);
  const suggested = studio || steps.length ? null : view.suggested;
  const pointed = step?.move ?? moveOf(advice?.action ?? suggested, position.width);
  const teaching = !told && state.want === "aids" && lesson();
  const given =
    advice && (advice.words.length || advice.offers.length) ? advice.offers : own.offers;
  const usual = teaching
    ? { ...teaching, offers: [...offers(given), "skip"] }
    : { words: told, lit: pointAt(pointed), offers: offers(given) };
  /** @param {(number | string)[]} cells */
  const lighting = (cells) => Object.fromEntries(cells.map((cell) => [cell, ""]));
  if (choice)
    return {
      ...usual,
      words: remark || usual.words,
      lit: lighting([choice.from, ...Object.keys(choice.moves)]),
    };
  const found = position.cells.flatMap((card, at) =>
    card && [card, card.slice(0, -1)].includes(sought) ? at : [],
  );
  const mayHover = !usual.words && !remark && !advice?.marks.length;
  // A slip of the finger must not send a beginner away from the lesson's first moves.
  const isTooSoon = teaching && state.settings.lesson_step < CHAIN_STEP;
  if (chain && !isTooSoon && (mayHover || !looking?.isHovered)) return { ...usual, ...chain };
  return {
    ...usual,
    words: remark || usual.words,
    lit: found.length ? lighting(found) : usual.lit,
  };
}

/** @param {Move} move Large enough to read from arm's length. */
function largeMove({ card, to }) {
  const { cells, width } = state.position;
  const place = (/** @type {string} */ label, /** @type {number} */ index) =>
    el("p", {}, el("small", {}, label), " ", placeName(index, width));
  return el(
    "div",
    { class: "large-move" },
    smallCard(card),
    el("div", {}, place(t("From"), cells.indexOf(card)), place(t("To"), to)),
  );
}

function outlook() {
  const answer = state.advice?.outlook ?? "thinking";
  const answers = { yes: t("Yes"), no: t("No"), thinking: t("Thinking…"), unknown: t("Not known") };
  const label = [t("Can I still win?"), " ", el("b", {}, answers[answer])];
  return button(label, commands.coach.run, {
    key: "outlook",
    id: "outlook",
    "data-answer": answer,
  });
}

/** @param {import("../state.js").Aside} aside */
export const drawAside = ({ words, buttons }) => [
  el("p", {}, say(words)),
  el(
    "div",
    { class: "buttons" },
    buttons.map(({ name, label, run }) =>
      button(label(), run, { key: name, "data-command": name }),
    ),
  ),
];

/** @param {Speech} speech */
function content({ words, offers }) {
  const { advice, aside, position, settings, sheets, want, watching } = state;
  const awaitsCoach = want !== "aids" && (state.link !== "ready" || (advice?.improving && !words));
  const waiting = awaitsCoach
    ? progress(
        state.link === "ready" ? waitingWords() : t("The coach is getting ready…"),
        commands.stop.run,
      )
    : !sheets.length && taskProgress();
  if (waiting) return waiting;
  const isQuiet = !(words || state.studio || watching || state.view.has_real_cards);
  if (aside && !aside.isUrgent && isQuiet && want === "aids")
    return [drawAside(aside), offers.includes("redeal") && commandButton("redeal")];
  const step = followed();
  const isPrimary = (/** @type {string} */ name) =>
    name === offers[0] &&
    !["skip", "stop", "coach"].includes(name) &&
    Boolean(name === "done" || advice?.words.length || situation().offers.length);
  const buttons = offers.map((name) =>
    commandButton(name, {
      class: classes({ primary: isPrimary(name) }),
      "data-repeats": name === "step" ? "" : null,
    }),
  );
  const showsOutlook = settings.show_outlook && !position.isOver && !watching && want === "aids";
  return [
    step && largeMove(step.move),
    words && el("p", {}, rich(words)),
    el("div", { class: "buttons" }, buttons, showsOutlook && outlook()),
  ];
}

/** @param {Speech} said */
export function drawBanner(said) {
  const look = classes({
    following: state.watching === "following",
    long: said.words.length > LONG_LETTERS,
  });
  // It takes the focus so that keys can scroll it, where very large text does not fit.
  return el(
    "section",
    { id: "banner", class: look, tabIndex: 0, "aria-label": t("Messages") },
    content(said),
  );
}
