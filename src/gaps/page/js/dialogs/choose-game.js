// Choosing the game: six by their pictures, and the rest one tap further.
/** @import {RulesView} from "../types.js" */
import { useLayoutEffect, useState } from "../../vendor/preact.js";
import { RANK_NAMES } from "../art/glyphs.js";
import { suitOrders } from "../game/link-cards.js";
import { html } from "../lib/html.js";
import { cardSymbol, say, sayTitle, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { ask } from "../session/requests.js";
import { changeSettings } from "../session/settings.js";
import { namedGames, settings } from "../state/settings.js";
import { closeSheets, openSheet } from "../state/sheets.js";
import { Entry, Folded, Select, Switch } from "./controls.js";
import { Picture } from "./pictures.js";

/** @type {Record<string, string>} The main choices, by their rules. */
const PICTURES = {
  gaps: "=2H =3H ?4H",
  "gaps two-way": "?6S 7S ?8S",
  "gaps gaps=random": "_ QD _",
  "gaps ranks=7": "=5C =6C =7C",
  addiction: "=2C _ 4×",
  montana: "=2D ?3D 3×",
};
const ROUND_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10];

/** @param {{rules: string}} props */
export const GamePicture = ({ rules }) =>
  html`<${Picture} parts=${PICTURES[rules] ?? "JC QD KS"} />`;

/** @param {string} rules As the service writes them. It leads back to New game. */
function choose(rules) {
  changeSettings({ rules });
  closeSheets(1);
}

/** @param {{rules: string, label?: string, detail?: string}} props A named game has words of its own. */
const GameEntry = ({ rules, label, detail }) => html`
  <${Entry}
    name=${rules}
    picture=${rules in PICTURES && html`<${GamePicture} rules=${rules} />`}
    label=${label ?? say({ code: `game-${rules}` })}
    detail=${detail ?? say({ code: `about-${rules}` })}
    aria-pressed=${rules === settings.value.rules}
    run=${() => choose(rules)}
  />
`;

export const GameChooser = () => html`
  <${Sheet} title=${t("Choose a game")}>
    <${GameEntry} rules="gaps" />
    <${GameEntry} rules="gaps ranks=7" label=${t("Small table")} detail=${t("A two-minute game")} />
    <${GameEntry}
      rules="gaps two-way"
      label=${t("Two-way")}
      detail=${t("A gap also takes the card that comes before the next one.")}
    />
    <${GameEntry}
      rules="gaps gaps=random"
      label=${t("Random gaps")}
      detail=${t("A redeal leaves the gaps anywhere.")}
    />
    <${GameEntry} rules="addiction" />
    <${GameEntry} rules="montana" />
    <${Entry}
      name="family"
      icon="settings"
      label=${t("Other games and custom rules")}
      run=${() => openSheet("family")}
    />
  <//>
`;

/** Each order of the suits, with its symbols. */
export const suitOptions = () =>
  Object.fromEntries(suitOrders().map((order) => [order, [...order].map(cardSymbol).join(" ")]));

/** @param {string} rules @returns {Promise<RulesView | undefined>} */
export const describeRules = async (rules) =>
  Object.values((await ask({ do: "rules", rules }))?.rules ?? {})[0];

/** @param {RulesView} rules @param {object} changes @returns {string} As the service reads them. */
function amended(rules, changes) {
  const { text, two_way, early_redeal, rounds, gaps, suits, ranks } = { ...rules, ...changes };
  return [
    text.split(" ")[0],
    two_way ? "two-way" : "no-two-way",
    two_way || early_redeal ? "early-redeal" : "no-early-redeal",
    `rounds=${rounds ?? "unlimited"} gaps=${gaps} suits=${suits ?? "free"} ranks=${ranks}`,
  ].join(" ");
}

/** @param {{rules: RulesView, amend: (text: string) => unknown}} props */
function CustomRules({ rules, amend }) {
  const setting = (/** @type {string} */ name) => (/** @type {unknown} */ value) =>
    amend(amended(rules, { [name]: value }));
  const setTwoWay = (/** @type {boolean} */ two_way) =>
    amend(amended(rules, { two_way, early_redeal: two_way }));
  const counts = [...ROUND_COUNTS, rules.rounds ?? 1].map((count) => [count, String(count)]);
  const places = {
    "after-run": t("After the runs"),
    random: t("Random"),
    "last-column": t("At the ends of the rows"),
  };
  const tops = RANK_NAMES.map((name, index) => [index + 2, name]).slice(2);
  return html`
    <${Switch} name="two-way" label=${t("Two-way")} checked=${rules.two_way} set=${setTwoWay} />
    <${Select}
      name="rounds"
      label=${t("Rounds")}
      options=${{ ...Object.fromEntries(counts), unlimited: t("No limit") }}
      value=${rules.rounds ?? "unlimited"}
      set=${setting("rounds")}
    />
    <${Select}
      name="gaps"
      label=${t("Gaps after a redeal")}
      options=${places}
      value=${rules.gaps}
      set=${setting("gaps")}
    />
    <${Select}
      name="suits"
      label=${t("Suits of the rows")}
      options=${{ free: t("Not fixed"), ...suitOptions() }}
      value=${rules.suits ?? "free"}
      set=${setting("suits")}
    />
    <${Select}
      name="ranks"
      label=${t("Highest card")}
      options=${Object.fromEntries(tops)}
      value=${rules.ranks}
      set=${setting("ranks")}
    />
    <${Switch}
      name="early-redeal"
      label=${t("Allow a redeal while moves remain")}
      checked=${rules.early_redeal}
      disabled=${rules.two_way}
      set=${setting("early_redeal")}
    />
    <p class="small-print">${sayTitle(rules.title)}</p>
    <${Button} run=${() => choose(rules.text)} class="primary" data-key="use">
      ${t("Use these rules")}
    <//>
  `;
}

export function CustomGames() {
  const [custom, setCustom] = useState(/** @type {RulesView | undefined} */ (undefined));
  /** @param {string} text */
  async function amend(text) {
    const described = await describeRules(text);
    // A copy is drawn anew, so a control whose change was refused goes back.
    setCustom((before) => described ?? (before && { ...before }));
  }
  async function load() {
    if (!namedGames.value.gaps) namedGames.value = (await ask({ do: "rules" }))?.rules ?? {};
    if (namedGames.value.gaps) amend(settings.value.rules);
  }
  useLayoutEffect(() => void load(), []);
  const others = Object.keys(namedGames.value).filter((name) => !(name in PICTURES));
  return html`
    <${Sheet} title=${t("Other games")}>
      ${
        custom &&
        html`<${Folded} label=${t("Custom rules")}><${CustomRules} rules=${custom} amend=${amend} /><//>`
      }
      ${others.map((name) => html`<${GameEntry} key=${name} rules=${name} />`)}
    <//>
  `;
}
