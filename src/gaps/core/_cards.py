"""Cards, cells and actions, with their plain notation."""

import re
from typing import Final, Literal, NamedTuple, TypeAlias

from gaps.core._errors import NotationError

SUITS: Final = "CDHS"
ROWS: Final = 4
ACE: Final = 1
RANK_NAMES: Final = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

REDEAL: Final = "redeal"
RESIGN: Final = "resign"
TABLE: Final = "table"


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (King) and a suit letter.

    >>> Card.parse("10H")
    Card(rank=10, suit='H')
    """

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _CARDS_BY_NAME[text.upper()]
        except KeyError:
            raise NotationError("not-a-card", word=text) from None


class Cell(NamedTuple):
    """A place on the table. Rows and columns count from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.row}.{self.column}"


class Move(NamedTuple):
    """A card and the gap that it goes to."""

    card: Card
    cell: Cell

    def __str__(self) -> str:
        return f"{self.card}@{self.cell}"


Cells: TypeAlias = tuple[Card | None, ...]


class Shuffle(NamedTuple):
    """A redeal that the player shuffled: each row's cells after its run."""

    rows: tuple[Cells, ...]

    def __str__(self) -> str:
        return f"{REDEAL}:{_write_rows(self.rows)}"


class Correction(NamedTuple):
    """A table that the player has put right: its round, and all four rows."""

    round: int
    rows: tuple[Cells, ...]

    def __str__(self) -> str:
        return f"{TABLE}:{self.round}:{_write_rows(self.rows)}"


Action: TypeAlias = Move | Shuffle | Correction | Literal["redeal", "resign"]


def lays_out_cards(action: Action) -> bool:
    """Whether the action brings a new table, as a redeal or a correction does."""
    return not isinstance(action, Move) and action != RESIGN


def deck(ranks: int) -> list[Card]:
    """All cards up to `ranks`, aces included, in the order that every shuffle starts from."""
    return [Card(rank, suit) for suit in SUITS for rank in range(ACE, ranks + 1)]


_CARDS_BY_NAME = {str(card): card for card in deck(13)}
_MOVE = re.compile(r"(\w{2,3})@([0-9]{1,2})\.([0-9]{1,2})")
_CORRECTION = re.compile(rf"{TABLE}:([0-9]{{1,9}}):(.*)", re.IGNORECASE)


def parse_action(text: str) -> Action:
    """Read `7H@2.6`, `redeal`, `redeal:_-5H/…`, `table:2:2C-_/…` or `resign`.

    >>> parse_action("7H@2.6")
    Move(card=Card(rank=7, suit='H'), cell=Cell(row=2, column=6))
    """
    if text.lower() == REDEAL:
        return REDEAL
    if text.lower() == RESIGN:
        return RESIGN
    if text.lower().startswith(f"{REDEAL}:"):
        return Shuffle(_read_rows(text.partition(":")[2]))
    if match := _CORRECTION.fullmatch(text):
        return Correction(int(match[1]), _read_rows(match[2]))
    match = _MOVE.fullmatch(text)
    if not match:
        raise NotationError("not-an-action", word=text)
    return Move(Card.parse(match[1]), Cell(int(match[2]), int(match[3])))


def _write_rows(rows: tuple[Cells, ...]) -> str:
    return "/".join("-".join(str(card or "_") for card in row) for row in rows)


def _read_rows(text: str) -> tuple[Cells, ...]:
    rows = (row.split("-") for row in text.split("/"))
    return tuple(tuple(map(_card_or_gap, filter(None, row))) for row in rows)


def _card_or_gap(word: str) -> Card | None:
    """Reads one cell of a `Shuffle` or a `Correction`. An ace is a gap, as in a layout."""
    card = None if word == "_" else Card.parse(word)
    return card if card and card.rank != ACE else None
