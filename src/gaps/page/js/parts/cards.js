// Cards away from the table: in a sentence, or as a small picture.
import { Face } from "../art/faces.js";
import { html } from "../lib/html.js";
import { CARD_IN_TEXT, cardName, cardOf } from "../lib/words.js";

/** @param {{text: string}} props A sentence, with the cards in it drawn as chips. */
export const RichText = ({ text }) =>
  text.split(CARD_IN_TEXT).map((part, at) => {
    // Splitting leaves the cards at the odd places.
    if (at % 2 === 0) return part;
    const card = cardOf(part);
    return html`
      <b class="chip suit-${card.slice(-1)}" role="img" aria-label=${cardName(card)}>${part}</b>
    `;
  });

/** @param {{card: string, look?: string}} props `look` is a further class. */
export const SmallCard = ({ card, look = "" }) => html`
  <span class="paper small ${look}"><${Face} card=${card} style="stacked" height=${140} /></span>
`;
