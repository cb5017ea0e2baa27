"""Reads gettext `.po` catalogs as they are, so that a git install needs no compile step."""

import gettext
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

SOURCE_LANGUAGE = "en"
LOCALES = os.path.join(os.path.dirname(__file__), "locales")

_ENTRY_LINE = re.compile(r'(?:(msgid_plural|msgid|msgstr)(?:\[\d\])? )?"(.*)"')
_ESCAPE = re.compile(r"\\(.)")


@dataclass(frozen=True)
class Catalog:
    messages: dict[str, list[str]]
    """For each English message, its translation in each plural form."""
    plural_form: Callable[[int], int]


def languages() -> list[str]:
    names = sorted(name for name in os.listdir(LOCALES) if name.endswith(".po"))
    return [SOURCE_LANGUAGE, *(name.removesuffix(".po") for name in names)]


@cache
def load(language: str) -> Catalog:
    if language == SOURCE_LANGUAGE:
        return Catalog({}, lambda count: int(count != 1))
    with open(os.path.join(LOCALES, f"{language}.po"), encoding="utf-8") as file:
        messages = _parse(file.read())
    formula = messages.pop("")[0].partition("plural=")[2].partition(";")[0]
    return Catalog(messages, gettext.c2py(formula))


def _parse(text: str) -> dict[str, list[str]]:
    strings: list[list[str]] = []
    for line in text.splitlines():
        if match := _ENTRY_LINE.fullmatch(line):
            piece = _ESCAPE.sub(lambda escape: "\n" if escape[1] == "n" else escape[1], match[2])
            if match[1]:
                strings.append([match[1], piece])
            else:
                strings[-1][1] += piece
    messages: dict[str, list[str]] = {}
    forms: list[str] = []
    for keyword, string in strings:
        if keyword == "msgid":
            forms = messages[string] = []
        elif keyword == "msgstr":
            forms.append(string)
    return {message: forms for message, forms in messages.items() if all(forms)}
