"""Errors and other codes with data, as plain data."""

from typing import Any, TypeAlias

from gaps.core import GapsError, LayoutError

Data: TypeAlias = dict[str, Any]

_LONGEST_QUOTE = 40


def message(code: str, **data: object) -> Data:
    return {"code": code, **{field: _plain(field, value) for field, value in data.items()}}


def as_message(error: GapsError) -> Data:
    if isinstance(error, LayoutError):
        return message(error.code, faults=list(error.faults))
    return message(error.code, **error.data)


def _plain(field: str, value: object) -> object:
    if isinstance(value, GapsError):
        return as_message(value)
    if isinstance(value, list):
        return [_plain(field, item) for item in value]
    if isinstance(value, int | dict):
        return value
    text = str(value)
    return text[:_LONGEST_QUOTE] + "…" if field == "word" and len(text) > _LONGEST_QUOTE else text
