// Keeps what lies outside the components in line with the state: theme, title, and focus.
import { effect } from "../../vendor/preact.js";
import { classes, find } from "../lib/html.js";
import { language, say, sayTitle } from "../lib/words.js";
import { isSettled } from "../session/requests.js";
import { device } from "../state/device.js";
import { game } from "../state/game.js";
import { glideTime, settings } from "../state/settings.js";
import { wait } from "../state/sheets.js";

function systemTheme() {
  if (device.prefersContrast.value) return "contrast";
  return device.prefersDark.value ? "dark" : "light";
}

function applySettings() {
  const { theme = "auto", felt, size, hand, four_colours } = settings.value;
  const root = document.documentElement;
  root.lang = language.value;
  root.className = classes({
    [theme === "auto" ? systemTheme() : theme]: true,
    [`felt-${felt} size-${size} hand-${hand}`]: true,
    "four-colours": four_colours,
    still: !glideTime.value,
  });
  root.style.setProperty("--glide", `${glideTime.value}ms`);
}

function applyTitle() {
  const view = game.view.value;
  if (!view) return;
  document.title = [sayTitle(view.rules.title), say(view.name)].filter(Boolean).join(" · ");
}

/** When the control that has the focus goes, the keyboard is not left with nothing. */
function keepFocus() {
  /** @type {Element | null} */
  let focused = null;
  document.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  const observer = new MutationObserver(() => {
    if (!focused || (focused.isConnected && !focused.matches(":disabled, .paused .cell"))) return;
    const next = find(".sheet") ?? find("#resume") ?? find("#table [tabindex='0']");
    next?.focus({ preventScroll: true });
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}

export function keepDocumentInLine() {
  effect(applySettings);
  effect(applyTitle);
  // Scripts and tests wait for this.
  effect(() => {
    document.body.dataset.settled = String(isSettled.value && !wait.value);
  });
  keepFocus();
}
