// The game on the page: steps show at once, and the table confirms them when it can.
/** @import {Position, Step} from "../course.js" */
/** @import {Connection} from "../state.js" */
/** @import {Cells, Reply, Request, Settings, View} from "../types.js" */
/** @import {Entry} from "./journal.js" */
import { after, courseOf, isRedeal, positionOf } from "../course.js";
import { sleep } from "../dom.js";
import { deliver } from "../host.js";
import { readNote, writeNote } from "../notes.js";
import { gapsOf } from "../rules.js";
import { change, FLEETING, isTableInView, shownCourse, state } from "../state.js";
import { say, today } from "../words.js";
import { feedBack } from "./feedback.js";
import { journal, keep, newId, ownName, release } from "./journal.js";

const SYNC_MILLISECONDS = 4000;
const TICK_MILLISECONDS = 250;
const POLL_MILLISECONDS = 120;
// A shorter wait is not worth a word.
const LONG_MILLISECONDS = 300;
// A longer silence means that the device slept.
const LONGEST_TICK_SECONDS = 5;
/** After these, the same request may yet succeed. */
const PASSING_FAULTS = ["away", "closing", "store-failed", "server-error"];

/** The journal's entries that are to be sent now. */
const due = new Set(journal.keys());
/** @type {((step: string, before: Position) => void)[]} */
export const playListeners = [];
let [isSending, version, lastTick] = [false, "", performance.now()];

/** Whether the table has all that the page has shown. */
export const isSettled = () =>
  state.link === "ready" && state.hasStarted && !state.steps.length && !due.size && !isSending;

function tick() {
  const [{ view, course, position, studio, seconds }, now] = [state, performance.now()];
  const isInPlay = view && !view.is_finished && course.actions.length && !position.isOver;
  if (isInPlay && !studio && isTableInView())
    state.seconds += Math.min((now - lastTick) / 1000, LONGEST_TICK_SECONDS);
  lastTick = now;
  if (Math.floor(state.seconds) !== Math.floor(seconds)) change();
}

/** Keeps the confirmed view, so that the next visit can show it before Python has started. */
function noteView() {
  const { view, seconds } = state;
  if (!version || !view) return;
  // An earlier view must not stay in its place.
  if (!writeNote("game", { version, view, seconds })) writeNote("game", null);
}

/** @param {string} cause The step that led here, `deal` for another game, `back` or `other`. */
export function showPosition(cause) {
  const [before, position] = [state.position, positionOf(shownCourse())];
  const gaps = gapsOf(position);
  const fresh = gaps.filter((gap) => !state.lanes.includes(gap));
  const lanes = gaps.map((_, at) =>
    gaps.includes(state.lanes[at]) ? state.lanes[at] : fresh.shift(),
  );
  const { action, has_plan } = state.advice ?? {};
  const followsPlan = state.want === "plan" && has_plan && cause === action;
  const watching = position.isOver || cause === "deal" ? null : state.watching;
  const isWatching = watching && watching !== "held";
  change({
    ...{ ...FLEETING, position, watching, turn: state.turn + 1 },
    lanes: /** @type {number[]} */ (lanes),
    want: followsPlan ? "plan" : isWatching ? "watch" : "aids",
    played: followsPlan ? state.played + 1 : 0,
  });
  feedBack(cause, before);
}

/** @param {boolean} isDue Otherwise it waits for the next sync. */
function journalGame(isDue) {
  const { game, backup } = state.view;
  const steps = state.steps.map(({ step }) => step);
  const day = state.steps[0]?.day;
  const isKept = keep(ownName(game), {
    do: "play",
    game,
    backup,
    steps,
    day,
    seconds: state.seconds,
  });
  if (isDue) due.add(ownName(game));
  if (isKept || !steps.length) return;
  // Without these steps, the noted view would show an old position.
  writeNote("game", null);
  if (state.link !== "ready") change({ notices: [{ code: "not-saved-yet" }] });
}

/** @param {string} step @param {Cells} [cells] What a redeal brings. */
export function take(step, cells) {
  if (state.studio) return state.studio.take({ step, cells });
  tick();
  change({
    steps: [...state.steps, { step, cells, day: today() }],
    course: after(state.course, { step, cells }),
  });
  journalGame(true);
  const before = state.position;
  showPosition(step);
  for (const listener of playListeners) listener(step, before);
  handIn();
}

/** @param {View} view @param {Step[]} steps Taken since. @param {boolean} isSameGame */
function adopt(view, steps, isSameGame) {
  const { line, cursor, jumps, paused } = view;
  const confirmed = { ...courseOf(view, line, cursor), jumps, isPaused: paused };
  const course = steps.reduce(after, /** @type {typeof state.course} */ (confirmed));
  const seconds = Math.max(view.seconds, isSameGame && !view.is_finished ? state.seconds : 0);
  /** @param {typeof course} each */
  const looks = (each) => `${each.setup?.rules.text} ${each.cursor} ${positionOf(each).cells}`;
  const hasMoved = !state.view || looks(course) !== looks(state.course);
  const cause = isSameGame && state.view ? "other" : "deal";
  change({ view, steps, course, seconds });
  noteView();
  if (hasMoved && !state.studio) showPosition(cause);
}

/** @param {Reply} reply @param {Step[]} steps @param {boolean} isSameGame */
function follow({ view, is_saved, remark: note }, steps, isSameGame) {
  if (!view) return;
  adopt(view, steps, isSameGame);
  if (steps.length || is_saved === false) journalGame(steps.length > 0);
  if (note) change({ remark: say(note) });
}

/** @param {Request} request */
export async function send(request) {
  const reply = await deliver(request);
  if (reply.notices) change({ notices: reply.notices });
  if (reply.settings) {
    const unsaved = journal.get(ownName("settings"));
    useSettings({ ...reply.settings, ...(unsaved?.do === "settings" && unsaved.changes) });
  }
  return reply;
}

/** @returns {Promise<Reply>} The game to show in place of one that another window has deleted. */
const replacement = async () => ({
  ...(await send({ do: "open" })),
  remark: { code: "game-deleted" },
});

/** @param {string} name @param {Entry} entry */
async function handInEntry(name, entry) {
  const [view, sent] = [state.view, state.steps.length];
  const reply = await send(entry);
  if (reply.error && PASSING_FAULTS.includes(reply.error.code)) return;
  if (view && view === state.view && name === ownName(view.game)) {
    const successor = reply.error?.code === "game-deleted" && (await replacement());
    const last = journal.get(name);
    due.delete(name);
    if (successor) follow(successor, [], false);
    else if (reply.error) follow({ view, remark: reply.error }, [], true);
    else follow(reply, state.steps.slice(sent), true);
    release(name, last);
  } else {
    if (reply.error || reply.is_saved) release(name, entry);
    if (reply.remark) change({ remark: say(reply.remark) });
  }
}

/** One at a time, in the order that they were written. */
async function handIn() {
  if (isSending) return;
  isSending = true;
  for (const name of due) {
    if (state.link !== "ready") break;
    due.delete(name);
    const entry = journal.get(name);
    if (entry) await handInEntry(name, entry);
  }
  isSending = false;
  change();
}

/** Sends what is unsaved again, saves the clock, and learns what other windows have done. */
export async function sync() {
  if (state.link !== "ready" || !state.hasStarted || document.hidden || isSending) return;
  for (const name of journal.keys()) due.add(name);
  await handIn();
  if (!isSettled()) return;
  const { view, seconds } = state;
  let reply = await send({ do: "sync", game: view.game, revision: view.revision, seconds });
  const isGone = ["no-such-game", "game-deleted"].includes(reply.error?.code ?? "");
  if (isGone) reply = await replacement();
  if (view === state.view && !state.steps.length) follow(reply, [], !isGone);
}

/** A table that has started afresh may not have the game, so it gets the backup first. */
export function rejoin() {
  if (state.hasStarted) journalGame(true);
  sync();
}

/** @param {Settings} settings */
function useSettings(settings) {
  change({ settings });
  writeNote("last settings", settings);
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const name = ownName("settings");
  const unsaved = journal.get(name);
  if (changes.language) change({ languageAsked: null, remark: "" });
  useSettings({ ...state.settings, ...changes });
  keep(name, {
    do: "settings",
    changes: { ...(unsaved?.do === "settings" && unsaved.changes), ...changes },
  });
  due.add(name);
  handIn();
}

/**
 * Runs what needs the table, with progress shown. Any step, or Cancel, drops it.
 * @param {() => Promise<Reply> | Reply} job It is run again while its reply is `waiting`.
 * @returns {Promise<Reply | null>} Null if it was dropped or refused.
 */
export async function withTable(job) {
  /** @type {NonNullable<typeof state.task>} */
  const task = {};
  change({ task, fault: null });
  sleep(LONG_MILLISECONDS).then(() => {
    task.isLong = true;
    change();
  });
  while (state.task === task) {
    /** @type {Reply | null} */
    const reply =
      state.link === "away" ? { error: { code: "away" } } : isSettled() ? await job() : null;
    if (state.task !== task) break;
    if (reply && !reply.waiting) {
      const { error } = reply;
      change({ task: null });
      if (error) change(state.sheets.length ? { fault: error } : { remark: say(error) });
      return error ? null : reply;
    }
    task.words = reply?.waiting;
    await sleep(reply ? POLL_MILLISECONDS : POLL_MILLISECONDS / 6);
  }
  return null;
}

/** @param {Request} request */
export const ask = (request) => withTable(() => send(request));

/** A friend's link that leads to a finished game opens at the comparison. */
function showComparison() {
  if (state.view?.ending?.friends) change({ isEndingDue: true });
}

/** @param {Request} request Its game comes onto the table, and whatever covered that goes. */
export async function openGame(request) {
  const reply = await ask(request);
  if (!reply?.view) return false;
  change({ sheets: [], studio: null, watching: null });
  const { turn } = state;
  follow(reply, [], false);
  if (turn === state.turn) showPosition("deal");
  if (reply.remark) change({ remark: say(reply.remark) });
  if (request.do === "new") showComparison();
  return true;
}

/** @param {string} game Or `all`. */
export async function deleteGame(game) {
  const reply = await ask({ do: "delete", game });
  if (!reply) return false;
  follow(reply, [], false);
  return true;
}

/** Lays out the game that was noted, or a new player's. @param {Connection} connection */
function playEarly({ first }) {
  const noted = version ? readNote("game") : null;
  if (noted?.version === version) resumeNoted(noted.view, noted.seconds);
  else if (first && !noted && !journal.size) adopt({ ...first.view, game: newId() }, [], false);
}

/** Shows a noted view, with the steps that the journal has for it. @param {View} view @param {number} seconds */
function resumeNoted(view, seconds) {
  const found = [...journal].flatMap(([name, entry]) =>
    entry.do === "play" && entry.game === view.game ? { name, entry } : [],
  );
  const [{ name, entry } = { name: "", entry: undefined }, ...others] = found;
  // Only the table can merge the steps of several windows, or knows the cards of a redeal.
  if (others.length || (entry && (entry.backup !== view.backup || entry.steps.some(isRedeal))))
    return;
  change({ seconds: Math.max(seconds, entry?.seconds ?? 0) });
  adopt(view, entry?.steps.map((step) => ({ step, day: entry.day })) ?? [], true);
  if (!entry) return;
  // This window now stands for the one that took those steps.
  journalGame(true);
  if (readNote(ownName(view.game))) release(name, entry);
}

/** @param {Request} request @param {() => unknown} [isNeedless] */
async function insist(request, isNeedless) {
  for (;;) {
    await handIn();
    if (isNeedless?.()) return {};
    const isFree = state.link === "ready" && !isSending;
    const reply = isFree ? await send(request) : null;
    const fault = reply?.error?.code ?? "";
    if (reply && !reply.waiting && !PASSING_FAULTS.includes(fault)) return reply;
    if (reply?.error && fault !== "away") change({ notices: [reply.error] });
    await sleep(fault ? SYNC_MILLISECONDS / 4 : POLL_MILLISECONDS / 3);
  }
}

/** @param {Connection} connection @param {string | null} link The address, if it names a game. */
export async function start(connection, link) {
  version = connection.version;
  const unsaved = [...journal.values()].map((entry) => entry.do === "settings" && entry.changes);
  const noted = [connection.first?.settings, readNote("last settings"), ...unsaved];
  change({ settings: Object.assign({}, ...noted), games: connection.first?.games ?? {} });
  if (!link) playEarly(connection);
  setInterval(tick, TICK_MILLISECONDS);
  setInterval(sync, SYNC_MILLISECONDS);
  addEventListener("focus", sync);
  document.addEventListener("visibilitychange", () => (document.hidden ? noteView() : sync()));

  const early = state.view;
  const hasPlayed = () => state.view !== early || state.steps.length;
  await insist({ do: "settings" });
  /** @type {Reply} */
  const linked = link ? await insist({ do: "new", start: { by: "text", text: link } }) : {};
  /** @type {Reply} */
  const reply = linked.view ? linked : await insist({ do: "open" }, hasPlayed);
  const { remark } = state;
  // A table that cannot read its store offers a stand-in, which must not replace the player's game.
  const keepsEarly = early && reply.is_saved === false;
  if (keepsEarly) journalGame(true);
  else if (!hasPlayed()) follow(reply, [], reply.view?.game === early?.game);
  if (reply.error) change({ notices: [reply.error] });
  change({ hasStarted: Boolean(state.view), remark: state.remark || remark });
  if (linked.view) showComparison();
  handIn();
  return linked.error;
}
