"""The rules of Gaps: pure values and functions, with no I/O. See docs/api.md."""

from gaps.core._cards import ACE as ACE
from gaps.core._cards import (
    RANK_NAMES,
    REDEAL,
    RESIGN,
    SUITS,
    Action,
    Card,
    Cell,
    Correction,
    Move,
    Shuffle,
    parse_action,
)
from gaps.core._cards import ROWS as ROWS
from gaps.core._cards import TABLE as TABLE
from gaps.core._cards import Cells as Cells
from gaps.core._cards import deck as deck
from gaps.core._cards import lays_out_cards as lays_out_cards
from gaps.core._chains import chain_from as chain_from
from gaps.core._chains import freeing_moves as freeing_moves
from gaps.core._chains import lead_of as lead_of
from gaps.core._dealing import MAX_DEAL, deal
from gaps.core._dealing import MAX_SEED as MAX_SEED
from gaps.core._dealing import gathering as gathering
from gaps.core._dealing import lay_out as lay_out
from gaps.core._errors import GapsError, IllegalActionError, LayoutError, NotationError, RulesError
from gaps.core._fits import Fits as Fits
from gaps.core._game import MAX_ACTIONS, Game
from gaps.core._position import Position
from gaps.core._position import Status as Status
from gaps.core._position import layout_faults as layout_faults
from gaps.core._rules import GAMES, Rules
from gaps.core._rules import MAX_RANKS as MAX_RANKS
from gaps.core._rules import MIN_RANKS as MIN_RANKS
from gaps.core._rules import VARIATIONS as VARIATIONS
from gaps.core._rules import GapPlacement as GapPlacement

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
    "Correction",
    "Game",
    "GapsError",
    "IllegalActionError",
    "LayoutError",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "RulesError",
    "Shuffle",
    "deal",
    "parse_action",
]
