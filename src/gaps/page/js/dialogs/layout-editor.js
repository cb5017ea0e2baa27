// Paste, open or pick a layout, or bring a game record.
/** @import {Cells, Message, Reply, RulesView} from "../types.js" */
/** @import {RulesForm} from "./rules-form.js" */
import { button, el } from "../dom.js";
import { ask } from "../transport.js";
import { say, sayTitle, t } from "../words.js";
import { errorLine, field } from "./controls.js";
import { showDialog } from "./dialog.js";
import { fileInput } from "./files.js";
import { LayoutDraft } from "./layout-draft.js";
import { LayoutPicker } from "./layout-picker.js";
import { rulesForm } from "./rules-form.js";
import { openGame } from "./starting.js";

const STORAGE_KEY = "gaps-layout";
const [FEWEST_COLUMNS, MOST_COLUMNS] = [4, 13];

/** What was entered outlives the dialog and, where the browser allows, a reload. */
const kept = {
  text: "",
  /** @type {Cells[] | null} As picked: the table cannot read every half-picked layout back. */
  rows: null,
  width: MOST_COLUMNS,
  /** What Clear or a file took the place of, and what it put in. */
  replaced: "",
  replacement: "",
};
try {
  Object.assign(kept, JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));
} catch {}

/** @param {Partial<typeof kept>} changes */
function keep(changes) {
  Object.assign(kept, changes);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
  } catch {}
}

/** @param {Cells[]} rows */
function keptDraft(rows) {
  const begun = rows.filter((_, at) => rows.slice(at).some((row) => row.length));
  return new LayoutDraft(kept.text, begun);
}

/**
 * The table reads only four rows, so fewer are made up with copies of the fullest line.
 * @param {string} text
 * @param {Message | null | undefined} fault
 * @returns {Promise<Cells[] | null>} Null if the text is not the start of a layout.
 */
async function firstRows(text, fault) {
  if (fault?.code === "no-layout") return [];
  const count = fault?.faults?.find(({ code }) => code === "row-count")?.count ?? 4;
  if (count >= 4) return null;
  const digits = (/** @type {string} */ line) => line.replace(/\D/g, "").length;
  const [fullest] = text.split("\n").sort((one, other) => digits(other) - digits(one));
  const { rows } = await ask({ do: "check", text: text + `\n${fullest}`.repeat(4 - count) });
  return rows?.slice(0, count) ?? null;
}

/** @param {Reply} reply @param {Cells[]} rows @param {number} chosen The form's highest rank. */
function widthOf(reply, rows, chosen) {
  const expected = reply.fault?.faults?.find(({ code }) => code === "row-length")?.expected;
  const isKnown = reply.rows || (rows.length > 1 && rows[0].length === rows[1].length);
  const width = expected ?? (isKnown ? rows[0].length : chosen);
  return Math.min(MOST_COLUMNS, Math.max(FEWEST_COLUMNS, width));
}

/** @param {RulesForm} rules The ones chosen so far, if the player comes from New game. */
export function showLayoutEditor(rules = rulesForm()) {
  const text = el("textarea", { rows: 4, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  const [report, rulesLine] = [errorLine(), el("p", { class: "rules-line" })];
  const rulesBox = el(
    "div",
    { class: "rules-box", onchange: rulesChanged },
    ...rules.switches,
    rules.family,
  );
  const file = fileInput(openFile, (fault) => tell(say(fault), true));
  const clear = button("", () => replaceText(canBringBack() ? kept.replaced : ""), {
    name: "clear",
  });
  const picker = new LayoutPicker(picked, (words) => tell(words, false));
  let checks = 0;
  const canBringBack = () => kept.replaced !== "" && text.value === kept.replacement;

  /** @param {string} words @param {boolean} isFault */
  function tell(words, isFault) {
    report.textContent = words;
    report.className = isFault ? "error" : "note";
  }

  /** @param {RulesView | null} [own] A text's own rules leave nothing to choose. */
  function showRules(own) {
    rulesBox.hidden = Boolean(own);
    rulesLine.textContent = t("Rules: {rules}", {
      rules: own ? sayTitle(own.title) : rules.title(),
    });
  }

  function textChanged() {
    checks++;
    keep({ text: text.value });
    clear.textContent = canBringBack() ? t("Bring it back") : t("Clear");
  }

  /** @param {Reply} reply */
  function tellVerdict(reply) {
    const fault = reply.error ?? reply.fault;
    const notes = (reply.faults ?? []).map(say);
    tell(fault ? say(fault) : [t("This is ready to play."), ...notes].join(" "), Boolean(fault));
  }

  const check = () => ask({ do: "check", text: text.value, ...rules.forLayout() });

  async function read() {
    textChanged();
    keep({ rows: null });
    const [mine, typed] = [checks, text.value];
    // Until the table has read the new text, a pick would write the old one over it.
    picker.element.inert = true;
    /** @type {Reply} */
    const reply = typed.trim() ? await check() : { fault: { code: "no-layout" } };
    const rows = reply.rows ?? (await firstRows(typed, reply.fault));
    if (mine !== checks) return;
    picker.element.inert = false;
    picker.element.hidden = !rows;
    if (rows) {
      const width = widthOf(reply, rows, Number(rules.ranks.value));
      if (!reply.rules) rules.ranks.value = String(width);
      picker.show(
        new LayoutDraft(typed, rows),
        width,
        reply.fault?.faults ?? [],
        Boolean(reply.rules),
      );
    }
    showRules(reply.rules);
    if (rows && picker.isUnfinished && (rows.length || !typed.trim())) tell(picker.progress, false);
    else tellVerdict(reply);
  }

  async function picked() {
    text.value = picker.draft.text;
    keep({ rows: picker.draft.rows, width: picker.width });
    textChanged();
    if (picker.isUnfinished) return tell(picker.progress, false);
    const [mine, reply] = [checks, await check()];
    if (mine !== checks) return;
    picker.mark(reply.fault?.faults ?? []);
    tellVerdict(reply);
  }

  /** @param {LayoutDraft} draft @param {number} width */
  function goOnPicking(draft, width) {
    rules.ranks.value = String(width);
    picker.show(draft, width, [], false);
    picked();
  }

  function rulesChanged() {
    if (kept.rows && picker.isUnfinished) goOnPicking(picker.draft, Number(rules.ranks.value));
    else read();
    showRules();
  }

  /** @param {string} next */
  function replaceText(next) {
    const bringsBack = next !== "" && next === kept.replaced;
    kept.replaced = bringsBack ? "" : text.value || kept.replaced;
    text.value = next;
    kept.replacement = text.value;
    read();
  }

  /** @param {string} base64 */
  async function openFile(base64) {
    const reply = await ask({ do: "check", base64 });
    if (reply.text === undefined) tellVerdict(reply);
    else replaceText(reply.text);
  }

  function play() {
    report.className = "error";
    openGame({ do: "new", text: text.value, ...rules.forLayout() }, report);
  }

  text.value = kept.text;
  text.addEventListener("input", read);
  if (kept.rows) goOnPicking(keptDraft(kept.rows), kept.width);
  else read();
  showRules();
  showDialog(
    "layout",
    t("Your own layout"),
    [
      rulesLine,
      field(t("Paste a layout, a game or a link"), text),
      file,
      report,
      picker.element,
      rulesBox,
    ],
    [
      clear,
      button(t("Open a file"), () => file.click()),
      button(t("Play"), play, { class: "primary" }),
    ],
  );
}
