"""The many ways to spell one card or gap, and the words of a line."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from gaps.core import ACE, RANK_NAMES, Card

GREEK_SUITS = {"C": "σπ", "D": "κα", "H": "κο", "S": "μπ"}
GREEK_GAP = "(κενο)"
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# The last is the Greek question mark, which looks like a semicolon.
SEPARATORS = ",;|\t│\u037e"

# Letters that look alike are one letter: people switch keyboards in mid-word.
_LOOK_ALIKES = str.maketrans("αεηκμοτ", "aehkmot")
_LONGEST_WORD = 24


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """`word` without case, accents, or the difference between look-alike letters."""
    letters = unicodedata.normalize("NFKD", word[:_LONGEST_WORD]).casefold()
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_LOOK_ALIKES)


_RANKS = {
    fold(spelling): rank
    for rank, spellings in enumerate(
        [
            "1 14 a ace άσος άσσος",
            "2 two deuce δύο δυάρι",
            "3 three τρία τριάρι",
            "4 four τέσσερα τεσσάρι",
            "5 five πέντε πεντάρι",
            "6 six έξι εξάρι",
            "7 seven επτά εφτά εφτάρι",
            "8 eight οκτώ οχτώ οχτάρι",
            "9 nine εννέα εννιά εννιάρι",
            "10 t x χ 0 ten δέκα δεκάρι",
            "11 j jack knave β b βαλές φάντης vales",
            "12 q queen ν ντ nt ντάμα ntama",
            "13 k king ρ p ρήγας παπάς rigas",
        ],
        1,
    )
    for spelling in [*spellings.split(), f"{rank:02}"]
}
_SUITS = {
    fold(spelling): suit
    for suit, spellings in {
        "C": "c ♣ ♧ club clubs σπ σπαθί σπαθιά sp spathi spathia",
        "D": "d ♦ ♢ diamond diamonds κα καρό karo",
        "H": "h ♥ ♡ ❤ heart hearts κο κούπα κούπες koupa koupes",
        "S": "s ♠ ♤ spade spades μπ μπαστούνι μπαστούνια mp mpastouni mpastounia",
    }.items()
    for spelling in spellings.split()
}
_GAP_WORDS = {
    fold(word)
    for word in [
        "gap",
        "empty",
        "blank",
        "space",
        "none",
        "null",
        "nil",
        "x",
        "xx",
        "0",
        "a",
        "ace",
        "🂠",
        "κενό",
        "keno",
        "άσος",
        "άσσος",
    ]
}
_GAP_MARKS = re.compile(r"""[-_.·‐–—−]+|""|''|\[\s*\]|\(\s*\)""")
_BETWEEN_RANK_AND_SUIT = re.compile(r"(?<=[^-_ ])(?:[-_ ]?of[-_ ]?|[-_ ])(?=[^-_ ])")
_WORD = re.compile(
    r"""\[\s*+\]|\(\s*+\)|""|''|[🂠-🃟]|"""
    rf"""[^\s{SEPARATORS}"'“”‘’«»`()\[\]{{}}<>/:🂠-🃟]+:?"""
)
_EMPHASIS_AND_STOPS = "*_.!"
# A file's ending, or a folder or prefix before a name.
_AFFIX = re.compile(r"(?<=\w)\.[A-Za-z]{3,4}\b|(?<![^\W_])[A-Za-z]{3,}+[/_-]")
_FEWEST_WORDS_WITH_AN_AFFIX = 16
"""More than a suit has cards, so that `clubs_5` keeps its suit."""


class Word(NamedTuple):
    """A word, and where it stands in its line."""

    text: str
    start: int
    end: int


def without_shared_affixes(text: str) -> str:
    """The text without a prefix or an ending that all its cells share, as in `cards/5D.png`."""
    counts = Counter(_AFFIX.findall(text))
    shared = {affix for affix, count in counts.items() if count >= _FEWEST_WORDS_WITH_AN_AFFIX}
    return _AFFIX.sub(lambda found: "" if found[0] in shared else found[0], text)


def words_of(line: str) -> list[Word]:
    """The words without their quotes, brackets and stops. `10 ♥` and `ten of hearts` are one."""
    words: list[Word] = []
    for match in _WORD.finditer(line):
        word = Word(match[0].strip(_EMPHASIS_AND_STOPS) or match[0], *match.span())
        back = 2 if len(words) > 1 and words[-1].text.lower() == "of" else 1
        is_boxed = line[match.end() : match.end() + 1] == "<"  # As a gap may be: `>C<`.
        if words and not is_boxed and _are_halves_of_a_card(words[-back].text, word.text):
            first = words[-back]
            words[-back:] = [Word(f"{first.text} {word.text}", first.start, word.end)]
        else:
            words.append(word)
    return words


def _are_halves_of_a_card(first: str, second: str) -> bool:
    one, other = fold(first), fold(second)
    return (one in _RANKS and other in _SUITS) or (one in _SUITS and other in _RANKS)


@lru_cache(maxsize=1024)
def is_gap(word: str) -> bool:
    folded = fold(word)
    return folded.strip("()") in _GAP_WORDS or _GAP_MARKS.fullmatch(folded or word) is not None


def is_unknown(word: str) -> bool:
    """Whether the word is neither a card, a gap nor a blank."""
    return bool(word) and not is_gap(word) and card_named(word) is None


@lru_cache(maxsize=1024)
def card_named(word: str) -> Card | None:
    """The card that the word spells, in any language or notation that Gaps knows."""
    folded = fold(word)
    if folded in _SUITS or folded in _RANKS:
        return None  # `sp` is a suit, not a King of spades.
    return _cards_by_spelling().get(_BETWEEN_RANK_AND_SUIT.sub("", folded))


def suit_of_label(word: str) -> str | None:
    """The suit that an ace or a suit's name gives to the row after it."""
    name = word.removesuffix(":")
    card = card_named(name)
    return card.suit if card and card.rank == ACE else _SUITS.get(fold(name))


@cache
def _cards_by_spelling() -> dict[str, Card]:
    cards = {
        spelling: Card(rank, suit)
        for rank_name, rank in _RANKS.items()
        for suit_name, suit in _SUITS.items()
        for spelling in (suit_name + rank_name, rank_name + suit_name)
    }
    # Unicode has sixteen places for each suit, and a Knight between the Jack and the Queen.
    for block, suit in enumerate("SHDC"):
        for rank in range(1, 14):
            cards[chr(ord("🂠") + 16 * block + rank + (rank > 11))] = Card(rank, suit)
    return cards


def greek(card: Card) -> str:
    return RANK_NAMES[card.rank] + GREEK_SUITS[card.suit]


def has_greek_suit(word: str) -> bool:
    return any(fold(suit) in fold(word) for suit in GREEK_SUITS.values())


def nearest_card(word: str, missing: Iterable[Card]) -> Card | None:
    """The missing card that `word` most resembles, if any comes close."""
    from difflib import SequenceMatcher  # Slow to import, and only a faulty layout needs it.

    def likeness(card: Card) -> float:
        spellings = (str(card), greek(card), RANK_NAMES[card.rank] + SUIT_SYMBOLS[card.suit])
        return max(SequenceMatcher(None, fold(word), fold(each)).ratio() for each in spellings)

    best = max(missing, key=likeness, default=None)
    return best if best and likeness(best) >= 0.5 else None
