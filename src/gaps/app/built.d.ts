// What tools/site puts into the app when it builds it, and what passes between page and worker.
import type { Request, RulesView, Settings, View } from "../page/js/types.js";
import type { Catalog } from "../page/js/words.js";

export type Texts = Record<string, string | null>;

export type ToWorker =
  { start: { firstGame: Texts } } | { number: number; request: Request } | { isHidden: boolean };

export type FromWorker =
  | { words: Record<string, Catalog> }
  | { progress: number }
  | { isReady: true }
  | { number: number; reply: string; isSaved: boolean }
  | { failure: string };

declare global {
  /** Changes whenever the table's code does. */
  const BUILD: string;
  const PAGE: {
    catalogs: Record<string, Catalog>;
    games: Record<string, RulesView>;
    settings: Settings;
    /** A new player's game. Its id is all zeros, and its times are 0. */
    first: { view: View; row: string };
    worker: string;
  };
  const WORKER: {
    /** Addresses from the worker's own. */
    pyodide: string;
    python: string;
    kernels: string;
    /** The sizes of the interpreter and `python` together, once they are unpacked. */
    bytes: number;
    lock: string;
  };
  /** The words that the first screen does without. */
  const LATER_WORDS: Record<string, Catalog>;
  const PRECACHE: { url: string; revision: string | null; integrity: string }[];
}
