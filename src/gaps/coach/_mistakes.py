"""A move that is proven to have lost a round, and the search for one.

Each call reports what is known so far, and sets the coach the next question.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Final, NamedTuple

from gaps.coach._causes import Cause, cause_of
from gaps.coach._engine import Coach, remember
from gaps.coach._reasons import Reason, reason_for
from gaps.coach._verdicts import round_verdicts
from gaps.coach.planner import moves_in
from gaps.core import Game, Move, Position, lays_out_cards

_MOST_REMEMBERED: Final = 200


@dataclass(frozen=True)
class Mistake:
    position: Position
    fatal: Move
    wins: tuple[tuple[Move, ...], ...]
    """From `position`: one for each move that is known to be safe."""

    @cached_property
    def cause(self) -> Cause | None:
        return cause_of(self.position, self.fatal, self.wins)

    @cached_property
    def reason(self) -> Reason:
        return reason_for(self.position, self.fatal, self.cause, self.wins)


def mistake_so_far(
    position: Position, fatal: Move, coach: Coach, asker: str, can_wait: bool = False
) -> Mistake | None:
    """Explains a move that is proven to lose a winnable position. `None` while the coach thinks."""
    if known := coach.mistakes.get((position, fatal)):
        return known
    if not coach.found("moves", position).searches and coach.think(
        asker, "moves", position, can_wait=can_wait
    ):
        return None
    after = {move: coach.known(position.play(move)) for move in position.moves}
    wins = [(move, *moves_in(each.line)) for move, each in after.items() if each.verdict == "won"]
    mistake = Mistake(position, fatal, tuple(wins))
    remember(coach.mistakes, (position, fatal), mistake, _MOST_REMEMBERED)
    return mistake


def rounds_of(game: Game) -> list[range]:
    """The cursors of each round up to the game's cursor. A corrected table starts one too."""
    starts = [at for at, action in enumerate(game.actions, 1) if lays_out_cards(action)]
    return [range(*ends) for ends in pairwise([0, *starts, game.cursor + 1])]


class Examination(NamedTuple):
    mistake: Mistake | None
    improving: bool


def examine_round(game: Game, cursors: range, coach: Coach, asker: str) -> Examination:
    """Looks for a round's fatal move, while the coach has nothing else to do.

    To spare a phone, it gives up at the first position that a search leaves undecided.
    """
    verdicts = round_verdicts(game, cursors, coach, most_undecided=1)
    if verdicts.next_probe:
        coach.think(asker, "verdict", verdicts.next_probe, can_wait=True)
        return Examination(None, coach.state != "absent")
    last = verdicts.last_winnable
    if last is None or verdicts.first_lost != last + 1:
        return Examination(None, False)
    if not isinstance(fatal := game.action_at(last), Move):
        return Examination(None, False)
    mistake = mistake_so_far(game.position_at(last), fatal, coach, asker, can_wait=True)
    return Examination(mistake, mistake is None)
