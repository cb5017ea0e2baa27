// A link carries a game's rules and its start.
/** @import {Request, View} from "./types.js" */

/** @param {View} view */
export function linkTo(view) {
  const numbered = { deal: "deal", daily: "deal", pysol: "pysol" }[view.origin];
  /** @type {Record<string, string>} */
  const start = numbered ? { [numbered]: view.seed } : { layout: view.layout, seed: view.seed };
  const query = new URLSearchParams({ ...start, rules: view.rules.text });
  return `${location.origin}${location.pathname}?${query}`;
}

/**
 * @param {URLSearchParams} query
 * @returns {Request | null}
 */
export function requestFromLink(query) {
  const [deal, pysol, text, seed, rules] = ["deal", "pysol", "layout", "seed", "rules"].map(
    (name) => query.get(name) ?? undefined,
  );
  if ((deal ?? pysol ?? text ?? rules) === undefined) return null;
  return { do: "new", deal, pysol, text, seed, rules, resume: true };
}
