"""What is kept of a game, besides its actions."""

from dataclasses import dataclass
from typing import Literal

Origin = Literal["deal", "pysol", "layout", "daily", "puzzle"]


@dataclass(frozen=True)
class Result:
    """How a game first ended. Nothing played or undone afterwards changes it."""

    won: bool
    rounds: int
    moves: int
    seconds: float
    used_undo: bool
    used_coach: bool
    finished: float


@dataclass(frozen=True)
class SavedGame:
    id: str
    rules: str
    layout: str
    seed: str
    origin: Origin
    created: float
    updated: float
    counted: bool = True
    """False for puzzles and for games taken up in mid-play: they stay out of the statistics."""
    started: bool = False
    revision: int = 0
    cursor: int = 0
    round: int = 1
    home: int = 0
    seconds: float = 0.0
    used_undo: bool = False
    used_coach: bool = False
    result: Result | None = None
