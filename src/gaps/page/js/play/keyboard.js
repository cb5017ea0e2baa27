// The whole game by keyboard: the cursor, typed cards, and shortcuts.
/** @import {Board} from "../board.js" */
import { settings } from "../settings.js";
import { commands } from "./commands.js";
import { placesOf } from "./narration.js";
import { clearChoice, focus, pick, pointAt } from "./picking.js";
import { announce, remark } from "./remarks.js";
import { session } from "./session.js";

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

/** The Latin letter on the key, so that shortcuts work on a Greek keyboard. */
function letterOf(/** @type {KeyboardEvent} */ event) {
  const greekLayout =
    /^\p{Script=Greek}$/u.test(event.key) || (event.key === ";" && event.code === "KeyQ");
  return (greekLayout ? event.code.replace("Key", "") : event.key).toLowerCase();
}

/** @param {Board} board */
export function listenToKeyboard(board) {
  let [rankTyped, suitTyped] = ["", ""];

  /** @param {number} index */
  function moveTo(index) {
    board.cellElements[index]?.focus();
    pointAt(index);
  }

  /** @param {KeyboardEvent} event @param {number} at */
  function steer(event, at) {
    const [width, count] = [board.width, board.cellElements.length];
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
    const playable = session.node?.moves.map((move) => session.cells.indexOf(move.card)) ?? [];
    const lit = Object.keys(focus.choices).map(Number);
    const stops = (lit.length ? lit : playable).sort((a, b) => a - b);
    moveTo(stops.find((index) => index > at) ?? stops[0] ?? at);
  }

  /** @param {KeyboardEvent} event */
  function seek(event) {
    const [typed, letter] = [event.key.toLowerCase(), letterOf(event)];
    const rank = /^[2-9]$/.test(letter) ? letter : RANK_KEYS[letter];
    if (focus.sought && suitTyped + typed in SUIT_KEYS) suitTyped += typed;
    else if (rank) [rankTyped, suitTyped] = [rank, ""];
    else return letter === "0" && focus.sought === "10";
    focus.sought = rankTyped + (SUIT_KEYS[suitTyped] ?? "");
    focus.changed.send();
    if (session.cells.includes(focus.sought)) moveTo(session.cells.indexOf(focus.sought));
    else if (!suitTyped) announce(placesOf(rankTyped));
    return true;
  }

  /** @param {KeyboardEvent} event */
  function handle(event) {
    const at = board.cellElements.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const letter = letterOf(event);
    if (event.altKey) return false;
    if (at >= 0 && steer(event, at)) return true;
    if (event.ctrlKey || event.metaKey) {
      const name = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letter];
      if (name) commands[name].run();
      return Boolean(name);
    }
    if (event.key.startsWith("Arrow")) {
      moveTo(
        Math.max(
          0,
          board.cellElements.findIndex((cell) => cell.tabIndex === 0),
        ),
      );
    } else if (event.key === "Escape") {
      clearChoice();
      remark();
    } else if (!settings.letter_keys) {
      return false;
    } else if (letter === "e") {
      toNextChoice(at);
    } else if (!(settings.type_to_find && seek(event))) {
      const command = Object.values(commands).find((each) => each.key === letter);
      if (!event.repeat || REPEATING_KEYS.includes(letter)) command?.run();
      return Boolean(command);
    }
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]") && handle(event)) event.preventDefault();
  });
  board.element.addEventListener("focusin", (event) => {
    const cell = /** @type {HTMLElement} */ (event.target);
    for (const each of board.cellElements) each.tabIndex = each === cell ? 0 : -1;
    if (cell.matches(":focus-visible")) pointAt(board.cellElements.indexOf(cell));
  });
}
