// What tools/site puts into the app when it builds it, and what passes between page and worker.
import type { Catalog } from "../page/js/lib/words.js";
import type { BuiltIn } from "../page/js/state/connection.js";
import type { Request } from "../page/js/types.js";

export type Texts = Record<string, string | null>;

export type ToWorker = { number: number; request: Request | Blob } | { isHidden: boolean };

export type FromWorker =
  | { progress: number }
  | { isReady: true }
  | { number: number; reply: string; isStorageLost?: boolean }
  | { failure: string };

declare global {
  /** Changes whenever the service's code does. */
  const BUILD: string;
  /** Its name in IndexedDB. */
  const DATABASE: string;
  const PAGE: {
    catalogs: Record<string, Catalog>;
    builtIn: Omit<BuiltIn, "version">;
    worker: string;
  };
  const WORKER: {
    /** Addresses from the worker's own. */
    pyodide: string;
    module: string;
    python: string;
    kernels: string;
    pictureKernels: string;
    /** The sizes of the interpreter and `python` together, once they are unpacked. */
    bytes: number;
    lock: string;
  };
  /** The words that the first screen does without. As JSON: esbuild would load an object first. */
  const LATER_WORDS: string;
  const PRECACHE: { url: string; revision: string | null; integrity: string }[];
}
