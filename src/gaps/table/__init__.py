"""The protocol, and every decision about a game.

The table is handed its store, coach and clock, and needs only the standard library to play.
"""

from gaps.table._keeping.exports import count_lost_games as count_lost_games
from gaps.table._keeping.port import RESCUED as RESCUED
from gaps.table._keeping.port import Row as Row
from gaps.table._keeping.port import Store as Store
from gaps.table._keeping.port import StoreError as StoreError
from gaps.table._keeping.port import StoreReplacedError as StoreReplacedError
from gaps.table._showing.rules import explain_rules as explain_rules
from gaps.table._showing.rules import rules_title as rules_title
from gaps.table._table import Table as Table
