"""What is kept of a game, besides its actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Literal, TypeAlias, TypedDict

from gaps.coach import MISTAKE_KINDS
from gaps.core import Cells, GapsError
from gaps.formats import TAG_LENGTH
from gaps.service._schema import Limits
from gaps.service.protocol import Count, Cursor, Id, Result, Seconds, Time

KindKey: TypeAlias = Literal[
    "deal", "pysol", "level", "day", "layout", "cards", "puzzle", "lesson", "turning-point"
]


FatalMove: TypeAlias = Annotated[
    str, Limits({"pattern": f"^[0-9a-f]{{8}} ({'|'.join(MISTAKE_KINDS)})$"})
]
"""A digest of the position and the move, by which it counts only once; and its kind."""


class Rival(TypedDict):
    """A friend's game of the same deal. Its time and its help are taken on their word."""

    actions: str
    seconds: Count
    used_undo: bool
    used_coach: bool
    received: Time


@dataclass(frozen=True)
class SavedGame:
    """Every stored field of a game. Rows, exports and backups are all checked against these."""

    id: Id
    kind: KindKey
    name: str
    """Such as `easy-12`; empty for a game that is on no list."""
    rules: str
    layout: str
    seed: Annotated[str, Limits({"pattern": "^[0-9]{1,21}$"})]
    created: Time
    updated: Time
    first_round: Annotated[int, Limits({"minimum": 1, "maximum": 10**5})] = 1
    counted: bool = True
    """Whether it is in the statistics, as its kind's `is_counted_from` has decided."""
    started: bool = False
    revision: Count = 0
    cursor: Cursor = 0
    round: Count = 1
    home: Count = 0
    """The cards that are home. Like `round`, it is of where the game stands, or where it ended."""
    seconds: Seconds = 0.0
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
    rivals: tuple[Rival, ...] = ()
    """Friends' games of the same deal, in the order in which they came."""
    by_hand: bool = False
    """Some of its cards were set by the player, in a redeal of their own or a correction."""
    first_move_day: Annotated[str, Limits({"pattern": "^([0-9]{4}-[0-9]{2}-[0-9]{2})?$"})] = ""
    """The date on the player's device, such as `2026-12-25`. Older games have none."""
    endings_undone: Count = 0
    """How often a correction has taken back an ending that a mistyped table had brought."""
    mistakes: tuple[FatalMove, ...] = ()
    """The fatal moves that have been found in it so far, even if they were taken back."""
    rounds_examined: Count = 0
    """How many of its rounds have been searched for those."""

    @property
    def stamp(self) -> str:
        """Identifies this state of the game.

        The time is part of it, since two windows can reach the same revision.
        """
        return f"{self.revision} {float(self.updated)}"

    @property
    def tag(self) -> str:
        """What a link calls this game, and all copies that were made of it by links."""
        return self.id[:TAG_LENGTH]

    def has_start_of(self, other: "SavedGame") -> bool:
        """Whether both games begin with the same cards, rules and seed."""
        fields = ("rules", "layout", "seed", "first_round")
        return all(getattr(self, field) == getattr(other, field) for field in fields)

    def amended(
        self,
        seconds: float = 0,
        used_coach: bool = False,
        solved: bool = False,
        branches: Iterable[str] = (),
    ) -> "SavedGame":
        """A copy with a later clock, the coach's help, a solved mark or more branches.

        These only ever grow, so they need no new revision and cannot conflict. A finished game's
        clock and help stay as they are.
        """
        game = replace(
            self, solved=self.solved or solved, branches=_joined(self.branches, branches)
        )
        if self.result:
            return game
        seconds = max(float(seconds), self.seconds)
        return replace(game, seconds=seconds, used_coach=used_coach or self.used_coach)

    def with_findings(self, mistakes: Iterable[str], rounds_examined: int = 0) -> "SavedGame":
        """A copy that knows of these mistakes too. Like an amendment, it needs no new revision."""
        # Two devices may have given one move different kinds. They agree on the last in order.
        by_move = {each.split()[0]: each for each in sorted([*self.mistakes, *mistakes])}
        rounds_examined = max(self.rounds_examined, rounds_examined)
        return replace(self, mistakes=tuple(by_move.values()), rounds_examined=rounds_examined)

    def amended_from(self, other: "SavedGame") -> "SavedGame":
        """Adds what another copy of this game knows. Its help counts against this one's result."""
        game = self.amended(other.seconds, solved=other.solved, branches=other.branches)
        copies = [each.result or vars(each) for each in (self, other)]
        used_undo = any(copy["used_undo"] for copy in copies)
        used_coach = any(copy["used_coach"] for copy in copies)
        result = self.result and self.result | {"used_undo": used_undo, "used_coach": used_coach}
        return replace(
            game.with_findings(other.mistakes, other.rounds_examined),
            used_undo=used_undo,
            used_coach=used_coach,
            result=result,
            rivals=self.rivals_with(other.rivals),
        )

    def rivals_with(self, more: Iterable[Rival]) -> tuple[Rival, ...]:
        """This game's rivals and `more`. A friend's game that came twice keeps its first place."""
        first_received: dict[object, Rival] = {}
        for rival in sorted([*self.rivals, *more], key=lambda r: (r["received"], _identity(r))):
            first_received.setdefault(_identity(rival), rival)
        return tuple(first_received.values())


def _identity(rival: Rival) -> tuple[str, int, bool, bool]:
    return rival["actions"], rival["seconds"], rival["used_undo"], rival["used_coach"]


WholeGame: TypeAlias = tuple[SavedGame, list[str]]
"""A saved game together with its actions."""


class DamagedGameError(GapsError):
    def __init__(self, game_id: object) -> None:
        super().__init__("game-damaged")
        self.game_id = str(game_id)


class DeletedGameError(GapsError):
    def __init__(self) -> None:
        super().__init__("game-deleted")


def leads_on(line: str, start: str) -> bool:
    """Whether `line` is `start`, or goes on from it."""
    return not start or f"{line} ".startswith(f"{start} ")


def cell_names(cells: Cells) -> list[str | None]:
    return [str(card) if card else None for card in cells]


def has_cards_set_by_hand(actions: Iterable[str]) -> bool:
    return any(":" in action for action in actions)


def _joined(branches: tuple[str, ...], more: Iterable[str]) -> tuple[str, ...]:
    """Joins two sets of branches, and drops any that another continues.

    They are sorted, so that copies of a game agree.
    """
    lines = sorted({*branches, *more})
    continued = {line for line, following in pairwise(lines) if leads_on(following, line)}
    return tuple(line for line in lines if line not in continued)
