"""A game's review. Each call reports what is proven so far and sets the coach the next question."""

from itertools import groupby

from gaps.core import Game
from gaps.table._messages import Data
from gaps.table._ports import Coach
from gaps.table._round_verdicts import RoundVerdicts, round_verdicts
from gaps.table._sitting import Sitting


def review(sitting: Sitting, coach: Coach) -> Data:
    game = sitting.game
    marks: list[str] = []
    turning_points: list[Data] = []
    probes = []
    for _, group in groupby(range(game.cursor + 1), key=lambda at: game.position_at(at).round):
        in_round = list(group)
        cursors = range(in_round[0], in_round[-1] + 1)
        verdicts = round_verdicts(game, cursors, coach)
        marks += [_mark(cursor, verdicts) for cursor in cursors]
        turning_points += _turning_point(game, cursors, verdicts, coach)
        if verdicts.next_probe:
            probes.append(verdicts.next_probe)
    if probes:
        coach.think(f"{sitting.saved.id}/review", probes[0], verdict_only=True)
    return {
        "marks": marks,
        "turning_points": turning_points,
        "improving": bool(probes) and coach.state != "absent",
        "coach": coach.state,
    }


def _mark(cursor: int, verdicts: RoundVerdicts) -> str:
    if verdicts.last_winnable is not None and cursor <= verdicts.last_winnable:
        return "winnable"
    if verdicts.first_lost is not None and cursor >= verdicts.first_lost:
        return "lost"
    return "unknown"


def _turning_point(game: Game, cursors: range, verdicts: RoundVerdicts, coach: Coach) -> list[Data]:
    """The last winnable position of a round that was not won, and the win from there."""
    cursor = verdicts.last_winnable
    if cursor is None or cursor == game.cursor:
        return []
    knowledge = coach.known(game.position_at(cursor))
    return [
        {
            "cursor": cursor,
            "round": game.position_at(cursor).round,
            "action": str(game.action_at(cursor)),
            # Redealing from a winnable position throws the round away too.
            "proven": cursor + 1 in (verdicts.first_lost, cursors.stop),
            "line": [str(action) for action in knowledge.line] if knowledge else [],
        }
    ]
