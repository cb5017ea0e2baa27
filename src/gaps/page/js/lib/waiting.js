// Waiting for a time, or for the state to change.
import { effect } from "../../vendor/preact.js";

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Waits until a condition on signals is true.
 * @param {() => unknown} condition
 * @param {AbortSignal} [abort] Ends the wait.
 * @returns {Promise<boolean>} False if the wait was aborted.
 */
export async function until(condition, abort) {
  const { promise, resolve } = deferred();
  abort?.addEventListener("abort", resolve);
  const stopWatching = effect(() => {
    if (condition() || abort?.aborted) resolve();
  });
  await promise;
  stopWatching();
  abort?.removeEventListener("abort", resolve);
  return !abort?.aborted;
}

/** As `Promise.withResolvers`, which Safari 16 lacks. */
function deferred() {
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((done) => {
    resolve = () => done();
  });
  return { promise, resolve };
}
