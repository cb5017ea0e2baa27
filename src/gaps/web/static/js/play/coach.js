// Hints, the outlook and watching. The coach is polled, so the table never waits for it.
/** @import {Message, Move} from "../types.js" */
import { sleep } from "../dom.js";
import { glideTime, settings, settingsChanged } from "../settings.js";
import { Signal } from "../signal.js";
import { ask } from "../transport.js";
import { say } from "../words.js";
import { focus } from "./picking.js";
import { announce, remark, remarks } from "./remarks.js";
import { playMove, send, session } from "./session.js";

/** @typedef {{action: string | null, words: Message[], simple: boolean, improving: boolean}} Hint */

const POLL_MILLISECONDS = 120;
// The solver usually answers sooner, so a simple hint is seldom shown only to be replaced.
const PATIENCE_MILLISECONDS = 600;
const WATCH_PAUSE_MILLISECONDS = 250;

export const coach = {
  /** @type {Move | undefined} */
  hinted: undefined,
  /** @type {{answer: string, back_to: number | null} | null} */
  outlook: null,
  /** @type {"off" | "playing" | "paused"} */
  watching: "off",
  /** @type {Signal} */
  changed: new Signal(),
};

// Counts positions, so that an answer about an earlier one is dropped.
let era = 0;
let hintTurn = -1;
let outlookEra = -1;
let watchTurn = 0;

/**
 * Yields the coach's answers about this position for as long as they may improve.
 * @param {"hint" | "outlook"} question
 */
async function* answers(question) {
  const asked = era;
  while (asked === era) {
    const reply = document.hidden ? {} : await ask({ do: question, game: session.view.game });
    if (asked !== era) return;
    if (reply.error) return remark(reply.error);
    if (reply.revision === session.view.revision) {
      yield reply[question];
      if (!reply[question].improving) return;
    }
    await sleep(POLL_MILLISECONDS);
  }
}

/** @param {Hint} hint */
const moveOf = (hint) => session.node?.moves.find((move) => move.action === hint.action);

/** @param {Hint} hint */
function showHint(hint) {
  coach.hinted = moveOf(hint);
  remark(...(hint.action ? hint.words : [{ code: "game-over" }]));
  coach.changed.send();
}

export async function askHint() {
  const [began, mine] = [performance.now(), ++hintTurn];
  let shown = "";
  for await (const hint of answers("hint")) {
    if (mine !== hintTurn) return;
    const tooSoon =
      hint.simple && hint.improving && performance.now() - began < PATIENCE_MILLISECONDS;
    if (tooSoon || JSON.stringify(hint.words) === shown) continue;
    shown = JSON.stringify(hint.words);
    showHint(hint);
  }
}

async function followOutlook() {
  if (!settings.show_outlook || !session.settled || outlookEra === era) return;
  outlookEra = era;
  if (session.node?.status === "won") return;
  for await (const outlook of answers("outlook")) {
    const isNews = outlook.answer !== coach.outlook?.answer && outlook.answer !== "thinking";
    if (isNews) announce(say({ code: `outlook-${outlook.answer}` }));
    coach.outlook = outlook;
    coach.changed.send();
  }
}

/** @param {typeof coach.watching} state */
export function setWatching(state) {
  if (state === coach.watching) return;
  coach.watching = state;
  watchTurn++;
  coach.changed.send();
  if (state === "playing") playForPlayer(0);
}

/** @param {number} pause Milliseconds to let the last move be seen. */
export async function playForPlayer(pause) {
  const mine = ++watchTurn;
  await sleep(pause);
  if (mine !== watchTurn || !session.settled) return;
  for await (const hint of answers("hint")) {
    if (mine !== watchTurn) return;
    if (hint.simple && hint.improving) {
      if (hint.words.some((/** @type {Message} */ each) => each.code === "hint-simple-starting")) {
        remarkOnce({ code: "coach-starting" });
      }
      continue;
    }
    const move = moveOf(hint);
    if (move) playMove(move);
    else if (hint.action === "redeal") send({ do: "play", action: "redeal" });
    else {
      setWatching("off");
      showHint(hint);
    }
    return;
  }
}

/** @param {Message} message */
function remarkOnce(message) {
  if (remarks.current[0]?.code !== message.code) remark(message);
}

export function startCoach() {
  session.changed.listen(({ kind }) => {
    if (kind !== "confirmed") {
      era++;
      const hadAnswer = coach.hinted || coach.outlook;
      Object.assign(coach, { hinted: undefined, outlook: null });
      if (hadAnswer) coach.changed.send();
    }
    if (kind === "new-game" || session.isOver) setWatching("off");
    followOutlook();
    if (coach.watching === "playing" && session.settled) {
      playForPlayer(WATCH_PAUSE_MILLISECONDS + glideTime() * (kind === "redeal" ? 7 : 1.5));
    }
  });
  followOutlook();
  settingsChanged.listen(followOutlook);
  focus.playerActed.listen(() => setWatching("off"));
}
