"""The rules of Gaps: pure values and functions, with no I/O. See docs/api.md."""

from gaps.core._cards import (
    RANK_NAMES,
    REDEAL,
    RESIGN,
    SUITS,
    Action,
    Card,
    Cell,
    Move,
    parse_action,
)
from gaps.core._dealing import MAX_DEAL, deal
from gaps.core._errors import GapsError, IllegalActionError, LayoutError, NotationError, RulesError
from gaps.core._game import MAX_ACTIONS, Game
from gaps.core._position import Position
from gaps.core._rules import GAMES, Rules

__all__ = [
    "GAMES",
    "MAX_ACTIONS",
    "MAX_DEAL",
    "RANK_NAMES",
    "REDEAL",
    "RESIGN",
    "SUITS",
    "Action",
    "Card",
    "Cell",
    "Game",
    "GapsError",
    "IllegalActionError",
    "LayoutError",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "RulesError",
    "deal",
    "parse_action",
]
