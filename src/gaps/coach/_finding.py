"""Finds winnable deals, grades them, and makes puzzles of their endings."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from time import monotonic
from typing import NamedTuple

from gaps import solver
from gaps.coach._lists import LEVELS, first_round
from gaps.coach.players import greedy_action, random_action
from gaps.core import Game, Move, Position, Rules
from gaps.table._starting import random_game

PUZZLE_MOVES = range(8, 26)

_GRADING_NODES = 1_000_000
_RANDOM_ROUNDS = 6
_PUZZLE_NODES = 200_000
_LIVE_SECONDS = 1.0
_LIVE_PATIENCE_SECONDS = 8.0
_LIVE_SAMPLE = 25


class Winnable(NamedTuple):
    effort: int
    """Positions that the solver looked at: the same on every machine."""
    luck: int
    """Cards that random play brings home, summed over a few first rounds."""
    number: int
    moves: tuple[Move, ...]


def winnable(game: Game, nodes: int = _GRADING_NODES) -> Winnable | None:
    solution = solver.solve(game.start, nodes=nodes, threads=1)
    if solution.verdict != "won":
        return None
    luck = sum(_home_by_chance(game.start, Random(seed)) for seed in range(_RANDOM_ROUNDS))
    return Winnable(solution.nodes, luck, game.seed, solution.moves)


def _home_by_chance(position: Position, chance: Random) -> int:
    while isinstance(action := random_action(position, (), chance), Move):
        position = position.play(action)
    return position.home


def graded(deals: Sequence[Winnable]) -> dict[str, list[int]]:
    """The first, middle and last fifth, by the sum of two rankings: least effort, most luck."""
    score = dict.fromkeys((each.number for each in deals), 0)
    for ranking in (sorted(deals), sorted(deals, key=lambda each: -each.luck)):
        for place, each in enumerate(ranking):
            score[each.number] += place
    numbers = sorted(score, key=score.__getitem__)
    size = max(1, len(numbers) // 5)
    starts = (0, (len(numbers) - size) // 2, len(numbers) - size)
    return {level: numbers[at : at + size] for level, at in zip(LEVELS, starts, strict=True)}


def puzzle_on(start: Position, moves: Sequence[Move]) -> Position | None:
    """A position near the end of a winning line in which the obvious move is proven to lose."""
    position = replace(start, rules=first_round(start.rules))
    for played, move in enumerate(moves):
        # Each card out of its column needs a move, so no shorter win can exist.
        if len(moves) - played in PUZZLE_MOVES and cards_out_of_place(position) in PUZZLE_MOVES:
            obvious = greedy_action(position)
            if isinstance(obvious, Move) and obvious != move:
                outcome = solver.solve(position.play(obvious), nodes=_PUZZLE_NODES, threads=1)
                if outcome.verdict == "lost":
                    return position
        position = position.play(move)
    return None


def cards_out_of_place(position: Position) -> int:
    columns = [(card, column) for row in position.rows for column, card in enumerate(row, 1)]
    return sum(card is not None and card.rank != column + 1 for card, column in columns)


def find_game(kind: str, rules: Rules) -> Game | None:
    """For rules that no shipped list serves: grade a small fresh sample."""
    began = monotonic()
    sample: list[Winnable] = []
    while len(sample) < _LIVE_SAMPLE:
        if monotonic() - began > (_LIVE_SECONDS if sample else _LIVE_PATIENCE_SECONDS):
            break
        game = random_game(rules)
        found = winnable(game)
        if found and kind != "puzzle" and found.moves:
            sample.append(found)
        elif found and (puzzle := puzzle_on(game.start, found.moves)):
            return Game(puzzle)
    return Game.from_deal(graded(sample)[kind][0], rules) if sample else None
