// Entering the cards that lie on a real table: a first deal, a redeal, or a correction.
/** @import {Child} from "../dom.js" */
/** @import {Cells, Gathering, RulesView} from "../types.js" */
import { RANK_NAMES } from "../art/glyphs.js";
import { classes, el, upTo } from "../dom.js";
import { readNote, writeNote } from "../notes.js";
import { redeal } from "../play/coach.js";
import { ask, openGame } from "../play/session.js";
import { ROWS } from "../rules.js";
import { button, iconButton, smallCard } from "../screen/parts.js";
import { closeSheet, openSheet } from "../screen/sheets.js";
import { change, state } from "../state.js";
import { cardName, cardSymbol, placeName, sayTitle, t, tn } from "../words.js";
import { choice, field, note, stack } from "./controls.js";
import { completed, EMPTY, put, remaining, swap, takeOut } from "./draft.js";
import { chooseFile } from "./files.js";
import { takeIn } from "./games.js";
import { showQuestion } from "./menus.js";
import { describe, suitOrders } from "./rules.js";

/**
 * @typedef {object} Job
 * @property {string} name Its draft waits under this name, and is for this `about` alone.
 * @property {string} about
 * @property {Cells} kept The table before any entry.
 * @property {number[]} places The cells to fill, in order.
 * @property {Cells} pool What fills them.
 * @property {Cells} [first] The entries to begin with.
 * @property {boolean} [gathers] It first shows which cards stay.
 * @property {() => {title: string, words: string, label: string, extras?: Child}} texts
 * @property {() => Child} [mendText] The way back to a text that the entries came from.
 * @property {(cells: Cells) => Promise<boolean>} finish
 */

/** @param {number} ranks */
const deck = (ranks) =>
  [..."SHCD"].flatMap((suit) => RANK_NAMES.slice(0, ranks - 1).map((rank) => rank + suit));

/** @param {Job} job @returns {(entries: Cells) => void} Replaces the draft. */
function enter({ name, about, kept, places, pool, first, gathers, texts, mendText, finish }) {
  const [noted, width] = [readNote(name), kept.length / ROWS];
  /** @type {Cells} */
  let entries = noted?.about === about ? noted.entries : (first ?? places.map(() => EMPTY));
  /** @type {number | null} */
  let selected = null;
  const isUntouched = () => entries.every((each) => each === EMPTY);
  let isGathering = Boolean(gathers) && isUntouched();

  /** @param {Cells} changed */
  function set(changed) {
    [entries, selected] = [changed, null];
    writeNote(name, { about, entries });
    change({ fault: null });
  }

  /** @param {number} at */
  function select(at) {
    if (selected !== null && selected !== at) set(swap(completed(entries, pool), selected, at));
    else selected = selected === at ? null : at;
    change();
  }

  /** @param {string | null} card @param {number} index */
  function cell(card, index) {
    const at = places.indexOf(index);
    const what = card === EMPTY ? t("Not entered") : card ? cardName(card) : t("Gap");
    const face = card
      ? card !== EMPTY && smallCard(card, at < 0 ? "home" : "")
      : el("span", { class: "paper gap" });
    return button(face, () => select(at), {
      class: classes({
        next: selected === null && at >= 0 && at === completed(entries, pool).indexOf(EMPTY),
      }),
      disabled: at < 0 || isGathering,
      "aria-label": `${what}, ${placeName(index, width)}`,
      "aria-pressed": at === selected,
    });
  }

  function keypad() {
    const left = remaining(entries, pool);
    /** @param {string} card */
    const key = (card) =>
      button(cardSymbol(card), () => set(put(entries, card, selected)), {
        class: classes({ [`suit-${card.slice(-1)}`]: true, used: !left.includes(card) }),
        disabled: !left.includes(card),
        "data-enters": card,
        "aria-label": cardName(card),
      });
    const suits = [..."SHCD"].map((suit) => deck(width).filter((card) => card.endsWith(suit)));
    return el(
      "div",
      { class: "keypad" },
      suits.map((cards) => el("div", {}, cards.map(key))),
    );
  }

  function tools() {
    const last = selected ?? entries.findLastIndex((each) => each !== EMPTY);
    const gap = { disabled: !remaining(entries, pool).includes(null), "data-enters": "" };
    return el(
      "div",
      { class: "beside" },
      pool.includes(null) && button(t("Gap"), () => set(put(entries, null, selected)), gap),
      button(t("Take out"), () => set(takeOut(entries, last)), {
        disabled: last < 0,
        "data-key": "take-out",
        "data-repeats": "",
      }),
      iconButton("delete", t("Clear all"), clear, { "data-key": "clear" }),
    );
  }

  function clear() {
    showQuestion(
      "clear",
      () => t("Clear all"),
      () => t("Take out every card that was entered?"),
      () => {
        set(places.map(() => EMPTY));
        closeSheet();
      },
    );
  }

  /** @param {Cells} whole */
  const tableOf = (whole) =>
    kept.map((card, index) => (places.includes(index) ? whole[places.indexOf(index)] : card));

  async function done() {
    if (await finish(tableOf(completed(entries, pool)))) writeNote(name, null);
  }

  function beginEntering() {
    isGathering = false;
    change();
  }

  openSheet("cards", () => {
    const [whole, { title, words, label, extras }] = [completed(entries, pool), texts()];
    const table = el(
      "div",
      {
        class: classes({ draft: true, large: isGathering || !whole.includes(EMPTY) }),
        style: `--columns:${width}`,
      },
      tableOf(whole).map(cell),
    );
    if (isGathering) {
      const own = button(t("Enter my cards"), beginEntering, {
        class: "primary",
        "data-key": "enter",
      });
      return { title, body: [table, el("p", {}, words)], foot: [extras, own] };
    }
    const isBlank = places.length === kept.length && isUntouched() && selected === null;
    const isWhole = !whole.includes(EMPTY);
    const advice =
      selected !== null
        ? t("Tap another cell to swap them, or a card below to put it in here.")
        : isWhole && (first ? words : t("Check the table. Tap a card to mend a slip."));
    return {
      title,
      body: [
        stack(
          isBlank ? el("div", { class: "stack intro centred" }, note(words), extras) : table,
          tools(),
        ),
        stack(
          (!isWhole || selected !== null) && remaining(entries, pool).length > 0 && keypad(),
          !isBlank && mendText?.(),
        ),
      ],
      foot: advice && [
        el("p", { class: "note", role: "status" }, advice),
        isWhole && button(label, done, { class: "primary", "data-key": "done" }),
      ],
    };
  });
  return set;
}

/** @param {number} ranks */
const wholeTable = (ranks) => ({
  kept: upTo(ROWS * ranks).map(() => null),
  places: upTo(ROWS * ranks),
  pool: [...deck(ranks), ...upTo(ROWS).map(() => null)],
});

export async function showOwnCards() {
  // A real deck is whole, even for a player who chose the small table.
  const rules = await describe(state.settings.rules.replace(/ ranks=\d+/, ""));
  if (rules) enterDeal(rules, rules.ranks, null);
}

/**
 * @param {RulesView} rules
 * @param {number} ranks
 * @param {string | null} aces The suits that a pasted board gave its rows.
 * @returns {(entries: Cells) => void} Replaces the draft.
 */
function enterDeal(rules, ranks, aces) {
  const needsSuits = rules.aces && !rules.suits && !aces;
  let suits = needsSuits ? "CDHS" : undefined;
  /** @param {string} order */
  function setSuits(order) {
    suits = order;
    change();
  }
  /** @param {Cells} cells */
  function begin(cells) {
    const lines = upTo(ROWS).map((row) => {
      const words = cells.slice(row * ranks, (row + 1) * ranks).map((card) => card ?? "--");
      return (aces ? [`A${aces[row]}`, ...words] : words).join(" ");
    });
    const text = lines.join("\n");
    return openGame({ do: "new", start: { by: "cards", text, suits, rules: rules.text } });
  }
  const paste = () => showPaste(rules);
  return enter({
    // A draft with aces must not come back as one without.
    ...{ name: "draft", about: `${ranks}${aces ?? ""}`, ...wholeTable(ranks) },
    texts: () => ({
      title: t("My cards"),
      words: `${sayTitle(rules.title)}. ${t("Tap your cards row by row. An ace is a gap.")}`,
      label: t("Play"),
      extras: [
        needsSuits && choice("suits", t("Suits of the rows"), suitOrders(), suits, setSuits),
        button(t("Paste or open a file"), paste, { "data-key": "paste" }),
      ],
    }),
    mendText: () =>
      readNote("pasted") && button(t("Mend the text"), paste, { "data-key": "paste" }),
    finish: async (cells) => forgetPasted(await begin(cells)),
  });
}

/** @param {boolean} hasBegun A text is kept until a game has come of it. */
function forgetPasted(hasBegun) {
  if (hasBegun) writeNote("pasted", null);
  return hasBegun;
}

/** @param {Cells[]} rows What was understood of a faulty text, with a mark on each cell in doubt. */
function readSoFar(rows) {
  /** @param {string | null} card */
  function cell(card) {
    if (card === EMPTY) return el("span", { class: "doubt" }, EMPTY);
    return el("span", {}, card ? smallCard(card, "") : el("span", { class: "paper gap" }));
  }
  // The message says the same in words.
  const looks = { class: "draft read", style: `--columns:${rows[0].length}`, "aria-hidden": true };
  return el("div", looks, rows.flat().map(cell));
}

/** @param {RulesView} rules */
function showPaste(rules) {
  let text = readNote("pasted") ?? "";
  /** @type {{rows: Cells[], suits: string | null} | null} */
  let faulty = null;
  /** @param {string} changed */
  function setText(changed) {
    text = changed;
    writeNote("pasted", text);
  }
  /** @param {{text?: string, base64?: string}} source */
  async function read(source) {
    const { checked } = (await ask({ do: "check", ...source })) ?? {};
    if (state.fault?.code === "all-games-file") takeIn(source);
    if (!checked) return;
    const { rows, suits, fault } = checked;
    if (!fault) {
      forgetPasted(await openGame({ do: "new", start: { by: "cards", text: checked.text } }));
      return;
    }
    faulty = rows && { rows, suits };
    // A file's text can be mended here too.
    if (rows) setText(checked.text);
    change({ fault });
  }
  function onInput(/** @type {{target: HTMLTextAreaElement}} */ { target }) {
    setText(target.value);
    faulty = null;
    change();
  }
  function fillCells() {
    if (!faulty) return;
    closeSheet();
    enterDeal(rules, faulty.rows[0].length, faulty.suits)(faulty.rows.flat());
  }
  openSheet("paste", () => ({
    title: t("Paste or open a file"),
    body: [
      field(
        t("A layout, a record or a link"),
        el("textarea", { rows: faulty ? 4 : 6, value: text, spellcheck: false, onInput }),
      ),
      faulty
        ? readSoFar(faulty.rows)
        : note(t("A layout is four lines of cards, such as: 5D 10H -- QS")),
    ],
    foot: [
      faulty
        ? button(t("Fill the marked cells"), fillCells, { "data-key": "fill" })
        : button(t("Open a file"), () => chooseFile((base64) => read({ base64 })), {
            "data-key": "file",
          }),
      button(t("Play"), () => read({ text }), { class: "primary", "data-key": "read" }),
    ],
  }));
}

/** @param {Gathering} gathering */
export function showRedealEntry({ kept, cards, places }) {
  const pool = cards.map((card) => (card.startsWith("A") ? null : card));
  const count = pool.filter(Boolean).length;
  const how = () =>
    pool.includes(null)
      ? t("Add the aces, shuffle, and fill every free cell. An ace is a gap.")
      : t("Shuffle them, and deal around the gaps shown.");
  enter({
    ...{
      name: "redeal draft",
      about: `${state.view.game} ${state.position.round} ${kept}`,
      kept,
      places,
      pool,
    },
    texts: () => ({
      title: t("Redeal"),
      words: `${tn("Leave only these cards, and gather the other one.", "Leave only these cards, and gather the other {count}.", count)} ${how()}`,
      label: t("Play on"),
      extras: button(t("Shuffle for me"), () => redeal(), { "data-key": "shuffle" }),
    }),
    gathers: true,
    finish: redeal,
  });
}

export function showCatchUp() {
  const [{ cells, width }, { game }] = [state.position, state.view];
  enter({
    ...{ name: "correction", about: `${game} ${cells}`, ...wholeTable(width), first: cells },
    texts: () => ({
      title: t("Correct the table"),
      words: t("Tap a card, then the cell where it lies now."),
      label: t("Done"),
    }),
    finish: (corrected) => openGame({ do: "catch-up", game, cells: corrected }),
  });
}
