"""Turns codes with data into sentences. The page's words.js does the same from the same phrases."""

from collections.abc import Iterable, Mapping
from typing import Any

from gaps.i18n._grammar import inflections
from gaps.i18n._language import _, load, ngettext
from gaps.i18n._phrases_app import APP
from gaps.i18n._phrases_coach import COACH
from gaps.i18n._phrases_errors import COMMAND_ERRORS, ERRORS
from gaps.i18n._phrases_play import PLAY
from gaps.i18n._phrases_progress import PROGRESS
from gaps.i18n._phrases_rules import RULES

PHRASES: dict[str, str | tuple[str, str]] = {
    **RULES,
    **PLAY,
    **COACH,
    **PROGRESS,
    **APP,
    **ERRORS,
    **COMMAND_ERRORS,
}
"""The sentence for every code."""

_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_CARD_FIELDS = ("card", "left", "right", "other")


def catalog_for_page(language: str) -> dict[str, object]:
    """All that the page needs to word messages in this language, as JSON."""
    catalog = load(language)
    return {
        "messages": catalog.messages,
        "phrases": PHRASES,
        "inflections": inflections(language),
        # Every gettext plural rule repeats by the hundred after the first.
        "plural_forms": [catalog.plural_form(count) for count in range(200)],
    }


def card_symbol(card: str) -> str:
    """`7H` as `7♥`."""
    return card[:-1] + _SYMBOLS[card[-1]]


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so a terminal cannot act on them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def say(message: Mapping[str, Any]) -> str:
    """The sentence for `{"code": …, …}`. A layout's faults follow it, one a line, and then any
    layout that was read from a picture."""
    faults = ["- " + say(fault) for fault in message.get("faults", ())]
    layout = [message["layout"]] if "layout" in message else []
    return "\n".join([_sentence(message), *faults, *layout])


def say_title(parts: Iterable[Mapping[str, Any]]) -> str:
    """A title made of several messages, with commas between them."""
    return ", ".join(map(say, parts))


def _sentence(message: Mapping[str, Any]) -> str:
    """Words one message. A count of 0 takes the phrase `<code>-none`, if there is one."""
    values = {field: _value(field, value) for field, value in message.items()}
    for_none = message.get("count") == 0 and PHRASES.get(f"{message['code']}-none")
    phrase = for_none or PHRASES[message["code"]]
    if isinstance(phrase, str):
        return _(phrase, **values)
    return ngettext(*phrase, message["count"], **values)


def _value(field: str, value: Any) -> str:
    """Words one value of a message. The field's name tells what kind of value it is."""
    if field in _CARD_FIELDS:
        return card_symbol(value)
    if field == "cell":
        row, column = value.split(".")
        return _("row {row}, column {column}", row=row, column=column)
    if field == "doubted":
        return "; ".join(_value("cell", cell) for cell in value)
    if field == "cells":
        return _(" and ").join(_value("cell", cell) for cell in value)
    if field == "cards":
        return ", ".join(_value("card", card) for card in value)
    if field == "in_turn":
        *earlier, last = (card_symbol(card) for card in value)
        return _(" and ").join([", ".join(earlier), last]) if earlier else last
    if field == "suits":
        return " ".join(_SYMBOLS[suit] for suit in value)
    if isinstance(value, Mapping):
        return say(value)
    return printable(str(value))
