// Telling a game with real cards what its table holds now: after a redeal, or as a correction.
/** @import {Cells, Gathering} from "../types.js" */
/** @import {Known, Photo} from "./picture-input.js" */
import { useState } from "../../vendor/preact.js";
import { EMPTY } from "../game/draft.js";
import { html } from "../lib/html.js";
import { readLocal, writeLocal } from "../lib/local-storage.js";
import { t, tn } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { redeal, showGame } from "../session/playing.js";
import { ask } from "../session/requests.js";
import { game, position } from "../state/game.js";
import { remark } from "../state/selection.js";
import { closeSheet, openSheet } from "../state/sheets.js";
import { CardEntry, tableOf, useDraft } from "./card-entry.js";
import { DraftTable } from "./card-parts.js";
import { Entry } from "./controls.js";
import { readPicture, usePictureInput } from "./picture-input.js";
import { PhotoCheck, TableCheck } from "./table-check.js";

/** @param {Cells} cells @param {number} [round] If the service needs it, the player is asked. */
async function catchUp(cells, round) {
  const reply = await ask({ do: "catch-up", game: game.view.value.game, cells, round });
  if (reply?.rounds) openSheet("which-round", { cells, rounds: reply.rounds });
  else if (reply?.view) showGame(reply);
}

/** @param {{cells: Cells, rounds: number[]}} props The first round is the present one. */
export function WhichRound({ cells, rounds }) {
  const label = (/** @type {number} */ redeals) =>
    redeals ? tn("Yes, once", "Yes, {count} times", redeals) : t("No");
  return html`
    <${Sheet} title=${t("Have you redealt without the phone?")}>
      ${rounds.map(
        (round, redeals) => html`
        <${Button} run=${() => catchUp(cells, round)} data-key="redealt-${redeals}">${label(redeals)}<//>
      `,
      )}
    <//>
  `;
}

/** @param {{photo: Photo, finish: (cells: Cells) => unknown}} props */
export const LaterPhoto = (props) => html`
  <${PhotoCheck} title=${t("Is this your table?")} ...${props}>
    <${Button} run=${closeSheet} data-key="again">${t("Another picture")}<//>
  <//>
`;

/** @param {Known} known @param {(cells: Cells) => unknown} finish */
const usePhotoOf = (known, finish) =>
  usePictureInput(async (file) => {
    const photo = await readPicture(file, known);
    if (photo) openSheet("later-photo", { photo, finish });
  });

export function Correction() {
  const { cells, suits } = position.value;
  const choosePicture = usePhotoOf({ cells }, catchUp);
  const aces = game.view.value.rules.aces ? suits : null;
  return html`
    <${TableCheck} title=${t("Correct the table")} cells=${cells} aces=${aces} finish=${catchUp}>
      <${Button} run=${choosePicture} data-key="picture">${t("Take a photo")}<//>
    <//>
  `;
}

/** @param {Gathering} gathering @returns {import("./card-entry.js").Form} */
function formOf({ kept, cards, places }) {
  const pool = cards.map((card) => (card.startsWith("A") ? null : card));
  return { kept, places, pool, aces: game.view.value.rules.aces ? position.value.suits : null };
}

/** @param {Gathering} gathering A draft of the redeal comes back only for the same. */
const aboutRedeal = ({ kept }) => `${game.view.value.game} ${position.value.round} ${kept}`;

/** @param {{gathering: Gathering}} props */
export function TapRedealIn({ gathering }) {
  const form = formOf(gathering);
  const empty = form.places.map(() => EMPTY);
  const draft = useDraft("redeal draft", aboutRedeal(gathering), empty);
  return html`
    <${CardEntry} title=${t("Redeal")} label=${t("Play on")} finish=${redeal} ...${{ form, draft }} />
  `;
}

async function shuffleForPlayer() {
  if (await redeal()) remark.value = t("Lay your real cards out as you see them here.");
}

/** @param {{gathering: Gathering}} props Shows which cards stay, and offers the ways to go on. */
export function Redeal({ gathering }) {
  const form = formOf(gathering);
  const { kept, places, pool } = form;
  const [hasDraft] = useState(() => readLocal("redeal draft")?.about === aboutRedeal(gathering));

  /** @param {Cells} cells Another app, or another habit, may leave the gaps elsewhere. */
  async function finish(cells) {
    const isByTheRules = cells.every((card, cell) => places.includes(cell) || card === kept[cell]);
    if (isByTheRules) await redeal(cells);
    else await catchUp(cells, position.value.round + 1);
    writeLocal("redeal draft", null);
  }
  const choosePicture = usePhotoOf({ cells: kept, dealt: places }, finish);
  const gather = tn(
    "Leave only these cards, and gather the other one.",
    "Leave only these cards, and gather the other {count}.",
    pool.filter(Boolean).length,
  );
  const deal = pool.includes(null)
    ? t("Add the aces, shuffle, and fill every free cell. An ace is a gap.")
    : t("Shuffle them, and deal around the gaps shown.");
  const foot = html`
    <${Button} run=${shuffleForPlayer} data-key="shuffle">${t("Shuffle for me")}<//>
    <${Button} run=${() => openSheet("redeal-entry", { gathering })} data-key="enter">
      ${hasDraft ? t("Go on where you stopped") : t("Tap the cards in")}
    <//>
  `;
  return html`
    <${Sheet} title=${t("Redeal")} foot=${foot}>
      <${DraftTable}
        cells=${tableOf(
          form,
          places.map(() => EMPTY),
        )}
        aces=${form.aces}
        isFixed=${(/** @type {number} */ cell) => !places.includes(cell)}
      />
      <div class="stack">
        <p>${gather} ${deal}</p>
        <${Entry} name="picture" icon="camera" label=${t("Take a photo of the new cards")} run=${choosePicture} isPrimary />
      </div>
    <//>
  `;
}
