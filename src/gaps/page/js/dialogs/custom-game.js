// A new game under rules of the player's choice, or by its number.
import { button, el } from "../dom.js";
import { t } from "../words.js";
import { errorLine, field } from "./controls.js";
import { showDialog } from "./dialog.js";
import { showLayoutEditor } from "./layout-editor.js";
import { rulesForm } from "./rules-form.js";
import { openGame } from "./starting.js";

let lastPick = "random";

function dealChoices() {
  const kinds = {
    easy: t("Easy"),
    medium: t("Medium"),
    hard: t("Hard"),
    random: t("Random deal"),
    puzzle: t("Next puzzle"),
  };
  const chips = Object.entries(kinds).map(([value, name]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name: "pick", value, checked: value === lastPick }),
      el("span", {}, name),
    ),
  );
  return el("fieldset", { class: "chips" }, el("legend", {}, t("The deal")), ...chips);
}

export function showCustomGame() {
  const rules = rulesForm();
  const numberField = (/** @type {string} */ name) =>
    el("input", { name, inputmode: "numeric", autocomplete: "off", maxlength: 40 });
  const [deal, pysol, picks, report] = [
    numberField("deal"),
    numberField("pysol"),
    dealChoices(),
    errorLine(),
  ];
  const picked = () => picks.querySelector("input:checked")?.getAttribute("value") ?? "random";

  /** @param {string} kind */
  function pick(kind) {
    for (const radio of picks.querySelectorAll("input")) radio.checked = radio.value === kind;
  }

  /** Of choices that exclude each other, the last one holds and the form shows it. @param {Event} event */
  function keepOneStart(event) {
    const changed = /** @type {HTMLInputElement} */ (event.target);
    if (changed === deal || changed === pysol) {
      pick(changed.value.trim() ? "" : "random");
      (changed === deal ? pysol : deal).value = "";
    } else if (changed.name === "pick") {
      deal.value = pysol.value = "";
    }
  }

  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    const kind = picked();
    lastPick = kind || "random";
    const numbers = {
      deal: deal.value.trim() || undefined,
      pysol: pysol.value.trim() || undefined,
    };
    const wanted = kind === "random" ? undefined : kind;
    openGame({ do: "new", rules: rules.text(), pick: wanted, ...numbers }, report);
  }

  function toOwnLayout() {
    pysolRow.remove();
    showLayoutEditor(rules);
  }

  const pysolRow = field(t("PySolFC game number"), pysol);
  rules.family.append(pysolRow);
  const form = el(
    "form",
    { id: "new-game", onsubmit: start, oninput: keepOneStart },
    ...[...rules.switches, picks, field(t("Or a deal number"), deal), report, rules.family],
  );
  showDialog(
    "custom",
    t("New game"),
    [form],
    [
      button(t("Your own layout"), toOwnLayout),
      el(
        "button",
        { type: "submit", form: "new-game", class: "primary", autofocus: true },
        t("Start"),
      ),
    ],
  );
}
