"""Links: to a deal, by its number, name or layout; and to a whole game, as one number.

That number is a series of choices, lowest first, each the remainder of a division by the count of
its options. An action is chosen from the legal ones, which takes about two bits. The order of
choices, and of `Position.moves`, must never change.
"""

import re
import string
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from typing import Final, NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from gaps.core import (
    MAX_ACTIONS,
    REDEAL,
    RESIGN,
    SUITS,
    Action,
    Card,
    Cells,
    Game,
    GapsError,
    NotationError,
    Position,
    Rules,
    Shuffle,
    deck,
)
from gaps.deals import SERIES, DealName
from gaps.formats._decoding import read_number
from gaps.formats._layout import read_text
from gaps.formats._pysol import pysol_game

MAX_LINK_LENGTH: Final = 12_000

# Chats take other signs for emphasis, or for the end of a sentence.
_DIGITS: Final = string.digits + string.ascii_letters
_CHECKS: Final = 1 << 32
_VERSIONS: Final = range(8)
_FLAG: Final = (False, True)
_SUITS: Final = (None, *map("".join, permutations(SUITS)))
_RULES: Final = {
    "two_way": _FLAG,
    "gaps": ("after-run", "random", "last-column"),
    "early_redeal": _FLAG,
    "suits": _SUITS,
    "aces": _FLAG,
    "hops": _FLAG,
    "first_deal": ("plain", "column-one"),
    "ranks": range(4, 14),
}
_ORIGINS: Final = ("layout", "deal", "pysol", "daily", *SERIES)
_WHOLE_GAME: Final = re.compile(r"[?&]g=([0-9A-Za-z]*)")
_QUERY: Final = re.compile(r"\?([^\s<>\"#]*+)")
_OF_A_DEAL: Final = {"deal", "pysol", "pick", "layout", "rules"}

_Option = TypeVar("_Option")


class Claims(NamedTuple):
    """What a sender says of a game, and no replay can show."""

    seconds: int = 0
    used_undo: bool = False
    used_coach: bool = False


class Link(NamedTuple):
    rules: Rules
    game: Game | None
    """`None` where it leaves the choice of a deal to the player's table."""
    name: str
    """`deal`, `pysol`, `layout`, `puzzle`, a deal's name, or the kind of deal to choose."""
    claims: Claims = Claims()


def find_link(text: str) -> Link | None:
    """The first one in `text`, under any address."""
    if found := _WHOLE_GAME.search(text):
        return _read_whole_game(found[1])
    queries = (dict(parse_qsl(each.rstrip(".,;!?)"), True)) for each in _QUERY.findall(text))
    if not (query := next((each for each in queries if each.keys() & _OF_A_DEAL), None)):
        return None
    rules = Rules.parse(query.get("rules", "gaps"))
    if "layout" in query:
        seed = read_number(query.get("seed", "0"), "bad-seed")
        reading = read_text(query["layout"])
        game = Game(reading.position(rules, reading.suits), seed)
        return Link(rules, game, "puzzle" if query.get("origin") == "puzzle" else "layout")
    for origin in ("pysol", "deal"):
        if origin in query:
            number = read_number(query[origin], f"bad-{origin}-number")
            return Link(rules, _numbered(origin, number, rules), origin)
    if (name := query.get("pick", "random")).replace("-", "").isalpha():
        return Link(rules, None, name)
    return Link(rules, DealName.parse(name).game(rules), name)


def write_deal_link(game: Game, name: str) -> str:
    """`name` is as in a `Link`."""
    if name in ("deal", "pysol"):
        query = {name: str(game.seed)}
    elif name in ("layout", "puzzle"):
        return write_game_link(game.until(0), name)
    else:
        query = {"pick": name}
    return "?" + urlencode({**query, "rules": str(game.start.rules)})


def _numbered(origin: str, number: int, rules: Rules) -> Game:
    if origin in ("deal", "pysol"):
        return (pysol_game if origin == "pysol" else Game.from_deal)(number, rules)
    return DealName(origin, number).game(rules)


class _Writer:
    def __init__(self) -> None:
        self.code, self._weight = 0, 1

    def choice(self, chosen: object, options: Sequence[object]) -> None:
        self.code += self._weight * options.index(chosen)
        self._weight *= len(options)

    def number(self, number: int) -> None:
        """Four bits at a time, each with a fifth that says whether more follow."""
        while number >= 16:
            self.choice(16 + number % 16, range(32))
            number //= 16
        self.choice(number, range(32))

    def cells(self, cells: Cells, cards: list[Card | None]) -> None:
        for card in cells:
            self.choice(card, cards)
            cards.remove(card)


class _Reader:
    def __init__(self, code: int) -> None:
        self.code = code

    def choice(self, options: Sequence[_Option]) -> _Option:
        self.code, index = divmod(self.code, len(options))
        return options[index]

    def number(self) -> int:
        number, weight = 0, 1
        while (part := self.choice(range(32))) >= 16:
            number, weight = number + weight * (part - 16), weight * 16
        return number + weight * part

    def cells(self, count: int, cards: list[Card | None]) -> Cells:
        return tuple(cards.pop(self.choice(range(len(cards)))) for _ in range(count))


def write_game_link(game: Game, name: str, claims: Claims = Claims()) -> str:  # noqa: B008
    """Up to the game's cursor."""
    out, start, actions = _Writer(), game.start, [a for a in game.actions if a != RESIGN]
    out.choice(0, _VERSIONS)
    out.number(start.rules.rounds or 0)
    for field, options in _RULES.items():
        out.choice(getattr(start.rules, field), options)
    if name in ("layout", "puzzle"):
        out.choice("layout", _ORIGINS)
        out.number(game.seed)
        out.number(start.round - 1)
        out.choice(start.suits, _SUITS)
        out.cells(start.cells, _all_cells(start.rules))
    else:
        origin, number = (name, game.seed) if name in _ORIGINS else DealName.parse(name)
        out.choice(origin, _ORIGINS)
        out.number(number)
    is_by_hand = any(isinstance(action, Shuffle) for action in actions)
    for flag in (claims.used_undo, claims.used_coach, game.position.resigned, is_by_hand):
        out.choice(flag, _FLAG)
    out.number(claims.seconds)
    out.number(len(actions))
    for cursor, action in enumerate(actions):
        position = game.position_at(cursor)
        out.choice(
            _BY_HAND if isinstance(action, Shuffle) else action, _legal(position, is_by_hand)
        )
        if isinstance(action, Shuffle):
            out.cells(sum(action.rows, ()), _loose_cells(position))
    code, digits = out.code * _CHECKS + _check(out.code), []
    while code:
        code, digit = divmod(code, len(_DIGITS))
        digits.append(_DIGITS[digit])
    if len(digits) > MAX_LINK_LENGTH:
        raise NotationError("link-too-long", most=MAX_LINK_LENGTH)
    return "?g=" + "".join(digits)


def _read_whole_game(digits: str) -> Link:
    if len(digits) > MAX_LINK_LENGTH:
        raise NotationError("link-too-long", most=MAX_LINK_LENGTH)
    code = 0
    for digit in reversed(digits):
        code = code * len(_DIGITS) + _DIGITS.index(digit)
    code, check = divmod(code, _CHECKS)
    if check != _check(code) or digits.endswith("0"):
        raise NotationError("link-damaged")
    if (reader := _Reader(code)).choice(_VERSIONS):
        raise NotationError("link-newer")
    try:
        link = _read_choices(reader)
    except (GapsError, ValueError, OverflowError, ZeroDivisionError):
        raise NotationError("link-damaged") from None
    if reader.code:
        raise NotationError("link-damaged")
    return link


def _read_choices(reader: _Reader) -> Link:
    rounds = reader.number() or None
    values = {field: reader.choice(options) for field, options in _RULES.items()}
    rules = Rules(rounds=rounds, **values)  # type: ignore[arg-type]
    name, number = reader.choice(_ORIGINS), reader.number()
    if name == "layout":
        first_round, suits, width = reader.number() + 1, reader.choice(_SUITS), rules.ranks
        cells = _all_cells(rules)
        start = Position.from_rows([reader.cells(width, cells) for _ in SUITS], rules, suits)
        if first_round > (rounds or MAX_ACTIONS):
            raise ValueError(first_round)
        game = Game(replace(start, round=first_round), number)
    else:
        game = _numbered(name, number, rules)
        name = name if name in ("deal", "pysol") else str(DealName(name, number))
    used_undo, used_coach, resigned, is_by_hand = (reader.choice(_FLAG) for _ in range(4))
    claims = Claims(min(reader.number(), 10**9), used_undo, used_coach)
    if (count := reader.number()) > MAX_ACTIONS:
        raise ValueError(count)
    for _ in range(count):
        action, position = reader.choice(_legal(game.position, is_by_hand)), game.position
        if action == _BY_HAND:
            loose = _loose_cells(position)
            action = Shuffle(tuple(reader.cells(rules.ranks - run, loose) for run in position.runs))
        game.play(action)
    game.play_all([RESIGN] * resigned)
    return Link(rules, game, name, claims)


_BY_HAND: Final = Shuffle(())


def _legal(position: Position, is_by_hand: bool) -> list[Action]:
    redeals: list[Action] = [REDEAL, _BY_HAND] if is_by_hand else [REDEAL]
    return [*position.moves, *redeals * position.can_redeal]


def _all_cells(rules: Rules) -> list[Card | None]:
    return [card if card.rank > 1 else None for card in deck(rules.ranks)]


def _loose_cells(position: Position) -> list[Card | None]:
    return [card for card in _all_cells(position.rules) if not (card and position.is_home(card))]


def _check(code: int) -> int:
    return crc32(b"gaps" + code.to_bytes((code.bit_length() + 7) // 8, "little"))
