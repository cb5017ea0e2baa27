// Choosing the game: five by their pictures, and the rest one tap further.
/** @import {RulesView} from "../types.js" */
import { RANK_NAMES } from "../art/glyphs.js";
import { ask, changeSettings } from "../play/session.js";
import { button } from "../screen/parts.js";
import { openSheet } from "../screen/sheets.js";
import { change, state } from "../state.js";
import { cardSymbol, say, sayTitle, t } from "../words.js";
import { choice, entry, folded, note, picture, toggle } from "./controls.js";

/** @type {Record<string, string>} */
const PICTURES = {
  gaps: "=2H =3H ?4H",
  "gaps two-way": "?6S 7S ?8S",
  "gaps gaps=random": "_ QD _",
  addiction: "=2C _ 4×",
  montana: "=2D ?3D 3×",
};

/** @param {string} rules */
export const gamePicture = (rules) => picture(PICTURES[rules] ?? "JC QD KS");

/** @param {string} rules As the table writes them. */
function choose(rules) {
  changeSettings({ rules });
  change({ sheets: state.sheets.slice(0, 1) });
}

/** @param {string} rules @param {string} label @param {string} about */
function gameEntry(rules, label, about) {
  const parts = { picture: rules in PICTURES && gamePicture(rules), label, note: about };
  return entry(
    rules,
    { ...parts, run: () => choose(rules) },
    { "aria-pressed": rules === state.settings.rules },
  );
}

/** @param {string} name */
const namedGame = (name) =>
  gameEntry(name, say({ code: `game-${name}` }), say({ code: `about-${name}` }));

export function showGameChooser() {
  openSheet("rules", () => ({
    title: t("Choose a game"),
    body: [
      namedGame("gaps"),
      gameEntry(
        "gaps two-way",
        t("Two-way"),
        t("A gap also takes the card below its right neighbour."),
      ),
      gameEntry("gaps gaps=random", t("Random gaps"), t("A redeal leaves the gaps anywhere.")),
      namedGame("addiction"),
      namedGame("montana"),
      entry("family", {
        picture: "settings",
        label: t("Other games and custom rules"),
        run: showFamily,
      }),
    ],
  }));
}

/** @param {string} letters @returns {string[]} */
function orders(letters) {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) =>
    orders(letters.replace(first, "")).map((rest) => first + rest),
  );
}

export const suitOrders = () =>
  Object.fromEntries(orders("CDHS").map((each) => [each, [...each].map(cardSymbol).join(" ")]));

/** @param {string} rules @returns {Promise<RulesView | undefined>} */
export const describe = async (rules) =>
  Object.values((await ask({ do: "rules", rules }))?.rules ?? {})[0];

/** @param {RulesView} rules @param {(text: string) => unknown} amend */
function customForm(rules, amend) {
  /** @param {Partial<Record<keyof RulesView, unknown>>} changes */
  function set(changes) {
    const { text, two_way, early_redeal, rounds, gaps, suits, ranks } = { ...rules, ...changes };
    const switches = `${two_way ? "" : "no-"}two-way ${two_way || early_redeal ? "" : "no-"}early-redeal`;
    const values = `rounds=${rounds ?? "unlimited"} gaps=${gaps} suits=${suits ?? "free"} ranks=${ranks}`;
    amend(`${String(text).split(" ")[0]} ${switches} ${values}`);
  }
  const counts = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 8, 10, rules.rounds ?? 1].map((count) => [count, String(count)]),
  );
  const places = {
    "after-run": t("After the runs"),
    random: t("Random"),
    "last-column": t("In the last column"),
  };
  const tops = Object.fromEntries(RANK_NAMES.map((name, index) => [index + 2, name]).slice(2));
  return [
    toggle("two-way", t("Two-way"), rules.two_way, (two_way) =>
      set({ two_way, early_redeal: two_way }),
    ),
    choice(
      "rounds",
      t("Rounds"),
      { ...counts, unlimited: t("No limit") },
      rules.rounds ?? "unlimited",
      (rounds) => set({ rounds }),
    ),
    choice("gaps", t("Gaps after a redeal"), places, rules.gaps, (gaps) => set({ gaps })),
    choice(
      "suits",
      t("Suits of the rows"),
      { free: t("Not fixed"), ...suitOrders() },
      rules.suits ?? "free",
      (suits) => set({ suits }),
    ),
    choice("ranks", t("Highest card"), tops, rules.ranks, (ranks) => set({ ranks })),
    toggle(
      "early-redeal",
      t("Allow a redeal while moves remain"),
      rules.early_redeal,
      (early_redeal) => set({ early_redeal }),
      rules.two_way,
    ),
    note(sayTitle(rules.title)),
    button(t("Use these rules"), () => choose(rules.text), { class: "primary", "data-key": "use" }),
  ];
}

async function showFamily() {
  /** @type {RulesView | undefined} */
  let custom;
  /** @param {string} text */
  async function amend(text) {
    custom = (await describe(text)) ?? custom;
    change();
  }
  openSheet("family", () => ({
    title: t("Other games"),
    body: [
      custom && folded(t("Custom rules"), customForm(custom, amend)),
      gameEntry("gaps ranks=7", t("Small table"), t("A two-minute game")),
      Object.keys(state.games)
        .filter((name) => !(name in PICTURES))
        .map(namedGame),
    ],
  }));
  const games = state.games.gaps ? state.games : (await ask({ do: "rules" }))?.rules;
  if (!games) return;
  change({ games });
  amend(state.settings.rules);
}
