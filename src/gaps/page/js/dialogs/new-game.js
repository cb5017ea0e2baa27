// New game, and the other deals behind it.
/** @import {ProgressView, Start} from "../types.js" */
import { useState } from "../../vendor/preact.js";
import { html } from "../lib/html.js";
import { sayTitle, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Progress } from "../parts/progress.js";
import { Sheet } from "../parts/sheet.js";
import { openGame } from "../session/playing.js";
import { namedGames, settings } from "../state/settings.js";
import { openSheet } from "../state/sheets.js";
import { GamePicture } from "./choose-game.js";
import { Entry, Field } from "./controls.js";
import { Fan } from "./pictures.js";
import { useProgress } from "./replies.js";

/** @param {Start} start */
export const startGame = (start) => openGame({ do: "new", start });

/** @param {string} name A deal's, or a kind of deal. @returns What starts it. */
export const picking = (name) => () => startGame({ by: "pick", name });

/** @param {string} name */
const opening = (name) => () => openSheet(name);

/** @param {ProgressView | undefined} progress @param {string} list @returns How much of it is won. */
function tally(progress, list) {
  const { won = [], total } = progress?.lists[list] ?? {};
  return won.length > 0 && `✓ ${won.length}/${total}`;
}

export function NewGame() {
  const progress = useProgress();
  const chosen = settings.value.rules;
  const rules = namedGames.value[chosen] ?? progress?.rules;
  const level = progress?.level;
  return html`
    <${Sheet} title=${t("New game")}>
      <div class="stack">
        <${Entry}
          name="next"
          picture=${html`<${Fan} cards="JS QH KC" />`}
          label=${t("Play")}
          detail=${level ? t("At your level: {level}", { level }) : t("A deal that can be won")}
          run=${picking("next")}
          isPrimary
        />
        <${Entry}
          name="rules"
          picture=${html`<${GamePicture} rules=${chosen} />`}
          label=${rules ? sayTitle(rules.title) : t("Game")}
          detail=${t("Choose another game")}
          run=${opening("rules")}
        />
      </div>
      <div class="tiles">
        <${Entry}
          name="daily"
          icon="calendar"
          label=${t("Deal of the day")}
          detail=${progress?.calendar.today.medal && "✓"}
          run=${opening("daily")}
        />
        <${Entry}
          name="puzzles"
          icon="puzzle"
          label=${t("Puzzles")}
          detail=${tally(progress, "puzzle")}
          run=${opening("puzzles")}
        />
        <${Entry} name="cards" icon="cards" label=${t("With my own cards")} run=${opening("cards")} />
        <${Entry} name="more" icon="redeal" label=${t("Other deals")} run=${opening("deals")} />
      </div>
    <//>
  `;
}

function DealByNumber() {
  const [number, setNumber] = useState("");
  const open = () => startGame({ by: "deal", number: number.trim() });
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => setNumber(target.value);
  /** @param {KeyboardEvent} event */
  function onKeyDown({ key }) {
    if (key === "Enter") open();
  }
  return html`
    <${Field} label=${t("A deal by its number")}>
      <input name="deal" inputmode="numeric" value=${number} ...${{ onInput, onKeyDown }} />
    <//>
    <${Button} run=${open} data-key="deal">${t("Open this deal")}<//>
  `;
}

export function OtherDeals() {
  const progress = useProgress();
  const title = t("Other deals");
  if (!progress) return html`<${Sheet} title=${title}><${Progress} /><//>`;
  const lists = progress.rules.has_levels
    ? { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") }
    : { winnable: t("Winnable in one round") };
  return html`
    <${Sheet} title=${title}>
      <p class="small-print">${sayTitle(progress.rules.title)}</p>
      <div class="tiles three">
        ${Object.entries(lists).map(
          ([list, label]) => html`
          <${Entry} name=${list} label=${label} detail=${tally(progress, list)} run=${picking(list)} />
        `,
        )}
      </div>
      <${Entry} name="random" icon="redeal" label=${t("Random deal")} run=${picking("random")} />
      <${DealByNumber} />
    <//>
  `;
}
