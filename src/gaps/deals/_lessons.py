"""Five short lessons in strategy. Each is a few moves from a position of a numbered deal."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from gaps.core import GAMES, Card, Cell, Game, Move, Position, parse_action


@dataclass(frozen=True)
class Lesson:
    """A position of a numbered deal, and the moves that teach one idea from there."""

    name: str
    deal: int
    before: str
    """The moves that lead from the deal to the lesson's start."""
    line: str
    """The moves that the lesson teaches."""
    values: dict[str, object]
    """The cards and numbers that its sentences name. `goal` is the card that it is all for."""

    @cached_property
    def start(self) -> Position:
        game = Game.from_deal(self.deal, GAMES["one-deal"])
        game.play_all(self.before.split())
        return game.position

    def moves_left(self, game: Game) -> list[Move] | None:
        """The rest of the lesson, or `None` once the player has gone another way.

        Its moves may come in any order that works, and that kills no gap.
        """
        left = self._moves
        for cursor, action in enumerate(game.actions[: len(left)]):
            position = game.position_at(cursor)
            if not isinstance(action, Move) or action not in left:
                return None
            if action != left[0] and king_before(position, action.card):
                return None
            left = [move for move in left if move != action]
            if first_illegal(position.play(action), left):
                return None
        return left

    def is_done(self, game: Game) -> bool:
        return self.moves_left(game) == []

    @property
    def _moves(self) -> list[Move]:
        return [move for move in map(parse_action, self.line.split()) if isinstance(move, Move)]


def king_before(position: Position, card: Card) -> Card | None:
    """The King that stands just before a card, if one does."""
    row, column = position.cell_of(card)
    before = position.card_at(Cell(row, column - 1))
    return before if before and before.rank == position.rules.ranks else None


def first_illegal(position: Position, moves: list[Move]) -> Move | None:
    for move in moves:
        if move not in position.moves:
            return move
        position = position.play(move)
    return None


LESSONS: Final = (
    Lesson("chain", 191, "", "7C@1.12 5S@3.3 3D@4.11 4H@2.3", {"card": "7C"}),
    Lesson(
        "backwards",
        205,
        "",
        "4C@1.7 10C@2.3 4H@3.7 9C@4.13 3H@2.2",
        {"card": "3H", "left": "4C", "other": "9C", "right": "4H", "goal": "3H"},
    ),
    Lesson("kings", 89, "", "KD@1.3 9H@3.8 4C@1.6", {"card": "4C", "other": "KD", "goal": "4C"}),
    Lesson("twos", 781, "3D@2.2", "2C@1.1 2S@3.1", {"card": "2C", "other": "3C", "goal": "3C"}),
    Lesson(
        "ending",
        1333,
        "2C@2.1 10D@1.5 JC@2.6 2D@3.1 KD@1.13 2S@1.1 6C@4.2 4H@1.9 8H@4.9 5H@1.10 8C@2.4 KS@4.6 "
        "JD@1.6 QD@1.7 8S@1.12 7S@2.12 6H@1.11 5S@2.10 3H@3.8 KD@1.8 9S@1.13 9H@4.10 4S@1.3 "
        "5C@2.9 2H@4.1 9D@3.7 5S@1.4 6C@2.10 3H@4.2 10D@3.8 6S@1.5 7C@2.11 10C@2.3 9C@2.5 3C@2.2 "
        "5D@3.4 8S@2.13 7H@1.12 KC@3.10 KH@4.8 QC@2.7 JD@3.9 7S@1.6 8C@2.12 JC@2.4 10C@2.6 4C@2.3 "
        "KC@2.8 QD@3.10 8S@1.7 9C@2.13 QC@2.5 JC@2.7 5C@2.4 10H@4.11 3D@3.2 6D@3.5 JS@3.12 "
        "8D@4.13 7D@3.6 QS@3.13",
        "JH@4.12 4H@4.3 5H@4.4 6H@4.5",
        {"card": "JH", "other": "QH", "home": 20, "total": 22},
    ),
)
