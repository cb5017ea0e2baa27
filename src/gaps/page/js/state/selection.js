// What the player has in hand, or is looking at. It goes with the position.
/** @import {Move} from "../game/rules.js" */
import { batch, signal } from "../../vendor/preact.js";
import { onPosition } from "./game.js";

/** @typedef {{from: number, moves: Record<number, Move>}} Choice What a tap on each cell plays. */
/** @typedef {{card: string, to?: number, isHovered?: boolean}} Look */

export const selection = {
  choice: signal(/** @type {Choice | null} */ (null)),
  /** The card whose chain is shown. */
  look: signal(/** @type {Look | null} */ (null)),
  drag: signal(/** @type {{card: string, x: number, y: number} | null} */ (null)),
  /** A rank or a card that was typed. */
  sought: signal(""),
};

/** A passing answer to what the player just did. */
export const remark = signal("");

export function clearSelection() {
  batch(() => {
    selection.choice.value = null;
    selection.look.value = null;
    selection.sought.value = "";
    remark.value = "";
  });
}

onPosition(() => {
  clearSelection();
  selection.drag.value = null;
});

/** Where the keyboard is on the table. */
export const keyboard = {
  /** The cell that the Tab key stops at. */
  cell: signal(0),
  /** That cell wears a ring only if the keyboard was used last. */
  isInUse: signal(false),
};
