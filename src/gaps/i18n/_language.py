"""The language that this process speaks, and translation into it."""

import os
import sys

from gaps.i18n._catalog import SOURCE_LANGUAGE, languages, load

_current = SOURCE_LANGUAGE


def set_language(language: str) -> None:
    global _current
    _current = language


def current_language() -> str:
    return _current


def system_language() -> str:
    name = _locale_name()[:2].lower()
    return name if name != SOURCE_LANGUAGE and name in languages() else SOURCE_LANGUAGE


def _locale_name() -> str:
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
    return load(_current).messages.get(message, [message])[0].format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    catalog = load(_current)
    forms = catalog.messages.get(singular)
    text = forms[catalog.plural_form(count)] if forms else (singular if count == 1 else plural)
    return text.format(**{"count": count, **values})


def N_(message: str) -> str:
    """Marks a message for the catalogs; it is translated where it is shown."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """`N_` for a message that depends on `{count}`."""
    return singular, plural
