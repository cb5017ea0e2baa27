// The whole game by keyboard: the cursor, typed cards, and shortcuts.
import { find } from "../dom.js";
import { announce, change, state } from "../state.js";
import { cardSymbol, placeName } from "../words.js";
import { commands } from "./commands.js";
import { clearChoice, movesAt, pick } from "./picking.js";

/** @type {Record<string, string>} */
const RANK_KEYS = { 1: "10", t: "10", j: "J", q: "Q", k: "K" };
/**
 * The Latin letters, the Greek ones on the same keys, and the Greek suits. "" is half a name.
 * @type {Record<string, string>}
 */
const SUIT_KEYS = {
  ...{ c: "C", d: "D", h: "H", s: "S", ψ: "C", δ: "D", η: "H", σ: "S" },
  ...{ σπ: "C", κ: "", κα: "D", κο: "H", μ: "S", μπ: "S" },
};
const REPEATING_KEYS = ["u", "y", "."];

let [rankTyped, suitTyped] = ["", ""];

/** The Latin letter on the key, so that shortcuts work on a Greek keyboard. */
function letterOf(/** @type {KeyboardEvent} */ event) {
  const greekLayout =
    /^\p{Script=Greek}$/u.test(event.key) || (event.key === ";" && event.code === "KeyQ");
  return (greekLayout ? event.code.replace("Key", "") : event.key).toLowerCase();
}

/** @param {number} index */
const moveTo = (index) => find(`#table [data-index="${index}"]`)?.focus();

/** @param {KeyboardEvent} event @param {number} at */
function steer(event, at) {
  const [{ width }, count] = [state.position, state.position.cells.length];
  const start = at - (at % width);
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: start + ((at + width - 1) % width),
    ArrowRight: start + ((at + 1) % width),
    ArrowUp: (at + count - width) % count,
    ArrowDown: (at + width) % count,
    Home: event.ctrlKey ? 0 : start,
    End: event.ctrlKey ? count - 1 : start + width - 1,
  };
  if (event.key in targets) moveTo(targets[event.key]);
  else if (event.key === "Enter" || event.key === " ") event.repeat || pick(at);
  else return false;
  return true;
}

/** @param {number} at */
function toNextChoice(at) {
  const { cells, moves } = state.position;
  const lit = Object.keys(state.choice?.moves ?? {}).map(Number);
  const stops = (lit.length ? lit : moves.map(({ card }) => cells.indexOf(card))).sort(
    (a, b) => a - b,
  );
  moveTo(stops.find((index) => index > at) ?? stops[0] ?? at);
}

/** @param {KeyboardEvent} event */
function seek(event) {
  const [typed, letter, { cells, width }] = [
    event.key.toLowerCase(),
    letterOf(event),
    state.position,
  ];
  const rank = /^[2-9]$/.test(letter) ? letter : RANK_KEYS[letter];
  if (state.sought && suitTyped + typed in SUIT_KEYS) suitTyped += typed;
  else if (rank) [rankTyped, suitTyped] = [rank, ""];
  else return letter === "0" && state.sought === "10";
  change({ sought: rankTyped + (SUIT_KEYS[suitTyped] ?? ""), looking: null });
  const places = cells.flatMap((card, at) =>
    card?.slice(0, -1) === rankTyped ? `${cardSymbol(card)}, ${placeName(at, width)}.` : [],
  );
  if (cells.includes(state.sought)) moveTo(cells.indexOf(state.sought));
  else if (!suitTyped) announce(places.join(" "));
  return true;
}

function lookFromCursor() {
  const card = state.position.cells[state.stop];
  clearChoice();
  change({ looking: card ? { card } : (movesAt(state.stop)[0] ?? null) });
}

/** @param {KeyboardEvent} event @returns {boolean} Whether the key was the game's. */
function handle(event) {
  const target = /** @type {Element} */ (event.target);
  const [at, letter] = [target.matches("#table .cell") ? state.stop : -1, letterOf(event)];
  if (event.altKey || (target.matches("input") && event.key.length > 1)) return false;
  if (at >= 0 && steer(event, at)) return true;
  if (event.ctrlKey || event.metaKey) {
    const name = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letter];
    if (name) commands[name].run();
    return Boolean(name);
  }
  if (event.key.startsWith("Arrow")) moveTo(state.stop);
  else if (event.key === "Escape") {
    clearChoice();
    change({ task: null });
    if (state.want !== "aids") commands.stop.run();
  } else if (!state.settings.letter_keys) return false;
  else if (letter === "e") toNextChoice(at);
  else if (letter === "l") lookFromCursor();
  else if (!seek(event)) {
    const command = Object.values(commands).find((each) => each.key === letter);
    if (!event.repeat || REPEATING_KEYS.includes(letter)) command?.run();
    return Boolean(command);
  }
  return true;
}

export function listenToKeyboard() {
  document.addEventListener("pointerdown", () => state.usesKeys && change({ usesKeys: false }));
  document.addEventListener("keydown", (event) => {
    change({ usesKeys: true });
    if (state.view && !state.sheets.length && handle(event)) event.preventDefault();
  });
}
