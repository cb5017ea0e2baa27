// A game with real cards: entering its first deal, a redeal, or a correction.
/** @import {Cells, Gathering, RulesView} from "../types.js" */
import { useState } from "../../vendor/preact.js";
import { EMPTY } from "../game/draft.js";
import { ROWS } from "../game/rules.js";
import { html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { sayTitle, t, tn } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { openGame, redeal } from "../session/playing.js";
import { game, position } from "../state/game.js";
import { settings } from "../state/settings.js";
import { openSheet } from "../state/sheets.js";
import { CardEntry, DraftTable, useDraft, wholeTable } from "./card-entry.js";
import { suitOptions } from "./choose-game.js";
import { Select } from "./controls.js";
import { useReply } from "./replies.js";

/** @typedef {{rows: Cells[], suits: string | null}} Reading What was understood of a pasted text. */

/**
 * @param {Cells} cells
 * @param {string | null} aces The suits of the rows, where aces head them.
 */
function layoutText(cells, aces) {
  const width = cells.length / ROWS;
  const lines = range(ROWS).map((row) => {
    const words = cells.slice(row * width, (row + 1) * width).map((card) => card ?? "--");
    return (aces ? [`A${aces[row]}`, ...words] : words).join(" ");
  });
  return lines.join("\n");
}

/** @param {{rules: RulesView, reading?: Reading}} props */
function FirstDeal({ rules, reading }) {
  const ranks = reading?.rows[0].length ?? rules.ranks;
  const aces = reading?.suits ?? null;
  const form = wholeTable(ranks);
  const first = reading?.rows.flat() ?? form.places.map(() => EMPTY);
  // A draft with aces must not come back as one without.
  const draft = useDraft("draft", `${ranks}${aces ?? ""}`, first);
  const needsSuits = rules.aces && !rules.suits && !aces;
  const [suits, setSuits] = useState(needsSuits ? "CDHS" : undefined);

  /** @param {Cells} cells */
  async function finish(cells) {
    const text = layoutText(cells, aces);
    const start = { by: /** @type {const} */ ("cards"), text, suits, rules: rules.text };
    const hasBegun = await openGame({ do: "new", start });
    if (hasBegun) writeLocal("pasted", null);
    return hasBegun;
  }
  const paste = () => openSheet("paste");
  const intro = html`
    <p class="small-print">
      ${sayTitle(rules.title)}. ${t("Tap your cards row by row. An ace is a gap.")}
    </p>
    ${
      needsSuits &&
      html`
      <${Select}
        name="suits"
        label=${t("Suits of the rows")}
        options=${suitOptions()}
        value=${suits}
        set=${setSuits}
      />
    `
    }
    <${Button} run=${paste} data-key="paste">${t("Paste or open a file")}<//>
  `;
  return html`
    <${CardEntry} title=${t("My cards")} label=${t("Play")} ...${{ form, draft, finish, intro }}>
      ${readLocal("pasted") && html`<${Button} run=${paste} data-key="paste">${t("Mend the text")}<//>`}
    <//>
  `;
}

/** @param {{reading?: Reading}} props */
function NewCards({ reading }) {
  // A real deck is whole, even for a player who chose the small table.
  const chosen = settings.value.rules.replace(/ ranks=\d+/, "");
  const [rules] = Object.values(useReply({ do: "rules", rules: chosen }).rules ?? {});
  if (!rules) return html`<${Sheet} title=${t("My cards")} />`;
  return html`<${FirstDeal} rules=${rules} reading=${reading} />`;
}

/** @param {{gathering: Gathering}} props It first shows which cards stay. */
function Redeal({ gathering: { kept, cards, places } }) {
  const pool = cards.map((card) => (card.startsWith("A") ? null : card));
  const form = { kept, places, pool };
  const about = `${game.view.value.game} ${position.value.round} ${kept}`;
  const draft = useDraft(
    "redeal draft",
    about,
    places.map(() => EMPTY),
  );
  const [isGathering, setGathering] = useState(draft.isUntouched);
  const title = t("Redeal");
  if (!isGathering)
    return html`<${CardEntry} label=${t("Play on")} finish=${redeal} ...${{ title, form, draft }} />`;

  const gather = tn(
    "Leave only these cards, and gather the other one.",
    "Leave only these cards, and gather the other {count}.",
    pool.filter(Boolean).length,
  );
  const deal = pool.includes(null)
    ? t("Add the aces, shuffle, and fill every free cell. An ace is a gap.")
    : t("Shuffle them, and deal around the gaps shown.");
  const foot = html`
    <${Button} run=${redeal} data-key="shuffle">${t("Shuffle for me")}<//>
    <${Button} run=${() => setGathering(false)} class="primary" data-key="enter">
      ${t("Enter my cards")}
    <//>
  `;
  return html`
    <${Sheet} title=${title} foot=${foot}>
      <${DraftTable} form=${form} entries=${draft.entries} />
      <p>${gather} ${deal}</p>
    <//>
  `;
}

function Correction() {
  const { cells, width } = position.value;
  const id = game.view.value.game;
  const draft = useDraft("correction", `${id} ${cells}`, cells);
  return html`
    <${CardEntry}
      title=${t("Correct the table")}
      form=${wholeTable(width)}
      draft=${draft}
      label=${t("Done")}
      whenWhole=${t("Tap a card, then the cell where it lies now.")}
      finish=${(/** @type {Cells} */ real) => openGame({ do: "catch-up", game: id, cells: real })}
    />
  `;
}

/** @param {{gathering?: Gathering, isCorrection?: boolean, reading?: Reading}} props */
export function OwnCards({ gathering, isCorrection, reading }) {
  if (gathering) return html`<${Redeal} gathering=${gathering} />`;
  return isCorrection ? html`<${Correction} />` : html`<${NewCards} reading=${reading} />`;
}
