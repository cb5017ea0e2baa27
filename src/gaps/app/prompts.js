// The app's offers and warnings. It shows one at a time, the weightiest first.
/** @import {Prompt} from "../page/js/state/connection.js" */
import { connection } from "../page/js/state/connection.js";

const ORDER = /** @type {const} */ ([
  "failure",
  "storage",
  "update",
  "carry",
  "backup",
  "offline",
  "install",
]);

/** @type {Map<string, Prompt | null>} */
const prompts = new Map();

/** @param {(typeof ORDER)[number]} name @param {Prompt | null} prompt Null withdraws it. */
export function setPrompt(name, prompt) {
  prompts.set(name, prompt);
  connection.prompt.value = ORDER.map((each) => prompts.get(each)).find(Boolean) ?? null;
}
