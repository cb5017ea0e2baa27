"""Finds puzzles, their shortest known wins, and how hard they are."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import Final, cast

from gaps import solver
from gaps.coach import ModelPlayer
from gaps.coach._deal_search import DealSearch, cards_out_of_place
from gaps.coach.players import greedy_action
from gaps.core import REDEAL, Game, Move, Position, Rules
from gaps.solver import Habits
from tools.deal_lists.measures import MAKERS, deal_numbers

_NODES: Final = 30_000
_PROOF_NODES: Final = 500_000_000
_FIRST_ENDGAME: Final = 200_001
_BEAM_WIDTH: Final = 30
_SLIPPING: Final = [ModelPlayer(replace(cast(Habits, each._style), slips=0.1)) for each in MAKERS]
_RATING_ROUNDS: Final = 100


def endgames(rules: Rules) -> Iterator[Position]:
    """The puzzles that the coach would find for itself."""
    for number in count(_FIRST_ENDGAME):
        clock = solver.Clock()
        if puzzle := solver.Job(clock, DealSearch(clock).puzzle(number, rules)).finish():
            yield puzzle


def ladder(rules: Rules, lengths: Counter[int], chance: Random) -> Iterator[Position]:
    """So many puzzles of each length, each from a game of its own."""
    wanted = +lengths
    for number in deal_numbers(chance):
        if not wanted:
            return
        for puzzle in _traps(number, rules, wanted):
            length = len(shortest_win(puzzle))
            if wanted[length]:
                wanted -= Counter([length])
                yield puzzle
            break


def _traps(number: int, rules: Rules, wanted: Counter[int]) -> Iterator[Position]:
    """Positions on the solver's way to a win, in which the obvious move is proven to lose."""
    for position in _rounds(number, rules):
        if cards_out_of_place(position) > max(wanted) + 10:
            continue
        moves = solver.solve(position, nodes=_NODES).moves
        for played, move in enumerate(moves):
            obvious = greedy_action(position) if wanted[len(moves) - played] else None
            if (
                isinstance(obvious, Move)
                and obvious != move
                and solver.solve(position.play(obvious), nodes=_NODES).verdict == "lost"
            ):
                yield position
            position = position.play(move)


def _rounds(number: int, rules: Rules) -> Iterator[Position]:
    """The starts of a model's later rounds, the last first."""
    game = Game.from_deal(number, replace(rules, rounds=None, gaps="random"))
    MAKERS[0].play(game, number)
    for cursor in reversed(range(game.cursor)):
        if game.action_at(cursor) == REDEAL:
            yield replace(game.position_at(cursor + 1), rules=rules, round=1)


def shortest_win(puzzle: Position) -> tuple[Move, ...]:
    """The solver's win, unless a model or a narrow search finds a shorter one."""
    lines = [solver.solve(puzzle, nodes=_PROOF_NODES).moves]
    for model in _SLIPPING:
        lines += [
            model.moves(puzzle, seed) for seed in range(8) if model.trial(puzzle, 1, seed).won
        ]
    best = min(lines, key=len)
    return _win_within(puzzle, len(best) - 1) or best


def _win_within(puzzle: Position, most: int) -> tuple[Move, ...] | None:
    """A win of at most so many moves, if a narrow beam finds one."""
    beam: list[tuple[Position, tuple[Move, ...]]] = [(puzzle, ())]
    seen = {puzzle.cells}
    for moves_left in reversed(range(most)):
        following = []
        for position, line in beam:
            for move in position.moves:
                after = position.play(move)
                if after.cells in seen:
                    continue
                seen.add(after.cells)
                # Each card out of its column needs a move.
                if (least := cards_out_of_place(after)) <= moves_left:
                    if after.status == "won":
                        return (*line, move)
                    following.append((least - len(after.moves), after, (*line, move)))
        following.sort(key=lambda each: each[0])
        beam = [(after, line) for _, after, line in following[:_BEAM_WIDTH]]
    return None


def difficulty(puzzle: Position, length: int) -> float:
    """The `length` of its win, times the tries that slipping models need for one win."""
    wins = sum(model.trial(puzzle, _RATING_ROUNDS).won for model in _SLIPPING) * _RATING_ROUNDS
    # One more, so that those which are never won go by their length.
    return length * len(_SLIPPING) * _RATING_ROUNDS / (round(wins) + 1)
