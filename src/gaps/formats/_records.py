"""Reads and writes game records.

Mail and chats quote them, wrap them and join their lines, so a field is found by its name, wherever
it stands.
"""

import re
from dataclasses import replace
from itertools import groupby
from typing import Final

from gaps.core import (
    MAX_ACTIONS,
    MAX_DEAL,
    REDEAL,
    RESIGN,
    Correction,
    Game,
    GapsError,
    Move,
    NotationError,
    Position,
    Rules,
    RulesError,
    Shuffle,
    deal,
    parse_action,
)
from gaps.formats._decoding import read_number
from gaps.formats._layout import read_text, without_comment
from gaps.formats._writing import write_layout

_VERSIONS: Final = ("1", "2", "3")
_MOVES_A_LINE: Final = 10
_HEADER = re.compile(r"gaps[\W_]{1,3}record[\W_]{1,3}v?([0-9]{1,2})(?![0-9])", re.IGNORECASE)
_FIELD = re.compile(r"(rules|(?<!re)deal|seed|round|layout|actions)[ \t]*+:", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r"((?:deal|seed)\s*+:\s*+)#\s?(?=[0-9])", re.IGNORECASE)
_ESCAPED_BREAK = re.compile(r"\\[rn]", re.IGNORECASE)
_QUOTING = re.compile(r'[>`*"“”«»]')
_ROUND = re.compile(r"([1-9][0-9]{0,4})(?:\.0+)?")
# A move, or a line with another action; or, first of all, what is left of one.
_TRACE_OF_ACTION = re.compile(
    r"@\s?[0-9]|redeal:|table:[0-9]|^[ \t]*+(redeal|resign)[ \t.]*+$|\A\s*+(10|[2-9JQK])[CDHS]\b",
    re.IGNORECASE | re.MULTILINE,
)


def is_record(text: str) -> bool:
    """Whether the text is a game record, even one that has lost its first line.

    Read as a layout, that would lose its rules and moves.
    """
    if header := _HEADER.search(text):
        return _FIELD.search(text, header.end()) is not None
    names = {name.lower() for name in _FIELD.findall(text)}
    return "actions" in names and not names.isdisjoint(("layout", "deal"))


def is_numbered_deal(game: Game) -> bool:
    """Whether the game starts with the cards of the deal whose number is its seed."""
    return 1 <= game.seed <= MAX_DEAL and deal(game.seed, game.start.rules) == game.start


def write_record(game: Game) -> str:
    """The game up to its present position, as text that `read_game` reads back."""
    start = game.start
    lines = [f"gaps-record {_version_of(game)}", f"rules: {start.rules}"]
    if start.round > 1:
        lines.append(f"round: {start.round}")
    if is_numbered_deal(game):
        lines.append(f"deal: {game.seed}")
    else:
        lines += [f"seed: {game.seed}", "layout:", write_layout(start)]
    lines.append("actions:")
    for _, group in groupby(game.actions, key=lambda action: isinstance(action, Move)):
        words = list(map(str, group))
        for first in range(0, len(words), _MOVES_A_LINE):
            lines.append(" ".join(words[first : first + _MOVES_A_LINE]))
    return "\n".join(lines)


def _version_of(game: Game) -> int:
    """The lowest version that can hold the game, so that earlier releases read all they can."""
    kinds = set(map(type, game.actions))
    if Correction in kinds:
        return 3
    return 2 if Shuffle in kinds or game.start.round > 1 else 1


def in_round(position: Position, stated: object, error: GapsError) -> Position:
    """The position in the round that a file states; raises `error` if that is no number.

    Other tools rewrite 2 as 2.0 or "2", so those count too.
    """
    if not (number := _ROUND.fullmatch(str(stated).strip())):
        raise error
    position = replace(position, round=int(number[1]))
    if (position.redeals_left or 0) < 0:
        raise RulesError("round-past-limit", round=position.round, count=position.rules.rounds)
    return position


class Record:
    """The fields of a game record, read only as far as they are asked for."""

    def __init__(self, text: str) -> None:
        self._fields = _fields(text)
        if "rules" not in self._fields:
            raise NotationError("record-rules")
        self.rules = Rules.parse(self._fields["rules"])

    def start(self, rules: Rules, suits: str | None) -> tuple[Position, int]:
        """The game's first position under `rules`, and its seed."""
        fields = self._fields
        if ("deal" in fields) == ("layout" in fields) or {"deal", "seed"} <= fields.keys():
            raise NotationError("record-start")
        if "layout" in fields:
            seed = read_number(fields.get("seed", "0"), "bad-seed")
            start = read_text(fields["layout"]).position(rules, suits)
        else:
            seed = read_number(fields["deal"], "bad-deal-number")
            dealt = deal(seed, rules)
            start = Position.from_rows(dealt.rows, rules, suits or dealt.suits)
        stated = fields.get("round", "1").strip()
        return in_round(start, stated, NotationError("record-line", word=f"round: {stated}")), seed

    def actions(self) -> list[str]:
        """The actions as written, without any greeting that follows them."""
        text = self._fields.get("actions", "")
        actions: list[str] = []
        for word in re.finditer(r"[^\s,;]+", text):
            action = word[0].rstrip(".!)")
            if not _is_action(action):
                # A slip stays, so that playing it says what is wrong.
                return actions if _is_afterword(text[word.start() :]) else [*actions, word[0]]
            if len(actions) == MAX_ACTIONS:
                raise NotationError("too-many-actions", most=MAX_ACTIONS)
            actions.append(action)
        return actions


def _is_action(word: str) -> bool:
    try:
        parse_action(word)
    except NotationError:
        return False
    return True


def _is_afterword(text: str) -> bool:
    """Whether it is a greeting or the like, with nothing of the game in it."""
    from difflib import get_close_matches  # Slow to import, and few records need it.

    first = "".join(text.lower().split(maxsplit=1)[:1])[:20]
    is_slip = get_close_matches(first, (REDEAL, RESIGN), cutoff=0.75)
    return not (is_slip or _TRACE_OF_ACTION.search(text))


def _fields(text: str) -> dict[str, str]:
    """Each field's text, which runs on to the next field. What precedes them is a title."""
    if header := _HEADER.search(text):
        if header[1] not in _VERSIONS:
            raise NotationError("record-version", word=header[1])
        text = text[header.end() :]
    if second := _HEADER.search(text):
        raise NotationError("record-line", word=second[0])
    text = _NUMBER_SIGN.sub(r"\1", _QUOTING.sub(" ", _ESCAPED_BREAK.sub("\n", text)))
    # Where lines were joined, nothing shows where a comment ends.
    lines = [
        line if len(_FIELD.findall(line)) > 1 else without_comment(line)
        for line in text.splitlines()
    ]
    _, *parts = _FIELD.split("\n".join(lines))
    fields: dict[str, str] = {}
    for name, value in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        if name in fields:
            raise NotationError("record-line", word=f"{name}:{value}".splitlines()[0])
        if name not in ("layout", "actions"):
            value, _, more = value.strip().partition("\n")
            is_last = len(fields) + 1 == len(parts) // 2
            if name == "rules" and not is_last:
                value += f" {more}"
            elif more and not (is_last and _is_afterword(more)):
                raise NotationError("record-line", word=more.strip().splitlines()[0])
        fields[name] = value
    return fields
