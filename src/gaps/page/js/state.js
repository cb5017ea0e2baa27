// All that the page knows. The screen is a function of it, drawn again after every change.
/** @import {Course, Position, Step} from "./course.js" */
/** @import {Child} from "./dom.js" */
/** @import {Advice, Message, Reply, Request, RulesView, Settings, View, Want} from "./types.js" */
/** @import {Catalog} from "./words.js" */

/** @typedef {{name: string, label: () => string, run: () => unknown}} Button */
/** @typedef {{words: Message, buttons: Button[], isUrgent?: boolean}} Aside */
/** @typedef {{width: number, height: number}} Size */

/**
 * @typedef {object} News What the host reports.
 * @property {"starting" | "ready" | "away"} [link]
 * @property {number} [progress] From 0 to 1, while it is starting.
 * @property {Aside | null} [aside]
 * @property {Record<string, Omit<Button, "name">>} [commands] Further entries for the menu.
 * @property {Record<string, Catalog>} [catalogs]
 */

/**
 * @typedef {object} Services What the host may ask of the page.
 * @property {() => unknown} showGames
 * @property {(title: string, paragraphs: string[]) => unknown} showNotice
 * @property {(listener: () => void) => unknown} onPlayed
 */

/**
 * @typedef {object} Host
 * @property {(report: (news: News) => void, services: Services) => Promise<Connection>} connect
 * @property {(request: Request) => Promise<Reply>} deliver
 */

/**
 * @typedef {object} Connection
 * @property {Record<string, Catalog>} catalogs
 * @property {{view: View, settings: Settings, games: Record<string, RulesView>} | null} first
 * @property {string} version A noted view fits only the same one. Empty: always ask the table.
 */

/**
 * @typedef {object} Sheet A dialog.
 * @property {string} name
 * @property {() => {title: string, body: Child, foot?: Child}} draw
 * @property {number} [scrolled]
 */

/**
 * @typedef {object} Studio The study view, which takes the table over while it is open.
 * @property {Course} course
 * @property {(step: Step) => void} take
 * @property {number | null} friend The number of the friend whose game is shown.
 * @property {import("./types.js").Review} [review]
 * @property {() => void} close
 * @property {() => {header: Child, timeline: Child, moves: Child, tools: Child}} draw
 */

/** What belongs to one position, and goes with it. */
export const FLEETING = {
  remark: "",
  /** @type {{from: number, moves: Record<number, import("./rules.js").Move>} | null} What a tap on each lit cell plays. */
  choice: null,
  /** @type {{card: string, to?: number, isHovered?: boolean} | null} Whose chain is shown. */
  looking: null,
  /** @type {{card: string, x: number, y: number} | null} */
  drag: null,
  /** A typed rank, or a whole card. */
  sought: "",
  /** @type {Advice | null} */
  advice: null,
  /** @type {{words?: Message, isLong?: boolean} | null} What the player is waiting for. */
  task: null,
  isEndingDue: false,
};

export const state = {
  ...FLEETING,
  /** @type {NonNullable<News["link"]>} */
  link: "starting",
  progress: 0,
  /** @type {Aside | null} */
  aside: null,
  /** @type {NonNullable<News["commands"]>} */
  commands: {},
  /** @type {Message[]} */
  notices: [],
  /** @type {string[]} The codes of the notices that were closed. */
  dismissed: [],
  settings: /** @type {Settings} */ ({}),
  /** @type {string | null} From the address. It holds for this visit only. */
  languageAsked: null,
  /** @type {Record<string, RulesView>} */
  games: {},

  /** Unset until the first one comes; until then only the waiting screen is drawn. */
  view: /** @type {View} */ (/** @type {unknown} */ (null)),
  /** @type {Step[]} Shown since the view. */
  steps: [],
  /** The view's line, with those steps. */
  course: /** @type {Course} */ ({}),
  /** What the table shows: the course's position, or the study's. */
  position: /** @type {Position} */ ({}),
  /** Counts the positions shown, so that what was meant for an earlier one can be dropped. */
  turn: 0,
  /** @type {number[]} The gaps, each in the lane of the one that it came from. */
  lanes: [],
  seconds: 0,
  hasStarted: false,

  /** @type {Want} */
  want: "aids",
  /** How many moves of the plan are played. */
  played: 0,
  /** @type {"on" | "once" | "held" | "following" | null} How the coach plays. */
  watching: null,

  /** @type {Studio | null} */
  studio: null,
  /** @type {Sheet[]} The last is shown, and Back leads to the one before. */
  sheets: [],
  /** @type {Message | null} Why the open dialog's request was refused. */
  fault: null,
  /** @type {{key: number, text: string}[]} For a screen reader. */
  announced: [],
  /** The cell that the Tab key stops at. */
  stop: 0,
  /** Whether the keyboard was used last. Only then does that cell wear a ring. */
  usesKeys: false,
  /** @type {Record<string, Size>} The room that the table and the chains have. */
  room: {},
};

/** @type {() => void} */
let draw = () => {};
let isDrawDue = false;

/** @param {() => void} drawScreen */
export function drawWith(drawScreen) {
  draw = drawScreen;
}

/** @param {Partial<typeof state>} [news] Drawn before the next frame, once for all changes. */
export function change(news) {
  Object.assign(state, news);
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    draw();
  });
}

export const shownCourse = () => state.studio?.course ?? state.course;

export const isTableInView = () =>
  !(document.hidden || state.sheets.length || shownCourse().isPaused);

const MOST_ANNOUNCEMENTS = 4;

/** @param {string} text */
export function announce(text) {
  const key = (state.announced.at(-1)?.key ?? 0) + 1;
  change({ announced: [...state.announced, { key, text }].slice(-MOST_ANNOUNCEMENTS) });
}
