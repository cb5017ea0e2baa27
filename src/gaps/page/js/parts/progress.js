// Shows that the player is waiting, and for what.
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { connection } from "../state/connection.js";
import { cancelWait, wait } from "../state/sheets.js";
import { Button } from "./buttons.js";

/**
 * @param {object} props
 * @param {string} [props.words]
 * @param {number} [props.share] How much is done. Without it, the bar shows only that work goes on.
 * @param {() => unknown} [props.cancel]
 */
export function Progress({ words, share, cancel }) {
  const status = connection.status.value;
  const text = words ?? (status === "ready" ? t("One moment…") : t("The table is getting ready…"));
  const value = status === "starting" ? connection.progress.value : share;
  // A bar that has had a value cannot lose it again, so that takes a new one.
  const bar = value === undefined ? { key: "endless" } : { key: "measured", value };
  return html`
    <div class="waiting">
      <p role="status">${text}</p>
      <progress aria-label=${text} ...${bar} />
      ${cancel && html`<${Button} run=${cancel} data-command="cancel">${t("Cancel")}<//>`}
    </div>
  `;
}

/** Whether a request has taken long enough for `WaitProgress` to be shown. */
export const isLongWait = () => Boolean(wait.value?.isLong);

export function WaitProgress() {
  const words = wait.value?.words;
  return html`<${Progress} words=${words && say(words)} cancel=${cancelWait} />`;
}
