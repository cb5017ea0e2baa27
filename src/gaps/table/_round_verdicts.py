"""Finds where in a round the win was lost.

Every position before a winnable one is winnable, and every one after a lost one is lost. So a
few searches, by bisection, decide a whole round.
"""

from dataclasses import dataclass

from gaps.core import Game, Position
from gaps.table._ports import Coach

_MOST_UNDECIDED_PROBES = 6


@dataclass(frozen=True)
class RoundVerdicts:
    last_winnable: int | None
    first_lost: int | None
    next_probe: Position | None
    """The position whose verdict would tell most; `None` when there is no more to learn."""


def round_verdicts(game: Game, cursors: range, coach: Coach) -> RoundVerdicts:
    """What is proven about the positions at `cursors`, which lie in one round."""
    winnable, lost, undecided = cursors.start - 1, cursors.stop, []
    for cursor in cursors:
        position = game.position_at(cursor)
        knowledge = coach.known(position)
        verdict = _verdict_by_the_rules(position) or (knowledge.verdict if knowledge else None)
        if verdict == "won":
            winnable = cursor
        elif verdict == "lost":
            lost = cursor
            break
        elif knowledge and knowledge.searched:
            undecided.append(cursor)
    undecided = [cursor for cursor in undecided if cursor > winnable]
    # Beside undecided positions, work inwards from both proven ends.
    spans = [(winnable, lost)]
    if undecided:
        spans = [(winnable, undecided[0]), (undecided[-1], lost)]
    low, high = max(spans, key=lambda span: span[1] - span[0])
    probe = None
    if high - low > 1 and len(undecided) < _MOST_UNDECIDED_PROBES:
        probe = game.position_at((low + high) // 2)
    return RoundVerdicts(
        winnable if winnable in cursors else None, lost if lost in cursors else None, probe
    )


def _verdict_by_the_rules(position: Position) -> str | None:
    if position.moves:
        return None
    return "won" if position.status == "won" else "lost"
