"""Makes endgame puzzles: positions near a win in which the obvious move is proven to lose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gaps import solver
from gaps.coach._lists import first_round
from gaps.coach.players import greedy_action, greedy_moves
from gaps.core import Game, Move, Position, Rules

PUZZLE_MOVES = range(8, 26)

_NODES = 30_000


def puzzle_from(number: int, rules: Rules) -> Position | None:
    """The late rounds of a greedy game are endgames already, and quick to solve."""
    for start in _late_rounds(number, first_round(rules)):
        if puzzle := _puzzle_on(start, solver.solve(start, nodes=_NODES).moves):
            return puzzle
    return None


def cards_out_of_place(position: Position) -> int:
    columns = [(card, column) for row in position.rows for column, card in enumerate(row, 1)]
    return sum(card is not None and card.rank != column + 1 for card, column in columns)


def _late_rounds(number: int, rules: Rules) -> Iterator[Position]:
    game = Game.from_deal(number, replace(rules, rounds=None, gaps="random"))
    while cards_out_of_place(game.position) >= PUZZLE_MOVES.start:
        if cards_out_of_place(game.position) in PUZZLE_MOVES:
            yield replace(game.position, rules=rules, round=1)
        game.play_all(greedy_moves(game.position))
        if (action := greedy_action(game.position)) is None:
            return
        game.play(action)


def _puzzle_on(position: Position, moves: Sequence[Move]) -> Position | None:
    for played, move in enumerate(moves):
        # Each card out of its column needs a move, so no shorter win can exist.
        if len(moves) - played in PUZZLE_MOVES and cards_out_of_place(position) in PUZZLE_MOVES:
            obvious = greedy_action(position)
            if isinstance(obvious, Move) and obvious != move:
                outcome = solver.solve(position.play(obvious), nodes=_NODES)
                if outcome.verdict == "lost":
                    return position
        position = position.play(move)
    return None
