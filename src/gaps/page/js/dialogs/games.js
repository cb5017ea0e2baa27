/** @import {Cells, GameEntry} from "../types.js" */
import { el, find } from "../dom.js";
import { ask, deleteGame, openGame } from "../play/session.js";
import { ROWS } from "../rules.js";
import { button, iconButton } from "../screen/parts.js";
import { closeSheet, openSheet } from "../screen/sheets.js";
import { change, state } from "../state.js";
import { language, say, sayAll, sayTitle, t, tn } from "../words.js";
import { entry, note } from "./controls.js";
import { chooseFile, showSaving } from "./files.js";
import { showQuestion } from "./menus.js";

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

/** @param {number} count @param {number} exercises */
const counted = (count, exercises) =>
  `${tn("{count} game", "{count} games", count)}, ${tn("{count} exercise", "{count} exercises", exercises)}`;

async function saveAll() {
  const { export: all } = (await ask({ do: "export" })) ?? {};
  // Swedish writes the local date as 2026-12-25.
  const name = `gaps-games-${new Date().toLocaleDateString("sv")}.txt`;
  if (all)
    showSaving(
      name,
      all.text,
      t("In the file: {games}.", { games: counted(all.count, all.exercises) }),
    );
}

/** @type {{length: number, scrolled?: number}} Where the list was left. */
let place = { length: 0 };

export async function showGames() {
  /** @type {GameEntry[] | undefined} */
  let games;
  let [hasMore, news] = [false, ""];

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

  /** @param {string} base64 */
  async function add(base64) {
    const { imported } = (await ask({ do: "import", base64 })) ?? {};
    if (!imported) return;
    news = `${t("Added or updated: {games}.", { games: counted(imported.count, imported.exercises) })} ${sayAll(imported.faults)}`;
    load(0);
  }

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
        button(t("Add from a file"), () => chooseFile(add), { "data-key": "import" }),
      ),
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
