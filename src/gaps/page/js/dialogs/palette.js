// The keys that name a card: the whole deck where it fits, and on a phone its rank, then its suit.
import { RANK_NAMES } from "../art/glyphs.js";
import { button, el, update } from "../dom.js";
import { cardName, cardSymbol, suitName, t } from "../words.js";

const SUITS = [..."SHDC"];
const FEW_CARDS = 4;

/** @param {string} card @param {() => void} onclick @param {string} key */
export function cardTile(card, onclick, key) {
  const suit = card.slice(-1);
  const tile = button("", onclick, {
    "data-key": key,
    class: `tile suit-${suit}`,
    "aria-label": cardName(card),
  });
  tile.append(el("b", {}, card.slice(0, -1)), cardSymbol(suit));
  return tile;
}

/** @param {string} name @param {HTMLElement[]} keys */
const group = (name, keys) => el("div", { class: name }, ...keys);

/**
 * @param {object} state
 * @param {number} state.width
 * @param {(string | null)[]} state.placed
 * @param {string} state.half The rank or the suit that was pressed first, if any.
 * @param {(half: string) => void} onHalf
 * @param {(card: string | null) => void} onCard
 * @param {() => void} onErase
 */
export function palette({ width, placed, half }, onHalf, onCard, onErase) {
  const ranks = RANK_NAMES.slice(0, width - 1);
  const deck = SUITS.map((suit) => ranks.map((rank) => rank + suit));
  const missing = deck.flat().filter((card) => !placed.includes(card));

  /** @param {string} card @param {string} [key] */
  function whole(card, key = card) {
    const tile = cardTile(card, () => onCard(card), key);
    tile.classList.toggle("used", !missing.includes(card));
    return tile;
  }

  /** @param {string} part A rank or a suit; either may come first. */
  function halfKey(part) {
    const isSuit = SUITS.includes(part);
    const other = (isSuit ? ranks : SUITS).includes(half) ? half : "";
    const card = isSuit ? other + part : part + other;
    const key = button(
      isSuit ? cardSymbol(part) : part,
      () => (other ? onCard(card) : onHalf(part === half ? "" : part)),
      {
        "data-key": `half-${part}`,
        class: isSuit ? `tile suit-${part}` : "tile",
        "aria-label": isSuit && suitName(part),
      },
    );
    update(key, "aria-pressed", part === half);
    key.classList.toggle("used", !missing.some((each) => each.includes(card)));
    return key;
  }

  const gap = button(t("Gap"), () => onCard(null), {
    "data-key": "gap",
    "aria-label": t("Leave a gap"),
  });
  const erase = button("⌫", onErase, { "data-key": "erase", "aria-label": t("Erase") });
  const few = missing.length <= FEW_CARDS ? missing : [];
  return el(
    "div",
    { class: "palette", role: "group", "aria-label": t("Cards") },
    group(
      "deck",
      deck.map((cards) =>
        group(
          "tiles",
          cards.map((card) => whole(card)),
        ),
      ),
    ),
    group("halves ranks", ranks.map(halfKey)),
    group("last-keys", [group("halves suits", SUITS.map(halfKey)), gap, erase]),
    group(
      "halves missing",
      few.map((card) => whole(card, `missing-${card}`)),
    ),
  );
}
