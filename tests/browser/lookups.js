// For test_rules.py: what the page's modules say of each case on standard input.
import { json } from "node:stream/consumers";
import { chainFrom, freeingMoves } from "../../src/gaps/page/js/game/chains.js";
import { afterStep, historyOf, positionOf } from "../../src/gaps/page/js/game/history.js";
import { viewOfLink } from "../../src/gaps/page/js/game/link-cards.js";
import * as rules from "../../src/gaps/page/js/game/rules.js";

function answers({ view: given, steps, link, widestFits }) {
  const view = link ? viewOfLink(link, given, widestFits) : given;
  if (!view) return null;
  const start = { ...historyOf(view, view.line, view.cursor), jumps: view.jumps };
  const position = positionOf(steps.reduce(afterStep, start));
  const written = (moves) => moves.map((move) => rules.actionOf(move, position.width));
  const chains = position.moves.map((move) => chainFrom(position, move));
  const freeing = position.cells.filter(Boolean).slice(0, 3).map((card) => freeingMoves(position, card));
  return {
    cells: position.cells,
    round: position.round,
    status: position.status,
    can_redeal: position.canRedeal,
    runs: rules.runsOf(position),
    moves: written(position.moves),
    gaps: rules.gapsOf(position).map((gap) => rules.gapRule(position, gap)),
    chains: chains.map(({ moves, end }) => [written(moves), end]),
    freeing: position.isOver ? [] : freeing.map((moves) => moves && written(moves)),
  };
}

console.log(JSON.stringify((await json(process.stdin)).map(answers)));
