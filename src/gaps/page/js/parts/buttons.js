// The buttons that every screen is made of.
/** @import {Attributes, Children} from "../lib/html.js" */
import { Icon } from "../art/icons.js";
import { html } from "../lib/html.js";
import { commands } from "../session/commands.js";

/** @param {{run: () => unknown, children?: Children} & Attributes} props */
export const Button = ({ run, children, ...attributes }) => html`
  <button type="button" onClick=${() => run()} ...${attributes}>${children}</button>
`;

/** @param {{icon: string, label: string} & Attributes} props */
export const IconButton = ({ icon, label, ...props }) => html`
  <${Button} class="round" aria-label=${label} title=${label} ...${props}>
    <${Icon} name=${icon} />
  <//>
`;

/** @param {{name: string} & Attributes} props `name` is one of `commands`. */
export const CommandButton = ({ name, ...attributes }) => html`
  <${Button} run=${commands[name].run} data-command=${name} ...${attributes}>
    ${commands[name].label()}
  <//>
`;

/**
 * A button of the toolbar. By default it has the icon, label and effect of its command.
 * @param {{name: string, icon?: string, label?: string, run?: () => unknown}} props
 */
export function Tool({
  name,
  icon = name,
  label = commands[name].label(),
  run = commands[name].run,
}) {
  const isAvailable = commands[name]?.isAvailable;
  // It is never `disabled`: so it keeps its focus, and a press can say why it does nothing.
  return html`
    <${Button}
      run=${run}
      data-command=${name}
      aria-label=${label}
      aria-disabled=${isAvailable && !isAvailable()}
      data-repeats=${isAvailable && ""}
    >
      <${Icon} name=${icon} />
      <span>${label}</span>
    <//>
  `;
}
