// The list of the player's games, with the ways to save, add and delete them.
/** @import {Cells, GameEntry} from "../types.js" */
import { useLayoutEffect, useState } from "../../vendor/preact.js";
import { ROWS } from "../game/rules.js";
import { find, html } from "../lib/html.js";
import { language, say, sayTitle, t } from "../lib/words.js";
import { Button, IconButton } from "../parts/buttons.js";
import { Progress } from "../parts/progress.js";
import { Sheet } from "../parts/sheet.js";
import { deleteGame, openGame } from "../session/playing.js";
import { ask } from "../session/requests.js";
import { saveAllGames, takeIn, transfer } from "../session/transfers.js";
import { game } from "../state/game.js";
import { settings } from "../state/settings.js";
import { askFirst, closeSheet, openSheet, wait } from "../state/sheets.js";
import { Entry, TextArea } from "./controls.js";
import { chooseFile, readFile } from "./files.js";

/** Where the list was when a game was last opened from it, for whoever goes through them. */
const lastPlace = { length: 0, scrolled: 0 };

/** @param {{cells: Cells}} props Each card as a stroke of its colour. */
function Thumbnail({ cells }) {
  const width = cells.length / ROWS;
  const cards = cells.map((card, index) => {
    if (!card) return null;
    const [x, y] = [(index % width) * 10, Math.floor(index / width) * 19];
    return html`
      <rect x=${x} y=${y} width="9" height="17" rx="1.5" />
      <circle cx=${x + 4.5} cy=${y + 8.5} r="2.8" class="suit-${card.slice(-1)}" />
    `;
  });
  return html`<svg class="thumbnail" viewBox="0 0 ${width * 10} 75" aria-hidden="true">${cards}</svg>`;
}

/** @param {{entry: GameEntry, open: () => unknown, remove: () => unknown}} props */
function GameRow({ entry, open, remove }) {
  const name = say(entry.name);
  const date = new Date(entry.updated * 1000);
  const details = [
    say(entry.standing),
    entry.rules !== settings.value.rules && sayTitle(entry.title),
    date.toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
  ];
  return html`
    <div class="beside game">
      <${Entry}
        name=${entry.game}
        picture=${html`<${Thumbnail} cells=${entry.cells} />`}
        label=${name}
        detail=${details.filter(Boolean).join(" · ")}
        aria-current=${entry.game === game.view.value.game}
        run=${open}
      />
      <${IconButton} icon="delete" label="${t("Delete")}: ${name}" run=${remove} data-key="delete" />
    </div>
  `;
}

/** @typedef {{games: GameEntry[], hasMore: boolean}} List */

/**
 * Adds pages of games to those known, until there are enough.
 * @param {GameEntry[]} known
 * @param {number} least
 * @returns {Promise<List | null>}
 */
async function loadGames(known, least) {
  const reply = await ask({ do: "games", offset: known.length });
  if (!reply?.games) return null;
  const list = { games: [...known, ...reply.games], hasMore: Boolean(reply.more) };
  return list.hasMore && list.games.length < least ? loadGames(list.games, least) : list;
}

/** @param {{news?: string}} props What an import has brought. */
export function MyGames({ news }) {
  const [list, setList] = useState(/** @type {List | null} */ (null));
  useLayoutEffect(() => void loadGames([], lastPlace.length).then(setList), []);
  useLayoutEffect(() => {
    if (list && !news) find(".sheet")?.scrollTo(0, lastPlace.scrolled);
  }, [list === null]);

  /** @param {string} id */
  function open(id) {
    Object.assign(lastPlace, { length: list?.games.length, scrolled: find(".sheet")?.scrollTop });
    openGame({ do: "open", game: id });
  }

  /** @param {string} id A game's, or `all`. @param {() => string} words */
  function askToDelete(id, words) {
    async function agree() {
      if (!(list && (await deleteGame(id)))) return;
      const games = id === "all" ? [] : list.games.filter((entry) => entry.game !== id);
      setList({ games, hasMore: list.hasMore && id !== "all" });
      closeSheet();
    }
    askFirst({ label: () => t("Delete"), words, agree });
  }

  /** @param {GameEntry} entry */
  const remove = (entry) =>
    askToDelete(entry.game, () => t("Delete “{name}” for good?", { name: say(entry.name) }));
  const removeAll = () =>
    askToDelete("all", () => t("Delete all your games, medals and statistics for good?"));
  const loadOlder = async () => setList((await loadGames(list?.games ?? [], 0)) ?? list);
  const addFile = () => chooseFile((file) => readFile(file, (base64) => takeIn({ base64 })));

  // Until the list has come, another request would take its place.
  if (!list && wait.value) return html`<${Sheet} title=${t("My games")} />`;
  return html`
    <${Sheet} title=${t("My games")}>
      <div class="buttons">
        <${Button} run=${saveAllGames} data-key="export">${t("Save all to a file")}<//>
        <${Button} run=${addFile} data-key="import">${t("Add from a file")}<//>
        <${Button} run=${() => openSheet("paste-games")} data-key="paste">${t("Paste")}<//>
      </div>
      ${transfer.value && html`<${Progress} ...${transfer.value} />`}
      ${news && html`<p role="status">${news}</p>`}
      ${
        list?.games.length === 0 &&
        html`<p class="small-print">${t("No games yet. A game counts from its first move.")}</p>`
      }
      ${list?.games.map(
        (entry) => html`
        <${GameRow}
          key=${entry.game}
          entry=${entry}
          open=${() => open(entry.game)}
          remove=${() => remove(entry)}
        />
      `,
      )}
      ${list?.hasMore && html`<${Button} run=${loadOlder} data-key="older">${t("Older games")}<//>`}
      ${list && html`<${Button} run=${removeAll} data-key="delete-all">${t("Delete all")}<//>`}
    <//>
  `;
}

export function PasteGames() {
  const [text, setText] = useState("");
  function add() {
    closeSheet();
    takeIn({ text });
  }
  const label = t("What you copied from Gaps: all your games, one game or a link");
  const foot = html`<${Button} run=${add} class="primary" data-key="add">${t("Add")}<//>`;
  return html`
    <${Sheet} title=${t("Paste")} foot=${foot}>
      <${TextArea} label=${label} value=${text} set=${setText} />
    <//>
  `;
}
