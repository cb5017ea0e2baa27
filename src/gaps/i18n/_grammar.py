"""In Greek a card's article has its gender, and players say a court card in words.

The catalog writes every card with the masculine article in the right case, as in «τον {card}».
"""

import re
from functools import cache

_MASCULINE = ("Ο", "ο", "τον", "στον")
_NEUTER = ("Το", "το", "το", "στο")
_COURTS = {
    "J": ("Ο βαλές", "ο βαλές", "τον βαλέ", "στον βαλέ"),
    "Q": ("Η ντάμα", "η ντάμα", "την ντάμα", "στην ντάμα"),
    "K": ("Ο ρήγας", "ο ρήγας", "τον ρήγα", "στον ρήγα"),
}
_SUITS = {"": "", "♣": " σπαθί", "♦": " καρό", "♥": " κούπα", "♠": " μπαστούνι"}


@cache
def inflections(language: str) -> dict[str, str]:
    """For an article with a rank or a card, how that is said."""
    if language != "el":
        return {}
    said: dict[str, str] = {}
    for case, article in enumerate(_MASCULINE):
        for suit, name in _SUITS.items():
            said |= {f"{article} {n}{suit}": f"{_NEUTER[case]} {n}{suit}" for n in range(2, 11)}
            said |= {f"{article} {r}{suit}": forms[case] + name for r, forms in _COURTS.items()}
    return said


def inflected(text: str, language: str) -> str:
    """`text` with each card and its article as the language says them."""
    said = inflections(language)
    return re.sub(r"\w+ (?:10|[2-9JQK])\b[♣♦♥♠]?", lambda m: said.get(m[0], m[0]), text)
