"""Short searches for the end of a round: an easy win, or no progress left."""

from functools import lru_cache
from typing import Final

from gaps.core import Move, Position

_MOST_POSITIONS: Final = 500


def extends_run(position: Position, move: Move) -> bool:
    """Whether the move brings its card home."""
    row, column = move.cell
    if column != position.runs[row - 1] + 1 or position.is_home(move.card):
        return False
    return position.play(move).is_home(move.card)


def finishing_moves(position: Position) -> list[Move] | None:
    """The way to a win by moves that extend runs and no others, if there is one."""
    if position.status == "won":
        return []
    moves = [move for move in position.moves if extends_run(position, move)]
    # Such moves never hinder each other, so the only real choice is which 2 starts which row.
    certain = [move for move in moves if move.cell.column > 1]
    for move in certain[:1] or [move for move in moves if move.cell == moves[0].cell]:
        rest = finishing_moves(position.play(move))
        if rest is not None:
            return [move, *rest]
    return None


@lru_cache(maxsize=4)
def only_repetitions(position: Position) -> bool:
    """True if moves remain but no order of them brings a card home. False when in doubt."""
    if not (position.rules.two_way and position.moves):
        return False
    seen = {position.cells}
    reached = [position]
    for each in reached:
        for move in each.moves:
            following = each.play(move)
            if following.cells in seen:
                continue
            if following.home > position.home or len(seen) >= _MOST_POSITIONS:
                return False
            seen.add(following.cells)
            reached.append(following)
    return True


def is_played_out(position: Position) -> bool:
    """Whether the round has come to its end without a win, and was not given up."""
    if position.moves:
        return only_repetitions(position)
    return not (position.resigned or position.status == "won")
