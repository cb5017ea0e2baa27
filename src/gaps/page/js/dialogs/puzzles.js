// Practising, and the lessons in strategy.
/** @import {LessonEntry} from "../types.js" */
import { html } from "../lib/html.js";
import { say, sayAll, t } from "../lib/words.js";
import { Progress } from "../parts/progress.js";
import { Sheet } from "../parts/sheet.js";
import { Entry } from "./controls.js";
import { picking } from "./new-game.js";
import { useExamining, useProgress } from "./replies.js";

/** @param {{lesson: LessonEntry}} props */
const Lesson = ({ lesson: { pick, title, is_done } }) => html`
  <${Entry} name=${pick} icon="on" label="${say(title)}${is_done ? " ✓" : ""}" run=${picking(pick)} />
`;

export function Puzzles() {
  const progress = useProgress();
  useExamining();
  if (!progress) return html`<${Sheet} title=${t("Puzzles")}><${Progress} /><//>`;
  const { practice, tip, lessons, lists } = progress;
  const { won, total } = lists.puzzle;
  return html`
    <${Sheet} title=${t("Puzzles")}>
      <${Entry}
        name="practice"
        icon="puzzle"
        label=${t("Practise")}
        detail=${say(practice)}
        run=${picking("practice")}
        isPrimary
      />
      <h3>${t("Lessons in strategy")}</h3>
      ${lessons.map((lesson) => html`<${Lesson} lesson=${lesson} />`)}
      ${tip.length > 0 && html`<p>${sayAll(tip)}</p>`}
      ${
        won.length > 0 &&
        html`<p class="small-print">${t("Puzzles solved: {won} of {total}", { won: won.length, total })}</p>`
      }
    <//>
  `;
}
