// The settings. Their names and values are declared in the protocol's `Settings`.
/** @import {Attributes} from "../lib/html.js" */
/** @import {Settings as Values} from "../types.js" */
import { html } from "../lib/html.js";
import { language, languages, t } from "../lib/words.js";
import { Button } from "../parts/buttons.js";
import { Sheet } from "../parts/sheet.js";
import { changeSettings } from "../session/settings.js";
import { device } from "../state/device.js";
import { settings } from "../state/settings.js";
import { Folded, Select, SettingSwitch } from "./controls.js";

/** @typedef {{name: keyof Values, label: string, options: Record<string, string>}} Choice */

/** @param {Choice} props */
function SettingSelect({ name, ...props }) {
  const set = (/** @type {string} */ value) => changeSettings({ [name]: value });
  return html`<${Select} name=${name} value=${settings.value[name]} set=${set} ...${props} />`;
}

/**
 * A row of buttons, each of which shows what it would give.
 * @param {Choice & {sample: (value: string) => Attributes, chosen?: string}} props `sample` gives a button's props.
 */
const SettingSamples = ({
  name,
  label,
  options,
  sample,
  chosen = String(settings.value[name]),
}) => html`
  <div class="field" role="group" aria-label=${label}>
    <span>${label}</span>
    <div class="options">
      ${Object.entries(options).map(
        ([value, words]) => html`
        <${Button}
          run=${() => changeSettings({ [name]: value })}
          data-key=${value}
          aria-label=${words}
          aria-pressed=${value === chosen}
          children=${words}
          ...${sample(value)}
        />
      `,
      )}
    </div>
  </div>
`;

/** @param {string} code A language's name for itself. */
const nameOf = (code) => new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;

/** @type {Record<string, number>} */
const SAMPLE_PIXELS = { normal: 16, large: 23, largest: 30 };

/** @param {string} size */
const sizeSample = (size) => ({
  children: html`<b style="font-size:${SAMPLE_PIXELS[size]}px">A</b>`,
});

/** @param {string} felt */
const feltSample = (felt) => ({
  class: `swatch felt-${felt}`,
  children: felt === settings.value.felt ? "✓" : "",
});

export function Settings() {
  const names = Object.fromEntries(languages.value.map((code) => [code, nameOf(code)]));
  const sizes = { normal: t("Standard"), large: t("Large"), largest: t("Largest") };
  const felts = { green: t("Green"), blue: t("Blue"), red: t("Red"), slate: t("Grey") };
  const themes = {
    auto: t("Automatic"),
    light: t("Light"),
    dark: t("Dark"),
    contrast: t("High contrast"),
  };
  const speeds = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast"), none: t("None") };
  const hands = { right: t("On the right"), left: t("On the left") };
  return html`
    <${Sheet} title=${t("Settings")}>
      <${SettingSamples}
        name="language"
        label=${t("Language")}
        options=${names}
        chosen=${language.value}
        sample=${(/** @type {string} */ lang) => ({ lang })}
      />
      <${SettingSamples} name="size" label=${t("Size")} options=${sizes} sample=${sizeSample} />
      <${SettingSamples} name="felt" label=${t("Felt")} options=${felts} sample=${feltSample} />
      <${SettingSelect} name="theme" label=${t("Light or dark")} options=${themes} />
      <${SettingSwitch} name="sound" label=${t("Sound")} />
      <${SettingSwitch} name="four_colours" label=${t("Four-colour deck")} />
      ${
        device.isUprightPhone.value &&
        html`<${SettingSwitch} name="keep_rows" label=${t("Keep the rows lying across the screen")} />`
      }
      <${Folded} label=${t("More settings")}>
        <${SettingSelect} name="speed" label=${t("Animation")} options=${speeds} />
        <${SettingSelect} name="hand" label=${t("Buttons, with the phone on its side")} options=${hands} />
        <${SettingSwitch} name="show_clock" label=${t("Show the clock")} />
        <${SettingSwitch} name="show_playable" label=${t("Mark the cards that can move")} />
        <${SettingSwitch} name="show_wanted" label=${t("Show in each gap the card it takes")} />
        <${SettingSwitch} name="letter_keys" label=${t("Single-key shortcuts")} />
      <//>
    <//>
  `;
}
