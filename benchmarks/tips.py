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
from gaps.core import Cell, Move, Position, Rules, deal
from gaps.deals import GRADED, list_length, listed_position

Warns: TypeAlias = Callable[[Position, Move], bool]

FIRST_DEAL: Final = 640_001
_CARD_WORTH: Final = 4
_GAP_WORTH: Final = 3


def _leaves_live_gap(position: Position, move: Move) -> bool:
    source = position.cell_of(move.card)
    return any(each.cell == source for each in position.play(move).moves)


def _is_wrong_two(position: Position, move: Move) -> bool:
    """Of the 2s that fit a gap, choose one that leaves a live gap."""
    return move.cell.column == 1 and not _leaves_live_gap(position, move)


def _leaves_early(position: Position, move: Move) -> bool:
    """Let a card wait if the next of its suit can soon come after it, and leave a live gap."""
    row, column = position.cell_of(move.card)
    in_the_way = position.card_at(Cell(row, column + 1))
    clearing = [each for each in position.moves if each.card == in_the_way and each.card.rank > 2]
    return any(
        now.lead_of(each) == move.card and each.card != in_the_way and _leaves_live_gap(now, each)
        for now in (position, *map(position.play, clearing))
        if move in now.moves
        for each in now.moves
    )


def _spends_gap(position: Position, move: Move) -> bool:
    """Keep a gap for later if the card that fits it would leave a dead one."""
    return move.cell.column > 1 and not _leaves_live_gap(position, move)


TIPS: Final[Mapping[MistakeKind, Warns]] = {
    "wrong-two": _is_wrong_two,
    "left-early": _leaves_early,
    "gap-spent": _spends_gap,
}


def _score(position: Position) -> int:
    return _CARD_WORTH * position.home + _GAP_WORTH * len({move.cell for move in position.moves})


def played_round(position: Position, warns: Warns | None, chance: Random) -> Position:
    while moves := [move for move in position.moves if not position.is_home(move.card)]:
        heeded = [move for move in moves if not (warns and warns(position, move))] or moves
        chance.shuffle(heeded)
        best = max(heeded, key=lambda move: _score(position.play(move)))
        if best.cell.column == 1:
            best = chance.choice([move for move in heeded if move.cell == best.cell])
        position = position.play(best)
    return position


def cards_home(starts: Sequence[Position], warns: Warns | None) -> list[float]:
    seeded = enumerate(starts, FIRST_DEAL)
    return [played_round(start, warns, Random(seed)).home for seed, start in seeded]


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
