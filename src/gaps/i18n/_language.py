"""The catalogs, the language that this process speaks, and translation into it.

Catalogs are read as `.po` files, so that a git install needs no compile step.
"""

# This module uses os.path, since importing pathlib would add a tenth to the start of every command.

import gettext
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from gaps.i18n._grammar import inflected

SOURCE_LANGUAGE = "en"
LOCALES = os.path.join(os.path.dirname(__file__), "locales")

_current = SOURCE_LANGUAGE


@dataclass(frozen=True)
class Catalog:
    messages: dict[str, list[str]]
    """For each English message, its translation in each plural form."""
    plural_form: Callable[[int], int]


def languages() -> list[str]:
    """The codes of the languages that Gaps speaks, English first."""
    names = sorted(name for name in os.listdir(LOCALES) if name.endswith(".po"))
    return [SOURCE_LANGUAGE, *(name.removesuffix(".po") for name in names)]


@cache
def load(language: str) -> Catalog:
    """Reads a language's catalog."""
    if language == SOURCE_LANGUAGE:
        return Catalog({}, lambda count: int(count != 1))
    import polib  # Slow to import, and English needs no catalog.

    catalog = polib.pofile(os.path.join(LOCALES, f"{language}.po"), encoding="utf-8")
    messages = {
        entry.msgid: [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for entry in catalog.translated_entries()
        if entry.msgctxt is None
    }
    formula = catalog.metadata["Plural-Forms"].partition("plural=")[2].partition(";")[0]
    return Catalog(messages, gettext.c2py(formula))


def set_language(language: str) -> None:
    global _current
    _current = language


def current_language() -> str:
    return _current


def system_language() -> str:
    """The first language that Gaps speaks in the system's list, such as `de:el:en`."""
    for name in _locale_names().split(":"):
        code = re.split("[-_.@]", name)[0].lower()
        if code in ("c", "posix"):
            break
        if code in languages():
            return code
    return SOURCE_LANGUAGE


def _locale_names() -> str:
    """The user's locales as the system states them, with colons between them."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def _(message: str, /, **values: object) -> str:
    """`message` in the current language, with its `{fields}` filled in."""
    return inflected(load(_current).messages.get(message, [message])[0].format(**values), _current)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`_` for a message whose form depends on `count`."""
    catalog = load(_current)
    forms = catalog.messages.get(singular)
    text = forms[catalog.plural_form(count)] if forms else (singular if count == 1 else plural)
    return inflected(text.format(**{"count": count, **values}), _current)


def N_(message: str) -> str:
    """Marks a message for the catalogs; it is translated where it is shown."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """`N_` for a message that depends on `{count}`."""
    return singular, plural


def translations_of(message: str) -> list[str]:
    """The message in every language."""
    return [load(language).messages.get(message, [message])[0] for language in languages()]
