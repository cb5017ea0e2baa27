"""Chooses a shipped puzzle by the player's mistakes and strength, and unlike the last."""

from typing import Final

from gaps.core import Position, Rules
from gaps.deals import RUNGS, DealName, first_round, listed_position, puzzle_kinds
from gaps.service._games.saved import SavedGame
from gaps.service._results.level import FIRST_LEVEL, levels
from gaps.service._results.statistics import commonest_mistake
from gaps.service._results.totals import Totals, series_key

_STEP: Final = 0.02
"""The share of the list by which a solved puzzle leads on, and one that was given up leads back."""
_START_AT_TOP_LEVEL: Final = 0.5
_LEAST_DIFFERENCE: Final = 4
"""In cards home, row for row, between two puzzles that are not alike."""


def suited_puzzle(totals: Totals, rules: Rules, shown: list[SavedGame]) -> DealName:
    """`shown` are the stored puzzles. The rules must have a list, which runs from easy to hard."""
    own = [game for game in shown if game.name and game.rules == str(first_round(rules))]
    seen = [DealName.parse(game.name).number for game in sorted(own, key=lambda g: g.updated)]
    last = listed_position("puzzle", seen[-1], rules) if seen else None
    kinds, wanted = puzzle_kinds(rules), commonest_mistake(totals.mistakes)
    solved = set(totals.won.get(series_key("puzzle", rules), ()))
    target = 1 + _strength(totals, rules, len(solved)) * len(kinds)

    def misfit(number: int) -> tuple[bool, bool, bool, float]:
        is_other_kind = wanted is not None and kinds[number - 1] != wanted
        return number in solved, number in seen, is_other_kind, abs(number - target)

    numbers = sorted(range(1, len(kinds) + 1), key=misfit)
    unlike = (
        n for n in numbers if not (last and are_alike(last, listed_position("puzzle", n, rules)))
    )
    return DealName("puzzle", next(unlike, numbers[0]))


def _strength(totals: Totals, rules: Rules, solved: int) -> float:
    """The place in the list that suits the player, as a share of its length."""
    level = (levels(totals, rules) or [FIRST_LEVEL])[-1]
    start = _START_AT_TOP_LEVEL * max(0, level - FIRST_LEVEL) / (RUNGS[-1] - FIRST_LEVEL)
    given_up = len(totals.begun.get(series_key("puzzle", rules), ())) - solved
    return start + _STEP * (solved - given_up)


def are_alike(one: Position, other: Position) -> bool:
    pairs = zip(sorted(one.runs), sorted(other.runs), strict=True)
    return sum(abs(ours - theirs) for ours, theirs in pairs) < _LEAST_DIFFERENCE
