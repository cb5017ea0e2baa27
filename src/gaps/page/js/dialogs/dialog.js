/** @import {Child} from "../dom.js" */
/** @import {Message} from "../types.js" */
import { icon } from "../art/icons.js";
import { button, el } from "../dom.js";
import { say, t } from "../words.js";

/** @type {HTMLDialogElement | null} */
let open = null;
/** @type {(() => unknown) | undefined} */
let afterDismissal;

/** Closed by the player, a dialog goes back to the one that it came from. */
function dismiss() {
  const back = afterDismissal;
  closeDialog();
  back?.();
}

export function closeDialog() {
  open?.close();
  open?.remove();
  open = null;
  afterDismissal = undefined;
  delete document.body.dataset.dialog;
}

/**
 * Shows a modal dialog in place of any other.
 * @param {string} name
 * @param {string} title
 * @param {Child[]} body
 * @param {Child[]} [buttons]
 * @param {() => unknown} [back]
 */
export function showDialog(name, title, body, buttons = [], back = undefined) {
  closeDialog();
  afterDismissal = back;
  const close = el(
    "button",
    { type: "button", class: "close", "aria-label": t("Close"), onclick: dismiss },
    icon("close"),
  );
  const dialog = el(
    "dialog",
    { "data-name": name, "aria-labelledby": "dialog-title" },
    el("div", { class: "head" }, el("h2", { id: "dialog-title" }, title), close),
    // It may scroll, so the keyboard must be able to reach it.
    el("div", { class: "body", tabindex: 0, role: "group", "aria-label": title }, ...body),
    buttons.length > 0 && el("div", { class: "buttons" }, ...buttons),
  );
  // Escape closes a dialog too. The event comes late, when another may have taken its place.
  dialog.addEventListener("close", () => dialog === open && dismiss());
  document.body.dataset.dialog = name;
  document.body.append(dialog);
  open = dialog;
  dialog.showModal();
  // The control that takes the focus may have pulled the start out of view.
  dialog.querySelector(".body")?.scrollTo(0, 0);
  return dialog;
}

/**
 * @param {string} label
 * @param {() => unknown} action Runs after the dialog has closed.
 * @param {boolean} [primary]
 */
export function closingButton(label, action, primary = false) {
  const run = () => {
    closeDialog();
    action();
  };
  return button(label, run, { class: primary && "primary", autofocus: primary });
}

/**
 * @param {string} title
 * @param {Message} question
 * @param {() => void} action
 */
export function confirmThen(title, question, action) {
  const buttons = [button(t("Keep playing"), closeDialog), closingButton(title, action, true)];
  showDialog("confirm", title, [el("p", {}, say(question))], buttons);
}

/** @param {Message} error */
export function showError(error) {
  const body = [el("p", { class: "error" }, say(error))];
  showDialog("error", t("That did not work"), body, [button(t("Close"), closeDialog)]);
}
