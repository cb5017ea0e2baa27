// Which way the table stands. On an upright phone its four rows are turned to stand as columns.
import { computed } from "../../vendor/preact.js";
import { device } from "./device.js";
import { game, position } from "./game.js";
import { settings } from "./settings.js";

/** Cards that get this much width side by side are large enough as they are. */
const WIDE_ENOUGH_PIXELS = 44;

export const isTurned = computed(() => {
  // Real cards keep their rows, since the screen must look like the player's own table.
  const keepsRows = settings.value.keep_rows || game.view.value?.has_real_cards;
  if (keepsRows || !device.isUprightPhone.value || !position.value) return false;
  const { width, suits } = position.value;
  return device.width.value / (suits ? width + 1 : width) < WIDE_ENOUGH_PIXELS;
});

/**
 * Where a cell is on the screen, counted in cells from the top left.
 * @param {number} index
 */
export function placeOnScreen(index) {
  const { width } = position.value;
  const [row, along] = [Math.floor(index / width), index % width];
  return isTurned.value ? { x: row, y: along } : { x: along, y: row };
}
