// Under the table: what is said now, and the buttons that suit it.
/** @import {Move} from "../game/rules.js" */
/** @import {Prompt} from "../state/connection.js" */
import { classes, html } from "../lib/html.js";
import { placeName, say, t } from "../lib/words.js";
import { Button, CommandButton } from "../parts/buttons.js";
import { RichText, SmallCard } from "../parts/cards.js";
import { isLongWait, Progress, WaitProgress } from "../parts/progress.js";
import { commands, hasRealCards } from "../session/commands.js";
import { followedMove, situation, speech } from "../session/speech.js";
import { coach } from "../state/coach.js";
import { connection } from "../state/connection.js";
import { isStudying, position } from "../state/game.js";
import { settings } from "../state/settings.js";
import { sheets } from "../state/sheets.js";

/** Words of more letters are set in smaller type. */
const LONG_LETTERS = 140;

/** @param {{move: Move}} props For real cards: large enough to read from arm's length. */
function LargeMove({ move }) {
  const { cells, width } = position.value;
  return html`
    <div class="large-move">
      <${SmallCard} card=${move.card} />
      <div>
        <p><small>${t("From")}</small> ${placeName(cells.indexOf(move.card), width)}</p>
        <p><small>${t("To")}</small> ${placeName(move.to, width)}</p>
      </div>
    </div>
  `;
}

function Outlook() {
  const answer = coach.advice.value?.outlook ?? "thinking";
  const answers = { yes: t("Yes"), no: t("No"), thinking: t("Thinking…"), unknown: t("Not known") };
  return html`
    <${Button} id="outlook" data-answer=${answer} run=${commands.coach.run}>
      ${t("Can I still win?")} <b>${answers[answer]}</b>
    <//>
  `;
}

/** @param {{prompt: Prompt}} props The host's offer or warning. */
export const HostPrompt = ({ prompt }) => html`
  <p>${say(prompt.words)}</p>
  <div class="buttons">
    ${prompt.buttons.map(
      ({ name, label, run }) =>
        html`<${Button} key=${name} run=${run} data-command=${name}>${label()}<//>`,
    )}
  </div>
`;

function Offers() {
  const { offers } = speech.value;
  const [first] = offers;
  const answersWords = coach.advice.value?.words.length || situation.value.offers.length;
  const hasPrimary =
    first === "done" || (answersWords && !["skip", "stop", "coach"].includes(first));
  const isIdle = coach.want.value === "aids" && !coach.watching.value;
  const showsOutlook = settings.value.show_outlook && isIdle && !position.value.isOver;
  return html`
    <div class="buttons">
      ${offers.map(
        (name) => html`
        <${CommandButton}
          key=${name}
          name=${name}
          class=${classes({ primary: hasPrimary && name === first })}
          data-repeats=${name === "step" ? "" : null}
        />
      `,
      )}
      ${showsOutlook && html`<${Outlook} />`}
    </div>
  `;
}

function Content() {
  const { words, offers } = speech.value;
  const isAsking = coach.want.value !== "aids";
  const prompt = connection.prompt.value;
  if (isAsking && connection.status.value !== "ready")
    return html`<${Progress} words=${t("The coach is getting ready…")} cancel=${commands.stop.run} />`;
  if (isAsking && coach.advice.value?.improving && !words)
    return html`<${Progress} cancel=${commands.stop.run} />`;
  if (isLongWait() && !sheets.value.length) return html`<${WaitProgress} />`;
  const isQuiet = !(
    words ||
    isAsking ||
    coach.watching.value ||
    isStudying.value ||
    hasRealCards()
  );
  if (prompt && !prompt.isUrgent && isQuiet)
    return html`
      <${HostPrompt} prompt=${prompt} />
      ${offers.includes("redeal") && html`<${CommandButton} name="redeal" />`}
    `;
  return html`
    ${followedMove.value && html`<${LargeMove} move=${followedMove.value} />`}
    ${words && html`<p><${RichText} text=${words} /></p>`}
    <${Offers} />
  `;
}

export function Banner() {
  const look = classes({
    following: coach.watching.value === "following",
    long: speech.value.words.length > LONG_LETTERS,
  });
  // It takes the focus so that keys can scroll it, where very large text does not fit.
  return html`
    <section id="banner" class=${look} tabindex="0" aria-label=${t("Messages")}>
      <${Content} />
    </section>
  `;
}
