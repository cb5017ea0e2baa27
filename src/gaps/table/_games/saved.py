"""What is kept of a game, besides its actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeAlias, TypedDict

from gaps.core import GapsError
from gaps.table.protocol import Count, Cursor, Result

KindKey: TypeAlias = Literal[
    "deal", "pysol", "level", "day", "layout", "cards", "puzzle", "lesson", "turning-point"
]


class Rival(TypedDict):
    """A friend's game of the same deal. The last three are taken on their word."""

    actions: str
    seconds: Count
    used_undo: bool
    used_coach: bool


@dataclass(frozen=True)
class SavedGame:
    id: str
    kind: KindKey
    name: str
    """Such as `easy-12`; empty for a game that is on no list."""
    rules: str
    layout: str
    seed: str
    created: float
    updated: float
    first_round: int = 1
    counted: bool = True
    """False for exercises, and for games taken up in mid-play: they stay out of the statistics."""
    started: bool = False
    revision: int = 0
    cursor: int = 0
    round: int = 1
    home: int = 0
    """With `round`: where it stands, or where it ended."""
    seconds: float = 0.0
    used_undo: bool = False
    used_coach: bool = False
    result: Result | None = None
    won_first_round: bool | None = None
    """`None` until that round has ended, and for good if the coach helped before."""
    solved: bool = False
    paused: bool = False
    jumps: tuple[list[Cursor], ...] = ()
    """The jumps back that Undo can still reverse, each from one cursor to another."""
    branches: tuple[str, ...] = ()
    """Other lines from the same start: earlier attempts, and what was tried in a study."""
    rival: Rival | None = None

    @property
    def stamp(self) -> str:
        """Two windows can reach the same revision, but not at the same instant."""
        return f"{self.revision} {float(self.updated)}"

    def noted(
        self,
        seconds: float = 0,
        used_coach: bool = False,
        solved: bool = False,
        branches: Iterable[str] = (),
    ) -> "SavedGame":
        """Notes only ever grow, so they need no new revision and cannot conflict."""
        game = replace(
            self, solved=self.solved or solved, branches=_joined(self.branches, branches)
        )
        if self.result:
            return game
        seconds = max(float(seconds), self.seconds)
        return replace(game, seconds=seconds, used_coach=used_coach or self.used_coach)

    def with_notes_of(self, other: "SavedGame") -> "SavedGame":
        game = self.noted(other.seconds, other.used_coach, other.solved, other.branches)
        return game if game.rival else replace(game, rival=other.rival)


WholeGame: TypeAlias = tuple[SavedGame, list[str]]
"""With its actions."""


class DamagedGameError(GapsError):
    def __init__(self, game_id: object) -> None:
        super().__init__("game-damaged")
        self.game_id = str(game_id)


def leads_on(line: str, start: str) -> bool:
    return not start or f"{line} ".startswith(f"{start} ")


def _joined(branches: tuple[str, ...], more: Iterable[str]) -> tuple[str, ...]:
    """A branch that another one continues is dropped."""
    lines = dict.fromkeys([*branches, *more])
    if len(lines) == len(branches):
        return branches
    continued = {line for line, following in pairwise(sorted(lines)) if leads_on(following, line)}
    return tuple(line for line in lines if line not in continued)
