"""What the table needs from the parts that it is handed."""

from collections.abc import Callable, Container
from datetime import date
from typing import Literal, NamedTuple, Protocol

from gaps.core import Action, Card, Game, Position, Rules
from gaps.table._messages import Data
from gaps.table._saved import SavedGame
from gaps.table._statistics import Tally

Verdict = Literal["won", "lost", "unknown"]
Seen = Container[tuple[Card | None, ...]]


class Store(Protocol):
    def notices(self) -> list[Data]:
        """What the player should know about saving: that it fails, or that a file was set aside."""

    def current(self) -> str | None: ...

    def make_current(self, game_id: str) -> None: ...

    def find(self, game_id: str) -> SavedGame | None: ...

    def load(self, game_id: str) -> tuple[SavedGame, list[str]] | None:
        """A game and all its actions, from one moment."""

    def save(
        self,
        game: SavedGame,
        actions_from: Callable[[int], list[str]],
        first_changed: int,
        request_id: str | None,
    ) -> None:
        """Save atomically, as the current game. Raises `stale` if another writer came first."""

    def note(self, game_id: str, seconds: float, used_coach: bool) -> None:
        """Raise a game's clock or mark it as coached, without a new revision."""

    def answered(self, request_id: str) -> str | None:
        """The game that a request acted on, if it already has."""

    def games(self, offset: int, limit: int) -> list[SavedGame]: ...

    def tallies(self) -> dict[str, Tally]: ...

    def settings(self) -> Data: ...

    def change_settings(self, changes: Data) -> None: ...


class Knowledge(NamedTuple):
    """What the coach has found out about a position's round."""

    verdict: Verdict
    line: tuple[Action, ...]
    """The way to the win or to the best redeal; empty if only the verdict was sought."""
    settled: bool
    """The coach will think no further about it."""
    searched: bool = True
    """False for a position that merely lies on another position's line."""


class Coach(Protocol):
    """No method waits for a search. A coach is given positions, never a seed."""

    @property
    def state(self) -> Literal["ready", "starting", "absent"]: ...

    def known(self, position: Position) -> Knowledge | None: ...

    def think(self, asker: str, position: Position, *, verdict_only: bool = False) -> None:
        """Work on `position` in place of whatever `asker` wanted before."""

    def simple_action(self, position: Position, seen: Seen) -> Action | None: ...

    def pick(self, kind: str, rules: Rules, today: date) -> Game | None:
        """A winnable deal or a puzzle; `None` while one is being looked for."""
