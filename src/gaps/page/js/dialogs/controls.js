// The controls that dialogs are made of.
/** @import {Attributes, Children} from "../lib/html.js" */
/** @import {Settings} from "../types.js" */
import { Icon } from "../art/icons.js";
import { classes, html } from "../lib/html.js";
import { Button } from "../parts/buttons.js";
import { changeSettings } from "../session/settings.js";
import { settings } from "../state/settings.js";

/**
 * A large button: an icon or a picture, a label, and a line of small print.
 * @param {{name: string, icon?: string, picture?: Children, label: string, detail?: Children, isPrimary?: boolean} & Attributes} props
 */
export const Entry = ({ name, icon, picture, label, detail, isPrimary, ...props }) => html`
  <${Button} class=${classes({ entry: true, primary: isPrimary })} data-key=${name} ...${props}>
    ${icon ? html`<${Icon} name=${icon} />` : picture}
    <span class="words">${label}${detail && html`<small>${detail}</small>`}</span>
  <//>
`;

/** @param {{label: Children, children: Children}} props */
export const Folded = ({ label, children }) => html`
  <details><summary>${label}</summary><div>${children}</div></details>
`;

/** @param {{label: string, children: Children}} props */
export const Field = ({ label, children }) => html`
  <label class="field"><span>${label}</span>${children}</label>
`;

/** @param {{label: string, checked: boolean, set: (isOn: boolean) => unknown} & Attributes} props */
export const Switch = ({ label, checked, set, ...attributes }) => html`
  <${Field} label=${label}>
    <input type="checkbox" role="switch" checked=${checked} onChange=${() => set(!checked)} ...${attributes} />
  <//>
`;

/**
 * @param {object} props
 * @param {string} props.name
 * @param {string} props.label
 * @param {Record<string, string>} props.options Each value with its words.
 * @param {unknown} props.value
 * @param {(value: string) => unknown} props.set
 */
export function Select({ name, label, options, value, set }) {
  const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set(target.value);
  return html`
    <${Field} label=${label}>
      <select name=${name} value=${String(value)} onChange=${onChange}>
        ${Object.entries(options).map(([each, words]) => html`<option value=${each}>${words}</option>`)}
      </select>
    <//>
  `;
}

/** @param {{label: string, value: string, set: (text: string) => unknown, rows?: number}} props */
export function TextArea({ label, value, set, rows = 6 }) {
  const onInput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => set(target.value);
  return html`
    <${Field} label=${label}>
      <textarea rows=${rows} value=${value} spellcheck=${false} onInput=${onInput} />
    <//>
  `;
}

/** @param {{name: keyof Settings, label: string}} props */
export function SettingSwitch({ name, label }) {
  const set = (/** @type {boolean} */ isOn) => changeSettings({ [name]: isOn });
  return html`<${Switch} name=${name} label=${label} checked=${settings.value[name]} set=${set} />`;
}

/** @param {{figures: [string, string | number][]}} props Each a name and its value. */
export const FigureList = ({ figures }) => html`
  <dl class="figures">
    ${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>
`;
