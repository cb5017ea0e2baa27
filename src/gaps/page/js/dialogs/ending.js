// The sheet at the end of a game. A win shows before the service has confirmed it, and gains its
// medal and its words after.
import { classes, html } from "../lib/html.js";
import { clockText, say, t } from "../lib/words.js";
import { CommandButton } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { Sheet } from "../parts/sheet.js";
import { game, position } from "../state/game.js";
import { FigureList } from "./controls.js";
import { Fan, Medal, Streak } from "./pictures.js";

export function Ending() {
  const view = game.view.value;
  const ending = game.pendingSteps.value.length ? null : view.ending;
  const { status, round, home, cardCount, movesMade } = position.value;
  const isWon = status === "won";
  const figures = [
    isWon ? [t("Rounds"), round] : [t("Home"), `${home.length}/${cardCount}`],
    [t("Moves"), movesMade],
    [t("Time"), clockText(game.seconds.value)],
  ];
  let offers = view.is_exercise ? ["leave"] : ["share", "study"];
  if (ending?.friends) offers = ["answer", "friend"];
  const foot = html`
    ${offers.map((name) => html`<${CommandButton} key=${name} name=${name} />`)}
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
        ${ending?.words.map((line) => html`<p><${RichText} text=${say(line)} /></p>`)}
      </div>
      <${FigureList} figures=${figures} />
    <//>
  `;
}
