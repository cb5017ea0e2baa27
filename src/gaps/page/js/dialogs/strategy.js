import { button, el } from "../dom.js";
import { ask } from "../transport.js";
import { say, t } from "../words.js";
import { errorLine } from "./controls.js";
import { showDialog, showError } from "./dialog.js";
import { openGame } from "./starting.js";

export async function showStrategy() {
  const { strategy = [], error } = await ask({ do: "strategy" });
  if (error) return showError(error);
  const report = errorLine();
  const lessons = strategy.map(({ pick, title, words: [advice, gain] }, index) =>
    el(
      "section",
      {},
      el("h3", {}, `${index + 1}. ${say(title)}`),
      el("p", {}, say(advice)),
      el("p", { class: "note" }, say(gain)),
      button(t("Try it"), () => openGame({ do: "new", pick }, report), { "data-key": pick }),
    ),
  );
  showDialog("strategy", t("Strategy"), [...lessons, report]);
}
