"""A position as the kernels see it, and the way there from `gaps.core` and back.

A cell is `16 * row + column` and a piece is `16 * suit + rank`. The four gaps are pieces of
rank 0, so a move swaps two pieces. Left of each row stands its ace, or `ANY_ACE` where suits
are free, and right of it a `WALL`. A short game is shifted up and to the right, so that its
top card is a King and its last column is 13.
"""

from functools import cache
from hashlib import shake_128
from typing import Final, NamedTuple, TypeAlias

from gaps.core import SUITS, Card, Cell, Move, Position
from gaps.solver._machine.block import Block, RecordView, Region, Struct

GAP: Final = 0
KING: Final = 13
ANY_ACE: Final = 14
WALL: Final = 15
LAST_COLUMN: Final = 13
EACH_ROW: Final = 0x0001_0001_0001_0001
"""In a 64-bit set of cells, column 0. In a set of cards, rank 0."""

# The status of any search. Each kind has its own ways to end without a win.
SEARCHING: Final = 0
WON: Final = 1

BOARD: Final = Struct(pieces=("B", 64), cells=("B", 64))
RULES: Final = Struct(first_column="q", free_suits="?", hops="?", two_way="?")
ZOBRIST: Final = Struct(keys=("q", 64, 64, 2))
"""Two words for each card in each cell. They stand at the start of every block."""

Line: TypeAlias = list[tuple[int, int]]
"""A line of play: each card's piece, and the cell that it goes to."""


class Problem(NamedTuple):
    """A position and its rules, in the kernels' numbers."""

    pieces: bytes
    """The piece in each cell."""
    cells: bytes
    """The cell of each piece."""
    first_column: int
    """The 2s have the rank `first_column + 1`."""
    free_suits: bool
    hops: bool
    two_way: bool
    turn: int = 0
    """Above 0, it shares its transpositions with searches from other starts, each with its own."""

    @property
    def board(self) -> bytes:
        return self.pieces + self.cells

    @property
    def missing_links(self) -> int:
        """How many cards above the 2s do not stand right of the card below them."""
        ranks = range(self.first_column + 2, KING + 1)
        cards = [suit + rank for suit in range(0, 64, 16) for rank in ranks]
        return sum(self.cells[card] != self.cells[card - 1] + 1 for card in cards)

    def after(self, line: Line) -> "Problem":
        """The problem once the moves of `line` are made."""
        pieces, cells = bytearray(self.pieces), bytearray(self.cells)
        for card, target in line:
            gap, source = pieces[target], cells[card]
            pieces[source], cells[gap], pieces[target], cells[card] = gap, source, card, target
        return self._replace(pieces=bytes(pieces), cells=bytes(cells))

    def write_rules(self, state: RecordView) -> None:
        """Copies the rules into the field `rules` of a search's record."""
        state.part("rules").set(**{name: getattr(self, name) for name in RULES.fields})


def encode(position: Position) -> Problem:
    rules, shift = position.rules, KING - position.rules.ranks
    pieces, cells = bytearray([WALL] * 64), bytearray(64)
    gaps = iter(range(0, 64, 16))
    for row, cards in enumerate(position.rows):
        ace = _piece(Card(1, position.suits[row]), shift) if position.suits else ANY_ACE
        row_pieces = [ace, *(_piece(card, shift) if card else next(gaps) for card in cards)]
        for cell, piece in enumerate(row_pieces, 16 * row + shift):
            pieces[cell], cells[piece] = piece, cell
    free_suits = position.suits is None
    hops = free_suits and rules.hops
    return Problem(bytes(pieces), bytes(cells), shift + 1, free_suits, hops, rules.two_way)


def encode_move(position: Position, move: Move) -> tuple[int, int]:
    shift = KING - position.rules.ranks
    return _piece(move.card, shift), 16 * (move.cell.row - 1) + move.cell.column + shift


def decode_move(position: Position, piece: int, cell: int) -> Move:
    shift = KING - position.rules.ranks
    card = Card(piece % 16 - shift, SUITS[piece // 16])
    return Move(card, Cell(cell // 16 + 1, cell % 16 - shift))


def room_in(block: Block, size: int) -> Region:
    """Put the keys in a new block, and return the rest of it."""
    room = Region(block, 0, size)
    room.copy_in(ZOBRIST, zobrist_keys())
    return room


@cache
def zobrist_keys() -> bytes:
    """A random key for each card in each cell. They are the same on every machine."""
    return shake_128(b"gaps/zobrist").digest(ZOBRIST.size)


def first_key(kind_of_search: str, problem: Problem) -> bytes:
    """The key of a search's start.

    Searches with different first keys can share their transpositions, and never meet.
    """
    return shake_128(f"{kind_of_search}{problem.turn or ''}".encode()).digest(16)


def key_of_cards(problem: Problem) -> bytes:
    """A first key made from the cards, by which searches from different starts do meet."""
    key, keys = 0, zobrist_keys()
    for cell, piece in enumerate(problem.pieces):
        if problem.first_column < piece & 15 <= KING:
            at = 16 * (64 * piece + cell)
            key ^= int.from_bytes(keys[at : at + 16])
    return key.to_bytes(16)


def _piece(card: Card, shift: int) -> int:
    return 16 * SUITS.index(card.suit) + card.rank + shift
