"""A player's sitting: act, undo, clock, save. Private to the package.

The one middle layer. It is handed its store, coach and clock, and uses the standard library only.
"""

from gaps.table._messages import Data, as_message
from gaps.table._ports import Coach, Knowledge, Store
from gaps.table._saved import Result, SavedGame
from gaps.table._statistics import Tally
from gaps.table._table import Table

__all__ = [
    "Coach",
    "Data",
    "Knowledge",
    "Result",
    "SavedGame",
    "Store",
    "Table",
    "Tally",
    "as_message",
]
