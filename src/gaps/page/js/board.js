// Draws a position. Cells stay where they are and take all input; cards glide above them.
/** @import {Shape} from "./art/faces.js" */
/** @import {Cells} from "./types.js" */
import { cardFace } from "./art/faces.js";
import { el, fill, update } from "./dom.js";
import { glideTime, settings } from "./settings.js";

const ROWS = 4;
const SMALL_CARD_PIXELS = 66;

export class Board {
  element = el("div", { class: "board" });
  /** @type {HTMLElement[]} */
  cellElements = [];
  /** @type {Map<string, HTMLElement>} */
  cardElements = new Map();
  /** @type {Shape} */
  shape = { style: "classic", height: 140 };
  width = 0;
  /** @type {Cells} */
  #cells = [];
  /** @type {string | null} */
  #suits = null;
  #aces = el("div", { class: "aces", "aria-hidden": "true" });
  #frame;
  #interactive;
  #drawnAs = "";
  /** @type {Animation[]} Kept here, since asking the elements would restyle the page. */
  #dealing = [];

  /**
   * @param {HTMLElement} frame The board fills it.
   * @param {(() => void) | null} onReshape Given for the board that is played on.
   */
  constructor(frame, onReshape) {
    this.#frame = frame;
    this.#interactive = onReshape !== null;
    frame.append(this.element);
    new ResizeObserver(() => {
      this.fit();
      onReshape?.();
    }).observe(frame);
  }

  /**
   * @param {Cells} cells
   * @param {string | null} suits
   * @param {number[] | null} runs Null while they are not known.
   * @param {"glide" | "deal" | "redeal"} [how]
   */
  show(cells, suits, runs, how = "glide") {
    if (cells.length !== this.#cells.length || suits !== this.#suits) this.#build(cells, suits);
    const before = this.#cells;
    const changed = cells.some((card, index) => card !== before[index]);
    this.#cells = cells;
    let dealt = 0;
    // New input ends a deal that is still being shown.
    if (changed || how !== "glide")
      for (const animation of this.#dealing.splice(0)) animation.cancel();
    for (const [index, card] of cells.entries()) {
      const element = card && this.cardElements.get(card);
      if (!element) continue;
      const inRun = runs ? index % this.width < runs[Math.floor(index / this.width)] : null;
      if (inRun !== null) element.classList.toggle("run", inRun);
      if (!changed && how === "glide") continue;
      const from = before.indexOf(card);
      element.classList.toggle("moving", from !== index);
      element.style.transform = this.#place(index);
      if (how === "deal" || (how === "redeal" && !(inRun && from === index))) {
        this.#gatherAndDeal(element, how === "redeal" ? from : -1, index, dealt++);
      }
    }
  }

  get cells() {
    return this.#cells;
  }

  /** Sizes the cards to the frame, and redraws their faces if their shape has changed. */
  fit() {
    if (!this.width) return;
    const { clientWidth, clientHeight } = this.#frame;
    const [across, down] = [
      clientWidth / (this.width + (this.#suits ? 0.7 : 0)),
      clientHeight / ROWS,
    ];
    const pitchX = Math.min(across, down / 1.22);
    if (pitchX <= 0) return;
    const narrow = pitchX < 44 && down > pitchX * 1.6;
    const pitchY = Math.min(
      down,
      pitchX * (narrow ? 4.2 : pitchX < SMALL_CARD_PIXELS ? 2.4 : 1.62),
    );
    const [spaceX, spaceY] = [Math.max(1, pitchX * 0.035), pitchY * (narrow ? 0.07 : 0.045)];
    const sizes = { "pitch-x": pitchX, "pitch-y": pitchY, "space-x": spaceX, "space-y": spaceY };
    for (const [name, pixels] of Object.entries(sizes)) {
      this.element.style.setProperty(`--${name}`, `${pixels}px`);
    }
    const large = settings.large_indexes || pitchX < SMALL_CARD_PIXELS;
    const height = Math.round((100 * (pitchY - 2 * spaceY)) / (pitchX - 2 * spaceX));
    this.shape = { style: narrow ? "narrow" : large ? "large" : "classic", height };
    this.#drawFaces();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number} The cell under a point of the window, or -1.
   */
  cellAt(x, y) {
    return this.cellElements.findIndex((cell) => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      return x >= left && x < right && y >= top && y < bottom;
    });
  }

  /** @param {number} index */
  #place(index) {
    return `translate(${(index % this.width) * 100}%, ${Math.floor(index / this.width) * 100}%)`;
  }

  /**
   * @param {HTMLElement} element
   * @param {number} from
   * @param {number} to
   * @param {number} order
   */
  #gatherAndDeal(element, from, to, order) {
    if (!glideTime()) return;
    const pile = `translate(${(this.width - 1) * 50}%, 150%) rotate(${((order * 7) % 11) - 5}deg)`;
    const leaves = (from < 0 ? 0 : 0.36) + order * 0.008;
    const easing = "ease-in-out";
    const animation = element.animate(
      [
        { transform: from < 0 ? pile : this.#place(from), easing, zIndex: 3 },
        { transform: pile, offset: from < 0 ? 0 : 0.28 },
        { transform: pile, offset: leaves, easing },
        { transform: this.#place(to), offset: leaves + 0.24 },
        { transform: this.#place(to), zIndex: 3 },
      ],
      { duration: glideTime() * (from < 0 ? 4 : 5.5) },
    );
    this.#dealing.push(animation);
  }

  /**
   * @param {Cells} cells
   * @param {string | null} suits
   */
  #build(cells, suits) {
    const role = (/** @type {string} */ name) => this.#interactive && name;
    this.width = cells.length / ROWS;
    this.#suits = suits;
    this.#cells = [];
    this.#drawnAs = "";
    this.cellElements = cells.map((_, index) =>
      el("div", { class: "cell", role: role("gridcell"), "data-index": index }),
    );
    this.cardElements = new Map(
      cells.flatMap((card) =>
        card ? [[card, el("div", { class: "card", "data-name": card })]] : [],
      ),
    );
    const rows = [...Array(ROWS).keys()].map((row) =>
      el(
        "div",
        { class: "row", role: role("row") },
        ...this.cellElements.slice(row * this.width, (row + 1) * this.width),
      ),
    );
    const cards = el(
      "div",
      { class: "cards", "aria-hidden": "true" },
      ...this.cardElements.values(),
    );
    const grid = el("div", { class: "grid", role: role("grid") }, ...rows);
    fill(this.element, suits && this.#aces, el("div", { class: "felt" }, grid, cards));
    this.fit();
  }

  #drawFaces() {
    const drawnAs = JSON.stringify(this.shape);
    if (drawnAs === this.#drawnAs) return;
    this.#drawnAs = drawnAs;
    this.element.dataset.style = this.shape.style;
    for (const [card, element] of this.cardElements) {
      fill(element, el("div", { class: "paper" }, cardFace(card, this.shape)));
    }
    /** @type {Shape} */
    const aceShape = { style: "large", height: 190 };
    const aces = [...(this.#suits ?? "")].map((suit) =>
      el("div", {}, cardFace(`A${suit}`, aceShape)),
    );
    fill(this.#aces, ...aces);
  }
}

/**
 * @param {Cells} cells
 * @param {string} card
 * @param {number} to
 * @returns {Cells}
 */
export function withCardAt(cells, card, to) {
  return cells.map((each, index) => (index === to ? card : each === card ? null : each));
}

/** @type {Record<string, string>} */
const VERDICT_SIGNS = { won: "✓", lost: "✕", unknown: "?" };

/** @param {HTMLElement} cell @param {string | null} badge A verdict, or the numbers of moves. */
export function setBadge(cell, badge) {
  update(cell, "data-badge", badge ? (VERDICT_SIGNS[badge] ?? badge) : "");
}
