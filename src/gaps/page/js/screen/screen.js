// The whole screen as a function of the state, and what must follow each drawing of it.
import { render } from "../../vendor/preact.js";
import { classes, el, find } from "../dom.js";
import { followAdvice } from "../play/coach.js";
import { commands, dialogs } from "../play/commands.js";
import { glideTime } from "../play/feedback.js";
import { isSettled } from "../play/session.js";
import { ROWS } from "../rules.js";
import { announce, change, state } from "../state.js";
import { aloud, clockText, language, say, sayTitle, t, useLanguage } from "../words.js";
import { drawAside, drawBanner, speech } from "./banner.js";
import { drawTable } from "./board.js";
import { button, iconButton, measuring, progress, tool, waitingWords } from "./parts.js";
import { drawDialog, showDialog } from "./sheets.js";

const TOOLS = ["new", "undo", "redo", "hint", "menu"];
const MOST_CHANGES_NAMED = 2;
const measureDock = measuring("dock");
const [prefersDark, prefersContrast] = ["color-scheme: dark", "contrast: more"].map((wish) =>
  matchMedia(`(prefers-${wish})`),
);
for (const query of [prefersDark, prefersContrast])
  query.addEventListener("change", () => change());

/** @param {string} id @param {string} label @param {string | number} value */
const figure = (id, label, value) => el("div", { id }, el("dt", {}, label), el("dd", {}, value));

export function figures() {
  const { round, home, cells, movesMade } = state.position;
  const { rounds } = (state.studio?.course.setup ?? state.view).rules;
  return el(
    "dl",
    { id: "figures" },
    figure("round", t("Round"), rounds ? `${round}/${rounds}` : round),
    figure("home", t("Home"), `${home.length}/${cells.length - ROWS}`),
    figure("moves", t("Moves"), movesMade),
  );
}

function header() {
  const { view, settings, course, seconds } = state;
  const [game, ...changes] = view.rules.title;
  const isLong = changes.length > MOST_CHANGES_NAMED;
  const rules = isLong ? `${say(game)}, ${t("custom rules")}` : sayTitle(view.rules.title);
  const clock = button(clockText(seconds), commands.pause.run, {
    id: "clock",
    "aria-label": `${clockText(seconds)}, ${commands.pause.label()}`,
    "aria-pressed": Boolean(course.isPaused),
  });
  const name = el(
    "div",
    { id: "name" },
    el("h1", { id: "deal-name" }, say(view.name)),
    el("p", { class: classes({ usual: view.rules.text === "gaps" }) }, rules),
  );
  return [name, figures(), settings.show_clock && clock];
}

function notices() {
  const { link, aside, dismissed } = state;
  const away = t("Gaps is not answering. Start it again, and the game will go on by itself.");
  const closable = state.notices
    .filter(({ code }) => !dismissed.includes(code))
    .map((notice) => [
      el("p", {}, say(notice)),
      iconButton("close", t("Close"), () => change({ dismissed: [...dismissed, notice.code] })),
    ]);
  const urgent = aside?.isUrgent ? [drawAside(aside)] : link === "away" ? [el("p", {}, away)] : [];
  const all = [...urgent, ...closable].map((notice) => el("div", {}, notice));
  return el("div", { id: "notices", role: "alert" }, all);
}

/** @param {ReturnType<typeof speech>} said */
function table(said) {
  const { position, settings, watching } = state;
  const studio = state.studio?.draw();
  const share = position.home.length / (position.cells.length - ROWS);
  return el(
    "div",
    { id: "page", class: classes({ studying: studio, following: watching === "following" }) },
    el(
      "header",
      { id: "header" },
      studio?.header ?? header(),
      el("i", { style: `scale:${share} 1` }),
    ),
    el(
      "main",
      {},
      notices(),
      drawTable(said.lit),
      el(
        "div",
        { id: "dock", ref: measureDock },
        studio?.timeline,
        drawBanner(said),
      ),
    ),
    studio?.moves,
    el(
      "nav",
      { id: "toolbar", "aria-label": t("Commands") },
      studio?.tools ?? TOOLS.map((name) => tool(name)),
    ),
  );
}

function applySettings() {
  const { theme = "auto", felt, size, hand, four_colours, language: chosen } = state.settings;
  const system = prefersContrast.matches ? "contrast" : prefersDark.matches ? "dark" : "light";
  useLanguage(state.languageAsked ?? chosen);
  const root = document.documentElement;
  const attributes = {
    lang: language(),
    class: classes({
      [`${theme === "auto" ? system : theme} felt-${felt} size-${size} hand-${hand}`]: true,
      "four-colours": four_colours,
      still: !glideTime(),
    }),
  };
  for (const [name, value] of Object.entries(attributes))
    if (root.getAttribute(name) !== value) root.setAttribute(name, value);
  root.style.setProperty("--glide", `${glideTime()}ms`);
}

let lastSaid = "";

/** @param {string} words */
function speak(words) {
  if (words === lastSaid || state.looking?.isHovered) return;
  lastSaid = words;
  if (!words) return;
  announce(words);
  if (state.watching !== "following" || !state.settings.speak || !state.advice?.step) return;
  const voice = globalThis.speechSynthesis
    ?.getVoices()
    .find(({ lang }) => lang.startsWith(language()));
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(aloud(words)), { voice, lang: voice.lang }),
  );
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** Hands that hold real cards cannot keep touching the screen. */
function stayAwake() {
  const isWanted = state.view.has_real_cards && !state.position.isOver && !document.hidden;
  if (isWanted) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

async function showEnding() {
  const { isEndingDue, view, steps, position, sheets } = state;
  if (!isEndingDue || !(steps.length ? position.status === "won" : view.ending)) return;
  change({ isEndingDue: false });
  if (!sheets.length) (await dialogs()).showEnding();
}

export function drawScreen() {
  applySettings();
  const [focused, said] = [document.activeElement, state.view && speech()];
  const log = state.announced.map(({ key, text }) => el("p", { key }, aloud(text)));
  const screen = [
    said ? table(said) : el("main", { class: "empty" }, notices(), progress(waitingWords(), null)),
    el("div", { id: "announcer", class: "unseen", role: "log", "aria-live": "polite" }, log),
    drawDialog(),
  ];
  render(screen, /** @type {HTMLElement} */ (find("#root")));
  showDialog();
  document.body.dataset.settled = String(isSettled() && !state.task);
  if (!said) return;
  const isFocusLost = !focused?.isConnected || focused.matches(":disabled, .paused .cell");
  if (isFocusLost)
    (find(".sheet") ?? find("#resume") ?? find("#table [tabindex='0']"))?.focus({
      preventScroll: true,
    });
  const title = `${sayTitle(state.view.rules.title)} · ${say(state.view.name)}`;
  if (document.title !== title) document.title = title;
  speak(said.words);
  followAdvice();
  stayAwake();
  showEnding();
}
