"""Judges every move of a position: does it keep the win, and how easy is the rest?

What is proven of one move is used for the others. Most safe moves are played anyway in a win that
is known, or leave most of that win as it was.
"""

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from itertools import product
from typing import Final, NamedTuple

from gaps import solver
from gaps.core import ROWS, GapsError, Move, Position
from gaps.solver import Clock, Habits, Steps

_FIRST_PROBE_SECONDS: Final = 0.004
_MEMORY: Final = 120
_GROWTH: Final = 3
_SHARE_KEPT_ON_RETREAT: Final = 0.6
_SECONDS_FOR_A_RIVAL: Final = 0.1

_EASE_MODELS: Final = (
    Habits(follows=8, slips=0.05),
    Habits(looks=1, slips=0.05),
    Habits(looks=3, slips=0.05),
)
_EASE_ROUNDS: Final = 8
_EASE_SLICES: Final = 5


def moved_up(position: Position, move: Move, win: Sequence[Move]) -> list[Move]:
    """`move`, and then `win` without it, for as long as that can be played."""
    rest, line = list(win), [move]
    if move in rest:
        rest.remove(move)
    position = position.play(move)
    with suppress(GapsError):
        for each in rest:
            position = position.play(each)
            line.append(each)
    return line


class _Guide(NamedTuple):
    """A line that starts with an open move, and follows a known win for as long as it can."""

    line: Sequence[Move]
    positions: Sequence[Position]
    length: int
    lost_at: int
    """From so many moves on, its positions are known to be lost."""


_NO_GUIDE: Final = _Guide((), (), 0, 0)


class Judge:
    """Sorts a position's moves into `wins` and `lost`, as far as time allows."""

    def __init__(
        self,
        clock: Clock,
        position: Position,
        threads: int,
        wins: Iterable[Sequence[Move]],
        lost: Iterable[Move],
    ) -> None:
        self._clock, self._position, self._threads = clock, position, threads
        self.wins = {line[0]: line for line in wins}
        """For each move that is proven safe, a win that starts with it."""
        self.lost = set(lost)
        """Those given at the start are not searched."""
        self._guides: dict[Move, _Guide] = {}
        self._deadline = 0.0

    @property
    def _open(self) -> list[Move]:
        """The moves that are not decided yet."""
        return [m for m in self._position.moves if m not in self.wins and m not in self.lost]

    def run(self, seconds: float) -> Steps[None]:
        """Searches each open move in turn, for longer each time round, for `seconds` in all."""
        self._deadline = self._clock.elapsed + seconds
        with closing(solver.Series(self._clock, _MEMORY, self._threads)) as self._series:
            yield from self._run(seconds)

    def _run(self, seconds: float) -> Steps[None]:
        if not self.wins:
            whole = yield from self._solve(self._position, seconds)
            if whole.verdict == "lost":
                self.lost = set(self._position.moves)
            self._take([whole.moves] if whole.moves else [])
        else:
            self._take(list(self.wins.values()))
        probe = _FIRST_PROBE_SECONDS
        while self._open and self._time_left:
            for move in self._open:
                if move not in self.wins and self._time_left:
                    yield from self._judge(move, probe)
            probe *= _GROWTH

    @property
    def _time_left(self) -> float:
        return 0 if self._clock.says_stop() else max(0, self._deadline - self._clock.elapsed)

    def _solve(self, position: Position, seconds: float) -> Steps[solver.Solution]:
        yield
        return (yield from self._series.verdict_steps(position, min(seconds, self._time_left)))

    def _take(self, wins: list[Sequence[Move]]) -> None:
        """Records new wins, and tries each open move in front of each of them."""
        for win in wins:
            self.wins.setdefault(win[0], win)
            for move in self._open:
                line, positions = _following(self._position, move, win)
                if positions[-1].status == "won":
                    self.wins[move] = line
                    wins.append(line)
                elif len(line) > self._guides.get(move, _NO_GUIDE).length:
                    self._guides[move] = _Guide(line, positions, len(line), len(line))

    def _judge(self, move: Move, seconds: float) -> Steps[None]:
        """Tries to decide one move, first from positions along its guide and then directly.

        A position far along a line that nearly wins is quick to decide. If it is lost, one nearer
        the start may still be won.
        """
        guide = self._guides.get(move, _NO_GUIDE)
        while (depth := int(guide.lost_at * _SHARE_KEPT_ON_RETREAT)) > 1 and self._time_left:
            found = yield from self._solve(guide.positions[depth], seconds)
            if found.verdict == "won":
                self._take([[*guide.line[:depth], *found.moves]])
                return
            if found.verdict == "unknown":
                break
            guide = self._guides[move] = guide._replace(lost_at=depth)
        found = yield from self._solve(self._position.play(move), _GROWTH * seconds)
        if found.verdict == "won":
            self._take([[move, *found.moves]])
        elif found.verdict == "lost":
            self.lost.add(move)


def _following(
    position: Position, move: Move, win: Sequence[Move]
) -> tuple[list[Move], list[Position]]:
    """`move`, then the moves of `win` wherever they now lead, and in the nearest order that works.

    A move is known by its card and its neighbour, not by its cell.
    """
    wanted = [
        (each.card, at.lead_of(each) or each.cell)
        for at, each in zip(position.along(win), win, strict=False)
    ]
    line: list[Move] = []
    positions = [position]
    following: Move | None = move
    while following:
        with suppress(ValueError):
            wanted.remove((following.card, position.lead_of(following) or following.cell))
        line.append(following)
        position = position.play(following)
        positions.append(position)
        legal = {(each.card, position.lead_of(each) or each.cell): each for each in position.moves}
        following = next((legal[each] for each in wanted if each in legal), None)
    return line, positions


def only_moves(
    clock: Clock, position: Position, win: Sequence[Move], seconds: float
) -> Steps[list[int]]:
    """The places in a win at which there was a choice, and every other move is proven to lose.

    It works from the end, where proofs are quick and serve the earlier ones too.
    """
    places, positions, deadline = [], position.along(win), clock.elapsed + seconds
    with closing(solver.Series(clock, _MEMORY)) as series:
        for place in reversed(range(len(win))):
            yield
            if clock.says_stop() or clock.elapsed >= deadline:
                break
            now, rest = positions[place], win[place:]
            rivals = [move for move in now.moves if move != rest[0]]
            # Most rivals are played later anyway, and need no search.
            if any(len(moved_up(now, move, rest)) == len(rest) for move in rivals if move in rest):
                continue
            for move in rivals:
                found = yield from series.verdict_steps(now.play(move), _SECONDS_FOR_A_RIVAL)
                if found.verdict != "lost":
                    break
            else:
                places += [place] if rivals else []
    return places[::-1]


def ease_of_moves(clock: Clock, position: Position) -> Steps[list[float]]:
    """How well model players do after each legal move.

    From 0 to 1: the mean of the models' share of wins and their share of the cards home.
    """
    eases, cards = [], len(position.cells) - ROWS
    for following in map(position.play, position.moves):
        scores = []
        for habits, seed in product(_EASE_MODELS, range(_EASE_SLICES)):
            if clock.says_stop():
                return []
            won, home = solver.model_trial(following, habits, seed, _EASE_ROUNDS)
            scores.append((won + home / cards) / 2)
            yield
        eases.append(round(sum(scores) / len(scores), 4))
    return eases
