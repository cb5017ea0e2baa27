"""Five short lessons in strategy. Each is a few moves from a position of a numbered deal."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from gaps.core import GAMES, Game, Move, Position, parse_action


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
    """The cards and numbers that its opening sentence names."""

    @cached_property
    def start(self) -> Position:
        game = Game.from_deal(self.deal, GAMES["one-deal"])
        game.play_all(self.before.split())
        return game.position

    def next_move(self, game: Game) -> Move | None:
        """The lesson's next move; `None` once it is over, or the player has gone another way."""
        played, line = list(map(str, game.actions)), self.line.split()
        is_on_it = len(played) < len(line) and played == line[: len(played)]
        move = parse_action(line[len(played)]) if is_on_it else None
        return move if isinstance(move, Move) else None

    def is_done(self, game: Game) -> bool:
        line = self.line.split()
        return list(map(str, game.actions[: len(line)])) == line


LESSONS: Final = (
    Lesson("chain", 191, "", "7C@1.12 5S@3.3 3D@4.11 4H@2.3", {"card": "7C"}),
    Lesson(
        "backwards",
        205,
        "",
        "4C@1.7 10C@2.3 4H@3.7 9C@4.13 3H@2.2",
        {"card": "3H", "left": "4C", "other": "9C", "right": "4H"},
    ),
    Lesson("kings", 89, "", "KD@1.3 9H@3.8 4C@1.6", {"card": "4C", "other": "KD"}),
    Lesson("twos", 781, "3D@2.2", "2C@1.1 2S@3.1", {"card": "2C", "other": "3C"}),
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
