"""A game's review: what each round kept and could have kept, and the moves that lost a win.

Each call reports what is known so far, and sets the coach the next question.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from gaps.coach._causes import Cause, cause_of
from gaps.coach._engine import Coach
from gaps.coach._goals import name_move
from gaps.coach._tasks import Topic
from gaps.coach._verdicts import round_verdicts
from gaps.coach.planner import moves_in
from gaps.core import RESIGN, ROWS, Correction, Game, Move, Position, lays_out_cards
from gaps.i18n import Message, message
from gaps.solver import Verdict


@dataclass(frozen=True)
class RoundReview:
    """What one round kept and could have kept, and the move that lost it.

    A round whose table was corrected has one for the part before, and one for the part after.
    """

    round: int
    kept: int
    possible: int
    """The most cards that a search brought home."""
    line: tuple[Move, ...] = field(repr=False)
    """The way to them, from the round's start."""
    fatal: int | None
    """The number of the action, from 1, that is proven to have lost the round."""
    cause: Cause | None = field(repr=False)
    start: int = field(repr=False)
    last_winnable: int | None = field(repr=False)
    """In a round that was not won. Like `start`, it is a cursor."""
    summary: Message | None = field(repr=False)
    """`None` while the round is being played or thought about."""
    mistake: list[Message] = field(repr=False)


class GameReview(NamedTuple):
    verdicts: list[Verdict]
    """For each position."""
    rounds: list[RoundReview]
    improving: bool


def review_so_far(game: Game, coach: Coach, asker: str) -> GameReview:
    """Reviews a game up to its cursor, from what the coach knows now."""
    reviewer = _Reviewer(game, coach, f"{asker}/review")
    starts = [at for at, action in enumerate(game.actions, 1) if lays_out_cards(action)]
    rounds = [reviewer.round(range(*ends)) for ends in pairwise([0, *starts, game.cursor + 1])]
    return GameReview(reviewer.verdicts, rounds, reviewer.is_waiting)


class _Reviewer:
    """Reviews round after round. It asks one question at a time, so they are answered in order."""

    def __init__(self, game: Game, coach: Coach, asker: str) -> None:
        self._game, self._coach, self._asker = game, coach, asker
        self.verdicts: list[Verdict] = []
        self.is_waiting = False

    def _ask(self, topic: Topic, position: Position) -> None:
        self.is_waiting = self.is_waiting or self._coach.think(self._asker, topic, position)

    def round(self, cursors: range) -> RoundReview:
        """Reviews the round whose positions are at `cursors`."""
        game, coach = self._game, self._coach
        verdicts = round_verdicts(game, cursors, coach)
        if verdicts.next_probe:
            self._ask("verdict", verdicts.next_probe)
            self.is_waiting = coach.state != "absent"
        self.verdicts += map(verdicts.at, cursors)
        start, end = game.position_at(cursors[0]), game.position_at(cursors[-1])
        played, last = list(map(game.action_at, cursors[:-1])), verdicts.last_winnable
        if last is None:
            self._ask("fullest", start)
            found = [*coach.found("fullest", start).line]
        else:
            # The win that hints and watching will follow too.
            self._ask("plan", game.position_at(last))
            found = [*played[: last - cursors[0]], *coach.known(game.position_at(last)).line]
        line = max(played, found, key=lambda each: start.along(each)[-1].home)
        possible = start.along(line)[-1].home
        is_corrected = cursors[-1] < game.cursor and isinstance(
            game.action_at(cursors[-1]), Correction
        )
        # A win that was still there when the table was corrected was not thrown away.
        if last == game.cursor or (is_corrected and last == cursors[-1]):
            last = None
        # Redealing from a winnable position throws the round away too.
        is_proven = last is not None and last + 1 in (verdicts.first_lost, cursors.stop)
        cause, mistake = (None, []) if last is None else self._mistake(last, is_proven)
        is_over = (cursors[-1] < game.cursor or not end.moves) and not self.is_waiting
        return RoundReview(
            round=start.round,
            kept=end.home,
            possible=possible,
            line=moves_in(line),
            fatal=last + 1 if last is not None and is_proven else None,
            cause=cause,
            start=cursors[0],
            last_winnable=last,
            summary=self._summary(end, possible, is_corrected) if is_over else None,
            mistake=mistake,
        )

    def _summary(self, end: Position, possible: int, is_corrected: bool) -> Message:
        if is_corrected:
            return message("review-corrected", round=end.round, home=end.home, most=possible)
        code = "review-kept" if possible > end.home else "review-kept-most"
        if end.status == "won":
            code = "review-won"
        elif possible == len(end.cells) - ROWS:
            code = "review-kept-winnable"
        elif self._coach.state == "absent" and possible == end.home:
            code = "review-kept-only"
        return message(code, round=end.round, home=end.home, count=possible)

    def _mistake(self, cursor: int, is_proven: bool) -> tuple[Cause | None, list[Message]]:
        """The cause and the words for the action that left the last winnable position."""
        position, action = self._game.position_at(cursor), self._game.action_at(cursor)
        where = {"round": position.round, "number": self._game.moves_until(cursor) + 1}
        cause, win = None, moves_in(self._coach.known(position).line)
        if not is_proven:
            words = [message("review-doubt", **where)]
        elif isinstance(action, Move):
            cause = self._cause(position, action)
            words = [message("review-mistake", **where, move=name_move(position, action))]
        else:
            code = "review-mistake-resign" if action == RESIGN else "review-mistake-redeal"
            words = [message(code, round=position.round)]
        first = cause.line[0] if cause else win[0]
        words.append(message("review-better", move=name_move(position, first)))
        return cause, [*words, cause.words] if cause else words

    def _cause(self, position: Position, fatal: Move) -> Cause | None:
        if not self._coach.found("moves", position).searches:
            self._ask("moves", position)
        after = {move: self._coach.known(position.play(move)) for move in position.moves}
        wins = [
            (move, *moves_in(each.line)) for move, each in after.items() if each.verdict == "won"
        ]
        return _remembered_cause(position, fatal, tuple(wins))


# A review is asked for again and again while it is under way.
_remembered_cause = lru_cache(maxsize=64)(cause_of)
