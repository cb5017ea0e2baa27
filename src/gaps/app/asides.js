// The app says one thing at a time, the weightiest first.
/** @import {Aside, News} from "../page/js/state.js" */

const ORDER = /** @type {const} */ ([
  "failure",
  "storage",
  "update",
  "carry",
  "backup",
  "offline",
  "install",
]);

/** @typedef {(name: (typeof ORDER)[number], aside: Aside | null) => void} SetAside */

/** @param {(news: News) => void} report @returns {SetAside} */
export function asidesFor(report) {
  /** @type {Partial<Record<(typeof ORDER)[number], Aside | null>>} */
  const asides = {};
  return (name, aside) => {
    asides[name] = aside;
    report({ aside: ORDER.map((each) => asides[each]).find(Boolean) ?? null });
  };
}
