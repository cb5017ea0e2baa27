// The deal of the day, and a calendar of the days before it.
/** @import {Day} from "../types.js" */
import { useState } from "../../vendor/preact.js";
import { classes, html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { dateText, language, say, sayAll, sayTitle, t } from "../lib/words.js";
import { Button, IconButton } from "../parts/buttons.js";
import { Progress } from "../parts/progress.js";
import { Sheet } from "../parts/sheet.js";
import { openSheet } from "../state/sheets.js";
import { startGame } from "./new-game.js";
import { Medal, Streak } from "./pictures.js";
import { useProgress } from "./replies.js";

/** @param {{day: Day}} props */
function AboutDay({ day: { date, medal, words, button, start, game } }) {
  const share = () => openSheet("share", { id: game });
  return html`
    <div class="stack centred">
      ${medal && html`<${Medal} metal=${medal} />`}
      <p role="status"><b>${dateText(date)}</b>${"\n"}${sayAll(words)}</p>
      <div class="buttons">
        ${
          button &&
          start &&
          html`<${Button} run=${() => startGame(start)} class="primary" data-key="play">${say(button)}<//>`
        }
        ${game && html`<${Button} run=${share} data-key="share">${t("Share")}<//>`}
      </div>
    </div>
  `;
}

/** The first letters of the days, from Monday. 1 January 2024 was one. */
const Weekdays = () =>
  range(7).map((day) => {
    const letter = new Date(2024, 0, 1 + day).toLocaleDateString(language.value, {
      weekday: "narrow",
    });
    return html`<small aria-hidden="true">${letter}</small>`;
  });

/** @param {{day: Day, isToday: boolean, isChosen: boolean, choose: () => unknown}} props */
function DayButton({ day, isToday, isChosen, choose }) {
  const date = new Date(`${day.date}T12:00`);
  const sign = day.medal ? html`<${Medal} metal=${day.medal} />` : day.is_begun && "…";
  return html`
    <${Button}
      run=${choose}
      class=${classes({ late: day.is_late })}
      style=${{ gridColumnStart: String(date.getDay() || 7) }}
      disabled=${!day.start}
      data-key=${day.date}
      aria-label="${dateText(day.date)} ${sayAll(day.words)}"
      aria-current=${isToday && "date"}
      aria-pressed=${isChosen}
    >
      ${date.getDate()}${sign}
    <//>
  `;
}

export function Calendar() {
  const [month, setMonth] = useState(/** @type {string | undefined} */ (undefined));
  const [picked, setPicked] = useState(/** @type {Day | null} */ (null));
  const calendar = useProgress(month)?.calendar;
  const title = t("Deal of the day");
  if (!calendar) return html`<${Sheet} title=${title}><${Progress} /><//>`;

  const chosen = picked ?? calendar.today;
  const first = new Date(`${calendar.month}-01T12:00`);
  /** @param {string | null} to The props of a button that turns to that month. */
  const turning = (to) => ({ run: () => to && setMonth(to), disabled: !to, "data-repeats": "" });
  return html`
    <${Sheet} title=${title}>
      <div class="stack centred">
        ${
          calendar.remark
            ? html`<p>${say(calendar.remark)}</p>`
            : html`<p class="small-print">${sayTitle(calendar.title)}</p>`
        }
        <${AboutDay} day=${chosen} />
        <${Streak} days=${calendar.streak} />
      </div>
      <div class="stack">
        <div class="beside centred">
          <${IconButton} icon="back" label=${t("Earlier month")} ...${turning(calendar.previous)} />
          <h3>${first.toLocaleDateString(language.value, { month: "long", year: "numeric" })}</h3>
          <${IconButton} icon="on" label=${t("Later month")} ...${turning(calendar.next)} />
        </div>
        <div class="days">
          <${Weekdays} />
          ${calendar.days.map(
            (day) => html`
            <${DayButton}
              day=${day}
              isToday=${day.date === calendar.today.date}
              isChosen=${day.date === chosen.date}
              choose=${() => setPicked(day)}
            />
          `,
          )}
        </div>
      </div>
    <//>
  `;
}
