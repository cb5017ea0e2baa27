// What the table says: on the banner, and to a screen reader.
/** @import {Message} from "../types.js" */
import { byId, el } from "../dom.js";
import { Signal } from "../signal.js";
import { sayAloud } from "../words.js";

const MOST_ANNOUNCEMENTS = 4;
const PASSING_MILLISECONDS = 4000;

export const remarks = {
  /** @type {Message[]} They last until the position changes. */
  current: [],
  /** @type {Message[]} They give way again to whatever else there is to say. */
  passing: [],
  hasPassed: false,
  /** @type {Signal} */
  changed: new Signal(),
};

let timer = 0;

/** @param {Message[]} messages */
export function remark(...messages) {
  if (!(messages.length || remarks.current.length || remarks.passing.length)) return;
  Object.assign(remarks, { current: messages, passing: [] });
  remarks.changed.send();
  announce(messages.map(sayAloud).join(" "));
}

/** @param {Message} message A refusal or a note, which must not push an instruction away. */
export function mention(message) {
  Object.assign(remarks, { passing: [message], hasPassed: false });
  clearTimeout(timer);
  timer = setTimeout(() => {
    remarks.hasPassed = true;
    remarks.changed.send();
  }, PASSING_MILLISECONDS);
  remarks.changed.send();
  announce(sayAloud(message));
}

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > MOST_ANNOUNCEMENTS) log.firstChild?.remove();
}
