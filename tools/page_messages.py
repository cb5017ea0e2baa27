"""Finds the messages of the page's scripts for Babel, whose own reader misses nested templates."""

import json
import re
from collections.abc import Iterator
from typing import BinaryIO, Final

_STRING: Final = r'"(?:[^"\\\n]|\\.)*"'
_CALL: Final = re.compile(rf"\b(t|tn)\(\s*({_STRING})(?:,\s*({_STRING}))?")


def extract(
    file: BinaryIO, *_: object, **_options: object
) -> Iterator[tuple[int, str, tuple[str, ...], list[str]]]:
    """For each call of `t` or `tn`: its line, its name, its messages, and no comments."""
    source = file.read().decode()
    for call in _CALL.finditer(source):
        messages = tuple(json.loads(text) for text in call.groups()[1:] if text)
        yield source.count("\n", 0, call.start()) + 1, call[1], messages, []
