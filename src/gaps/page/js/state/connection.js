// How the page stands with the service, and what its host has to say.
/** @import {Catalog} from "../lib/words.js" */
/** @import {Fits, Message, Reply, Request, RulesView, Settings, View} from "../types.js" */
import { signal } from "../../vendor/preact.js";

/** @typedef {{name: string, label: () => string, run: () => unknown}} PromptButton */
/** @typedef {{words: Message, buttons: PromptButton[], isUrgent?: boolean}} Prompt */
/** @typedef {"starting" | "ready" | "away"} Status */
/** @typedef {Record<string, Omit<PromptButton, "name">>} MenuEntries */

/**
 * @typedef {object} Host Takes requests to the service: over HTTP, or to the app's worker.
 * @property {(hooks: PageHooks) => Promise<Startup>} connect
 * @property {(request: Request) => Promise<Reply>} deliver
 * @property {(picture: Blob) => Promise<Reply>} deliverPicture A `PictureQuestion`, and its pixels.
 */

/**
 * @typedef {object} PageHooks What a host needs from the layers above it.
 * @property {(listener: () => void) => unknown} onStep
 */

/**
 * @typedef {object} Startup What a host gives the page to begin with.
 * @property {Record<string, Catalog>} catalogs
 * @property {BuiltIn} [builtIn]
 * @property {boolean} [hasStoredGames]
 */

/**
 * @typedef {object} BuiltIn What the app knows before Python has started.
 * @property {string} version A cached view fits only the version that made it.
 * @property {View} view A new player's first game.
 * @property {Fits} widestFits
 * @property {Settings} settings
 * @property {Record<string, RulesView>} games
 */

export const connection = {
  status: signal(/** @type {Status} */ ("starting")),
  /** From 0 to 1, while the service is starting. */
  progress: signal(0),
  /** Whether the service has given its first view. */
  hasStarted: signal(false),
  /** Whether entries of the journal are on their way to the service. */
  isHandingIn: signal(false),
  /** What the player should know of storage. */
  notices: signal(/** @type {Message[]} */ ([])),
  /** The host's own offer or warning, such as that of an update. */
  prompt: signal(/** @type {Prompt | null} */ (null)),
  /** The address of the licences of what the host bundles. */
  licences: signal(""),
  /** What the host adds to the menu. */
  menuEntries: signal(/** @type {MenuEntries} */ ({})),
};
