// The app says one thing at a time, the weightiest first.
/** @import {Aside} from "../page/js/connection.js" */
import { report } from "../page/js/connection.js";

const ORDER = /** @type {const} */ ([
  "failure",
  "starting",
  "update",
  "carry",
  "install",
  "backup",
]);

/** @type {Partial<Record<(typeof ORDER)[number], Aside | null>>} */
const asides = {};

/** @param {(typeof ORDER)[number]} name @param {Aside | null} aside */
export function setAside(name, aside) {
  asides[name] = aside;
  report({ aside: ORDER.map((each) => asides[each]).find(Boolean) ?? null });
}
