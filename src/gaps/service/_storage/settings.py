"""The settings' defaults, and how each is stored and checked."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Final

from gaps.core import GapsError, Rules
from gaps.formats import load_json
from gaps.service._schema import Partial
from gaps.service._storage.port import Store
from gaps.service.protocol import SCHEMAS, Settings

DEFAULT_SETTINGS: Final[Settings] = {
    "rules": "gaps",
    "language": "auto",
    "theme": "auto",
    "felt": "green",
    "size": "normal",
    "hand": "right",
    "speed": "normal",
    "four_colours": False,
    "sound": True,
    "speak": False,
    "show_clock": True,
    "show_playable": True,
    "show_wanted": True,
    "keep_rows": False,
    "tell_of_columns": False,
    "letter_keys": True,
    "show_outlook": False,
    "show_safe_moves": False,
    "taught": False,
    "lesson_step": 0,
}


def read_settings(store: Store) -> dict[str, object]:
    """The settings that the player has changed. A damaged one is passed over."""
    chosen: dict[str, object] = {}
    for name in DEFAULT_SETTINGS:
        text = store.read_value(f"setting/{name}")
        with suppress(GapsError):
            chosen |= sound_settings({name: load_json(text)} if text else {})
    return chosen


def write_settings(store: Store, changes: Mapping[str, object]) -> None:
    for name, value in changes.items():
        store.write_value(f"setting/{name}", json.dumps(value))


def sound_settings(settings: Mapping[str, object]) -> dict[str, object]:
    """Those of `settings` that are known, and have a valid value."""
    sound = {}
    for name, value in settings.items():
        if SCHEMAS.misfit({name: value}, Annotated[Settings, Partial]) is None:
            with suppress(GapsError):
                sound[name] = str(Rules.parse(str(value))) if name == "rules" else value
    return sound
