"""The links that Share makes: `?g=GAME-CARDS`.

GAME packs the rules, the start and every action, with a checksum. An action is a choice among the
legal ones, which takes about two bits. CARDS packs the table that the link opens at, so that the
page can show it before Python has started. The links of version 1 have no CARDS.

The order of the choices, of their options, and of `Position.moves` must never change.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations
from typing import Final, NamedTuple
from zlib import crc32

from gaps.core import (
    MAX_ACTIONS,
    REDEAL,
    RESIGN,
    SUITS,
    Action,
    Card,
    Correction,
    Game,
    GapsError,
    NotationError,
    Position,
    Rules,
    Shuffle,
    deck,
)
from gaps.deals import DealName
from gaps.formats._packing import Packer, Unpacker, from_digits, to_digits
from gaps.formats._pysol import pysol_game

MAX_LINK_LENGTH: Final = 12_000
TAG_LENGTH: Final = 8

_TAG_DIGITS: Final = tuple("0123456789abcdef")
_CHECKS: Final = 1 << 32
_VERSIONS: Final = range(1, 9)
_FLAG: Final = (False, True)
_SUITS: Final = (None, *map("".join, permutations(SUITS)))
_RANKS: Final = range(4, 14)
_ROUNDS: Final = range(1001)
_RULES: Final = {
    "two_way": _FLAG,
    "gaps": ("after-run", "random", "last-column"),
    "early_redeal": _FLAG,
    "suits": _SUITS,
    "aces": _FLAG,
    "hops": _FLAG,
    "first_deal": ("plain", "column-one"),
    "ranks": _RANKS,
}
_ORIGINS: Final = (
    *("layout", "deal", "pysol", "daily", "easy", "medium", "hard"),
    *("puzzle", "lesson", "turning-point", "graded"),
)
_LAID_OUT: Final = ("layout", "cards", "puzzle")
"""The starts that have no number or name, and are given card by card."""
_HAND_LEVELS: Final = range(4)
"""0 if Gaps dealt every card, 1 if the player dealt a redeal, and 2 if they corrected the table.
Each adds its action to the choices, so that a game without it costs no bits for it. 3 is free."""
_REDEAL_BY_HAND: Final = Shuffle(())
_CORRECTION: Final = Correction(0, ())


class Claims(NamedTuple):
    """What a sender says of a game, and no replay can show."""

    seconds: int = 0
    used_undo: bool = False
    used_coach: bool = False
    tag: str = ""
    """How the id of a game under way begins. Its copies on other devices begin so too."""


class Link(NamedTuple):
    """What a link says: a game, or which kind of deal to pick."""

    rules: Rules
    game: Game | None
    """`None` where it leaves the choice of a deal to the game that opens it."""
    name: str
    """`deal`, `pysol`, `layout`, `cards`, `puzzle`, a deal's name, or the kind of deal to pick."""
    claims: Claims | None = None
    """`None` for a link that only names a deal, such as `?deal=7`."""


def numbered_game(origin: str, number: int, rules: Rules) -> Game:
    """The game of a deal number, a PySolFC number, or a number in a series."""
    if origin == "pysol":
        return pysol_game(number, rules)
    if origin == "deal":
        return Game.from_deal(number, rules)
    return DealName(origin, number).game(rules)


def write_game_link(game: Game, name: str, claims: Claims | None = None) -> str:
    """The link to `game` up to its cursor. `name` is as in a `Link`."""
    packer = Packer()
    packer.choice(2, _VERSIONS)
    _pack_start(packer, game, name)
    _pack_play(packer, game, claims or Claims())
    digits = to_digits(packer.code * _CHECKS + _checksum(packer.code))
    if len(digits) > MAX_LINK_LENGTH:
        raise NotationError("link-too-long", most=MAX_LINK_LENGTH)
    return f"?g={digits}-{_opening_cards(game)}"


def read_game_link(digits: str, cards: str) -> Link:
    """Reads GAME, and checks CARDS against it."""
    if len(digits) > MAX_LINK_LENGTH:
        raise NotationError("link-too-long", most=MAX_LINK_LENGTH)
    code, checksum = divmod(from_digits(digits), _CHECKS)
    if checksum != _checksum(code) or digits.endswith("0"):
        raise NotationError("link-damaged")
    unpacker = Unpacker(code)
    version = unpacker.choice(_VERSIONS)
    if version > 2:
        raise NotationError("link-newer")
    try:
        game, name = _unpack_start(unpacker, version)
        claims = _unpack_play(unpacker, version, game)
    except (GapsError, ValueError, OverflowError, ZeroDivisionError) as error:
        is_newer = isinstance(error, GapsError) and error.code == "link-newer"
        raise NotationError("link-newer" if is_newer else "link-damaged") from None
    if unpacker.code or (version > 1 and cards != _opening_cards(game)):
        raise NotationError("link-damaged")
    return Link(game.start.rules, game, name, claims)


def _opening_cards(game: Game) -> str:
    """Writes CARDS, which the page reads in `link-cards.js`.

    A finished game opens as a challenge, so that gives its first cards.
    """
    position = game.start if game.position.is_over else game.position
    rules, packer = position.rules, Packer()
    packer.choice(rules.ranks, _RANKS)
    for flag in (rules.two_way, rules.hops, rules.early_redeal):
        packer.choice(flag, _FLAG)
    packer.choice(position.suits, _SUITS)
    packer.choice(rules.rounds or 0, _ROUNDS)
    packer.choice(min(position.round, _ROUNDS[-1]), _ROUNDS)
    packer.cells(position.cells, _all_cells(rules))
    # This last 1 is the first thing to go from a link that is cut short.
    packer.choice(True, _FLAG)
    return to_digits(packer.code)


def _pack_start(packer: Packer, game: Game, name: str) -> None:
    """Packs the rules, and the deal's name or else its cards."""
    start = game.start
    packer.number(start.rules.rounds or 0)
    for field, options in _RULES.items():
        packer.choice(getattr(start.rules, field), options)
    if name in _LAID_OUT:
        packer.choice("layout", _ORIGINS)
        packer.number(game.seed)
        packer.choice(name, _LAID_OUT)
        packer.number(start.round - 1)
        packer.choice(start.suits, _SUITS)
        packer.cells(start.cells, _all_cells(start.rules))
    else:
        origin, number = (name, game.seed) if name in _ORIGINS else DealName.parse(name)
        packer.choice(origin, _ORIGINS)
        packer.number(number)


def _unpack_start(unpacker: Unpacker, version: int) -> tuple[Game, str]:
    """The game before its first action, and its name."""
    rounds = unpacker.number() or None
    values = {field: unpacker.choice(options) for field, options in _RULES.items()}
    rules = Rules(rounds=rounds, **values)  # type: ignore[arg-type]
    origin, number = unpacker.choice(_ORIGINS), unpacker.number()
    if origin != "layout":
        name = origin if origin in ("deal", "pysol") else str(DealName(origin, number))
        return numbered_game(origin, number, rules), name
    name = unpacker.choice(_LAID_OUT) if version > 1 else "layout"
    first_round = unpacker.number() + 1
    if first_round > (rounds or MAX_ACTIONS):
        raise ValueError(first_round)
    suits = unpacker.choice(_SUITS)
    cards = _all_cells(rules)
    start = Position.from_rows([unpacker.cells(rules.ranks, cards) for _ in SUITS], rules, suits)
    return Game(replace(start, round=first_round), number), name


def _pack_play(packer: Packer, game: Game, claims: Claims) -> None:
    """Packs the sender's claims, and each action as a choice among the legal ones."""
    actions = [action for action in game.actions if action != RESIGN]
    hand_level = _hand_level(actions)
    for flag in (claims.used_undo, claims.used_coach, game.position.resigned):
        packer.choice(flag, _FLAG)
    packer.choice(hand_level, _HAND_LEVELS)
    packer.choice(bool(claims.tag), _FLAG)
    for digit in claims.tag:
        packer.choice(digit, _TAG_DIGITS)
    packer.number(claims.seconds)
    packer.number(len(actions))
    for cursor, action in enumerate(actions):
        position = game.position_at(cursor)
        options = _legal_actions(position, hand_level)
        if isinstance(action, Shuffle):
            packer.choice(_REDEAL_BY_HAND, options)
            packer.cells(sum(action.rows, ()), _loose_cells(position))
        elif isinstance(action, Correction):
            packer.choice(_CORRECTION, options)
            packer.number(action.round - position.round)
            packer.cells(game.position_at(cursor + 1).cells, _all_cells(position.rules))
        else:
            packer.choice(action, options)


def _unpack_play(unpacker: Unpacker, version: int, game: Game) -> Claims:
    """Plays the link's actions in `game`."""
    used_undo, used_coach, has_resigned = (unpacker.choice(_FLAG) for _ in range(3))
    hand_level = unpacker.choice(_HAND_LEVELS if version > 1 else range(2))
    if hand_level > 2:
        raise NotationError("link-newer")
    tag = ""
    if version > 1 and unpacker.choice(_FLAG):
        tag = "".join(unpacker.choice(_TAG_DIGITS) for _ in range(TAG_LENGTH))
    seconds = min(unpacker.number(), 10**9)
    count = unpacker.number()
    if count > MAX_ACTIONS:
        raise ValueError(count)
    for _ in range(count):
        position = game.position
        action = unpacker.choice(_legal_actions(position, hand_level))
        if action == _REDEAL_BY_HAND:
            loose, width = _loose_cells(position), position.rules.ranks
            action = Shuffle(tuple(unpacker.cells(width - run, loose) for run in position.runs))
        elif action == _CORRECTION:
            this_round, cards = position.round + unpacker.number(), _all_cells(position.rules)
            rows = tuple(unpacker.cells(position.rules.ranks, cards) for _ in SUITS)
            action = Correction(this_round, rows)
        game.play(action)
    if has_resigned:
        game.play(RESIGN)
    return Claims(seconds, used_undo, used_coach, tag)


def _hand_level(actions: Iterable[Action]) -> int:
    kinds = set(map(type, actions))
    if Correction in kinds:
        return 2
    return 1 if Shuffle in kinds else 0


def _legal_actions(position: Position, hand_level: int) -> list[Action]:
    actions: list[Action] = list(position.moves)
    if position.can_redeal:
        actions += [REDEAL, _REDEAL_BY_HAND] if hand_level > 0 else [REDEAL]
    if hand_level > 1:
        actions.append(_CORRECTION)
    return actions


def _all_cells(rules: Rules) -> list[Card | None]:
    """Every card in play, and four gaps in place of the aces."""
    return [card if card.rank > 1 else None for card in deck(rules.ranks)]


def _loose_cells(position: Position) -> list[Card | None]:
    """The cards that are not home, and the gaps."""
    return [card for card in _all_cells(position.rules) if not (card and position.is_home(card))]


def _checksum(code: int) -> int:
    return crc32(b"gaps" + code.to_bytes((code.bit_length() + 7) // 8, "little"))
