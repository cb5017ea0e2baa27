"""The positions a few moves ahead, so that the page can move at once while holding no rules."""

from gaps.core import Cell, Position
from gaps.table._endings import leaves_run
from gaps.table._messages import Data, as_message

_DEPTH = 3
# Two levels always fit, and their moves are enough to start the third.
_MOST_NODES = 300


def look_ahead(position: Position) -> list[Data]:
    """A node for `position`, then for those that follow. A move's `next` indexes this list."""
    indexes = {position.cells: 0}
    queue = [(position, 0)]
    nodes = []
    for each, depth in queue:
        moves = []
        for move in each.moves:
            following_index = None
            if depth < _DEPTH - 1 or (depth < _DEPTH and len(queue) < _MOST_NODES):
                following = each.play(move)
                following_index = indexes.setdefault(following.cells, len(queue))
                if following_index == len(queue):
                    queue.append((following, depth + 1))
            moves.append(
                {
                    "action": str(move),
                    "card": str(move.card),
                    "to": index_of(each, move.cell),
                    "leaves_run": leaves_run(each, move),
                    "next": following_index,
                }
            )
        nodes.append(
            {
                "status": each.status,
                "runs": list(each.runs),
                "can_redeal": each.can_redeal,
                "moves": moves,
                "gaps": {
                    str(index_of(each, gap)): as_message(each.gap_rule(gap)) for gap in each.gaps
                },
            }
        )
    return nodes


def index_of(position: Position, cell: Cell) -> int:
    return (cell.row - 1) * position.rules.ranks + cell.column - 1


def cell_names(position: Position) -> list[str | None]:
    return [str(card) if card else None for card in position.cells]
