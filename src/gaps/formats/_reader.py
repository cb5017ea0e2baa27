"""The one reader, which tells the formats apart."""

import re

from gaps.core import Game, Rules
from gaps.formats._decoding import decode
from gaps.formats._json_layout import is_json, read_json_rows
from gaps.formats._layout import Reading, best_reading
from gaps.formats._record import is_record, read_record
from gaps.formats._rows import find_rows

# Lines that chats and editors put around JSON.
_FENCES_AND_COMMENTS = re.compile(r"^(?:```|//|#)[^\r\n]*", re.MULTILINE)


def read_game(
    source: bytes | str,
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    suits: str | None = None,
) -> Game:
    """Read a layout or a game record, however it was typed or saved.

    A layout gets `rules` (default: the standard game) with the ranks that its width shows,
    and `seed` (default 0). A record keeps its own unless they are given. `suits` stands in
    for missing aces where aces fix the rows. Raises `GapsError`, and nothing else.
    """
    text = decode(source)
    if is_record(text):
        return read_record(text, rules, seed)
    reading, stated_suits = layout_reading(text)
    return Game(reading.position(rules or Rules(), suits or stated_suits), seed or 0)


def layout_reading(text: str) -> tuple[Reading, str | None]:
    text = _FENCES_AND_COMMENTS.sub("", text)
    rows, suits = read_json_rows(text) if is_json(text) else (find_rows(text), None)
    return best_reading(rows), suits
