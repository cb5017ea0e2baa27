// Whether the round can be won, and all of its moves as one list.
/** @import {Layout, Move} from "../game/rules.js" */
/** @import {Solution as Answer} from "../types.js" */
import { useLayoutEffect, useState } from "../../vendor/preact.js";
import { gapRule, moveOf, play, widthOf } from "../game/rules.js";
import { html } from "../lib/html.js";
import { cardSymbol, sayAll, t } from "../lib/words.js";
import { Button, CommandButton } from "../parts/buttons.js";
import { RichText } from "../parts/cards.js";
import { Progress } from "../parts/progress.js";
import { Sheet } from "../parts/sheet.js";
import { commands } from "../session/commands.js";
import { poll, send } from "../session/requests.js";
import { game, position } from "../state/game.js";
import { closeSheets, fault } from "../state/sheets.js";
import { Folded } from "./controls.js";

/** @returns {Answer | undefined} The coach's answer so far, for the position on the table. */
function useSolution() {
  const [answer, setAnswer] = useState(/** @type {Answer | undefined} */ (undefined));
  const about = `${game.view.value.game} ${position.value.cells}`;
  const [answered, setAnswered] = useState("");
  useLayoutEffect(() => {
    const asking = new AbortController();
    poll(() => send({ do: "solution", game: game.view.value.game }), {
      abort: asking.signal,
      goesOn({ solution, error }) {
        if (error) fault.value = error;
        setAnswer(solution);
        setAnswered(about);
        return solution?.improving;
      },
    });
    return () => asking.abort();
  }, [about]);
  return answered === about ? answer : undefined;
}

/** @param {Layout} layout @param {Move} move Short enough for one line of a phone. */
function inBrief(layout, move) {
  const { left, right } = gapRule(layout, move.to);
  const names = { card: cardSymbol(move.card), other: cardSymbol(String(left ?? right)) };
  if (left) return t("{card} after {other}", names);
  if (right) return t("{card} before {other}", names);
  return t("{card} starts row {row}", { card: names.card, row: move.to / widthOf(layout) + 1 });
}

/** @param {{actions: string[]}} props */
function MoveList({ actions }) {
  const { cells, fits, width } = position.value;
  let layout = { cells, fits };
  const items = actions.map((action) => {
    const move = /** @type {Move} */ (moveOf(action, width));
    const words = inBrief(layout, move);
    layout = play(layout, move);
    return html`<li><${RichText} text=${words} /></li>`;
  });
  return html`<ol class="solution">${items}</ol>`;
}

export function Solution() {
  const answer = useSolution();
  const isReady = answer && !answer.improving;
  const next = position.value.status === "stuck" ? "redeal" : "watch";
  function goOn() {
    closeSheets();
    commands[next].run();
  }
  const foot = html`
    <${Button} run=${closeSheets} data-key="myself">${t("To the table")}<//>
    ${!position.value.isOver && html`<${CommandButton} name=${next} run=${goOn} class="primary" />`}
  `;
  return html`
    <${Sheet} title=${t("Can this round be won?")} foot=${foot}>
      ${
        isReady
          ? html`<p class="verdict" role="status">${sayAll(answer.words)}</p>`
          : html`<${Progress} words=${t("The coach is thinking…")} />`
      }
      ${
        isReady &&
        answer.moves.length > 0 &&
        html`<${Folded} label=${t("All the moves")}><${MoveList} actions=${answer.moves} /><//>`
      }
    <//>
  `;
}
