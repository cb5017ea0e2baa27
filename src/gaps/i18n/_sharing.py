"""The catalogs for readers other than this process's own user."""

from gaps.i18n._catalog import languages, load
from gaps.i18n._phrases import PHRASES


def catalog_for_page(language: str) -> dict[str, object]:
    catalog = load(language)
    return {
        "messages": catalog.messages,
        "phrases": PHRASES,
        # Every gettext plural rule repeats by the hundred after the first.
        "plural_forms": [catalog.plural_form(count) for count in range(200)],
    }


def translations_of(message: str) -> list[str]:
    return [load(language).messages.get(message, [message])[0] for language in languages()]
