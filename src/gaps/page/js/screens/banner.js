// Under the table: what is said now, and the buttons that suit it.
/** @import {Move} from "../game/rules.js" */
/** @import {Prompt} from "../state/connection.js" */
import { computed, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { classes, html } from "../lib/html.js";
import { useSize } from "../lib/size.js";
import { placeName, say, t } from "../lib/words.js";
import { Button, CommandButton, IconButton } from "../parts/buttons.js";
import { RichText, SmallCard } from "../parts/cards.js";
import { isLongWait, Progress, WaitProgress } from "../parts/progress.js";
import { sayAloud, voice } from "../session/aloud.js";
import { commands } from "../session/commands.js";
import { followedMove, situation, speech } from "../session/speech.js";
import { coach } from "../state/coach.js";
import { connection } from "../state/connection.js";
import { game, isStudying, position } from "../state/game.js";
import { settings } from "../state/settings.js";
import { sheets } from "../state/sheets.js";

/** What does not fit is set in smaller type, and then cut short, with the whole of it in a sheet. */
const FITS = ["roomy", "tight", "cut"];
/** These buttons never stand out, since they answer nothing. */
const QUIET_OFFERS = ["skip", "stop", "coach"];

/** @param {{move: Move}} props For real cards: large enough to read from arm's length. */
function LargeMove({ move }) {
  const { cells, width } = position.value;
  // On the real table the aces lie in the rows, and are counted with them.
  const aces = game.view.value.rules.aces ? 1 : 0;
  const place = (/** @type {number} */ cell) =>
    placeName(cell + aces * (Math.floor(cell / width) + 1), width + aces);
  const sayAgain = () => sayAloud(speech.value.words);
  return html`
    <div class="large-move">
      <${SmallCard} card=${move.card} />
      <div>
        <p><small>${t("From")}</small> ${place(cells.indexOf(move.card))}</p>
        <p><small>${t("To")}</small> ${place(move.to)}</p>
        ${settings.value.speak && !voice.value && html`<p><small>${t("This device has no voice for this language.")}</small></p>`}
      </div>
      ${
        settings.value.speak &&
        voice.value &&
        html`<${IconButton} icon="speaker" label=${t("Say it again")} run=${sayAgain} data-command="say_again" />`
      }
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

/** @param {{prompt: Prompt}} props The answers to the host's offer or warning. */
export const PromptButtons = ({ prompt }) =>
  prompt.buttons.map(
    ({ name, label, run }) =>
      html`<${Button} key=${name} run=${run} data-command=${name}>${label()}<//>`,
  );

/** @param {{isCut: boolean}} props Where room is short, all but the first are in a sheet. */
function Offers({ isCut }) {
  const { offers } = speech.value;
  const [first] = offers;
  const answersWords = coach.advice.value?.words.length || situation.value.offers.length;
  const hasPrimary = first === "done" || (answersWords && !QUIET_OFFERS.includes(first));
  const isIdle = coach.want.value === "aids" && !coach.watching.value;
  // At a turning point of a study the coach keeps the answer to itself.
  const isWithheld = coach.advice.value?.outlook === null;
  const showsOutlook =
    settings.value.show_outlook && isIdle && position.value.moves.length > 0 && !isWithheld;
  const shown = isCut ? [...offers.slice(0, 1), "more"] : offers;
  return html`
    <div class="buttons">
      ${shown.map(
        (name) => html`
        <${CommandButton}
          key=${name}
          name=${name}
          class=${classes({ primary: hasPrimary && name === first })}
          data-repeats=${["step", "forward", "next_place"].includes(name) ? "" : null}
        />
      `,
      )}
      ${showsOutlook && !isCut && html`<${Outlook} />`}
    </div>
  `;
}

/** The host's offer, if nothing else is said, and it would hide no button but Redeal. */
const quietPrompt = computed(() => {
  const { words, offers } = speech.value;
  const isBusy = words || coach.want.value !== "aids" || coach.watching.value || isStudying.value;
  const hidesNothing = !settings.value.show_outlook && offers.every((name) => name === "redeal");
  const prompt = connection.prompt.value;
  return !isBusy && hidesNothing && !prompt?.isUrgent ? prompt : null;
});

/** @param {{isCut: boolean}} props */
function Content({ isCut }) {
  const { words, offers } = speech.value;
  const isAsking = coach.want.value !== "aids";
  if (isAsking && connection.status.value !== "ready")
    return html`<${Progress} words=${t("The coach is getting ready…")} cancel=${commands.stop.run} />`;
  if (isAsking && coach.advice.value?.improving && !words && !coach.watching.value)
    return html`<${Progress} cancel=${commands.stop.run} />`;
  if (isLongWait() && !sheets.value.length) return html`<${WaitProgress} />`;
  if (quietPrompt.value)
    return html`
      <p>${say(quietPrompt.value.words)}</p>
      <div class="buttons">
        <${PromptButtons} prompt=${quietPrompt.value} />
        ${offers.includes("redeal") && html`<${CommandButton} name="redeal" />`}
      </div>
    `;
  return html`
    ${followedMove.value && html`<${LargeMove} move=${followedMove.value} />`}
    ${words && html`<p><${RichText} text=${words} /></p>`}
    <${Offers} isCut=${isCut} />
  `;
}

/**
 * How the banner's content is fitted into its room, which never changes with it.
 * @param {{current: HTMLElement | null}} banner
 * @param {string} content Fitting starts afresh when this changes.
 */
function useFit(banner, content) {
  const room = useSize(banner);
  const about = `${room?.width} ${room?.height} ${content}`;
  const [tried, setTried] = useState({ about, level: 0 });
  const level = tried.about === about ? tried.level : 0;
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = banner.current ?? {};
    const overflows = scrollHeight > clientHeight + 1;
    if (overflows && level < FITS.length - 1) setTried({ about, level: level + 1 });
  });
  return FITS[level];
}

export function Banner() {
  const banner = useRef(/** @type {HTMLElement | null} */ (null));
  const { words, offers } = speech.value;
  const extras = [quietPrompt.value?.words.code, coach.advice.value?.outlook, settings.value.size];
  const fit = useFit(banner, [words, ...offers, ...extras].join());
  const following = coach.watching.value === "following";
  // A button that is tapped again and again must stay under the finger.
  const steady = !following && Boolean(coach.watching.value || isStudying.value);
  const look = classes({ [fit]: true, following, steady });
  // It takes the focus so that keys can scroll it, where very large text does not fit.
  return html`
    <section id="banner" ref=${banner} class=${look} tabindex="0" aria-label=${t("Messages")}>
      <${Content} isCut=${fit === "cut"} />
    </section>
  `;
}
