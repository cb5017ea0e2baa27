"""Every word that Gaps says, in each language. Private to the package."""

from gaps.i18n._language import (
    N_,
    _,
    current_language,
    languages,
    ngettext,
    set_language,
    system_language,
    translations_of,
)
from gaps.i18n._messages import Message as Message
from gaps.i18n._messages import as_message as as_message
from gaps.i18n._messages import message as message
from gaps.i18n._wording import PHRASES as PHRASES
from gaps.i18n._wording import card_symbol, catalog_for_page, clock_text, printable, say, say_title

__all__ = [
    "N_",
    "_",
    "card_symbol",
    "catalog_for_page",
    "clock_text",
    "current_language",
    "languages",
    "ngettext",
    "printable",
    "say",
    "say_title",
    "set_language",
    "system_language",
    "translations_of",
]
