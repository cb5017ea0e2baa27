// The open dialogs, and the request that the player is waiting for.
/** @import {Message} from "../types.js" */
import { batch, computed, signal } from "../../vendor/preact.js";
import { device } from "./device.js";
import { onPosition, shownHistory } from "./game.js";

/** @typedef {{name: string, props: object, key: number}} OpenSheet dialogs/index.js has the names. */

/**
 * @typedef {object} Wait
 * @property {AbortController} controller
 * @property {Message} [words] What the player is waiting for.
 * @property {boolean} [isLong]
 * @property {boolean} [isAboutAnyPosition] It goes on when the table changes.
 */

/** The last is shown, and Back leads to the one before. */
export const sheets = signal(/** @type {OpenSheet[]} */ ([]));

export const topSheet = computed(() => sheets.value.at(-1)?.name);

/** Why the request of the open sheet was refused. */
export const fault = signal(/** @type {Message | null} */ (null));

export const wait = signal(/** @type {Wait | null} */ (null));

export const isTableInView = computed(
  () => !(device.isHidden.value || sheets.value.length || shownHistory.value.isPaused),
);

export function cancelWait() {
  wait.value?.controller.abort();
  wait.value = null;
}

/** @param {OpenSheet[]} stack */
function showSheets(stack) {
  batch(() => {
    sheets.value = stack;
    fault.value = null;
    cancelWait();
  });
}

let lastKey = 0;

/**
 * Opens a sheet over the others, afresh if it was among them.
 * @param {string} name
 * @param {object} [props] For its component.
 */
export function openSheet(name, props = {}) {
  const below = sheets.value.filter((sheet) => sheet.name !== name);
  showSheets([...below, { name, props, key: ++lastKey }]);
}

export const closeSheet = () => showSheets(sheets.value.slice(0, -1));

/** @param {number} [kept] How many stay open, from the first. */
export const closeSheets = (kept = 0) => showSheets(sheets.value.slice(0, kept));

/**
 * Asks before something is done.
 * @param {{label: () => string, words: () => string, agree: () => unknown, about?: string}} question
 */
export const askFirst = (question) => openSheet("question", question);

/** @param {string} title @param {string[]} paragraphs */
export const showNotice = (title, paragraphs) => openSheet("notice", { title, paragraphs });

// A request was made of one position, and must not be carried out on the next.
onPosition(() => wait.value?.isAboutAnyPosition || cancelWait());
