"""Bytes as people save them, into text, within stated limits."""

import codecs
import json
import re
from typing import Any, Final

from gaps.core import NotationError

MAX_FILE_BYTES: Final = 1 << 20
MAX_NESTING: Final = 16

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\ud800-\udfff]")
_INVISIBLE = re.compile("[\x1a\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def decode(source: bytes | str, limit: int = MAX_FILE_BYTES) -> str:
    if len(source) > limit:
        raise NotationError("too-large", megabytes=limit >> 20)
    try:
        text = source if isinstance(source, str) else _text_of(source)
    except UnicodeDecodeError:
        raise NotationError("not-text") from None
    if _BINARY.search(text):
        raise NotationError("not-text")
    return _INVISIBLE.sub("", text)


def _text_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Unmarked UTF-16 gives itself away: its spaces and digits have a zero high byte.
    even_zeros, odd_zeros = data[0::2].count(0), data[1::2].count(0)
    if even_zeros + odd_zeros > len(data) // 10:
        return data.decode("utf-16-le" if odd_zeros > even_zeros else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # A Western title may hold a byte that the Greek page lacks; cards never do.
        return data.decode("cp1253", errors="replace")


def check_nesting(text: str) -> None:
    """Refuse deep JSON before a recursive parser meets it."""
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > MAX_NESTING:
            raise NotationError("too-deep", most=MAX_NESTING)


def load_json(text: str) -> Any:
    check_nesting(text)
    try:
        return json.loads(text)
    except ValueError as error:
        raise NotationError("bad-json", line=getattr(error, "lineno", 1)) from None
