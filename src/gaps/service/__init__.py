"""The protocol, and every decision about a game.

The table is handed its store, coach and clock, and needs only the standard library to play.
"""

from gaps.service._keeping.exports import count_lost_games as count_lost_games
from gaps.service._keeping.port import RESCUED as RESCUED
from gaps.service._keeping.port import Row as Row
from gaps.service._keeping.port import Store as Store
from gaps.service._keeping.port import StoreError as StoreError
from gaps.service._keeping.port import StoreReplacedError as StoreReplacedError
from gaps.service._service import Service as Service
from gaps.service._showing.rules import explain_rules as explain_rules
from gaps.service._showing.rules import rules_title as rules_title
