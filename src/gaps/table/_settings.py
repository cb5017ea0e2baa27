"""The player's settings, which every front end shares."""

from typing import Final

from gaps.table._messages import Data

DEFAULT_SETTINGS: Final[Data] = {
    "language": "auto",
    "theme": "auto",
    "speed": "normal",
    "four_colours": False,
    "large_indexes": False,
    "sound": False,
    "show_clock": True,
    "show_playable": True,
    "show_wanted": True,
    "show_neighbours": True,
    "show_next_gap": True,
    "type_to_find": True,
    "letter_keys": True,
    "show_outlook": False,
    "taught": False,
}
