"""A game's review: what each round kept and could have kept, and the moves that lost a win.

Each call reports what is known so far, and sets the coach the next question.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gaps.coach._causes import Cause
from gaps.coach._engine import Coach
from gaps.coach._goals import name_move
from gaps.coach._mistakes import Mistake, mistake_so_far, rounds_of
from gaps.coach._tasks import Topic
from gaps.coach._verdicts import round_verdicts
from gaps.coach.planner import moves_in
from gaps.core import RESIGN, ROWS, Correction, Game, Move, Position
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
    """Where and why the win was lost."""
    explained: Mistake | None = field(repr=False)
    """The fatal action, if it is a move."""
    only_moves: tuple[int, ...] = field(repr=False)
    """In a round that was won: the cursors at which no other move kept the win."""
    is_settled: bool = field(repr=False)
    """Until it is, its findings may change, and are not to be told."""


class GameReview(NamedTuple):
    verdicts: list[Verdict]
    """For each position."""
    rounds: list[RoundReview]
    improving: bool


def review_so_far(game: Game, coach: Coach, asker: str) -> GameReview:
    """Reviews a game up to its cursor, from what the coach knows now."""
    reviewer = _Reviewer(game, coach, f"{asker}/review")
    rounds = list(map(reviewer.round, rounds_of(game)))
    return GameReview(reviewer.verdicts, rounds, reviewer.is_waiting)


class _Reviewer:
    """Reviews round after round. It asks one question at a time, so they are answered in order."""

    def __init__(self, game: Game, coach: Coach, asker: str) -> None:
        self._game, self._coach, self._asker = game, coach, asker
        self.verdicts: list[Verdict] = []
        self.is_waiting = False

    def _ask(self, topic: Topic, position: Position, win: tuple[Move, ...] = ()) -> None:
        self.is_waiting = self.is_waiting or self._coach.think(self._asker, topic, position, win)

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
        explained = self._explained(last) if last is not None and is_proven else None
        only_moves = self._only_moves(start, moves_in(played)) if end.status == "won" else ()
        is_over = (cursors[-1] < game.cursor or not end.moves) and not self.is_waiting
        return RoundReview(
            round=start.round,
            kept=end.home,
            possible=possible,
            line=moves_in(line),
            fatal=last + 1 if last is not None and is_proven else None,
            cause=explained.cause if explained else None,
            start=cursors[0],
            last_winnable=last,
            summary=self._summary(end, possible, is_corrected) if is_over else None,
            mistake=[] if last is None else self._words(last, is_proven, explained),
            explained=explained,
            only_moves=tuple(cursors[place] for place in only_moves),
            is_settled=not self.is_waiting,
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

    def _explained(self, cursor: int) -> Mistake | None:
        """The action at a turning point, if it is a move and its turn has come to be explained."""
        position, action = self._game.position_at(cursor), self._game.action_at(cursor)
        if self.is_waiting or not isinstance(action, Move):
            return None
        mistake = mistake_so_far(position, action, self._coach, self._asker)
        self.is_waiting = mistake is None
        return mistake

    def _only_moves(self, start: Position, win: tuple[Move, ...]) -> Sequence[int]:
        self._ask("only-moves", start, win)
        return self._coach.found("only-moves", start, win).only_moves

    def _words(self, cursor: int, is_proven: bool, mistake: Mistake | None) -> list[Message]:
        """Says what became of the win after the last winnable position."""
        position, action = self._game.position_at(cursor), self._game.action_at(cursor)
        where = {"round": position.round, "number": self._game.moves_until(cursor) + 1}
        if mistake:
            named = name_move(position, mistake.fatal)
            return [message("review-mistake", **where, move=named), *mistake.reason.words]
        if self.is_waiting:
            return []
        code = "review-mistake-resign" if action == RESIGN else "review-mistake-redeal"
        first = moves_in(self._coach.known(position).line)[0]
        better = message("review-better", move=name_move(position, first))
        return [message(code if is_proven else "review-doubt", **where), better]
