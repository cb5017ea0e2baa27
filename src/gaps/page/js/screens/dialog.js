// The stack of sheets, in one dialog element. Back, on the screen or the phone, closes the top one.
import { signal, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { IsOnTop } from "../parts/sheet.js";
import { closeStudy } from "../session/study.js";
import { isStudying } from "../state/game.js";
import { closeSheet, closeSheets, sheets, topSheet } from "../state/sheets.js";

/** A tap may open the study and a sheet over it, and a sheet may come long after the last tap. */
const SPARE_ENTRIES = 2;

/** The sheets' components by name, once they have come. The first move does not wait for them. */
const components = signal(/** @type {Record<string, unknown> | null} */ (null));

export async function loadDialogs() {
  components.value = (await import("../dialogs/index.js")).SHEETS;
}

export function Dialog() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const stack = components.value ? sheets.value : [];
  useLayoutEffect(() => {
    if (!stack.length) dialog.current?.close();
  }, [stack.length]);

  /** @param {Event} event */
  function onCancel(event) {
    event.preventDefault();
    closeSheet();
  }
  // A browser may close it whatever `onCancel` says, such as at a second Escape in a row.
  function onClose() {
    if (sheets.value.length && !dialog.current?.open) dialog.current?.showModal();
  }
  /** @param {Event} event */
  function onClick(event) {
    const isOnBackdrop = event.target === event.currentTarget;
    if (isOnBackdrop) closeSheets();
  }
  return html`
    <dialog
      ref=${dialog}
      data-name=${topSheet.value}
      aria-labelledby=${stack.length ? "sheet-title" : null}
      ...${{ onCancel, onClose, onClick }}
    >
      ${stack.map(
        ({ name, props, key }, at) => html`
        <${IsOnTop} key=${key} value=${at === stack.length - 1}>
          <${components.value?.[name]} ...${props} />
        <//>
      `,
      )}
    </dialog>
  `;
}

/** From now on, the browser's Back closes a sheet or the study before it leaves Gaps. */
export function listenToBack() {
  /** How many of the history's entries, up to the present one, were added for Back to use up. */
  let depth = history.state?.depth ?? 0;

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
    const wanted = sheets.value.length + (isStudying.value ? 1 : 0) + SPARE_ENTRIES;
    while (depth < wanted) history.pushState({ ...history.state, depth: ++depth }, "");
  }

  addEventListener("click", addEntries, { capture: true });
  addEventListener("keydown", addEntries, { capture: true });
  addEventListener("popstate", () => {
    const before = depth;
    depth = history.state?.depth ?? 0;
    if (depth > before) return;
    if (sheets.value.length) closeSheet();
    else if (isStudying.value) closeStudy();
    // With nothing to close, Back passes over the spare entries, and leaves.
    else history.back();
  });
}
