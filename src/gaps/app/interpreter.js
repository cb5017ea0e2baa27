// Downloads and starts Pyodide, whatever the host and the browser get wrong.
import "./webkit.js";
import { loadPyodide } from "pyodide";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";

// The rest of the wait is the interpreter's start.
const SHARE_OF_DOWNLOAD = 0.85;
const WASM = "application/wasm";

export const folder = new URL(".", location.href).href;

/** @typedef {(reason: unknown) => Promise<never>} Fail */

/**
 * Pyodide fetches its own files, says nothing of how far it is, and expects a plain archive.
 * @param {(progress: number) => void} showProgress
 * @param {Fail} fail
 */
function followDownloads(showProgress, fail) {
  const plainFetch = fetch;
  let [loaded, told] = [0, 0];
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      loaded += part.value.length;
      const progress = Math.floor((100 * SHARE_OF_DOWNLOAD * loaded) / WORKER.bytes) / 100;
      if (progress > told) showProgress(progress);
      told = progress;
    }
  }
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(fail);
    if (!response.ok) await fail(response.url);
    count(response.clone()).catch(fail);
    if (String(request[0]).endsWith(WORKER.python))
      return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
    // Not every host knows this type. Where it does, the browser can keep the compiled code.
    const isTyped = response.headers.get("content-type") === WASM;
    return isTyped ? response : new Response(response.body, { headers: { "content-type": WASM } });
  };
  // Pyodide would only log this failure, and then wait for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(fail);
}

/** @param {{_loadSnapshot: Promise<ArrayBuffer>} | {_makeSnapshot: true}} how */
function startInterpreter(how) {
  // Under its own name it ends in .mjs, which many hosts do not serve as a script.
  const module = import(folder + WORKER.module);
  return loadPyodide({
    createPyodideModule: async (settings) => (await module).default(settings),
    indexURL: folder + WORKER.pyodide,
    stdLibURL: folder + WORKER.python,
    lockFileContents: WORKER.lock,
    packageBaseUrl: folder,
    ...how,
  });
}

/** @type {Uint8Array<ArrayBuffer> | null} */
let unkeptSnapshot = null;

/** @param {(progress: number) => void} showProgress @param {Fail} fail */
export async function startPython(showProgress, fail) {
  followDownloads(showProgress, fail);
  const snapshot = await keptSnapshot(folder);
  // It is read while the interpreter's own files load.
  const restored =
    snapshot &&
    (await startInterpreter({ _loadSnapshot: snapshot.arrayBuffer() }).catch(() => null));
  if (restored) return restored;
  const python = await startInterpreter({ _makeSnapshot: true });
  python.runPython("import gaps.app");
  try {
    unkeptSnapshot = /** @type {any} */ (python).makeMemorySnapshot();
  } catch {}
  return python;
}

/** For a quiet moment: writing it at once would hold up the first answers. */
export function keepNewSnapshot() {
  if (unkeptSnapshot) keepSnapshot(folder, unkeptSnapshot);
  unkeptSnapshot = null;
}
