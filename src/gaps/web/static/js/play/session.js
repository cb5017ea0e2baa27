// The game as the page shows it: the server's last view, plus the moves not yet confirmed.
/** @import {Cells, Message, Move, PositionNode, Reply, Request, View} from "../types.js" */
import { withCardAt } from "../board.js";
import { Signal } from "../signal.js";
import { ask, connection, requestId } from "../transport.js";
import { clock } from "./clock.js";

/**
 * @typedef {object} Change
 * @property {"move" | "confirmed" | "new-game" | "redeal" | "undo" | "other"} kind
 * @property {Move} [move]
 * @typedef {{request: Request, move?: Move, answer: (reply: Reply) => void}} Outgoing
 */

const ON_REVISION = ["play", "undo", "redo", "seek"];
const SYNC_MILLISECONDS = 2000;

/** @type {Outgoing[]} */
const outbox = [];
/** @type {(() => void)[]} Input that came before its position was known. */
const waiting = [];

export const session = {
  view: /** @type {View} */ ({}),
  /** @type {Cells} */
  cells: [],
  /** @type {PositionNode | null} Null when the page has outrun the look-ahead. */
  node: null,
  /** @type {Signal<Change>} */
  changed: new Signal(),
  /** @type {Signal<Message>} */
  refused: new Signal(),

  /** How many moves are shown and not yet confirmed. */
  get ahead() {
    return outbox.filter((each) => each.move).length;
  },

  get settled() {
    return outbox.length === 0;
  },

  get isOver() {
    return session.node?.status === "won" || session.node?.status === "lost";
  },
};

const isReady = () => session.node !== null && outbox.every((each) => each.move);

/**
 * Runs input in order, as soon as the position that it applies to is known.
 * @param {() => void} input
 */
export function inTurn(input) {
  if (isReady() && waiting.length === 0) input();
  else if (connection.online) waiting.push(input);
}

/**
 * As `inTurn`, for input that needs the server's own view.
 * @param {() => void} input
 */
export function whenSettled(input) {
  inTurn(() => {
    if (session.settled) input();
    else waiting.unshift(Object.assign(() => input(), { needsView: true }));
  });
}

function runWaiting() {
  while (waiting.length && isReady() && (session.settled || !("needsView" in waiting[0]))) {
    waiting.shift()?.();
  }
  document.body.dataset.settled = String(session.settled && waiting.length === 0);
}

/** @param {Move} move */
function advance(move) {
  const known = session.node?.moves.find((each) => each.action === move.action);
  session.cells = withCardAt(session.cells, move.card, move.to);
  session.node = known?.next == null ? null : session.view.nodes[known.next];
}

/**
 * Shows the move at once, and has it confirmed afterwards.
 * @param {Move} move
 */
export function playMove(move) {
  advance(move);
  send({ do: "play", action: move.action }, move);
  session.changed.send({ kind: "move", move });
}

/**
 * @param {Request} request
 * @param {Move} [move]
 * @returns {Promise<Reply>}
 */
export function send(request, move) {
  clock.setPaused(false);
  document.body.dataset.settled = "false";
  return new Promise((answer) => {
    const id = request.do === "open" ? {} : { id: requestId() };
    if (outbox.push({ request: { ...request, ...id }, move, answer }) === 1) deliver();
  });
}

async function deliver() {
  const { request, move, answer } = outbox[0];
  const acts = ON_REVISION.includes(request.do);
  const reply = await ask({ ...request, ...(acts && standing()) });
  if (reply.error && acts) {
    const fresh = await ask({ do: "sync", ...standing(), revision: 0 });
    // What came after it was meant for a position that never arose.
    for (const dropped of outbox.splice(0)) dropped.answer(reply);
    waiting.length = 0;
    adopt(fresh.view ?? session.view, "other");
    session.refused.send(reply.error);
  } else {
    outbox.shift();
    if (outbox.length) queueMicrotask(deliver);
    if (reply.view) adopt(reply.view, move ? "confirmed" : kindOfChange(request, reply.view));
    answer(reply);
  }
  runWaiting();
}

function standing() {
  return { game: session.view.game, revision: session.view.revision, seconds: clock.seconds };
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
  const inPlay = view.started && ["playing", "stuck"].includes(view.nodes[0].status);
  clock.follow(view.seconds, view.game === session.view.game, inPlay);
  Object.assign(session, { view, cells: view.cells, node: view.nodes[0] });
  for (const { move } of outbox) if (move) advance(move);
  session.changed.send({ kind });
}

let syncing = false;

/** Saves the clock, and follows what another window or the terminal has played. */
async function sync() {
  if (syncing || !session.settled) return;
  syncing = true;
  const before = session.view;
  const { view } = await ask({ do: "sync", ...standing() }, true);
  syncing = false;
  if (view && session.settled && session.view === before) adopt(view, "other");
}

export function keepInStep() {
  setInterval(() => document.hidden || sync(), SYNC_MILLISECONDS);
  document.addEventListener("visibilitychange", sync);
  addEventListener("focus", sync);
}
