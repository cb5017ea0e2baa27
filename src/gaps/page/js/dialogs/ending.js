// The sheet at the end of a game. A win shows before the service has confirmed it, and gains its
// medal and its words after.
/** @import {View} from "../types.js" */
import { classes, html } from "../lib/html.js";
import { clockText, say, t } from "../lib/words.js";
import { CommandButton } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { Sheet } from "../parts/sheet.js";
import { commands } from "../session/commands.js";
import { coach } from "../state/coach.js";
import { game, position } from "../state/game.js";
import { closeSheets } from "../state/sheets.js";
import { FigureList } from "./controls.js";
import { Fan, Medal, Streak } from "./pictures.js";

/**
 * The commands beside Next.
 * @param {View} view
 * @param {View["ending"]} ending Null for a win that is not confirmed yet.
 */
function offersAfter(view, ending) {
  if (view.is_exercise) return ["leave"];
  if (ending?.friends) return ["answer", "friend"];
  // A slip in entering real cards may be what ended the game.
  if (view.has_real_cards && position.value.status !== "resigned")
    return ["catch_up", ending?.won === false ? "play_on" : "share", "study"];
  if (!ending || ending.won) return ["share", "study"];
  return ["retry", "play_on", ending.medal ? "share" : "study"];
}

function goBack() {
  closeSheets();
  commands.rescue.run();
}

export function Ending() {
  const view = game.view.value;
  const ending = game.pendingSteps.value.length ? null : view.ending;
  const { status, round, home, cardCount, movesMade } = position.value;
  const isWon = status === "won";
  const figures = [
    isWon
      ? [round === 1 ? t("Round") : t("Rounds"), round]
      : [t("Home"), `${home.length}/${cardCount}`],
    [t("Moves"), movesMade],
    [t("Time"), clockText(game.seconds.value)],
  ];
  const advice = coach.advice.value;
  const hindsight = advice?.words.filter(({ code }) => code.startsWith("hindsight")) ?? [];
  const reason = isWon ? [] : [{ code: status }, ...hindsight];
  const goesBack = advice?.offers.includes("rescue");
  const foot = html`
    ${offersAfter(view, ending).map((name) =>
      name === "retry" && goesBack
        ? html`<${CommandButton} key="rescue" name="rescue" run=${goBack} />`
        : html`<${CommandButton} key=${name} name=${name} />`,
    )}
    <${CommandButton} name="next" class="primary" />
  `;
  return html`
    <${Sheet} title=${ending ? say(ending.title) : t("You won!")} foot=${foot}>
      <div class="stack centred">
        <div class=${classes({ award: true, won: isWon })}>
          ${
            ending?.medal
              ? html`<${Medal} metal=${ending.medal} />`
              : html`<${Fan} cards=${isWon ? "JS QH KC" : "2D 3D KS"} />`
          }
        </div>
        <${Streak} days=${ending?.streak} />
        ${[...reason, ...(ending?.words ?? [])].map((line) => html`<p><${RichText} text=${say(line)} /></p>`)}
      </div>
      <${FigureList} figures=${figures} />
    <//>
  `;
}
