"""The full-screen game's keys: its commands, and typing a card's name to find it."""

from gaps.core import RANK_NAMES, Cells
from gaps.i18n import N_

COMMANDS = {
    "new": ("n", N_("New game")),
    "undo": ("u", N_("Undo")),
    "redo": ("y", N_("Redo")),
    "redeal": ("r", N_("Redeal")),
    "own_redeal": ("", N_("Redeal with my own cards")),
    "hint": ("h", N_("Hint")),
    "finish": ("f", N_("Finish")),
    "round_start": ("b", N_("Back to the start of this round")),
    "restart": ("a", N_("Restart this deal")),
    "watch": ("w", N_("Watch the coach play")),
    "step": (".", N_("One move by the coach")),
    "rescue": ("z", N_("Back to the mistake")),
    "study": ("v", N_("Study this game")),
    "next": ("e", N_("Next")),
    "leave": ("", N_("Back to my game")),
    "strategy": ("", N_("Strategy")),
    "days": ("", N_("Deal of the day")),
    "practice": ("", N_("Practise")),
    "resign": ("", N_("Give up")),
    "play_on": ("c", N_("Play on")),
    "pause": ("p", N_("Pause the clock")),
    "statistics": ("i", N_("Statistics")),
    "games": ("g", N_("My games")),
    "settings": ("o", N_("Settings")),
    "language": ("l", N_("Language")),
    "how_to_play": ("?", N_("How to play")),
    "menu": ("m", N_("More")),
    "quit": ("x", N_("Quit")),
}
ON_THE_BAR = ("new", "undo", "redeal", "hint", "menu", "quit")

# On a Greek keyboard, the same keys do the same things.
_LATIN_FOR_GREEK = str.maketrans("νθυρηφβαςζωψπιγολμχε", "nuyrhfbawzvcpigolmxe")

_RANK_KEYS = {
    **{digit: digit for digit in "23456789"},
    **{"1": "10", "t": "10", "τ": "10", "j": "J", "ξ": "J", "q": "Q", ";": "Q", "k": "K", "κ": "K"},
}
# The Latin letters, the Greek ones on the same keys, and the Greek suits. "" is half a name.
_SUIT_KEYS = {
    **{"c": "C", "d": "D", "h": "H", "s": "S", "ψ": "C", "δ": "D", "η": "H", "σ": "S"},
    **{"σπ": "C", "κ": "", "κα": "D", "κο": "H", "μ": "S", "μπ": "S"},
}


def command_for(key: str) -> str | None:
    latin = key.translate(_LATIN_FOR_GREEK)
    return next((name for name, (own, _) in COMMANDS.items() if own and own == latin), None)


class CardFinder:
    """Typing `k` finds the Kings; `7h` finds one card."""

    def __init__(self) -> None:
        self._rank = self._suit_typed = ""

    def clear(self) -> None:
        self._rank = self._suit_typed = ""

    def take(self, key: str) -> bool:
        """Adds a key to what is typed. Returns False if it is no part of a card's name."""
        if key and self._rank and self._suit_typed + key in _SUIT_KEYS:
            self._suit_typed += key
        elif key in _RANK_KEYS:
            self._rank, self._suit_typed = _RANK_KEYS[key], ""
        else:
            return key == "0" and self._rank == "10"
        return True

    def found(self, cells: Cells) -> list[int]:
        """The cells of the cards that match what is typed so far."""
        suit = _SUIT_KEYS.get(self._suit_typed, "")
        return [
            index
            for index, card in enumerate(cells)
            if card and RANK_NAMES[card.rank] == self._rank and suit in ("", card.suit)
        ]
