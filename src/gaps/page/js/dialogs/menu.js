/** @import {Command} from "../play/commands.js" */
import { el } from "../dom.js";
import { hostCommands } from "../host.js";
import { session } from "../play/session.js";
import { t } from "../words.js";
import { closingButton, showDialog } from "./dialog.js";

/** @param {Record<string, Command>} ownCommands */
export function showMenu(ownCommands) {
  const commands = { ...ownCommands, ...hostCommands };
  /** @param {string} title @param {string[]} names */
  function group(title, names) {
    const entries = names.map((name) => {
      const entry = closingButton(commands[name].label(), commands[name].run);
      entry.dataset.command = name;
      entry.disabled = commands[name].available?.() === false;
      return entry;
    });
    return el("section", {}, el("h3", {}, title), ...entries);
  }
  const hasRedoTool = document.querySelector("#toolbar [data-command=redo]")?.clientWidth;
  showDialog("menu", t("More"), [
    group(t("This game"), [
      ...(session.view.commands.leave.request ? ["leave"] : []),
      ...(hasRedoTool ? [] : ["redo"]),
      "roundStart",
      "restart",
      "share",
      "resign",
    ]),
    group(t("The coach"), ["outlook", "safeMoves", "watch", "review", "strategy"]),
    group(t("Your games"), ["statistics", "games", "layout"]),
    group(t("Help and settings"), ["help", "settings", "shortcuts", ...Object.keys(hostCommands)]),
  ]);
}
