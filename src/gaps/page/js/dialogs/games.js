/** @import {GameEntry, Message} from "../types.js" */
import { button, el } from "../dom.js";
import { ask } from "../transport.js";
import { clockText, language, say, sayTitle, t, tn } from "../words.js";
import { errorLine } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { download, fileInput } from "./files.js";
import { showReplay } from "./replay.js";
import { showReview } from "./review.js";
import { openGame } from "./starting.js";

/** @param {GameEntry} entry @param {HTMLElement} report */
function item(entry, report) {
  const { game, result } = entry;
  const isAside = !entry.counted && entry.origin !== "puzzle";
  const when = new Date(entry.updated * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return el(
    "li",
    {},
    el("h3", {}, `${sayTitle(entry.title)} · ${say(entry.name)}`),
    el(
      "p",
      { class: "note" },
      `${say(entry.standing)} · ${clockText((result ?? entry).seconds)} · ${when}`,
    ),
    isAside && el("p", { class: "note" }, say({ code: "outside-statistics" })),
    el(
      "div",
      { class: "buttons" },
      button(result ? t("Open") : t("Resume"), () => openGame({ do: "open", game }, report)),
      button(t("Replay"), () => showReplay(game, showGames)),
      result && button(t("Review"), () => showReview(game, showGames)),
      button(t("Try again"), () => openGame({ do: "copy", game }, report)),
    ),
  );
}

/** @param {HTMLElement} report @param {HTMLElement} status */
function fileButtons(report, status) {
  /** @param {Message} fault */
  function complain(fault) {
    status.textContent = "";
    report.textContent = say(fault);
    report.scrollIntoView({ block: "nearest" });
  }

  async function save() {
    const { export: text = "", count = 0, error } = await ask({ do: "export" });
    if (error) return complain(error);
    download(text, `gaps-games-${new Date().toISOString().slice(0, 10)}.txt`);
    report.textContent = "";
    status.textContent = tn(
      "{count} game was saved to a file.",
      "{count} games were saved to a file.",
      count,
    );
    status.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} base64 */
  async function add(base64) {
    const { count, faults = [], error } = await ask({ do: "import", base64 });
    if (error) complain(error);
    else if (report.isConnected) showGamesWith([{ code: "imported", count }, ...faults]);
  }
  const file = fileInput(add, complain);
  return [
    button(t("Save all to a file"), save),
    button(t("Add from a file"), () => file.click()),
    file,
  ];
}

export const showGames = () => showGamesWith([]);

/** @param {Message[]} news */
async function showGamesWith(news) {
  const [list, report] = [el("ul", { class: "games" }), errorLine()];
  const status = el("p", { class: "note", role: "status" });
  const older = button(t("Older games"), loadMore);
  async function loadMore() {
    older.hidden = true;
    const { games, more, error } = await ask({ do: "games", offset: list.children.length });
    if (Array.isArray(games)) list.append(...games.map((entry) => item(entry, report)));
    if (error) showError(error);
    older.hidden = !more;
    return !error;
  }
  if (!(await loadMore())) return;
  const empty = el("p", {}, t("No games yet. A game counts from its first move."));
  const body = [status, report, list.children.length ? list : empty, older];
  showDialog("games", t("My games"), body, fileButtons(report, status));
  status.textContent = news.map(say).join(" ");
}
