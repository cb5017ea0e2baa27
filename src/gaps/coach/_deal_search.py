"""Searches for deals that can be won, and for endgame puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from gaps import solver
from gaps.coach.players import greedy_action, greedy_moves
from gaps.core import Game, Move, Position, Rules
from gaps.deals import first_round
from gaps.solver import Clock, Solution, Steps

PUZZLE_MOVES: Final = range(8, 26)

_DEAL_NODES: Final = 1_000_000
_PUZZLE_NODES: Final = 30_000
_PATIENCE_SECONDS: Final = 8.0


class DealSearch:
    """Searches deal after deal. Its methods are generators, to be run by a `Job` on `clock`."""

    def __init__(self, clock: Clock, memory: int = solver.DEFAULT_MEMORY) -> None:
        self._clock = clock
        self._memory = memory

    def game(self, kind: str, rules: Rules, number: int) -> Steps[Game | None]:
        """The first puzzle, or deal that can be won, from that deal number on."""
        while self._clock.elapsed < _PATIENCE_SECONDS and not self._clock.says_stop():
            game, number = Game.from_deal(number, rules), number + 1
            if kind == "puzzle":
                if puzzle := (yield from self.puzzle(game.seed, rules)):
                    return Game(puzzle)
            elif (yield from self._solve(game.start, _DEAL_NODES)).moves:
                return game
            yield
        return None

    def puzzle(self, number: int, rules: Rules) -> Steps[Position | None]:
        """A position near a win, in which the obvious move is proven to lose."""
        # The late rounds of a greedy game are endgames already, and quick to solve.
        for start in _late_rounds(number, first_round(rules)):
            solution = yield from self._solve(start, _PUZZLE_NODES)
            if puzzle := (yield from self._puzzle_on(start, solution.moves)):
                return puzzle
        return None

    def _puzzle_on(self, position: Position, moves: Sequence[Move]) -> Steps[Position | None]:
        """The first position along a win that makes a puzzle."""
        for played, move in enumerate(moves):
            # Each card out of its column needs a move, so no shorter win can exist.
            if len(moves) - played in PUZZLE_MOVES and cards_out_of_place(position) in PUZZLE_MOVES:
                obvious = greedy_action(position)
                if isinstance(obvious, Move) and obvious != move:
                    solution = yield from self._solve(position.play(obvious), _PUZZLE_NODES)
                    if solution.verdict == "lost":
                        return position
            position = position.play(move)
        return None

    def _solve(self, position: Position, nodes: int) -> Steps[Solution]:
        yield
        return (
            yield from solver.verdict_steps(self._clock, position, 0, self._memory, nodes=nodes)
        )


def cards_out_of_place(position: Position) -> int:
    """How many cards are not in the column of their rank."""
    columns = [(card, column) for row in position.rows for column, card in enumerate(row, 1)]
    return sum(card is not None and card.rank != column + 1 for card, column in columns)


def _late_rounds(number: int, rules: Rules) -> Iterator[Position]:
    """The starts of a greedy game's rounds that are about a puzzle's length from a win."""
    game = Game.from_deal(number, replace(rules, rounds=None, gaps="random"))
    while cards_out_of_place(game.position) >= PUZZLE_MOVES.start:
        if cards_out_of_place(game.position) in PUZZLE_MOVES:
            yield replace(game.position, rules=rules, round=1)
        game.play_all(greedy_moves(game.position))
        if (action := greedy_action(game.position)) is None:
            return
        game.play(action)
