// The deals of the day: each day's result, and a way to play any that has come.
/** @import {Day} from "../types.js" */
import { button, el, fill, update } from "../dom.js";
import { ask } from "../transport.js";
import { dateText, language, say, t } from "../words.js";
import { errorLine, pager } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { openGame } from "./starting.js";

/** Each has a shape of its own too, for those who cannot tell the colours apart. */
const MEDAL_SIGNS = { gold: "★", silver: "◆", bronze: "●" };
const A_MONDAY = 20;

/** @param {Day} day */
const about = (day) => [dateText(day.date), ...(day.pick ? day.words.map(say) : [])];

/** @param {() => unknown} [back] */
export async function showCalendar(back) {
  const { progress, error } = await ask({ do: "progress" });
  if (!progress) return error && showError(error);
  let { calendar } = progress;
  let chosen = calendar.today;
  const [days, report] = [el("div", { class: "days" }), errorLine()];
  const words = el("p", { class: "chosen-day", role: "status" });
  const play = button("", () => openGame({ do: "new", pick: chosen.pick ?? "" }, report), {
    class: "primary",
    autofocus: true,
  });
  const heading = pager([t("Earlier month"), t("Later month")], async (step) => {
    const month = (step < 0 ? calendar.previous : calendar.next) ?? undefined;
    const reply = await ask({ do: "progress", month });
    calendar = reply.progress?.calendar ?? calendar;
    drawMonth();
  });

  /** @param {Day} day */
  function choose(day) {
    chosen = day;
    const [date, ...facts] = about(day);
    fill(words, el("b", {}, date), ` ${facts.join(" ")}`);
    play.textContent = day.medal ? t("Play again") : day.begun ? t("Resume") : t("Play");
    for (const each of days.querySelectorAll("button"))
      update(each, "aria-pressed", each.dataset.key === day.date);
  }

  /** @param {Day} day @param {number} index */
  function dayButton(day, index) {
    const sign = day.medal ? MEDAL_SIGNS[day.medal] : day.begun ? "…" : "";
    const attributes = {
      type: "button",
      class: [day.medal, day.used_coach && "coached"].filter(Boolean).join(" "),
      "data-key": day.date,
      "aria-label": about(day).join(" "),
      "aria-current": day.date === calendar.today.date && "date",
      disabled: !day.pick,
      onclick: () => choose(day),
    };
    return el("button", attributes, String(index + 1), el("span", {}, sign));
  }

  function drawMonth() {
    const first = new Date(`${calendar.month}-01T12:00`);
    const title = first.toLocaleDateString(language(), { month: "long", year: "numeric" });
    heading.show(title, Boolean(calendar.previous), Boolean(calendar.next));
    const weekdays = [...Array(7).keys()].map((each) =>
      new Date(2026, 3, A_MONDAY + each).toLocaleDateString(language(), { weekday: "short" }),
    );
    const buttons = calendar.days.map(dayButton);
    buttons[0].style.gridColumnStart = String(first.getDay() || 7);
    fill(days, ...weekdays.map((name) => el("small", { "aria-hidden": "true" }, name)), ...buttons);
    choose(chosen);
  }

  const { streak, best_streak } = calendar;
  const streaks = t("Days in a row: {streak}. Most in a row: {best_streak}.", {
    streak,
    best_streak,
  });
  const aboutPar = t(
    "Par is the rounds that a model player needs. Gold is for fewer, silver for as many, bronze for more.",
  );
  const aboutHelp = t("A blue corner means that the coach helped.");
  const body = [words, heading.row, days, best_streak > 0 && el("p", { class: "note" }, streaks)];
  drawMonth();
  showDialog(
    "calendar",
    t("Deal of the day"),
    [...body, el("p", { class: "note" }, aboutPar, " ", aboutHelp), report],
    [play],
    back,
  );
}
