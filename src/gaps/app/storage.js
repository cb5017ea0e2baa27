// The player's games in IndexedDB, as the named texts of gaps/app/_store.py.
/** @import {DBSchema, IDBPDatabase, IDBPTransaction} from "idb" */
/** @import {Texts} from "./built.js" */
import { openDB } from "idb";

/**
 * @typedef {object} Stores
 * @property {{key: string, value: string}} texts
 * @property {{key: number, value: string[]}} log The names that each of the last writes changed.
 * @typedef {DBSchema & Stores} Schema
 * @typedef {IDBPTransaction<Schema, ["texts", "log"], "readwrite">} Transaction
 *
 * @typedef {object} Service
 * @property {(texts: Texts, replacesAll: boolean) => void} takeIn
 * @property {(access: "write" | "read" | "none") => Texts} act Returns what it changed.
 * @property {() => void} takeBack
 */

// It rises with the form of the texts, so that an earlier release cannot take them for damaged.
const VERSION = 3;
/** @type {["texts", "log"]} */
const STORES = ["texts", "log"];
const LOGGED_WRITES = 500;
// A tab that was suspended in mid-transaction blocks the others until it wakes.
const TURN_MILLISECONDS = 4000;
/** After these, a reload would fare no better. */
const NO_FAULTS_OF_THE_CONNECTION = ["SecurityError", "TimeoutError", "VersionError"];

/** @type {Promise<IDBPDatabase<Schema>> | null} */
let opening = null;
/** The number of the last write that the service knows of; -1 before it knows anything. */
let seen = -1;

function disconnect() {
  opening?.then((db) => db.close()).catch(() => {});
  opening = null;
}

function database() {
  opening ??= /** @type {Promise<IDBPDatabase<Schema>>} */ (
    openDB(DATABASE, VERSION, {
      upgrade(db, oldVersion, _, transaction) {
        transaction.done.catch(() => {});
        if (oldVersion === 1) db.deleteObjectStore(/** @type {never} */ ("shown"));
        if (oldVersion === 0) for (const name of STORES) db.createObjectStore(name);
      },
      blocking: disconnect,
      terminated: disconnect,
    })
  );
  return opening;
}

/** @template T @param {Promise<T>} promise @returns {Promise<T>} */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, TURN_MILLISECONDS, new DOMException("", "TimeoutError"));
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {Transaction | undefined} transaction */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {} // It has ended already.
}

/** Waits for this tab's turn, and reads what other tabs have written. */
async function takeTurn() {
  /** @type {Transaction | undefined} */
  let transaction;
  try {
    const db = await inTime(database());
    transaction = db.transaction(STORES, "readwrite", { durability: "strict" });
    transaction.done.catch(() => {});
    const [texts, log] = [transaction.objectStore("texts"), transaction.objectStore("log")];
    const last = (await inTime(log.openKeyCursor(null, "prev")))?.key ?? 0;
    const replacesAll = seen < 0 || last < seen || last - seen >= LOGGED_WRITES;
    const logged = async () => (await log.getAll(IDBKeyRange.lowerBound(seen, true))).flat();
    const names = replacesAll ? await texts.getAllKeys() : last === seen ? [] : await logged();
    const values = await (replacesAll
      ? texts.getAll()
      : Promise.all(names.map(async (name) => texts.get(name))));
    const news = Object.fromEntries(names.map((name, at) => [name, values[at] ?? null]));
    return { transaction, last, news, replacesAll };
  } catch (error) {
    abort(transaction);
    disconnect();
    throw error;
  }
}

/** @param {Transaction} transaction @param {Texts} changes @param {number} number */
async function write(transaction, changes, number) {
  const [texts, log] = [transaction.objectStore("texts"), transaction.objectStore("log")];
  // A write that fails ends the transaction, so `done` speaks for them all.
  const unheeded = () => {};
  for (const [name, text] of Object.entries(changes))
    (text === null ? texts.delete(name) : texts.put(text, name)).catch(unheeded);
  log.put(Object.keys(changes), number).catch(unheeded);
  log.delete(number - LOGGED_WRITES).catch(unheeded);
  transaction.commit();
  await transaction.done;
}

/** @param {Error} error */
const isLost = (error) => !NO_FAULTS_OF_THE_CONNECTION.includes(error?.name);

/** A connection that has merely closed can be opened again. */
const tryForTurn = () =>
  takeTurn()
    .catch((error) => (isLost(error) ? takeTurn() : Promise.reject(error)))
    .catch((error) => ({ transaction: null, error }));

/**
 * In one transaction, so that tabs take turns: tells the service what other tabs have written, lets
 * it act, and writes what it changed. If storage fails, the service acts knowing that.
 * @param {Service} service
 * @returns {Promise<boolean>} Whether the connection seems lost.
 */
export async function transact(service) {
  const turn = await tryForTurn();
  if (!turn.transaction) {
    // Storage that is switched off has never held anything, and will not be back.
    service.act(seen < 0 && turn.error?.name === "SecurityError" ? "read" : "none");
    return isLost(turn.error);
  }
  service.takeIn(turn.news, turn.replacesAll);
  seen = turn.last;
  const changes = service.act("write");
  if (!Object.keys(changes).length) return false;
  try {
    await write(turn.transaction, changes, turn.last + 1);
    seen++;
  } catch {
    abort(turn.transaction);
    service.takeBack();
    service.act("read");
    // A full disk can still be read, and a connection that died in mid-write cannot.
    const next = await tryForTurn();
    return !next.transaction && isLost(next.error);
  }
  return false;
}
