"""What the tip for each kind of mistake gains for a model: python -m benchmarks.tips

The model plays the move that scores best, as `looks-1` does. With a tip, it first sets aside the
moves that the tip warns of, unless no other is left. Without any, it takes a 2 at random.
"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import mean
from typing import Final, TypeAlias

from benchmarks._figures import with_interval
from gaps.coach import MistakeKind
from gaps.core import Move, Position, Rules, deal
from gaps.deals import GRADED, list_length, listed_position

Warning: TypeAlias = Callable[[Position, Move], bool]

FIRST_DEAL: Final = 640_001
_CARD_WORTH: Final = 4
_GAP_WORTH: Final = 3
_NEAR_THE_RUN: Final = 3


def _two_leaves_no_live_gap(position: Position, move: Move) -> bool:
    """Of the 2s that fit a gap, choose one that leaves a live gap."""
    source = position.cell_of(move.card)
    return move.cell.column == 1 and all(m.cell != source for m in position.play(move).moves)


def _leaves_before_its_follower(position: Position, move: Move) -> bool:
    """If a card has a gap after it, fill that gap before you move the card."""
    return any(position.lead_of(other) == move.card for other in position.moves)


def _fills_the_way_of_a_run(position: Position, move: Move) -> bool:
    """Fill last a gap that lies just ahead of a run, unless the card extends it."""
    row, column = move.cell
    return 1 < column - position.runs[row - 1] <= _NEAR_THE_RUN


TIPS: Final[Mapping[MistakeKind, Warning]] = {
    "wrong-two": _two_leaves_no_live_gap,
    "left-early": _leaves_before_its_follower,
    "gap-spent": _fills_the_way_of_a_run,
}


def _score(position: Position) -> int:
    return _CARD_WORTH * position.home + _GAP_WORTH * len({move.cell for move in position.moves})


def played_round(position: Position, warns: Warning | None, chance: Random) -> Position:
    while moves := [move for move in position.moves if not position.is_home(move.card)]:
        heeded = [move for move in moves if not (warns and warns(position, move))] or moves
        chance.shuffle(heeded)
        best = max(heeded, key=lambda move: _score(position.play(move)))
        if best.cell.column == 1:
            best = chance.choice([move for move in heeded if move.cell == best.cell])
        position = position.play(best)
    return position


def cards_home(starts: Sequence[Position], warns: Warning | None) -> list[float]:
    return [played_round(each, warns, Random(seed)).home for seed, each in enumerate(starts)]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=4000)
    count, graded = parser.parse_args(arguments).deals, list_length(GRADED, Rules())
    numbered = [deal(FIRST_DEAL + at) for at in range(count)]
    listed = [listed_position(GRADED, 1 + at % graded, Rules()) for at in range(count)]
    homes = cards_home(numbered, None)
    wins = [100.0 * (home == 48) for home in cards_home(listed, None)]
    print(f"without a tip: {mean(homes):.1f} cards home; {mean(wins):.1f}% of graded deals won")
    for kind, warns in TIPS.items():
        more = [new - old for old, new in zip(homes, cards_home(numbered, warns), strict=True)]
        ends = zip(wins, cards_home(listed, warns), strict=True)
        more_wins = [100.0 * (home == 48) - old for old, home in ends]
        print(f"{kind:11} {with_interval(more)} cards home; {with_interval(more_wins)} points won")


if __name__ == "__main__":
    main()
