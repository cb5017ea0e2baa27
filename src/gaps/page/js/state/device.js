// What the browser says of the device, kept up to date.
import { signal } from "../../vendor/preact.js";
import { today } from "../lib/words.js";

/** @param {string} query */
function mediaSignal(query) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const device = {
  isHidden: signal(document.hidden),
  prefersDark: mediaSignal("(prefers-color-scheme: dark)"),
  prefersContrast: mediaSignal("(prefers-contrast: more)"),
  prefersStill: mediaSignal("(prefers-reduced-motion: reduce)"),
  isUprightPhone: mediaSignal("(orientation: portrait) and (max-width: 599px)"),
  width: signal(document.documentElement.clientWidth),
  canHover: mediaSignal("(any-hover: hover)"),
  /** The clock keeps it up, so that an open calendar moves on overnight. */
  date: signal(today()),
};

addEventListener("resize", () => {
  device.width.value = document.documentElement.clientWidth;
});

document.addEventListener("visibilitychange", () => {
  device.isHidden.value = document.hidden;
});
