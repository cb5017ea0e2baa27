"""Text, JSON and numbers as people save and type them, within stated limits."""

import json
import re
from typing import Any, Final

from gaps.core import NotationError

MAX_FILE_BYTES: Final = 1 << 20
MAX_NESTING: Final = 16

_BINARY = re.compile("[\x00-\x08\x0e-\x19\ud800-\udfff]")
_INVISIBLE = re.compile("[\x1a\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
# Plain digits, or groups of three as in 1,000,000 and 1.000.000.
_NUMBER = re.compile(r"[#№]?\s*([0-9]{1,30}|[0-9]{1,3}(?:[,._\s][0-9]{3}){1,9})")


def decode(source: bytes | str, limit: int = MAX_FILE_BYTES) -> str:
    """A file or a pasted text as clean text, without colours and invisible characters.

    It refuses what is too large, or is not text.
    """
    if len(source) > limit:
        raise NotationError("too-large", megabytes=limit >> 20)
    text = source if isinstance(source, str) else _text_of(source)
    if _BINARY.search(text):
        # A save of PySolFC is a pickle that opens with the program's name.
        raise NotationError("pysol-save" if "PySol" in text[:40] else "not-text")
    return _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", text))


def _text_of(data: bytes) -> str:
    """Decodes bytes by their own mark, or else as UTF-8 or Greek Windows text."""
    # Slow to import, and only files need them.
    from logging import getLogger

    from bs4 import UnicodeDammit

    getLogger("bs4.dammit").disabled = True  # It warns of an empty file, in English.
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1253"]).unicode_markup or ""


def _check_nesting(text: str) -> None:
    """Refuse deep JSON before a recursive parser meets it."""
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > MAX_NESTING:
            raise NotationError("too-deep", most=MAX_NESTING)


def load_json(text: str) -> Any:
    """Parses JSON, and raises `NotationError` if it is damaged or too deep."""
    _check_nesting(text)
    try:
        return json.loads(text)
    except ValueError as error:
        raise NotationError("bad-json", line=getattr(error, "lineno", 1)) from None


def read_number(text: str, error_code: str) -> int:
    """A whole number as people write it, such as `#1,000`. Anything else raises `error_code`."""
    match = _NUMBER.fullmatch(text.strip())
    if not match:
        raise NotationError(error_code)
    return int(re.sub(r"\D", "", match[1]))
