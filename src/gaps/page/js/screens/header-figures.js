// The round, the cards home and the moves, as the header shows them.
// On a narrow screen page.css hides the moves.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { position, shownHistory } from "../state/game.js";

export function HeaderFigures() {
  const { round, home, cardCount, movesMade } = position.value;
  const { rounds } = shownHistory.value.setup.rules;
  return html`
    <dl id="figures">
      <div id="round"><dt>${t("Round")}</dt><dd>${rounds ? `${round}/${rounds}` : round}</dd></div>
      <div id="home"><dt>${t("Home")}</dt><dd>${home.length}/${cardCount}</dd></div>
      <div id="moves"><dt>${t("Moves")}</dt><dd>${movesMade}</dd></div>
    </dl>
  `;
}
