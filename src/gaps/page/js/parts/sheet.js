// The frame of a dialog: its title, its body, and a foot for its buttons, its fault or its wait.
/** @import {Children} from "../lib/html.js" */
import { createContext, useContext, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { keyboard } from "../state/selection.js";
import { closeSheet, closeSheets, fault, sheets } from "../state/sheets.js";
import { IconButton } from "./buttons.js";
import { RichText } from "./cards.js";
import { isLongWait, WaitProgress } from "./progress.js";

/** A covered sheet keeps its state, but draws nothing. */
export const IsOnTop = createContext(true);

/** @param {{foot?: Children}} props */
function Foot({ foot }) {
  if (!(fault.value || isLongWait() || foot)) return null;
  return html`
    <footer>
      ${fault.value && html`<p class="fault" role="alert"><${RichText} text=${say(fault.value)} /></p>`}
      ${isLongWait() ? html`<${WaitProgress} />` : html`<div class="buttons">${foot}</div>`}
    </footer>
  `;
}

/** @param {{title: string, foot?: Children, children?: Children}} props */
export function Sheet({ title, foot, children }) {
  const isOnTop = useContext(IsOnTop);
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const scrolled = useRef(0);
  const focusedKey = useRef(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    if (!isOnTop) return;
    const dialog = frame.current?.closest("dialog");
    if (!dialog?.open) dialog?.showModal();
    frame.current?.scrollTo(0, scrolled.current);
    // Coming back from another sheet, the keyboard is on the button that led there.
    const button = frame.current?.querySelector(`[data-key="${focusedKey.current}"]`);
    (button instanceof HTMLElement ? button : frame.current)?.focus({ preventScroll: true });
  }, [isOnTop]);
  if (!isOnTop) return null;

  function onScroll() {
    scrolled.current = frame.current?.scrollTop ?? 0;
  }
  /** @param {{target: Element}} event */
  function onFocusIn({ target }) {
    focusedKey.current = keyboard.isInUse.value ? target.getAttribute("data-key") : null;
  }
  const back = html`<${IconButton} icon="back" label=${t("Back")} run=${closeSheet} data-key="back" />`;
  return html`
    <div class="sheet" tabindex="0" ref=${frame} onScroll=${onScroll} onFocusIn=${onFocusIn}>
      <header>
        ${sheets.value.length > 1 && back}
        <h2 id="sheet-title">${title}</h2>
        <${IconButton} icon="close" label=${t("Close")} run=${closeSheets} data-key="close" />
      </header>
      <div class="body">${children}</div>
      <${Foot} foot=${foot} />
    </div>
  `;
}
