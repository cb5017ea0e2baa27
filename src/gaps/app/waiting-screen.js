// What shows until there is a view: a link's own cards, and how far the table is.
import { Board } from "../page/js/board.js";
import { connection } from "../page/js/connection.js";
import { byId, el } from "../page/js/dom.js";
import { cardsOfLink } from "../page/js/links.js";
import { buildBanner, drawBanner } from "../page/js/play/banner.js";
import { session } from "../page/js/play/session.js";

export function showWaitingScreen() {
  const linked = cardsOfLink(new URLSearchParams(location.search));
  const board = new Board(byId("table"), null);
  if (linked) {
    board.show(linked.cells, linked.suits, null);
    for (const [index, cell] of board.cellElements.entries()) {
      cell.dataset.card = linked.cells[index] ?? "";
      if (!linked.cells[index]) cell.append(el("div", { class: "hollow" }));
    }
  }
  buildBanner();
  connection.changed.listen(drawBanner);
  connection.awaited.send(true);
  session.changed.listen(() => board.element.remove());
}
