// The whole game by keyboard: the cursor, typed cards, and shortcuts.
/** @import {Typed} from "../lib/typed-cards.js" */
import { find } from "../lib/html.js";
import { letterOf, typedName, typeKey } from "../lib/typed-cards.js";
import { cardSymbol, placeName } from "../lib/words.js";
import { commands } from "../session/commands.js";
import { movesAt, pick } from "../session/picking.js";
import { announce } from "../state/announcements.js";
import { coach } from "../state/coach.js";
import { game, position } from "../state/game.js";
import { isTurned } from "../state/orientation.js";
import { clearSelection, keyboard, selection } from "../state/selection.js";
import { settings } from "../state/settings.js";
import { cancelWait, sheets } from "../state/sheets.js";

/** Held down, these go on. Any other shortcut acts once. */
const REPEATING_KEYS = ["u", "y", "."];

/** @type {Typed | null} */
let typed = null;

/** @param {number} index */
const moveTo = (index) => find(`#table [data-index="${index}"]`)?.focus();

/** @param {KeyboardEvent} event @param {number} at @returns {boolean} Whether it steers or plays. */
function steer(event, at) {
  const { width, cells } = position.value;
  const start = at - (at % width);
  const [before, after] = [start + ((at + width - 1) % width), start + ((at + 1) % width)];
  const rowBefore = (at + cells.length - width) % cells.length;
  const rowAfter = (at + width) % cells.length;
  /** @type {Record<string, number>} */
  const targets = {
    ...(isTurned.value
      ? { ArrowUp: before, ArrowDown: after, ArrowLeft: rowBefore, ArrowRight: rowAfter }
      : { ArrowLeft: before, ArrowRight: after, ArrowUp: rowBefore, ArrowDown: rowAfter }),
    Home: event.ctrlKey ? 0 : start,
    End: event.ctrlKey ? cells.length - 1 : start + width - 1,
  };
  const isPlaying = event.key === "Enter" || event.key === " ";
  if (event.key in targets) moveTo(targets[event.key]);
  else if (isPlaying && !event.repeat) pick(at);
  return event.key in targets || isPlaying;
}

/** @param {number} at Goes to the next cell of a choice, or else to the next card that can move. */
function toNextChoice(at) {
  const { cells, moves } = position.value;
  const choices = Object.keys(selection.choice.value?.moves ?? {}).map(Number);
  const stops = choices.length ? choices : moves.map(({ card }) => cells.indexOf(card));
  stops.sort((a, b) => a - b);
  moveTo(stops.find((index) => index > at) ?? stops[0] ?? at);
}

/** @param {KeyboardEvent} event @returns {boolean} Whether the key is part of a card's name. */
function findCard(event) {
  const more = typeKey(selection.sought.value ? typed : null, event);
  if (!more) return false;
  typed = more;
  const { cells, width } = position.value;
  const name = typedName(more);
  selection.sought.value = name;
  selection.look.value = null;
  if (cells.includes(name)) moveTo(cells.indexOf(name));
  else if (!more.suitKeys) {
    const places = cells.flatMap((card, at) =>
      card?.slice(0, -1) === name ? `${cardSymbol(card)}, ${placeName(at, width)}.` : [],
    );
    announce(places.join(" "));
  }
  return true;
}

function lookFromCursor() {
  const at = keyboard.cell.value;
  const card = position.value.cells[at];
  clearSelection();
  selection.look.value = card ? { card } : (movesAt(at)[0] ?? null);
}

function cancel() {
  clearSelection();
  cancelWait();
  if (coach.want.value !== "aids") commands.stop.run();
}

/** @param {KeyboardEvent} event @returns {boolean} Whether it is Ctrl+Z or Ctrl+Y. */
function undoOrRedo(event) {
  const name = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letterOf(event)];
  if (name) commands[name].run();
  return Boolean(name);
}

/** @param {KeyboardEvent} event @returns {boolean} Whether a command has that key. */
function runShortcut(event) {
  const letter = letterOf(event);
  const command = Object.values(commands).find((each) => each.key === letter);
  if (!event.repeat || REPEATING_KEYS.includes(letter)) command?.run();
  return Boolean(command);
}

/** @param {KeyboardEvent} event @returns {boolean} Whether the key was the game's. */
function handle(event) {
  const target = /** @type {Element} */ (event.target);
  const at = target.matches("#table .cell") ? keyboard.cell.value : -1;
  if (event.altKey || (target.matches("input") && event.key.length > 1)) return false;
  if (at >= 0 && steer(event, at)) return true;
  if (event.ctrlKey || event.metaKey) return undoOrRedo(event);
  if (event.key.startsWith("Arrow")) moveTo(keyboard.cell.value);
  else if (event.key === "Escape") cancel();
  else if (!settings.value.letter_keys) return false;
  else if (letterOf(event) === "e") toNextChoice(at);
  else if (letterOf(event) === "l") lookFromCursor();
  else return findCard(event) || runShortcut(event);
  return true;
}

export function listenToKeyboard() {
  document.addEventListener("pointerdown", () => {
    keyboard.isInUse.value = false;
  });
  document.addEventListener("keydown", (event) => {
    keyboard.isInUse.value = true;
    if (game.view.value && !sheets.value.length && handle(event)) event.preventDefault();
  });
}
