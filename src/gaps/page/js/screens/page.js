// The whole screen: the waiting screen at first, and then the table with all that surrounds it.
import { Table } from "../board/board.js";
import { classes, html } from "../lib/html.js";
import { aloud, t } from "../lib/words.js";
import { Tool } from "../parts/buttons.js";
import { Progress } from "../parts/progress.js";
import { speech } from "../session/speech.js";
import { announcements } from "../state/announcements.js";
import { coach } from "../state/coach.js";
import { isStudying, position } from "../state/game.js";
import { isTurned } from "../state/orientation.js";
import { Banner } from "./banner.js";
import { Dialog } from "./dialog.js";
import { GameHeader } from "./header.js";
import { Notices } from "./notices.js";
import { MoveList, StudyHeader, StudyTools, Timeline } from "./study.js";

const TOOLS = ["new", "undo", "redo", "hint", "menu"];

const GameTools = () => TOOLS.map((name) => html`<${Tool} key=${name} name=${name} />`);

function GameScreen() {
  const { home, cardCount } = position.value;
  const studying = isStudying.value;
  const following = coach.watching.value === "following";
  return html`
    <div id="page" class=${classes({ studying, following, upright: isTurned.value })}>
      <header id="header">
        <${studying ? StudyHeader : GameHeader} />
        <i style="scale:${home.length / cardCount} 1" />
      </header>
      <${Notices} />
      <main>
        <${Table} lit=${speech.value.lit} />
        <div id="dock">
          ${studying && html`<${Timeline} />`}
          <${Banner} />
        </div>
      </main>
      ${studying && html`<${MoveList} />`}
      <nav id="toolbar" aria-label=${t("Commands")}><${studying ? StudyTools : GameTools} /></nav>
    </div>
  `;
}

const WaitingScreen = () => html`<main class="empty"><${Notices} /><${Progress} /></main>`;

const Announcer = () => html`
  <div id="announcer" class="unseen" role="log" aria-live="polite">
    ${announcements.value.map(({ key, text }) => html`<p key=${key}>${aloud(text)}</p>`)}
  </div>
`;

export const Page = () => html`
  <${position.value ? GameScreen : WaitingScreen} />
  <${Announcer} />
  <${Dialog} />
`;
