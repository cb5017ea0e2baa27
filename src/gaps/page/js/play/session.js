// The game as the page shows it: the table's last view, plus the moves not yet confirmed.
/** @import {Cells, Message, MoveView, PositionNode, RecoverRequest, Reply, Request, View} from "../types.js" */
import { withCardAt } from "../board.js";
import { keepUnsent, unsentMoves } from "../host.js";
import { Signal } from "../signal.js";
import { ask, connection, insist, requestId } from "../transport.js";
import { clock } from "./clock.js";

/**
 * @typedef {object} Change
 * @property {"move" | "confirmed" | "new-game" | "redeal" | "undo" | "other"} kind
 * @property {MoveView} [move]
 * @typedef {{run: () => void, needsView: boolean, dropped?: () => void}} Input
 */

const SYNC_MILLISECONDS = 2000;
const WINDOW_KEY = requestId();

/** @type {MoveView[]} Shown as played. The first is on its way. */
const unconfirmed = [];
/** Whether a request other than a move is on its way. Nothing is shown of it yet. */
let isAsking = false;
/** @type {Input[]} Input that came before its position was known. */
const waiting = [];

export const session = {
  view: /** @type {View} */ ({}),
  /** @type {Cells} */
  cells: [],
  /** @type {PositionNode | null} Null when the page has outrun the look-ahead. */
  node: null,
  /** @type {number[]} Of the last position that is known. */
  runs: [],
  /** @type {Signal<Change>} */
  changed: new Signal(),
  /** @type {Signal<Message>} A refusal, or the table's note. */
  told: new Signal(),

  /** How many moves are shown and not yet confirmed. */
  get ahead() {
    return unconfirmed.length;
  },

  get settled() {
    return unconfirmed.length === 0 && !isAsking;
  },

  get isOver() {
    return session.node?.status === "won" || session.node?.status === "lost";
  },
};

/** @param {Input} input */
const canRun = (input) => (input.needsView ? session.settled : session.node !== null && !isAsking);

/** @param {Input} input */
function queue(input) {
  // That wait is long, and only the last thing that the player asked for is still wanted after it.
  if (connection.starting) dropWaiting();
  waiting.push(input);
  runWaiting();
}

function runWaiting() {
  while (waiting.length && canRun(waiting[0])) waiting.shift()?.run();
  if (connection.starting)
    connection.awaited.send(
      waiting.length > 0 || (session.ahead > 0 && !session.node?.moves.length),
    );
  // Input must never act later by itself, when the player has given up on it.
  if (waiting.length && !connection.online) {
    dropWaiting();
    session.told.send({ code: "away" });
  }
  document.body.dataset.settled = String(session.settled && waiting.length === 0);
}

function dropWaiting() {
  for (const input of waiting.splice(0)) input.dropped?.();
}

/**
 * Runs input in order, as soon as the position that it applies to is known.
 * @param {() => void} run
 * @param {() => void} [dropped] Called instead, if that position never comes.
 */
export function inTurn(run, dropped) {
  queue({ run, dropped, needsView: false });
}

/**
 * As `inTurn`, for input that needs the table's own view.
 * @param {() => void} run
 * @param {() => void} [dropped]
 */
export function whenSettled(run, dropped) {
  queue({ run, dropped, needsView: true });
}

/** @param {MoveView} move */
function advance(move) {
  const known = session.node?.moves.find((each) => each.action === move.action);
  session.cells = withCardAt(session.cells, move.card, move.to);
  session.node = known?.next == null ? null : session.view.nodes[known.next];
  session.runs = session.node?.runs ?? session.runs;
}

/**
 * Plays one of the node's moves: it shows at once, and is confirmed afterwards.
 * @param {string} action
 * @returns {boolean} False if it is no move here.
 */
export function playMove(action) {
  const move = session.node?.moves.find((each) => each.action === action);
  if (!move) return false;
  if (move.next === null && !connection.online) {
    session.told.send({ code: "away" });
    return false;
  }
  if (move.next === null && connection.starting) {
    whenSettled(() => playMove(action));
    return true;
  }
  clock.setPaused(false);
  advance(move);
  unconfirmed.push(move);
  document.body.dataset.settled = "false";
  session.changed.send({ kind: "move", move });
  keepUnsent(WINDOW_KEY, unsent());
  if (unconfirmed.length === 1) confirmMoves();
  return true;
}

/** @returns {RecoverRequest | null} */
function unsent() {
  const { game, cursor } = session.view;
  const actions = unconfirmed.map((move) => move.action);
  return actions.length ? { do: "recover", game, cursor, actions, seconds: clock.seconds } : null;
}

function standing() {
  return { game: session.view.game, revision: session.view.revision, seconds: clock.seconds };
}

async function confirmMoves() {
  const { action } = unconfirmed[0];
  const reply = await insist({ do: "play", id: requestId(), action, ...standing() });
  if (reply.view) {
    unconfirmed.shift();
    adopt(reply.view, "confirmed");
    if (reply.note) session.told.send(reply.note);
  } else await recoverRefused(reply);
  keepUnsent(WINDOW_KEY, unsent());
  if (unconfirmed.length) confirmMoves();
  runWaiting();
}

/**
 * Another window came first. The table keeps what was shown here, in this game or beside it.
 * @param {Reply} refusal
 */
async function recoverRefused(refusal) {
  isAsking = true;
  const moves = unsent();
  const kept = moves && refusal.error?.code === "stale" ? await insist(moves) : {};
  const { view } = kept.view ? kept : await insist({ do: "sync", ...standing(), revision: 0 });
  isAsking = false;
  unconfirmed.length = 0;
  // What came after was meant for a position that never arose.
  dropWaiting();
  adopt(view ?? session.view, "other");
  const words = kept.note ?? refusal.error;
  if (words) session.told.send(words);
}

/**
 * Sends a request that brings a view. Call it only when the session is settled.
 * @param {Request} request
 */
export async function send(request) {
  isAsking = true;
  document.body.dataset.settled = "false";
  const isOnRevision = "revision" in request;
  const reply = await ask({
    ...request,
    id: requestId(),
    ...(isOnRevision && { seconds: clock.seconds }),
  });
  const fresh =
    reply.error?.code === "stale" ? await ask({ do: "sync", ...standing(), revision: 0 }) : reply;
  isAsking = false;
  if (reply.error) dropWaiting();
  if (fresh.view) adopt(fresh.view, reply.view ? kindOfChange(request, reply.view) : "other");
  if (reply.note) session.told.send(reply.note);
  runWaiting();
  return reply;
}

/**
 * @param {Request} request
 * @param {View} view
 * @returns {Change["kind"]}
 */
function kindOfChange(request, view) {
  if (view.game !== session.view.game) return "new-game";
  if (view.round === session.view.round + 1 && view.cursor === view.round_start) return "redeal";
  return request.do === "undo" ? "undo" : "other";
}

/**
 * @param {View} view
 * @param {Change["kind"]} kind
 */
function adopt(view, kind) {
  clock.follow(view, view.game === session.view.game, kind === "confirmed");
  Object.assign(session, { view, cells: view.cells, node: view.nodes[0] });
  session.runs = view.nodes[0].runs;
  for (const move of unconfirmed) advance(move);
  session.changed.send({ kind });
}

/** @param {View} view To play on before the table answers, with the moves left on it last time. */
export function startFrom(view) {
  adopt(view, "new-game");
  for (const [key, { game, cursor, actions }] of unsentMoves()) {
    if (session.ahead || game !== view.game || cursor !== view.cursor) continue;
    const isShown = actions.every((action, at) => playMove(action) && session.ahead === at + 1);
    if (isShown) keepUnsent(key, null);
  }
  runWaiting();
}

/** Hands in the moves that a closed window had shown. Returns any note on them. */
export async function recoverUnsent() {
  /** @type {Message | undefined} */
  let words;
  for (const [key, moves] of unsentMoves()) {
    if (key === WINDOW_KEY) continue;
    const { error, note } = await insist(moves);
    // They may belong to another program's games, on another port.
    if (error?.code !== "no-such-game") keepUnsent(key, null);
    words ??= note;
  }
  return words;
}

/** @param {Request} request */
export async function openFirst(request) {
  const reply = await insist({ ...request, id: requestId() });
  if (reply.view) adopt(reply.view, "new-game");
  runWaiting();
  return reply;
}

let isSyncing = false;

/** Saves the clock, and follows what another window or the terminal has played. */
async function sync() {
  if (isSyncing || !session.settled) return;
  isSyncing = true;
  const before = session.view;
  const { view } = await ask({ do: "sync", ...standing() }, true);
  isSyncing = false;
  if (view && session.settled && session.view === before) adopt(view, "other");
}

export function keepInStep() {
  setInterval(() => document.hidden || sync(), SYNC_MILLISECONDS);
  document.addEventListener("visibilitychange", sync);
  addEventListener("focus", sync);
  connection.changed.listen(runWaiting);
  clock.pausedByPlayer.listen((paused) => ask({ do: "sync", ...standing(), paused }, true));
}
