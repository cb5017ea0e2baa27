// The puzzles, the player's own turning points, and the lessons in strategy.
/** @import {Ladder, LessonEntry} from "../types.js" */
import { classes, html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { say, sayTitle, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { Progress } from "../parts/progress.js";
import { Sheet } from "../parts/sheet.js";
import { Entry, Folded } from "./controls.js";
import { picking } from "./new-game.js";
import { useProgress } from "./replies.js";

const PUZZLES_A_CHAPTER = 20;

/** @param {{list: Ladder, index: number}} props */
function Chapter({ list, index }) {
  const before = index * PUZZLES_A_CHAPTER;
  const numbers = range(Math.min(PUZZLES_A_CHAPTER, list.total - before)).map(
    (at) => before + at + 1,
  );
  const solved = numbers.filter((number) => list.won.includes(number));
  const name = t("Chapter {number}", { number: index + 1 });
  return html`
    <${Folded} label=${html`${name}<small> · ${solved.length}/${numbers.length}</small>`}>
      <div class="numbers">
        ${numbers.map(
          (number) => html`
          <${Button}
            run=${picking(`puzzle-${number}`)}
            class=${classes({ done: solved.includes(number) })}
            data-key="puzzle-${number}"
          >
            ${number}${solved.includes(number) && "✓"}
          <//>
        `,
        )}
      </div>
    <//>
  `;
}

/** @param {{lessons: LessonEntry[]}} props */
function Lessons({ lessons }) {
  const done = lessons.filter((lesson) => lesson.is_done).length;
  return html`
    <${Folded} label=${html`${t("Lessons in strategy")}<small> · ${done}/${lessons.length}</small>`}>
      ${lessons.map(
        ({ pick, title, words, is_done }) => html`
        <${Entry}
          name=${pick}
          icon=${is_done ? "done" : "on"}
          label=${say(title)}
          detail=${html`<${RichText} text=${say(words)} />`}
          run=${picking(pick)}
        />
      `,
      )}
    <//>
  `;
}

export function Puzzles() {
  const progress = useProgress();
  if (!progress) return html`<${Sheet} title=${t("Puzzles")}><${Progress} /><//>`;
  const { rules, lists, lessons, turning_points } = progress;
  const { total, next } = lists.puzzle;
  const chapters = range(Math.ceil(total / PUZZLES_A_CHAPTER));
  return html`
    <${Sheet} title=${t("Puzzles")}>
      <${Entry}
        name="puzzle"
        icon="puzzle"
        label=${total ? t("Puzzle {number}", { number: next }) : t("Endgame puzzle")}
        detail=${sayTitle(rules.title)}
        run=${picking("puzzle")}
        isPrimary
      />
      ${
        turning_points > 0 &&
        html`
        <${Entry}
          name="turning-point"
          icon="study"
          label=${t("Your turning points")}
          detail=${turning_points}
          run=${picking("turning-point")}
        />
      `
      }
      <div>
        <${Lessons} lessons=${lessons} />
        ${chapters.map((index) => html`<${Chapter} list=${lists.puzzle} index=${index} />`)}
      </div>
    <//>
  `;
}
