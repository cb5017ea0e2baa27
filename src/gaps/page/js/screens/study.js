// What the screen adds while a game is studied: its header, timeline, list of moves and tools.
import { useMemo } from "../../vendor/preact.js";
import {
  isCorrection,
  isMove,
  isRedeal,
  layoutsOf,
  laysOutCards,
  splitActions,
} from "../game/history.js";
import { homeOf } from "../game/rules.js";
import { classes, find, html } from "../lib/html.js";
import { commonLength } from "../lib/lists.js";
import { cardSymbol, say, t } from "../lib/words.js";
import { Button, CommandButton, Tool } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { seekInStudy } from "../session/study.js";
import { position, study } from "../state/game.js";
import { openSheet } from "../state/sheets.js";
import { HeaderFigures } from "./header-figures.js";

/** The room at each end of the timeline, as a share of the game's length. */
const MARGIN = 0.02;

export function StudyHeader() {
  const view = study.view.value;
  if (!view) return null;
  const friend = view.lines.find((line) => line.friend && line.friend === study.friend.value);
  return html`
    <${CommandButton} name="leave" class="primary" />
    <div id="name">
      <h1>${friend ? say(friend.name) : t("Study")}</h1>
      <p>${say(view.name)}</p>
    </div>
    <${HeaderFigures} />
  `;
}

export const StudyTools = () => html`
  <${Tool} name="undo" icon="back" label=${t("Back")} />
  <${Tool} name="redo" icon="on" label=${t("Forward")} />
  <${Tool} name="hint" />
  <${Tool} name="lines" label=${t("Branches")} run=${() => openSheet("lines")} />
`;

/** The cards home move by move, with the rounds, and what the review has found of the game's own moves. */
function Chart() {
  const history = study.history.value;
  const { actions, cursor } = history;
  const homes = useMemo(() => layoutsOf(history).map((each) => homeOf(each).length), [actions]);
  const height = Math.max(...homes) * 1.2 + 1;
  const length = Math.max(1, actions.length);
  const fork = commonLength(actions, splitActions(study.view.value?.lines[0].actions ?? ""));
  const { verdicts = [], rounds = [] } = study.review.value ?? {};

  const uprights = (/** @type {number[]} */ places) =>
    places.map((at) => `M${at} 0V${height}`).join("");
  const outline = homes.map((home, at) => `L${at} ${height - home}`).join("");
  const winnable = verdicts
    .slice(1, fork + 1)
    .map((each, at) => (each === "won" ? `M${at} 0h1` : ""));
  const starts = actions.flatMap((action, at) => (laysOutCards(action) ? at + 1 : []));
  const turnings = rounds.flatMap(({ turning_point: at }) => (at !== null && at < fork ? at : []));
  const onlyMoves = rounds.flatMap(({ only_moves }) => only_moves.filter((at) => at < fork));
  const forks = study.view.value?.lines
    .slice(1)
    .flatMap((line) => (line.friend || line.fork > fork ? [] : line.fork));
  return html`
    <svg
      viewBox="${-length * MARGIN} 0 ${length * (1 + 2 * MARGIN)} ${height}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class="homes" d="M0 ${height}${outline}V${height}" />
      <path class="winnable" d=${winnable.join("")} />
      <path class="rounds" d=${uprights(starts)} />
      <path class="forks" d=${forks?.map((at) => `M${at} ${height}v${-height / 3}`).join("")} />
      <path class="only-moves" d=${uprights(onlyMoves)} />
      <path class="turning" d=${uprights(turnings)} />
      <path class="cursor" d=${uprights([cursor])} />
    </svg>
  `;
}

/** @typedef {PointerEvent & {currentTarget: HTMLElement}} TimelineEvent */

/** @param {TimelineEvent} event */
function followPointer({ currentTarget, pointerId, clientX }) {
  if (!currentTarget.hasPointerCapture(pointerId)) return;
  const { actions, cursor } = study.history.value;
  const { x, width } = currentTarget.getBoundingClientRect();
  const share = ((clientX - x) / width) * (1 + 2 * MARGIN) - MARGIN;
  const nearest = Math.max(0, Math.min(Math.round(share * actions.length), actions.length));
  if (nearest !== cursor) seekInStudy(nearest);
}

/** @param {TimelineEvent} event iOS drags a range input only by its thumb, which is unseen here. */
function grabPointer(event) {
  if (event.button !== 0) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  followPointer(event);
}

export function Timeline() {
  const { actions, cursor } = study.history.value;
  const { movesMade, home } = position.value;
  /** @param {{target: HTMLInputElement}} event */
  const onInput = ({ target }) => seekInStudy(target.valueAsNumber);
  return html`
    <div
      id="timeline"
      data-caption=${t("Move {number} · {home} home", { number: movesMade, home: home.length })}
      data-repeats=""
      onPointerDown=${grabPointer}
      onPointerMove=${followPointer}
      onClick=${() => find("#timeline input")?.focus({ preventScroll: true })}
    >
      <input
        type="range"
        min="0"
        max=${actions.length}
        value=${cursor}
        aria-label=${t("Timeline: the cards home, move by move")}
        onInput=${onInput}
      />
      <${Chart} />
    </div>
  `;
}

/** @param {Element | null} element */
const keepInView = (element) => void element?.scrollIntoView({ block: "nearest" });

/** @param {string} action Any but a move. */
function nameOf(action) {
  if (isCorrection(action)) return t("Table corrected");
  return isRedeal(action) ? t("Redeal") : t("Give up");
}

export function MoveList() {
  const { actions, cursor } = study.history.value;
  let moves = 0;
  const buttons = actions.map((action, at) => {
    const isShown = at + 1 === cursor;
    const label = isMove(action)
      ? html`${++moves}. <${RichText} text=${cardSymbol(action.split("@")[0])} />`
      : nameOf(action);
    return html`
      <${Button}
        run=${() => seekInStudy(at + 1)}
        class=${classes({ wide: !isMove(action) })}
        tabindex=${at + 1 === Math.max(cursor, 1) ? 0 : -1}
        aria-current=${isShown}
        ref=${isShown ? keepInView : null}
      >
        ${label}
      <//>
    `;
  });
  return html`<aside id="move-list" aria-label=${t("Moves")}>${buttons}</aside>`;
}
