// Chooses the rules: the two variations first, the family and custom rules folded away.
/** @import {Message, RulesView} from "../types.js" */
import { RANK_NAMES } from "../art/glyphs.js";
import { el } from "../dom.js";
import { session } from "../play/session.js";
import { insist } from "../transport.js";
import { cardSymbol, say, sayTitle, t } from "../words.js";
import { choice, toggle } from "./controls.js";

/** @type {Record<string, RulesView>} */
let games = {};

export async function loadGames() {
  const reply = await insist({ do: "rules" });
  if (reply.games && !Array.isArray(reply.games)) games = reply.games;
}

/** @param {string} letters @returns {string[]} */
function orders(letters) {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) =>
    orders(letters.replace(first, "")).map((rest) => first + rest),
  );
}

/** @param {RulesView} start */
function customControls(start) {
  const counts = [...new Set([1, 2, 3, 4, 5, 6, 8, 10, start.rounds ?? 1])];
  /** @param {unknown} value @param {string} name @returns {[string, string]} */
  const option = (value, name) => [String(value), name];
  return {
    rounds: choice(
      t("Rounds"),
      [option("unlimited", t("No limit")), ...counts.map((count) => option(count, String(count)))],
      { name: "rounds" },
    ),
    gaps: choice(
      t("Gaps after a redeal"),
      [
        option("after-run", t("After the runs")),
        option("random", t("Random")),
        option("last-column", t("In the last column")),
      ],
      { name: "gaps" },
    ),
    suits: choice(
      t("Suits of the rows"),
      [
        option("free", t("Not fixed")),
        ...orders("CDHS").map((each) => option(each, [...each].map(cardSymbol).join(" "))),
      ],
      { name: "suits" },
    ),
    ranks: choice(
      t("Highest card"),
      RANK_NAMES.map((name, index) => option(index + 2, name)).slice(2),
      { name: "ranks" },
    ),
    early: toggle(t("Allow a redeal while moves remain"), { name: "early-redeal" }),
  };
}

/** @typedef {ReturnType<typeof rulesForm>} RulesForm */

export function rulesForm() {
  const start = session.view.next_rules;
  const twoWay = toggle(
    t("Two-way"),
    { name: "two-way" },
    t("A gap also takes the card below its right neighbour."),
  );
  const random = toggle(
    t("Random gaps"),
    { name: "random-gaps" },
    t("A redeal leaves the gaps anywhere."),
  );
  const game = choice(
    t("Game"),
    Object.entries(games).map(([name, rules]) => [name, sayTitle(rules.title)]),
    { name: "game" },
  );
  const about = el("p", { class: "note" });
  const { rounds, gaps, suits, ranks, early } = customControls(start);

  /** @param {RulesView} rules */
  function set(rules) {
    twoWay.input.checked = early.input.disabled = rules.two_way;
    early.input.checked = rules.early_redeal;
    random.input.checked = rules.gaps === "random";
    gaps.input.value = rules.gaps;
    rounds.input.value = String(rules.rounds ?? "unlimited");
    suits.input.value = rules.suits ?? "free";
    ranks.input.value = String(rules.ranks);
    about.textContent = say({ code: `about-${game.input.value}` });
  }

  game.input.value = start.text.split(" ")[0];
  set(start);
  game.input.addEventListener("change", () => set(games[game.input.value]));
  twoWay.input.addEventListener("change", () => {
    early.input.disabled = twoWay.input.checked;
    early.input.checked = twoWay.input.checked || games[game.input.value].early_redeal;
  });
  random.input.addEventListener("change", () => {
    const own = games[game.input.value].gaps;
    const otherwise = own === "random" ? "after-run" : own;
    gaps.input.value = random.input.checked ? "random" : otherwise;
  });
  gaps.input.addEventListener("change", () => {
    random.input.checked = gaps.input.value === "random";
  });

  const isStandard =
    /^gaps( two-way)?( gaps=random)?$/.test(start.text) && start.ranks === games.gaps.ranks;
  const family = el(
    "details",
    { open: !isStandard },
    el("summary", {}, t("Other games and custom rules")),
    ...[game.row, about, rounds.row, gaps.row, suits.row, ranks.row, early.row],
  );
  const text = () =>
    [
      game.input.value,
      twoWay.input.checked ? "two-way" : "no-two-way",
      early.input.checked ? "early-redeal" : "no-early-redeal",
      ...[rounds, gaps, suits, ranks].map(({ input }) => `${input.name}=${input.value}`),
    ].join(" ");

  /** Where aces fix the rows, chosen suits stand in for a layout's missing aces. */
  function forLayout() {
    const { aces, suits: fixed } = games[game.input.value];
    const standIn = aces && !fixed && suits.input.value !== "free";
    return standIn
      ? { rules: `${text()} suits=free`, suits: suits.input.value }
      : { rules: text() };
  }

  /** The game's name, then each control that differs from that game. */
  function title() {
    const own = games[game.input.value];
    const isTwoWay = twoWay.input.checked;
    const [count, order] = [Number(rounds.input.value) || null, suits.input.value];
    const changes = [
      isTwoWay !== own.two_way && { code: isTwoWay ? "with-two-way" : "with-no-two-way" },
      gaps.input.value !== own.gaps && { code: `with-gaps-${gaps.input.value}` },
      count !== own.rounds &&
        (count ? { code: "with-rounds", count } : { code: "with-rounds-unlimited" }),
      order !== (own.suits ?? "free") &&
        (order === "free" ? { code: "with-suits-free" } : { code: "with-suits", suits: order }),
      Number(ranks.input.value) !== own.ranks && {
        code: "with-ranks",
        top: ranks.input.selectedOptions[0].text,
      },
      early.input.checked !== (own.early_redeal || isTwoWay) && {
        code: early.input.checked ? "with-early-redeal" : "with-no-early-redeal",
      },
    ];
    return sayTitle([...own.title, .../** @type {Message[]} */ (changes.filter(Boolean))]);
  }

  const switches = [twoWay.row, random.row];
  return { switches, family, ranks: ranks.input, text, title, forLayout };
}
