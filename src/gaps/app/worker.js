// Runs the table in Pyodide, off the main thread. Between requests the coach thinks, in slices.
/** @import {Request} from "../page/js/types.js" */
/** @import {FromWorker, Texts, ToWorker} from "./built.js" */
import { loadPyodide } from "pyodide";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";
import { loadKernels } from "./solver-engine.js";
import { TableError, transact } from "./storage.js";

/**
 * @typedef {object} Host It is gaps/app/__init__.py.
 * @property {(texts: string, replacesAll: boolean) => void} take_in
 * @property {(request: string) => string} handle
 * @property {() => string} changes
 * @property {() => boolean} think
 */

// The rest of the wait is the interpreter's start.
const SHARE_OF_DOWNLOAD = 0.85;
const folder = new URL(".", location.href).href;

/** @type {(message: FromWorker) => void} */
const tell = postMessage;
tell({ words: LATER_WORDS });

/** Pyodide fetches its own files, says nothing of how far it is, and expects a plain archive. */
function followDownloads() {
  const plainFetch = fetch;
  let [loaded, told] = [0, 0];
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      loaded += part.value.length;
      const progress = Math.floor((100 * SHARE_OF_DOWNLOAD * loaded) / WORKER.bytes) / 100;
      if (progress > told) tell({ progress });
      told = progress;
    }
  }
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(fail);
    if (!response.ok) await fail(response.url);
    count(response.clone()).catch(fail);
    if (!String(request[0]).endsWith(WORKER.python)) return response;
    return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  };
}

/** @param {unknown} reason @returns {Promise<never>} Nothing goes on: the page ends this worker. */
function fail(reason) {
  tell({ failure: String(reason) });
  return new Promise(() => {});
}

/** @param {{_loadSnapshot: Promise<ArrayBuffer>} | {_makeSnapshot: true}} how */
function startInterpreter(how) {
  return loadPyodide({
    indexURL: folder + WORKER.pyodide,
    stdLibURL: folder + WORKER.python,
    lockFileContents: WORKER.lock,
    packageBaseUrl: folder,
    ...how,
  });
}

/** @type {Uint8Array<ArrayBuffer> | null} Writing it at once would hold up the first answers. */
let unkeptSnapshot = null;

async function startPython() {
  const snapshot = await keptSnapshot(folder);
  // It is read while the interpreter's own files load.
  const restored =
    snapshot &&
    (await startInterpreter({ _loadSnapshot: snapshot.arrayBuffer() }).catch(() => null));
  if (restored) return restored;
  const python = await startInterpreter({ _makeSnapshot: true });
  python.runPython("import gaps.app");
  try {
    const maker = /** @type {{makeMemorySnapshot(): Uint8Array<ArrayBuffer>}} */ (
      /** @type {unknown} */ (python)
    );
    unkeptSnapshot = maker.makeMemorySnapshot();
  } catch {}
  return python;
}

/** @returns {Promise<Host>} */
async function startHost() {
  const kernels = fetch(folder + WORKER.kernels)
    .then((response) => response.arrayBuffer())
    .then(loadKernels)
    .catch(() => undefined);
  followDownloads();
  const python = await startPython();
  return python.pyimport("gaps.app").Host(await kernels);
}

/** @type {Host} */
let host;
/** @type {Texts} The game that a new player was dealt before the table had started. */
let firstGame = {};
let isHidden = false;
let requestsWaiting = 0;
let isThinking = false;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** @template T @param {() => T} call */
function inPython(call) {
  try {
    return call();
  } catch (cause) {
    throw new TableError("", { cause });
  }
}

/** @param {number} number @param {Request} request */
async function answer(number, request) {
  let reply = "";
  const isSaved = await transact({
    takeIn(texts, replacesAll) {
      // Another tab may have stored it, and played on.
      if (replacesAll) for (const name in firstGame) if (texts[name]) delete firstGame[name];
      inPython(() => host.take_in(JSON.stringify(texts), replacesAll));
    },
    act: () =>
      inPython(() => {
        const dealt = firstGame;
        firstGame = {};
        host.take_in(JSON.stringify(dealt), false);
        reply = host.handle(JSON.stringify(request));
        const name = /^\{"(view|settings)"/.exec(reply)?.[1];
        const changes = { ...dealt, ...JSON.parse(host.changes()) };
        return { changes, shown: name ? { [name]: reply } : {} };
      }),
  });
  tell({ number, reply, isSaved });
}

// A timer would idle for 4 ms between slices.
const slices = new MessageChannel();

function thinkSoon() {
  if (isThinking || !host) return;
  isThinking = true;
  slices.port2.postMessage(null);
}

slices.port1.onmessage = () => {
  isThinking = false;
  if (isHidden || requestsWaiting) return;
  try {
    if (host.think()) thinkSoon();
  } catch (error) {
    // The coach now does without its solver. If Python itself has died, the next request will say.
    console.warn(error);
  }
};

/** @param {MessageEvent<ToWorker>} event */
globalThis.onmessage = ({ data }) => {
  if ("start" in data) {
    firstGame = data.start.firstGame;
    turn = startHost().then((started) => {
      host = started;
      tell({ isReady: true });
    }, fail);
  } else if ("isHidden" in data) {
    isHidden = data.isHidden;
    thinkSoon();
  } else {
    requestsWaiting++;
    turn = turn.then(async () => {
      await answer(data.number, data.request).catch(fail);
      requestsWaiting--;
      if (unkeptSnapshot && !requestsWaiting) {
        keepSnapshot(folder, unkeptSnapshot);
        unkeptSnapshot = null;
      }
      thinkSoon();
    });
  }
};
