import { icon } from "../art/icons.js";
import { byId, el, fill, update } from "../dom.js";
import { t } from "../words.js";
import { commands } from "./commands.js";

const ALWAYS = ["new", "undo", "redo", "redeal", "hint"];
const WHERE_THERE_IS_ROOM = ["restart", "statistics", "settings", "help"];

const tools = [...ALWAYS, ...WHERE_THERE_IS_ROOM, "menu"].map((name) => {
  const label = el("span");
  const attributes = {
    type: "button",
    "data-command": name,
    class: WHERE_THERE_IS_ROOM.includes(name) && "roomy",
    onclick: () => commands[name].run(),
  };
  return { name, label, element: el("button", attributes, icon(name), label) };
});

export function buildToolbar() {
  fill(byId("toolbar"), ...tools.map((tool) => tool.element));
}

export function drawToolbar() {
  update(byId("toolbar"), "aria-label", t("Commands"));
  for (const { name, label, element } of tools) {
    const text = name === "restart" ? t("Restart") : commands[name].label();
    if (label.textContent !== text) label.textContent = text;
    // Not `disabled`: the button keeps its focus, and a click can say why it does nothing.
    update(element, "aria-disabled", commands[name].available?.() === false);
  }
}
