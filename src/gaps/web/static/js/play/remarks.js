// What the table says: on the banner, and to a screen reader.
/** @import {Message} from "../types.js" */
import { byId, el } from "../dom.js";
import { Signal } from "../signal.js";
import { sayAloud } from "../words.js";

const MOST_ANNOUNCEMENTS = 4;

export const remarks = {
  /** @type {Message[]} They last until the position changes. */
  current: [],
  /** @type {Signal} */
  changed: new Signal(),
};

/** @param {Message[]} messages */
export function remark(...messages) {
  if (!messages.length && !remarks.current.length) return;
  remarks.current = messages;
  remarks.changed.send();
  announce(messages.map(sayAloud).join(" "));
}

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > MOST_ANNOUNCEMENTS) log.firstChild?.remove();
}
