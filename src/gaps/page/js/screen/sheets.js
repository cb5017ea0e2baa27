// Dialogs: a stack of sheets in one element. Back, on the screen or the phone, closes the top one.
/** @import {Sheet} from "../state.js" */
import { el, find } from "../dom.js";
import { change, state } from "../state.js";
import { say, t } from "../words.js";
import { iconButton, rich, taskProgress } from "./parts.js";

/** @type {Sheet | undefined} */
let shown;

/** @param {string} name @param {Sheet["draw"]} draw */
export function openSheet(name, draw) {
  const below = state.sheets.filter((sheet) => sheet.name !== name);
  change({ sheets: [...below, { name, draw }], fault: null, task: null });
}

export const closeSheet = () =>
  change({ sheets: state.sheets.slice(0, -1), fault: null, task: null });
export const closeSheets = () => change({ sheets: [], fault: null, task: null });

/** @param {Sheet} sheet */
function drawSheet(sheet) {
  const { title, body, foot } = sheet.draw();
  const fault = state.fault && el("p", { class: "fault", role: "alert" }, rich(say(state.fault)));
  const [waiting, hasBelow] = [taskProgress(), state.sheets.length > 1];
  /** @param {{currentTarget: Element}} event */
  function onScroll({ currentTarget }) {
    sheet.scrolled = currentTarget.scrollTop;
  }
  return el(
    "div",
    { key: sheet.name, class: "sheet", tabIndex: 0, onScroll },
    el(
      "header",
      {},
      hasBelow && iconButton("back", t("Back"), closeSheet, { "data-key": "back" }),
      el("h2", { id: "sheet-title" }, title),
      iconButton("close", t("Close"), closeSheets, { "data-key": "close" }),
    ),
    el("div", { class: "body" }, body),
    (fault || waiting || foot) &&
      el("footer", {}, fault, waiting || el("div", { class: "buttons" }, foot)),
  );
}

export function drawDialog() {
  const sheet = state.sheets.at(-1);
  const attributes = {
    "data-name": sheet?.name,
    "aria-labelledby": sheet && "sheet-title",
    onCancel(/** @type {Event} */ event) {
      event.preventDefault();
      closeSheet();
    },
    onClose: () => change(),
    onClick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheets(),
  };
  return el("dialog", attributes, sheet && drawSheet(sheet));
}

/** Call after each drawing. */
export function showDialog() {
  const [dialog, sheet] = [/** @type {HTMLDialogElement} */ (find("dialog")), state.sheets.at(-1)];
  if (sheet && !dialog.open) dialog.showModal();
  if (!sheet && dialog.open) dialog.close();
  if (sheet && sheet !== shown) {
    find(".sheet")?.scrollTo(0, sheet.scrolled ?? 0);
    find(".sheet")?.focus({ preventScroll: true });
  }
  shown = sheet;
}

/** A tap may open the study and a sheet over it, and a sheet may come long after the last tap. */
const SPARE_ENTRIES = 2;
/** How many of the history's entries, up to the present one, were added for Back to use up. */
let depth = 0;

/**
 * Safari's Back skips entries that were added without a tap, and so would leave Gaps. They are
 * therefore added ahead of need, and never in answer to Back.
 * @param {MouseEvent | KeyboardEvent} event
 */
function addEntries(event) {
  const isBrowsersKey =
    event instanceof KeyboardEvent &&
    (event.altKey || event.ctrlKey || event.metaKey || /^(Escape|Browser|F\d)/.test(event.key));
  if (!event.isTrusted || isBrowsersKey) return;
  const wanted = state.sheets.length + (state.studio ? 1 : 0) + SPARE_ENTRIES;
  while (depth < wanted) history.pushState({ ...history.state, depth: ++depth }, "");
}

export function listenToBack() {
  depth = history.state?.depth ?? 0;
  addEventListener("click", addEntries, { capture: true });
  addEventListener("keydown", addEntries, { capture: true });
  addEventListener("popstate", () => {
    const before = depth;
    depth = history.state?.depth ?? 0;
    if (depth > before) return;
    if (state.sheets.length) closeSheet();
    else if (state.studio) state.studio.close();
    // With nothing to close, Back passes over the spare entries, and leaves.
    else history.back();
  });
}
