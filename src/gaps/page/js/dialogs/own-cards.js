// Starting a game with real cards: from a picture, or by tapping them in.
/** @import {Cells, RulesView} from "../types.js" */
/** @import {Photo} from "./picture-input.js" */
import { useState } from "../../vendor/preact.js";
import { RANK_NAMES } from "../art/glyphs.js";
import { EMPTY } from "../game/draft.js";
import { ROWS } from "../game/rules.js";
import { html } from "../lib/html.js";
import { range } from "../lib/lists.js";
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { cardSymbol, sayTitle, t, tn } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { openGame } from "../session/playing.js";
import { settings } from "../state/settings.js";
import { closeSheet, openSheet } from "../state/sheets.js";
import { CardEntry, useDraft, wholeTable } from "./card-entry.js";
import { suitOptions } from "./choose-game.js";
import { Entry, Select } from "./controls.js";
import { readPicture, usePictureInput } from "./picture-input.js";
import { useReply } from "./replies.js";
import { PhotoCheck } from "./table-check.js";

/** @typedef {{rows: Cells[], suits: string | null}} Reading What was understood of a pasted text. */
/** @typedef {{ranks: number, aces: string | null}} Shape `aces` are the suits that head the rows. */

const LEAST_RANKS = 4;
const USUAL_REDEALS = 3;

/** @returns {RulesView | undefined} Those that the player has chosen, once they have come. */
const useChosenRules = () =>
  Object.values(useReply({ do: "rules", rules: settings.value.rules }).rules ?? {})[0];

/** @param {Cells} cells @param {string | null} aces @param {string} rules */
function startWith(cells, aces, rules) {
  const width = cells.length / ROWS;
  const lines = range(ROWS).map((row) => {
    const words = cells.slice(row * width, (row + 1) * width).map((card) => card ?? "--");
    return (aces ? [`A${aces[row]}`, "|", ...words] : words).join(" ");
  });
  return openGame({ do: "new", start: { by: "cards", text: lines.join("\n"), rules } });
}

/** @param {RulesView} rules Whether only the aces can tell which suit each row has. */
const needsAces = (rules) => rules.aces && !rules.suits;

/** @param {{value: string, set: (suits: string) => void}} props */
const SuitsSelect = (props) =>
  html`<${Select} name="suits" label=${t("Suits of the rows")} options=${suitOptions()} ...${props} />`;

/** @param {File} file Reads it, and opens the sheet in which it is checked. */
export async function startFromPicture(file) {
  const photo = await readPicture(file);
  if (photo) openSheet("photo", { photo });
}

export function OwnCards() {
  const choosePicture = usePictureInput(startFromPicture);
  const hasDraft = Boolean(readLocal("draft"));
  return html`
    <${Sheet} title=${t("My cards")}>
      <${Entry}
        name="picture"
        icon="camera"
        label=${t("Take a photo, or choose a picture")}
        detail=${t("Of your cards, or of another app's screen. Keep all four rows in view.")}
        run=${choosePicture}
        isPrimary
      />
      <${Entry}
        name="enter"
        icon="cards"
        label=${t("Tap the cards in")}
        detail=${hasDraft && t("Go on where you stopped")}
        run=${() => openSheet("entry")}
      />
      <${Entry} name="paste" icon="copy" label=${t("Paste or open a file")} run=${() => openSheet("paste")} />
      <p class="small-print">${t("The picture stays on your own devices, and is not kept.")}</p>
    <//>
  `;
}

/** @param {{cells: Cells, aces: string | null}} props Asks what a picture cannot tell, and starts. */
export function RedealsLeft({ cells, aces }) {
  const rules = useChosenRules();
  const [suits, setSuits] = useState("CDHS");
  const title = t("How many redeals are left?");
  if (!rules) return html`<${Sheet} title=${title} />`;
  const asksSuits = needsAces(rules) && !aces;
  const usual = rules.rounds === null ? null : rules.rounds - 1;
  const chosen = rules.text;

  /** @param {number | null} redeals */
  async function start(redeals) {
    const text = `${chosen} rounds=${redeals === null ? "unlimited" : redeals + 1}`;
    if (await startWith(cells, asksSuits ? suits : aces, text)) openSheet("solution");
  }
  /** @param {number | null} redeals */
  function labelOf(redeals) {
    if (redeals === null) return t("No limit");
    return redeals ? tn("One redeal", "{count} redeals", redeals) : t("No redeal");
  }
  const choices = new Set([usual, null, ...range(USUAL_REDEALS + 1).reverse()]);
  return html`
    <${Sheet} title=${title}>
      ${asksSuits && html`<${SuitsSelect} value=${suits} set=${setSuits} />`}
      ${[...choices].map(
        (redeals) => html`
        <${Button}
          run=${() => start(redeals)}
          class=${redeals === usual ? "primary" : ""}
          data-key="left-${redeals ?? "any"}"
        >
          ${labelOf(redeals)}
        <//>
      `,
      )}
    <//>
  `;
}

/** @param {{photo: Photo}} props */
export function FirstPhoto({ photo }) {
  const finish = (/** @type {Cells} */ cells) => openSheet("redeals", { cells, aces: photo.suits });
  return html`
    <${PhotoCheck} title=${t("Is this your table?")} photo=${photo} finish=${finish}>
      <${Button} run=${closeSheet} data-key="again">${t("Another picture")}<//>
    <//>
  `;
}

/** @param {{rules: RulesView, shape: Shape, first?: Cells, reshape: (shape: Shape) => void}} props */
function FirstDeal({ rules, shape, first, reshape }) {
  const form = { ...wholeTable(shape.ranks), aces: shape.aces };
  const about = `${shape.ranks}${shape.aces ?? ""}`;
  const draft = useDraft("draft", about, first ?? form.places.map(() => EMPTY));

  /** @param {Cells} cells */
  async function finish(cells) {
    const hasBegun = await startWith(cells, shape.aces, rules.text);
    if (hasBegun) writeLocal("pasted", null);
    return hasBegun;
  }
  const changeShape = () => openSheet("shape", { rules, shape, reshape });
  const intro = html`
    <p class="small-print">${t("Tap your cards row by row. An ace is a gap.")}</p>
    <${Button} run=${changeShape} data-key="shape">
      ${t("Cards up to {top}", { top: RANK_NAMES[shape.ranks - 2] })}
      ${shape.aces && ` · ${[...shape.aces].map(cardSymbol).join(" ")}`} ›
    <//>
  `;
  return html`
    <${CardEntry} title=${t("My cards")} label=${t("Play")} ...${{ form, draft, finish, intro }}>
      ${first && html`<${Button} run=${closeSheet} data-key="paste">${t("Mend the text")}<//>`}
    <//>
  `;
}

/** @param {{rules: RulesView, shape: Shape, reshape: (shape: Shape) => void}} props */
export function TableShape({ rules, shape: first, reshape }) {
  const [shape, setShape] = useState(first);
  const tops = RANK_NAMES.map((name, at) => [at + 2, name]).slice(LEAST_RANKS - 2);
  function done() {
    reshape(shape);
    closeSheet();
  }
  const foot = html`<${Button} run=${done} class="primary" data-key="done">${t("OK")}<//>`;
  return html`
    <${Sheet} title=${sayTitle(rules.title)} foot=${foot}>
      <${Select}
        name="ranks"
        label=${t("Highest card")}
        options=${Object.fromEntries(tops)}
        value=${shape.ranks}
        set=${(/** @type {string} */ ranks) => setShape({ ...shape, ranks: Number(ranks) })}
      />
      ${
        shape.aces &&
        html`<${SuitsSelect} value=${shape.aces} set=${(/** @type {string} */ aces) => setShape({ ...shape, aces })} />`
      }
    <//>
  `;
}

/** @param {RulesView} rules @param {Reading} [reading] @returns {Shape} */
function firstShape(rules, reading) {
  const [, ranks, aces] = /^(\d+)([CDHS]{4})?$/.exec(readLocal("draft")?.about ?? "") ?? [];
  if (ranks) return { ranks: Number(ranks), aces: aces ?? null };
  const usualAces = needsAces(rules) ? "CDHS" : null;
  return { ranks: reading?.rows[0].length ?? rules.ranks, aces: reading?.suits ?? usualAces };
}

/** @param {{reading?: Reading}} props A draft that is waiting comes back in its own shape. */
export function TapCardsIn({ reading }) {
  const rules = useChosenRules();
  const [chosen, reshape] = useState(/** @type {Shape | null} */ (null));
  if (!rules) return html`<${Sheet} title=${t("My cards")} />`;
  const shape = chosen ?? firstShape(rules, reading);
  const first = chosen ? undefined : reading?.rows.flat();
  return html`<${FirstDeal} key=${JSON.stringify(shape)} ...${{ rules, shape, first, reshape }} />`;
}
