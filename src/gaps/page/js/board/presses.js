// Presses by fingers that are slow and shaky: what counts as one place, and as an accident.

/** A press this soon after the last, on the same control or this near, is an accident. */
export const REPEAT_MILLISECONDS = 750;
/** A press that never strays further is a tap. */
export const SLIP_PIXELS = 24;

const CONTROLS = "button, .cell, label, summary, textarea, input, [data-repeats]";
const MAY_REPEAT = "[data-repeats], textarea";

/** @typedef {{clientX: number, clientY: number}} Point */

/** @param {Point} a @param {Point} b */
export const isNear = (a, b) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= SLIP_PIXELS;

/** @param {Event} event @param {string} selector The element that it happened in. */
export const closest = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
const listenFirst = (type, listener) => addEventListener(type, listener, { capture: true });

/** From now on, swallows accidental repeats anywhere on the page, before anything else sees them. */
export function guardAgainstRepeats() {
  /** @type {{control: Element | null, points: Point[], time: number} | null} */
  let last = null;
  let isRepeat = false;

  /** @param {PointerEvent} event @param {Element | null} control */
  function repeatsLast(event, control) {
    if (!last || event.timeStamp - last.time >= REPEAT_MILLISECONDS) return false;
    if (control && control === last.control) return !control.matches(MAY_REPEAT);
    return last.points.some((point) => isNear(point, event));
  }

  /** @param {MouseEvent} event */
  function swallow(event) {
    // A click without `detail` comes from a key or a screen reader.
    if (!isRepeat || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }

  listenFirst("pointerdown", (event) => {
    const control = closest(event, CONTROLS);
    isRepeat = repeatsLast(event, control);
    if (isRepeat) event.stopPropagation();
    else last = { control, points: [event], time: event.timeStamp };
  });
  listenFirst("pointerup", (event) => {
    if (last && !isRepeat)
      last = { ...last, points: [...last.points, event], time: event.timeStamp };
  });
  // That press was a scroll.
  listenFirst("pointercancel", () => {
    if (!isRepeat) last = null;
  });
  listenFirst("mousedown", swallow);
  listenFirst("click", swallow);
  listenFirst("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !closest(event, MAY_REPEAT))
      event.preventDefault();
  });
}
