"""The protocol, and every decision about a game.

The service is handed its store, coach and clock, and needs only the standard library to play.
"""

from gaps.service._games.rule_words import explain_rules as explain_rules
from gaps.service._games.rule_words import rules_title as rules_title
from gaps.service._playing.photographed import answer_picture as answer_picture
from gaps.service._service import Service as Service
from gaps.service._storage.exports import count_lost_games as count_lost_games
from gaps.service._storage.port import RESCUED as RESCUED
from gaps.service._storage.port import Row as Row
from gaps.service._storage.port import Store as Store
from gaps.service._storage.port import StoreError as StoreError
from gaps.service._storage.port import StoreReplacedError as StoreReplacedError
