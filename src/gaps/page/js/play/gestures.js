// Two rules for all input: a gesture acts once, and the keyboard's focus is never lost.

const DOUBLE_MILLISECONDS = 450;
const DOUBLE_PIXELS = { mouse: 10, finger: 24 };
const CONTROLS = "button, label, select, input, textarea, summary, a, .board";

/** @type {{control: unknown, x: number, y: number, time: number}} */
let last = { control: null, x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
let echo = false;

/**
 * Whether this gesture is the second half of a double click, and something else has come under the
 * pointer since the first. On the same control it counts: five quick Steps are five steps.
 */
export const isEcho = () => echo;

/** @param {Event} event A control that was drawn again is still the same control. */
function controlOf(event) {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const name = control?.getAttribute("data-command") ?? control?.getAttribute("data-key");
  return name ? `${control?.closest("dialog, nav, main")?.tagName} ${name}` : control;
}

/** @param {MouseEvent} event @param {number} pixels */
function landsOnAnother(event, pixels) {
  const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) <= pixels;
  return isNear && controlOf(event) !== last.control;
}

function actOnce() {
  let pressed = last;
  /** @param {MouseEvent} event */
  function swallowEcho(event) {
    if (!echo || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }
  /** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const first = (type, listener) => addEventListener(type, listener, { capture: true });
  first("pointerdown", (event) => {
    const pixels = DOUBLE_PIXELS[event.pointerType === "mouse" ? "mouse" : "finger"];
    last = pressed;
    echo = event.timeStamp - last.time < DOUBLE_MILLISECONDS && landsOnAnother(event, pixels);
    const control = echo ? last.control : controlOf(event);
    pressed = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
  });
  first("pointerup", (event) => {
    if (!echo) pressed.time = event.timeStamp;
    else pressed.time = last.time;
  });
  first("mousedown", (event) => {
    // Only mouse events know the system's double-click time, which may be set slow.
    echo ||= event.detail === 2 && landsOnAnother(event, DOUBLE_PIXELS.mouse);
    swallowEcho(event);
  });
  first("click", swallowEcho);
  first("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea");
    if (event.repeat && event.key === "Enter" && !isTyping) event.preventDefault();
  });
}

export function focusTable() {
  const refuge =
    document.querySelector("dialog[open] > .body") ??
    document.querySelector("#resume:not([hidden])") ??
    document.querySelector("#table .cell[tabindex='0']");
  if (refuge instanceof HTMLElement) refuge.focus({ preventScroll: true });
}

function keepFocus() {
  /** @type {Element | null} */
  let focused = null;
  addEventListener("focusin", (event) => {
    focused = event.target instanceof Element ? event.target : null;
  });
  new MutationObserver(() => {
    if (focused && (!focused.isConnected || focused.matches(":disabled, [hidden], [hidden] *"))) {
      focusTable();
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}

export function guardInput() {
  actOnce();
  keepFocus();
}
