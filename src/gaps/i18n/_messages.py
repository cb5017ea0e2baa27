"""What Gaps says, as codes with data. Each front end words them from the same catalogs."""

from typing import NotRequired, TypedDict, cast

from gaps.core import GapsError, LayoutError

_LONGEST_QUOTE = 40


class Message(TypedDict):
    """A code for a sentence, and the values that go into it. These are the commonest values."""

    code: str
    card: NotRequired[str]
    cell: NotRequired[str]
    cells: NotRequired[list[str]]
    count: NotRequired[int]
    expected: NotRequired[int]
    row: NotRequired[int]
    top: NotRequired[str]
    faults: NotRequired[list["Message"]]


def message(code: str, **data: object) -> Message:
    """Makes a message whose values can be sent as JSON."""
    values = {field: _plain(field, value) for field, value in data.items()}
    return cast(Message, {"code": code, **values})


def as_message(error: GapsError) -> Message:
    if isinstance(error, LayoutError):
        return message(error.code, faults=list(error.faults))
    return message(error.code, **error.data)


def _plain(field: str, value: object) -> object:
    """One value of a message, as JSON can hold it. A user's own word is cut short."""
    if isinstance(value, GapsError):
        return as_message(value)
    if isinstance(value, list):
        return [_plain(field, item) for item in value]
    if isinstance(value, int | dict):
        return value
    text = str(value)
    return text[:_LONGEST_QUOTE] + "…" if field == "word" and len(text) > _LONGEST_QUOTE else text
