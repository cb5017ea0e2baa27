// Keeps the screen, the sounds and the announcements in step with the game.
/** @import {Change} from "./session.js" */
import { Board } from "../board.js";
import { byId } from "../dom.js";
import { settingsChanged } from "../settings.js";
import { connection } from "../transport.js";
import { sayAloud } from "../words.js";
import { markBoard } from "./aids.js";
import { buildBanner, drawBanner, drawNotices } from "./banner.js";
import { celebrate } from "./celebration.js";
import { clock } from "./clock.js";
import { coach, startCoach } from "./coach.js";
import { guardInput } from "./gestures.js";
import { buildHeader, drawClock, drawHeader } from "./header.js";
import { listenToKeyboard } from "./keyboard.js";
import { followLesson, lesson } from "./lesson.js";
import { cellName, situation } from "./narration.js";
import { focus } from "./picking.js";
import { listenToPointer } from "./pointer.js";
import { announce, mention, remark, remarks } from "./remarks.js";
import { session } from "./session.js";
import { playSound } from "./sound.js";
import { buildToolbar, drawToolbar } from "./toolbar.js";

/** @param {Change} change */
function narrate({ kind, move }) {
  const { view } = session;
  const [teaching, news] = [lesson(), situation()];
  if (move) announce(sayAloud({ code: "moved", card: move.card, cell: cellName(move.to) }));
  else if (kind !== "confirmed") {
    const total = view.cells.length - 4;
    announce(sayAloud({ code: `changed-${kind}`, round: view.round, home: view.home, total }));
  }
  if (teaching && kind !== "confirmed") announce(sayAloud(teaching.words));
  const fresh = news.filter(({ code }) => kind === "new-game" || code !== "outside-statistics");
  announce(fresh.map(sayAloud).join(" "));
}

/** @param {Change} change */
function sound({ kind, move }) {
  const width = session.view.rules.ranks;
  const home = move && move.to % width < (session.node?.runs[Math.floor(move.to / width)] ?? 0);
  playSound(home ? "home" : kind);
}

/** Call once the first view has come. */
export function layTable() {
  const board = new Board(byId("table"), () => mark());
  const taught = () =>
    session.node?.moves.find((move) => !session.ahead && move.action === session.view.suggested);
  const mark = () => markBoard(board, coach.hinted ?? taught() ?? lesson()?.move);
  function draw() {
    mark();
    drawHeader();
    drawBanner();
    drawToolbar();
    const status = session.node?.status ?? "playing";
    if (board.element.dataset.status !== status) board.element.dataset.status = status;
  }

  /** @param {Change} change */
  function show(change) {
    const { kind } = change;
    if (kind !== "confirmed") {
      Object.assign(focus, { selected: null, choices: {}, sought: "" });
      remark();
    }
    // Another card is now where the last tap was.
    if (kind === "new-game" || kind === "redeal") focus.pointed = null;
    const isFresh = kind === "new-game" && session.view.cursor === 0;
    const how = kind === "redeal" ? kind : isFresh ? "deal" : "glide";
    board.show(session.cells, session.view.suits, session.node?.runs ?? null, how);
    draw();
    narrate(change);
    sound(change);
    if (
      ["confirmed", "redeal"].includes(kind) &&
      !session.ahead &&
      session.node?.status === "won"
    ) {
      playSound("won");
      celebrate(board);
    }
  }

  buildHeader();
  buildBanner();
  buildToolbar();
  followLesson();
  session.changed.listen(show);
  show({ kind: "new-game" });
  startCoach();
  guardInput();
  listenToPointer(board);
  listenToKeyboard(board);
  session.told.listen(mention);
  focus.changed.listen(mark);
  remarks.changed.listen(drawBanner);
  coach.changed.listen(draw);
  clock.changed.listen(drawClock);
  clock.pausedByPlayer.listen(drawBanner);
  connection.changed.listen(drawNotices);
  connection.changed.listen(drawBanner);
  settingsChanged.listen(() => {
    board.fit();
    draw();
    drawNotices();
  });
  drawNotices();
}
