"""Words a line of play as a hint: what is known of it, and a reason that is true of it."""

from collections.abc import Callable, Sequence

from gaps.core import REDEAL, Action, Cell, Game, Move, Position
from gaps.table._endings import extends_run
from gaps.table._messages import Data, message
from gaps.table._ports import Knowledge, Seen
from gaps.table._sitting import round_start


def advise(
    game: Game,
    knowledge: Knowledge | None,
    simple_player: Callable[[Position, Seen], Action | None],
    simple_claim: str,
) -> Data:
    """The coach's line if it has one; otherwise a simple player's action, marked so."""
    position = game.position
    seen = seen_this_round(game, game.cursor)
    if knowledge and knowledge.line:
        first = knowledge.line[0]
        # A proven line always gets nearer its win; any other must not lead back.
        leads_back = isinstance(first, Move) and position.play(first).cells in seen
        if knowledge.verdict == "won" or not leads_back:
            return {**_solver_advice(position, knowledge), "simple": False}
    action = simple_player(position, seen)
    if action is None:
        return {"action": None, "proven": False, "words": [], "simple": False}
    simple = not (knowledge and knowledge.line)
    claim = message(simple_claim if simple else "hint-guess")
    return {
        **_advice(positions_along(position, [action]), [action], claim, False),
        "simple": simple,
    }


def _solver_advice(position: Position, knowledge: Knowledge) -> Data:
    positions = positions_along(position, knowledge.line)
    if knowledge.verdict == "won":
        claim = message("hint-wins", count=len(knowledge.line))
    elif knowledge.verdict == "unknown":
        claim = message("hint-guess")
    elif knowledge.line[-1] == REDEAL:
        kept = positions[-1].home
        claim = message("hint-best-redeal", count=kept) if kept else message("hint-keep-nothing")
    else:
        claim = message("hint-last-round", count=positions[-1].home)
    return _advice(positions, knowledge.line, claim, proven=knowledge.verdict == "won")


def _advice(positions: list[Position], line: Sequence[Action], claim: Data, proven: bool) -> Data:
    action = line[0]
    if isinstance(action, Move):
        what = message("hint-move", card=action.card, cell=action.cell)
        words = [what, claim, *_reason(positions, action)]
    else:
        words = [message(f"hint-{action}"), claim]
    return {"action": str(action), "proven": proven, "words": words}


def seen_this_round(game: Game, cursor: int) -> Seen:
    return {game.position_at(at).cells for at in range(round_start(game), cursor + 1)}


def positions_along(position: Position, line: Sequence[Action]) -> list[Position]:
    positions = [position]
    for action in line:
        if isinstance(action, Move):
            positions.append(positions[-1].play(action))
    return positions


def _reason(positions: list[Position], move: Move) -> list[Data]:
    start = positions[0]
    if extends_run(start, move):
        return [message("reason-home", card=move.card)]
    blocked = [
        cell
        for row, length in enumerate(start.runs, 1)
        if length < start.rules.ranks - 1 and start.card_at(cell := Cell(row, length + 1))
    ]
    for count, position in enumerate(positions):
        for row, column in blocked:
            if position.card_at(Cell(row, column)) or position.runs[row - 1] != column - 1:
                continue
            if column == 1:
                return [message("reason-frees-row", row=row, count=count)]
            last = position.card_at(Cell(row, column - 1))
            return [message("reason-frees-cell", card=last, count=count)]
    opened = start.cell_of(move.card)
    taken = [each.card for each in positions[1].moves if each.cell == opened]
    return [message("reason-opens", card=card) for card in taken if card != move.card][:1]
