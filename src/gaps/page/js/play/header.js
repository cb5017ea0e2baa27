// The game's name, its progress and its clock.
import { button, byId, el, fill, update } from "../dom.js";
import { changeSettings, settings } from "../settings.js";
import { clockText, language, languageName, languages, say, sayTitle, t } from "../words.js";
import { clock } from "./clock.js";
import { coach } from "./coach.js";
import { focusTable } from "./gestures.js";
import { session } from "./session.js";

const MOST_CHANGES_NAMED = 2;

const [title, deal, figures] = [
  el("h1"),
  el("p", { id: "deal-name" }),
  el("dl", { id: "figures" }),
];
const progress = el("div", { id: "progress" });
const clockButton = button("", () => clock.setPaused(!clock.paused), { id: "clock" });
const resumeButton = button("", () => clock.setPaused(false), {
  id: "resume",
  class: "primary",
  hidden: true,
});
const languageLabel = el("span");
const languageButton = el(
  "button",
  {
    type: "button",
    id: "language",
    onclick: () => changeSettings({ language: nextLanguage() }),
  },
  languageLabel,
);

function nextLanguage() {
  const known = languages();
  return known[(known.indexOf(language()) + 1) % known.length];
}

/** @param {string} id @param {string} label @param {string | number} value */
function figure(id, label, value) {
  return el("div", { id }, el("dt", {}, label), el("dd", {}, String(value)));
}

function outlookFigure() {
  const answer = session.node?.status === "won" ? "yes" : (coach.outlook?.answer ?? "thinking");
  const words = { yes: t("Yes"), no: t("No"), thinking: t("Thinking…"), unknown: t("Not known") };
  const element = figure("outlook", t("Can I still win?"), Reflect.get(words, answer));
  element.dataset.answer = answer;
  return element;
}

export function buildHeader() {
  const name = el("div", { id: "name" }, title, deal);
  fill(byId("header"), name, figures, clockButton, languageButton, progress);
  byId("table").append(resumeButton);
}

export function drawHeader() {
  const { view, runs } = session;
  const home = runs.reduce((sum, length) => sum + length);
  const cards = view.cells.length - 4;
  const [game, ...changes] = view.rules.title;
  const variant = changes.length > MOST_CHANGES_NAMED ? t("custom rules") : sayTitle(changes);
  title.textContent = say(game);
  deal.textContent = [say(view.name), variant].filter(Boolean).join(" · ");
  document.title = `${sayTitle(view.rules.title)} · ${say(view.name)}`;
  const round = figure("round", t("Round"), view.round);
  // Where there is no room for the redeals that are left, the round shows its limit.
  if (view.rules.rounds) round.lastElementChild?.setAttribute("data-of", String(view.rules.rounds));
  fill(
    figures,
    settings.show_outlook && outlookFigure(),
    round,
    view.redeals_left !== null && figure("redeals", t("Redeals left"), view.redeals_left),
    figure("home", t("Home"), `${home}/${cards}`),
    figure("moves", t("Moves"), view.moves + session.ahead),
  );
  progress.style.scale = `${home / cards} 1`;
  languageButton.dataset.short = languageName(nextLanguage()).slice(0, 2).toUpperCase();
  update(languageButton, "aria-label", languageName(nextLanguage()));
  languageLabel.textContent = languageName(nextLanguage());
  languageButton.lang = nextLanguage();
  resumeButton.textContent = t("Paused. Resume");
  drawClock();
}

export function drawClock() {
  const time = clockText(clock.seconds);
  clockButton.hidden = !settings.show_clock;
  if (clockButton.textContent !== time) clockButton.textContent = time;
  clockButton.title = t("Pause the clock");
  update(clockButton, "aria-label", `${time}, ${clockButton.title}`);
  update(clockButton, "aria-pressed", clock.paused);
  if (resumeButton.hidden === !clock.paused) return;
  resumeButton.hidden = !clock.paused;
  byId("table").classList.toggle("paused", clock.paused);
  if (clock.paused) focusTable();
}
