"""The entry points for model players: what their habits are, and how their kernel is called."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from gaps.core import GapsError, Move, Position
from gaps.solver._api import ready_engine
from gaps.solver._machine.block import RecordView
from gaps.solver._models.state import CERTAIN, DEEPEST, MODEL
from gaps.solver._problem import decode_move, encode


@dataclass(frozen=True, kw_only=True)
class Habits:
    """How a model plays.

    It scores a position as 4 for each card home and `gap_worth` for each live gap.
    """

    looks: int = 1
    """It tries every line of this many moves."""
    follows: int = 0
    """It follows a line's last gap up to this many moves in all, and plays the best line whole."""
    gap_worth: int = 3
    works_backwards: bool = False
    """It first looks for a chain that clears the cell after a run."""
    chooses_twos: bool = True
    """If not, a gap in column 1 gets any 2."""
    hops: bool = False
    """It moves a 2 to another row, if it sees more cards come home that way."""
    counts_the_ending: bool = False
    """Once two gaps are dead, it looks far ahead, and counts only cards home."""
    slips: float = 0.0
    """The chance of a random move."""

    def __post_init__(self) -> None:
        if not (1 <= self.looks <= DEEPEST and 0 <= self.follows <= DEEPEST):
            raise GapsError("bad-habits", most=DEEPEST)


class Trial(NamedTuple):
    """Means over the rounds that a model played from one position."""

    won: float
    home: float


def model_moves(position: Position, habits: Habits, seed: int) -> tuple[Move, ...]:
    """A model's moves to the end of the round.

    It goes on while any card can get a new neighbour.
    """
    with _played(position, habits, seed, rounds=1) as (state, _):
        line = state.array("line")[: 2 * state["length"]]
    return tuple(decode_move(position, *each) for each in zip(line[::2], line[1::2], strict=True))


def model_trial(position: Position, habits: Habits, seed: int, rounds: int) -> Trial:
    """Has a model play the round so many times, and returns how it did."""
    with _played(position, habits, seed, rounds) as (state, wins):
        return Trial(wins / rounds, state["home"] / rounds)


@contextmanager
def _played(
    position: Position, habits: Habits, seed: int, rounds: int
) -> Iterator[tuple[RecordView, int]]:
    """Runs the kernel, and yields its record and the number of wins."""
    problem = encode(position)
    with closing(ready_engine().open(MODEL.size)) as block:
        block.clear(0, MODEL.size)
        state = RecordView(block, MODEL, 0)
        problem.write_rules(state)
        state.set(**{**vars(habits), "slips": round(habits.slips * CERTAIN)})
        state.set(start=problem.board, chance=Random(seed).getrandbits(64))
        yield state, block.call("play_rounds", 0, 0 if position.resigned else rounds)
