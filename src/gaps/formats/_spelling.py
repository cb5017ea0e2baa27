"""The many ways to spell one card or gap."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from gaps.core import RANK_NAMES, Card

GREEK_SUITS = {"C": "σπ", "D": "κα", "H": "κο", "S": "μπ"}
GREEK_GAP = "(κενο)"
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

# Letters that look alike are one letter: people switch keyboards in mid-word.
_LOOK_ALIKES = str.maketrans("αεηκμοτ", "aehkmot")
_LONGEST_WORD = 24


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """`word` without case, accents, or the difference between look-alike letters."""
    letters = unicodedata.normalize("NFKD", word[:_LONGEST_WORD]).casefold()
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_LOOK_ALIKES)


_RANKS = {name.lower(): rank for rank, name in enumerate(RANK_NAMES) if name} | {"t": 10}
_SUITS = {
    fold(spelling): suit
    for suit, spellings in {
        "C": "c ♣ ♧ σπ σπαθί σπαθιά club clubs",
        "D": "d ♦ ♢ κα καρό diamond diamonds",
        "H": "h ♥ ♡ ❤ κο κούπα κούπες heart hearts",
        "S": "s ♠ ♤ μπ μπαστούνι μπαστούνια spade spades",
    }.items()
    for spelling in spellings.split()
}
_GAP = re.compile(rf"[-_.·‐–—−]+|\(?(gap|{fold('κενό')}|keno)\)?")


def is_gap(word: str) -> bool:
    return _GAP.fullmatch(fold(word)) is not None


@lru_cache(maxsize=1024)
def card_named(word: str) -> Card | None:
    folded = fold(word)
    for name, rank in _RANKS.items():
        for suit in (folded.removeprefix(name), folded.removesuffix(name)):
            if suit != folded and suit in _SUITS:
                return Card(rank, _SUITS[suit])
    return None


def are_halves_of_a_card(first: str, second: str) -> bool:
    """Whether two words are one card typed with a space, such as `10 ♥`."""
    one, other = fold(first), fold(second)
    return (one in _RANKS and other in _SUITS) or (one in _SUITS and other in _RANKS)


def greek(card: Card) -> str:
    return RANK_NAMES[card.rank] + GREEK_SUITS[card.suit]


def has_greek_suit(word: str) -> bool:
    return any(fold(suit) in fold(word) for suit in GREEK_SUITS.values())


def nearest_card(word: str, likely: Iterable[Card], possible: Iterable[Card]) -> Card | None:
    """The card that `word` most resembles: one of `likely` if any comes close."""
    from difflib import SequenceMatcher  # Slow to import, and only a faulty layout needs it.

    def likeness(card: Card) -> float:
        spellings = (str(card), greek(card), RANK_NAMES[card.rank] + SUIT_SYMBOLS[card.suit])
        return max(SequenceMatcher(None, fold(word), fold(each)).ratio() for each in spellings)

    for cards in (likely, possible):
        best = max(cards, key=likeness, default=None)
        if best and likeness(best) >= 0.5:
            return best
    return None
