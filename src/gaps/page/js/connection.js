// How things stand between the page and its table, wherever that is.
/** @import {Message} from "./types.js" */
import { Signal } from "./signal.js";

/**
 * Something that the table's host has to say, apart from the game.
 * @typedef {object} Aside
 * @property {Message} words
 * @property {() => {name: string, label: string, run: () => void}[]} [buttons] In the language of the moment.
 * @property {boolean} [isUrgent] Otherwise it waits until the banner has nothing to say.
 * @property {number} [progress] From 0 to 1.
 */

export const connection = {
  online: true,
  /** The table is on its way, and will answer all that is asked meanwhile. */
  starting: false,
  /** @type {Message[]} */
  notices: [],
  /** @type {Aside | null} */
  aside: null,
  /** @type {Signal} */
  changed: new Signal(),
  /** @type {Signal<boolean>} Whether input is waiting for the table to start. */
  awaited: new Signal(),
};

/** @param {Partial<Pick<typeof connection, "online" | "starting" | "notices" | "aside">>} news */
export function report(news) {
  const shown = () => JSON.stringify({ ...connection, changed: 0, awaited: 0 });
  const [before, asideBefore] = [shown(), connection.aside];
  Object.assign(connection, news);
  if (shown() !== before || connection.aside !== asideBefore) connection.changed.send();
}
