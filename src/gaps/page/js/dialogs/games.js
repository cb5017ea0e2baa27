/** @import {Cells, GameEntry} from "../types.js" */
import { el, find } from "../dom.js";
import { ask, deleteGame, openGame } from "../play/session.js";
import { ROWS } from "../rules.js";
import { button, iconButton } from "../screen/parts.js";
import { closeSheet, openSheet } from "../screen/sheets.js";
import { change, state } from "../state.js";
import { language, say, sayTitle, t } from "../words.js";
import { entry, field, note } from "./controls.js";
import { chooseFile } from "./files.js";
import { showQuestion } from "./menus.js";
import { addGames, saveAll, transferProgress } from "./transfers.js";

/** @param {Cells} cells Each card as a stroke of its colour. */
function thumbnail(cells) {
  const width = cells.length / ROWS;
  const cards = cells.map((card, index) => {
    const [x, y] = [(index % width) * 10, Math.floor(index / width) * 19];
    return (
      card && [
        el("rect", { x, y, width: 9, height: 17, rx: 1.5 }),
        el("circle", { cx: x + 4.5, cy: y + 8.5, r: 2.8, class: `suit-${card.slice(-1)}` }),
      ]
    );
  });
  return el(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${width * 10} 75`, "aria-hidden": "true" },
    cards,
  );
}

/** @type {{length: number, scrolled?: number}} Where the list was left. */
let place = { length: 0 };

/** @param {{text?: string, base64?: string}} source A file or a text that Gaps gave out. */
export async function takeIn(source) {
  // The progress shows under My games.
  if (state.sheets.at(-1)?.name !== "games") await showGames();
  const news = await addGames(source);
  if (news && state.sheets.at(-1)?.name === "games") await showGames(news);
  else if (news) change({ remark: news });
}

function showPaste() {
  let text = "";
  function onInput(/** @type {{target: HTMLTextAreaElement}} */ { target }) {
    text = target.value;
  }
  function add() {
    closeSheet();
    takeIn({ text });
  }
  openSheet("paste-games", () => ({
    title: t("Paste"),
    body: field(
      t("What you copied from Gaps: all your games, one game or a link"),
      el("textarea", { rows: 6, value: text, spellcheck: false, onInput }),
    ),
    foot: button(t("Add"), add, { class: "primary", "data-key": "add" }),
  }));
}

/** @param {string} [news] What an import has brought. */
export async function showGames(news = "") {
  /** @type {GameEntry[] | undefined} */
  let games;
  let hasMore = false;

  /** @param {number} least @param {GameEntry[]} [known] */
  async function load(least, known = []) {
    const reply = await ask({ do: "games", offset: known.length });
    if (!reply?.games) return;
    [games, hasMore] = [[...known, ...reply.games], Boolean(reply.more)];
    change();
    if (hasMore && games.length < least) await load(least, games);
  }

  /** @param {string} game @param {() => string} question */
  const deleting = (game, question) => () =>
    showQuestion(
      "delete",
      () => t("Delete"),
      question,
      async () => {
        if (!(await deleteGame(game))) return;
        games = games?.filter((each) => ![each.game, "all"].includes(game));
        hasMore &&= game !== "all";
        closeSheet();
      },
    );

  /** @param {GameEntry} each */
  function row({ game, name, rules, title, standing, cells, updated }) {
    const when = new Date(updated * 1000).toLocaleDateString(language(), {
      day: "numeric",
      month: "short",
    });
    function run() {
      place = { length: games?.length ?? 0, scrolled: state.sheets.at(-1)?.scrolled };
      openGame({ do: "open", game });
    }
    const parts = {
      picture: thumbnail(cells),
      label: say(name),
      note: [say(standing), rules !== state.settings.rules && sayTitle(title), when]
        .filter(Boolean)
        .join(" · "),
      run,
    };
    const question = () => t("Delete “{name}” for good?", { name: say(name) });
    return el(
      "div",
      { key: game, class: "beside game" },
      entry(game, parts, { "aria-current": game === state.view.game }),
      iconButton("delete", `${t("Delete")}: ${say(name)}`, deleting(game, question), {
        "data-key": "delete",
      }),
    );
  }

  const deleteAll = deleting("all", () =>
    t("Delete all your games, medals and statistics for good?"),
  );
  openSheet("games", () => ({
    title: t("My games"),
    // Until the list has come, another request would take its place.
    body: (games || !state.task) && [
      el(
        "div",
        { class: "buttons" },
        button(t("Save all to a file"), saveAll, { "data-key": "export" }),
        button(t("Add from a file"), () => chooseFile((base64) => takeIn({ base64 })), {
          "data-key": "import",
        }),
        button(t("Paste"), showPaste, { "data-key": "paste" }),
      ),
      transferProgress(),
      news && el("p", { role: "status" }, news),
      games?.length === 0
        ? note(t("No games yet. A game counts from its first move."))
        : games?.map(row),
      hasMore && button(t("Older games"), () => load(0, games), { "data-key": "older" }),
      games && button(t("Delete all"), deleteAll, { "data-key": "delete-all" }),
    ],
  }));
  await load(place.length);
  if (place.scrolled) find(".sheet")?.scrollTo(0, place.scrolled);
}
