// The player's games in IndexedDB, as the named texts of gaps/app/_store.py.
/** @import {DBSchema, IDBPDatabase} from "idb" */
/** @import {Settings, View} from "../page/js/types.js" */
/** @import {Texts} from "./built.js" */
import { openDB } from "idb";

/**
 * @typedef {object} Stores
 * @property {{key: string, value: string}} texts
 * @property {{key: number, value: string[]}} log The names that each of the last writes changed.
 * @property {{key: string, value: {build: string, reply: string}}} shown To show before Python starts.
 * @typedef {DBSchema & Stores} Schema
 *
 * @typedef {object} Table
 * @property {(texts: Texts, replacesAll: boolean) => void} takeIn
 * @property {() => {changes: Texts, shown: Record<string, string>}} act
 */

const LOGGED_WRITES = 500;

/** @type {Promise<IDBPDatabase<Schema>> | null} */
let opening = null;

function database() {
  const forget = () => {
    opening?.then((db) => db.close()).catch(() => {});
    opening = null;
  };
  opening ??= /** @type {Promise<IDBPDatabase<Schema>>} */ (
    openDB("gaps-solitaire", 1, {
      upgrade(db) {
        for (const name of /** @type {const} */ (["texts", "log", "shown"]))
          db.createObjectStore(name);
      },
      blocking: forget,
      terminated: forget,
    })
  );
  opening.catch(forget);
  return opening;
}

/**
 * What the last visit showed. The view is missing if the game has changed since.
 * @returns {Promise<{hasGame: boolean, view?: View, settings?: Settings}>}
 */
export async function lastShown() {
  const transaction = (await database()).transaction(["texts", "shown"]);
  const [texts, shown] = [transaction.objectStore("texts"), transaction.objectStore("shown")];
  const [current, viewed, set] = await Promise.all([
    texts.get("value/current"),
    shown.get("view"),
    shown.get("settings"),
  ]);
  const found = { hasGame: Boolean(current), settings: set && JSON.parse(set.reply).settings };
  const row = current && (await texts.get(`game/${current}`));
  if (!row || viewed?.build !== BUILD) return found;
  const [{ view }, { revision, seconds, paused }] = [JSON.parse(viewed.reply), JSON.parse(row)];
  const isFresh = view.game === current && view.revision === revision;
  return isFresh ? { ...found, view: { ...view, seconds, paused: Boolean(paused) } } : found;
}

/** The number of the last write that the table knows of; -1 before it knows anything. */
let seen = -1;
/** @type {Texts} What could not be written yet. */
let unsaved = {};

/**
 * In one transaction, so that tabs take turns: tells the table what other tabs have written, lets
 * it act once, and writes what it changed. If storage fails, it acts all the same.
 * @param {Table} table
 * @returns {Promise<boolean>} Whether all is saved.
 */
export async function transact(table) {
  let hasActed = false;
  function act() {
    hasActed = true;
    const { changes, shown } = table.act();
    Object.assign(unsaved, changes);
    return shown;
  }
  try {
    const db = await database();
    const transaction = db.transaction(["texts", "log", "shown"], "readwrite", {
      durability: "strict",
    });
    const done = transaction.done;
    done.catch(() => {});
    const [texts, log] = [transaction.objectStore("texts"), transaction.objectStore("log")];
    const last = (await log.openKeyCursor(null, "prev"))?.key ?? 0;
    if (last !== seen) {
      const replacesAll = seen < 0 || last < seen || last - seen >= LOGGED_WRITES;
      const names = replacesAll
        ? await texts.getAllKeys()
        : (await log.getAll(IDBKeyRange.lowerBound(seen, true))).flat();
      const values = await (replacesAll
        ? texts.getAll()
        : Promise.all(names.map((name) => texts.get(name))));
      const news = Object.fromEntries(names.map((name, at) => [name, values[at] ?? null]));
      table.takeIn({ ...news, ...unsaved }, replacesAll);
      seen = last;
    }
    const shown = Object.entries(act());
    const changes = Object.entries(unsaved);
    /** @type {Promise<unknown>[]} */
    const writes = [];
    try {
      for (const [name, text] of changes)
        writes.push(text === null ? texts.delete(name) : texts.put(text, name));
      if (changes.length)
        writes.push(log.put(Object.keys(unsaved), last + 1), log.delete(last + 1 - LOGGED_WRITES));
      for (const [name, reply] of shown)
        writes.push(transaction.objectStore("shown").put({ build: BUILD, reply }, name));
    } catch {
      // Half a game is worse than its last whole state.
      transaction.abort();
    }
    await Promise.all([...writes, done]);
    if (changes.length) [seen, unsaved] = [last + 1, {}];
    return true;
  } catch (error) {
    if (error instanceof TableError) throw error.cause;
    if (!hasActed) act();
    return false;
  }
}

/** A failure of the table itself, which must not pass for one of the storage. */
export class TableError extends Error {}
