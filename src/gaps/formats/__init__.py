"""Layouts and game records, in and out. See docs/formats.md."""

from gaps.formats._decoding import MAX_FILE_BYTES as MAX_FILE_BYTES
from gaps.formats._decoding import decode as decode
from gaps.formats._decoding import load_json as load_json
from gaps.formats._decoding import read_number as read_number
from gaps.formats._documents import layout_reading as layout_reading
from gaps.formats._documents import overrides as overrides
from gaps.formats._documents import read_game
from gaps.formats._documents import read_link as read_link
from gaps.formats._documents import stated_rules as stated_rules
from gaps.formats._documents import text_of as text_of
from gaps.formats._game_links import TAG_LENGTH as TAG_LENGTH
from gaps.formats._game_links import Claims as Claims
from gaps.formats._game_links import Link as Link
from gaps.formats._game_links import write_game_link as write_game_link
from gaps.formats._links import write_deal_link as write_deal_link
from gaps.formats._pysol import pysol_game as pysol_game
from gaps.formats._records import is_numbered_deal as is_numbered_deal
from gaps.formats._records import is_record as is_record
from gaps.formats._records import write_record
from gaps.formats._spelling import card_named as card_named
from gaps.formats._spelling import fold as fold
from gaps.formats._writing import layout_as_lists as layout_as_lists
from gaps.formats._writing import position_as_json as position_as_json
from gaps.formats._writing import write_layout

__all__ = ["read_game", "write_layout", "write_record"]
