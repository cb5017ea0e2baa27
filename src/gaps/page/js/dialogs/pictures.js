// The small pictures in dialogs: a hand of cards, a rule, a medal and a streak.
import { Face } from "../art/faces.js";
import { Icon } from "../art/icons.js";
import { classes, html } from "../lib/html.js";
import { tn } from "../lib/words.js";
import { isTurned } from "../state/orientation.js";

/** Each medal has a sign of its own too, for those who cannot tell the metals apart. */
const MEDAL_SIGNS = {
  gold: "M50 44l7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z",
  silver: "M50 47l18 21-18 21-18-21z",
  bronze: "M50 54a14 14 0 1 0 0 28a14 14 0 0 0 0-28z",
};

/** @param {{cards: string}} props Three, as they are held in a hand. */
export const Fan = ({ cards }) => html`
  <span class="fan">
    ${cards
      .split(" ")
      .map(
        (card) =>
          html`<span class="paper"><${Face} card=${card} style="bold" height=${150} /></span>`,
      )}
  </span>
`;

/** @param {{part: string}} props */
function PicturePart({ part }) {
  if (part === "_") return html`<span class="paper small gap" />`;
  if (part === "#") return html`<span class="paper small gap dead" />`;
  if (!/[CDHS?]$/.test(part)) return html`<span>${part}</span>`;
  const look = { "=": "home", "?": "gap" }[part[0]] ?? "";
  const shape = isTurned.value ? { style: "strip", height: 46 } : { style: "stacked", height: 140 };
  return html`
    <span class="paper small ${look}"><${Face} card=${look ? part.slice(1) : part} ...${shape} /></span>
  `;
}

/**
 * A few cards of a row, which stands as the table does. `=2H` is home, `?4D` a gap that takes that
 * card, `_` any gap, and `#` a dead one. Anything else that is no card is written as it is.
 * @param {{parts: string}} props
 */
export const Picture = ({ parts }) => html`
  <span class=${classes({ picture: true, upright: isTurned.value })} aria-hidden="true">
    ${parts.split(" ").map((part) => html`<${PicturePart} part=${part} />`)}
  </span>
`;

/** @param {{metal: keyof typeof MEDAL_SIGNS}} props */
export const Medal = ({ metal }) => html`
  <svg class="medal ${metal}" viewBox="10 0 80 108" aria-hidden="true">
    <path class="ribbon" d="M20 0h22l8 20 8-20h22L60 42H40z" />
    <circle cx="50" cy="68" r="36" />
    <circle class="stamp" cx="50" cy="68" r="29" />
    <path class="sign" d=${MEDAL_SIGNS[metal]} />
  </svg>
`;

/** @param {{days: number}} props */
export function Streak({ days }) {
  if (!days) return null;
  const words = tn("{count} day in a row", "{count} days in a row", days);
  return html`<p class="streak"><${Icon} name="flame" />${words}</p>`;
}
