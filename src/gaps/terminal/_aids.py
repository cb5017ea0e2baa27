"""Which cells to light up for the card in focus, and for a typed search."""

from gaps.core import RANK_NAMES, Card
from gaps.i18n import say
from gaps.table import Data

_SUIT_KEYS = {"c": "C", "d": "D", "h": "H", "s": "S", "σ": "C", "μ": "S"}
# κ is both the King's key and the start of two Greek suits.
_SUITS_AFTER_KAPPA = {"α": "D", "ο": "H"}
_RANK_KEYS = {"1": "10", "t": "10", "τ": "10", "j": "J", "ξ": "J", "q": "Q", "k": "K", "κ": "K"}


def neighbours(view: Data, index: int) -> dict[int, str]:
    """The cards before and after the one at `index`, and the cell that it would go to."""
    cells, width = view["cells"], view["rules"]["ranks"]
    if cells[index] is None:
        return {}
    rank, suit = Card.parse(cells[index])
    marks: dict[int, str] = {}
    if rank == 2:
        node = view["nodes"][0]
        rows = [view["suits"].index(suit)] if view["suits"] else range(4)
        marks |= {row * width: "target" for row in rows if not node["runs"][row]}
    else:
        before = cells.index(RANK_NAMES[rank - 1] + suit)
        marks[before] = "neighbour"
        if (before + 1) % width and before + 1 != index:
            marks[before + 1] = "target"
    if rank < width:
        marks.setdefault(cells.index(RANK_NAMES[rank + 1] + suit), "neighbour")
    return marks


def next_gap(view: Data, index: int) -> str:
    """What the gap left by the playable card at `index` would take."""
    moves = [move for move in view["nodes"][0]["moves"] if move["card"] == view["cells"][index]]
    if not moves:
        return ""
    cards = [
        move["card"] for move in view["nodes"][moves[0]["next"]]["moves"] if move["to"] == index
    ]
    return say({"code": "next-gap-takes" if cards else "next-gap-dead", "cards": cards})


class Finder:
    """Typing `k` finds the Kings; `7h` finds one card."""

    def __init__(self) -> None:
        self.rank = self.suit = ""
        self._after_kappa = False

    def clear(self) -> None:
        self.rank = self.suit = ""
        self._after_kappa = False

    def take(self, key: str) -> bool:
        """False if `key` is no part of a card's name."""
        wants_suit = bool(self.rank) and not self.suit
        suits = _SUITS_AFTER_KAPPA if self._after_kappa else _SUIT_KEYS
        if wants_suit and key in suits:
            self.suit = suits[key]
        elif wants_suit and key == "κ" and not self._after_kappa:
            self._after_kappa = True
        elif key in _RANK_KEYS or key in tuple("23456789"):
            self.clear()
            self.rank = _RANK_KEYS.get(key, key)
        else:
            return key == "0" and self.rank == "10"
        return True

    def found(self, cells: list[str | None]) -> list[int]:
        return [
            index
            for index, card in enumerate(cells)
            if card and card[:-1] == self.rank and self.suit in ("", card[-1])
        ]
