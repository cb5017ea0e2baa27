"""Every word that Gaps says, in each language. Private to the package."""

from gaps.i18n._language import N_ as N_
from gaps.i18n._language import _ as _
from gaps.i18n._language import current_language as current_language
from gaps.i18n._language import languages as languages
from gaps.i18n._language import ngettext as ngettext
from gaps.i18n._language import set_language as set_language
from gaps.i18n._language import system_language as system_language
from gaps.i18n._language import translations_of as translations_of
from gaps.i18n._messages import Message as Message
from gaps.i18n._messages import as_message as as_message
from gaps.i18n._messages import message as message
from gaps.i18n._wording import PHRASES as PHRASES
from gaps.i18n._wording import card_symbol as card_symbol
from gaps.i18n._wording import catalog_for_page as catalog_for_page
from gaps.i18n._wording import clock_text as clock_text
from gaps.i18n._wording import printable as printable
from gaps.i18n._wording import say as say
from gaps.i18n._wording import say_title as say_title
