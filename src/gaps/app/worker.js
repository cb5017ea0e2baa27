// Runs the service in Pyodide, off the main thread. Between requests the coach thinks, in slices.
/** @import {Request} from "../page/js/types.js" */
/** @import {FromWorker, ToWorker} from "./built.js" */
import { folder, keepNewSnapshot, startPython } from "./interpreter.js";
import { loadKernels } from "./kernels.js";
import { transact } from "./storage.js";

/**
 * @typedef {object} Host It is gaps/app/__init__.py.
 * @property {(texts: string, replacesAll: boolean) => void} take_in
 * @property {(request: string, access: string) => string} handle
 * @property {(body: ArrayBuffer, kernels: import("./kernels.js").Kernels) => string} read_picture
 * @property {() => string} changes
 * @property {() => void} take_back
 * @property {() => boolean} think
 */

/** @type {(message: FromWorker) => void} */
const tell = postMessage;
/** @type {{number: number, request: Request | Blob}[]} The first may be under way. */
const waiting = [];
/** @type {Host | undefined} */
let host;
let isHidden = false;
let isAnswering = false;
let isThinking = false;

/** @param {unknown} reason @returns {Promise<never>} Nothing goes on: the page ends this worker. */
function fail(reason) {
  tell({ failure: String(reason) });
  return new Promise(() => {});
}

/** @param {string} name @returns They have a memory of their own. Undefined if they cannot run. */
const fetchKernels = (name) =>
  fetch(folder + name)
    .then((response) => response.arrayBuffer())
    .then(loadKernels)
    .catch(() => undefined);

async function start() {
  const kernels = fetchKernels(WORKER.kernels);
  const python = await startPython((progress) => tell({ progress }), fail);
  host = python.pyimport("gaps.app").Host(await kernels);
  tell({ isReady: true });
  work();
}

/** @param {Host} host @param {Blob} picture */
async function readPicture(host, picture) {
  const kernels = await fetchKernels(WORKER.pictureKernels);
  if (!kernels) return JSON.stringify({ error: { code: "picture-no-reader" } });
  return host.read_picture(await picture.arrayBuffer(), kernels);
}

/** @param {Host} host @param {(typeof waiting)[number]} asked */
async function answer(host, { number, request }) {
  if (request instanceof Blob) {
    tell({ number, reply: await readPicture(host, request) });
    return;
  }
  let reply = "";
  const isStorageLost = await transact({
    takeIn: (texts, replacesAll) => host.take_in(JSON.stringify(texts), replacesAll),
    takeBack: () => host.take_back(),
    act(access) {
      reply = host.handle(JSON.stringify(request), access);
      return JSON.parse(host.changes());
    },
  });
  tell({ number, reply, isStorageLost });
}

// A timer would idle for 4 ms between slices.
const slices = new MessageChannel();

/** Nothing starts in a hidden page: suspended in mid-transaction, it would block other tabs. */
async function work() {
  if (!host || isHidden || isAnswering) return;
  if (waiting.length) {
    isAnswering = true;
    await answer(host, waiting[0]).catch(fail);
    waiting.shift();
    isAnswering = false;
    if (!waiting.length) keepNewSnapshot();
    work();
  } else if (!isThinking) {
    isThinking = true;
    slices.port2.postMessage(null);
  }
}

slices.port1.onmessage = () => {
  isThinking = false;
  if (isHidden || waiting.length) return;
  try {
    if (host?.think()) work();
  } catch (error) {
    // The coach now does without its solver. If Python itself has died, the next request will say.
    console.warn(error);
  }
};

/** @param {MessageEvent<ToWorker>} event */
globalThis.onmessage = ({ data }) => {
  if ("isHidden" in data) isHidden = data.isHidden;
  else waiting.push(data);
  work();
};

start().catch(fail);
