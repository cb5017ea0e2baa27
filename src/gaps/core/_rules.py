"""Rules are data: one frozen value, and a row of values for each named game."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Final, Literal, get_args

from gaps.core._cards import SUITS
from gaps.core._errors import RulesError

GapPlacement = Literal["after-run", "random", "last-column"]
FirstDeal = Literal["plain", "column-one"]

MIN_RANKS: Final = 4
MAX_RANKS: Final = 13
MAX_ROUNDS: Final = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The values that make a game. The defaults are the standard game.

    >>> str(Rules(two_way=True, gaps="random"))
    'gaps two-way gaps=random'
    >>> Rules.parse("montana two-way") == GAMES["free-parking"]
    True
    """

    rounds: int | None = None
    """How many rounds there are; `None` is no limit."""
    two_way: bool = False
    """A gap also takes the card below its right neighbour. Implies `early_redeal`."""
    gaps: GapPlacement = "after-run"
    """Where the gaps go at a redeal."""
    early_redeal: bool = False
    """The player may redeal while moves remain."""
    suits: str | None = None
    """The suits of the rows from the top, such as `CHSD`; `None` leaves them free."""
    aces: bool = False
    """Each row shows its ace. Without `suits`, the aces of the first deal fix the rows."""
    hops: bool = True
    """With free suits, a 2 in column 1 may move to another gap in column 1."""
    first_deal: FirstDeal = "plain"
    ranks: int = MAX_RANKS
    """The highest rank, which is also the number of columns."""

    def __post_init__(self) -> None:
        if self.rounds is not None and not 1 <= self.rounds <= MAX_ROUNDS:
            raise RulesError("bad-rounds", most=MAX_ROUNDS)
        if not MIN_RANKS <= self.ranks <= MAX_RANKS:
            raise RulesError("bad-ranks")
        if self.gaps not in get_args(GapPlacement):
            raise RulesError("bad-rule", word=self.gaps)
        if self.first_deal not in get_args(FirstDeal):
            raise RulesError("bad-rule", word=self.first_deal)
        if self.suits is not None:
            check_suits(self.suits)
        if self.two_way:
            object.__setattr__(self, "early_redeal", True)

    def __str__(self) -> str:
        """The nearest named game and what differs from it. `parse` reads this back."""
        return _shortest_spelling(self)

    def changes_from(self, name: str) -> list[str]:
        """The words that turn the named game into these rules."""
        base = GAMES[name]
        changed = [f.name for f in fields(self) if getattr(self, f.name) != getattr(base, f.name)]
        if self.two_way and "early_redeal" in changed:
            changed.remove("early_redeal")
        return [_write_change(field, getattr(self, field)) for field in changed]

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read a game's name followed by changes, such as `montana rounds=5 no-hops`."""
        name, *changes = text.split() or [""]
        known = {**GAMES, **VARIATIONS}
        game = known.get(_OTHER_NAMES.get(name.lower(), name.lower()))
        if game is None:
            raise RulesError("unknown-game", word=name)
        return replace(game, **dict(map(_read_change, changes)))


@lru_cache(maxsize=256)
def _shortest_spelling(rules: Rules) -> str:
    shortest = min(([name, *rules.changes_from(name)] for name in GAMES), key=len)
    return " ".join(shortest)


def check_suits(suits: str) -> None:
    """Raises unless `suits` names each suit just once."""
    if sorted(suits) != sorted(SUITS):
        raise RulesError("bad-suits", word=suits)


_OTHER_NAMES = {"rangoon": "blue-moon", "moonlight": "free-parking"}
_SWITCHES = ("two_way", "early_redeal", "aces", "hops")
_NO_VALUE = {"rounds": "unlimited", "suits": "free"}


def _write_change(field: str, value: object) -> str:
    word = field.replace("_", "-")
    if field in _SWITCHES:
        return word if value else f"no-{word}"
    return f"{word}={_NO_VALUE[field] if value is None else value}"


def _read_change(word: str) -> tuple[str, Any]:
    """The field and the value that a word such as `rounds=5` or `no-hops` sets."""
    key, has_value, value = word.lower().partition("=")
    field = key.replace("-", "_")
    if not has_value:
        if field == "random_gaps":
            return "gaps", "random"
        if field.removeprefix("no_") in _SWITCHES:
            return field.removeprefix("no_"), not field.startswith("no_")
    elif _NO_VALUE.get(field) == value:
        return field, None
    elif field in ("rounds", "ranks") and value.isdecimal() and len(value) < 10:
        return field, int(value)
    elif field == "suits":
        return field, value.upper()
    elif field in ("gaps", "first_deal"):
        return field, value
    raise RulesError("bad-rule", word=word)


GAMES: Final[Mapping[str, Rules]] = MappingProxyType(
    {
        "gaps": Rules(),
        "one-deal": Rules(rounds=1),
        "fixed-suit": Rules(rounds=1, suits="CHSD"),
        "montana": Rules(rounds=3, early_redeal=True),
        "aisleriot": Rules(rounds=3, hops=False),
        "addiction": Rules(rounds=4, gaps="random", early_redeal=True),
        "spaces": Rules(rounds=3, gaps="random", early_redeal=True),
        "station": Rules(rounds=3, gaps="last-column", early_redeal=True),
        "free-parking": Rules(rounds=3, two_way=True),
        "house-of-commons": Rules(rounds=2, early_redeal=True, ranks=10),
        "blue-moon": Rules(rounds=3, early_redeal=True, aces=True),
        "red-moon": Rules(
            rounds=3, early_redeal=True, aces=True, suits="CSHD", first_deal="column-one"
        ),
        "galary": Rules(rounds=3, two_way=True, aces=True, suits="CSHD", first_deal="column-one"),
    }
)

VARIATIONS: Final[Mapping[str, Rules]] = MappingProxyType(
    {"two-way": Rules(two_way=True), "random-gaps": Rules(gaps="random")}
)
"""They can be chosen by name, but are written as the standard game with a change."""
