// The lines of a study, and what its review says of each round.
/** @import {RoundReviewView, StudyLine} from "../types.js" */
import { splitActions } from "../game/history.js";
import { html } from "../lib/html.js";
import { commonLength } from "../lib/lists.js";
import { say, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { Sheet } from "../parts/sheet.js";
import { lineAt, showLine, showWay } from "../session/study.js";
import { study } from "../state/game.js";
import { Entry } from "./controls.js";

/** @param {{line: StudyLine, index: number}} props It opens just after it parts from the game. */
function LineEntry({ line, index }) {
  const cursor = index ? Math.min(line.fork + 1, splitActions(line.actions).length) : line.fork;
  return html`
    <${Entry}
      name="line-${index}"
      icon="lines"
      label=${say(line.name)}
      detail=${html`<${RichText} text=${say(line.ending)} />`}
      aria-current=${line.actions === study.history.value.actions.join(" ")}
      run=${() => showLine(index, cursor)}
    />
  `;
}

/** @param {string} actions Opens them where they part from the game. */
const showBetterWay = (actions) =>
  showWay({ actions, fork: commonLength(splitActions(actions), lineAt(0).actions) });

/** @param {{review: RoundReviewView}} props */
const Round = ({ review: { round, cursor, turning_point, words, way } }) => html`
  <section>
    <${Entry}
      name="round-${round}"
      icon="on"
      label=${words ? say(words) : t("Round {round}", { round })}
      run=${() => showLine(0, cursor)}
    />
    <div class="buttons">
      ${
        turning_point !== null &&
        html`
        <${Button} run=${() => showLine(0, turning_point)} data-key="turning-point">
          ${t("Where the win was lost")}
        <//>
      `
      }
      ${way && html`<${Button} run=${() => showBetterWay(way)} data-key="way">${t("A better way")}<//>`}
    </div>
  </section>
`;

export function StudyLines() {
  const review = study.review.value;
  return html`
    <${Sheet} title=${t("Rounds and branches")}>
      ${study.view.value?.lines.map((line, index) => html`<${LineEntry} line=${line} index=${index} />`)}
      ${review?.rounds.map((each) => html`<${Round} review=${each} />`)}
      ${
        (review?.improving ?? true) &&
        html`<p class="small-print">${t("The coach is going through the game…")}</p>`
      }
    <//>
  `;
}
