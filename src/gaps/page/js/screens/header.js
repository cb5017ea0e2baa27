// Over the table: the game's name, its figures and its clock.
import { useComputed } from "../../vendor/preact.js";
import { classes, html } from "../lib/html.js";
import { clockText, say, sayTitle, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { commands } from "../session/commands.js";
import { game, gameHistory } from "../state/game.js";
import { settings } from "../state/settings.js";
import { HeaderFigures } from "./header-figures.js";

const MOST_CHANGES_NAMED = 2;

function Clock() {
  const time = useComputed(() => clockText(game.seconds.value)).value;
  return html`
    <${Button}
      id="clock"
      run=${commands.pause.run}
      aria-label="${time}, ${commands.pause.label()}"
      aria-pressed=${Boolean(gameHistory.value.isPaused)}
    >
      ${time}
    <//>
  `;
}

export function GameHeader() {
  const { name, rules } = game.view.value;
  const [named, ...changes] = rules.title;
  const isLong = changes.length > MOST_CHANGES_NAMED;
  const title = isLong ? `${say(named)}, ${t("custom rules")}` : sayTitle(rules.title);
  return html`
    <div id="name">
      <h1 id="deal-name">${say(name)}</h1>
      <p class=${classes({ usual: rules.text === "gaps" })}>${title}</p>
    </div>
    <${HeaderFigures} />
    ${settings.value.show_clock && html`<${Clock} />`}
  `;
}
