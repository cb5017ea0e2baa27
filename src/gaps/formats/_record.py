"""Game records: rules, start and actions. docs/formats.md gives the format."""

import re
from itertools import groupby

from gaps.core import MAX_ACTIONS, MAX_DEAL, Game, Move, NotationError, Rules, deal
from gaps.formats._layout import best_reading
from gaps.formats._numbers import read_number
from gaps.formats._rows import find_rows, without_comment
from gaps.formats._text import write_text

_VERSION = "1"
_HEADER = re.compile(r"gaps[- ]record\s+v?([0-9]+)", re.IGNORECASE)
_FIELD = re.compile(r"([a-z]+)\s*:(.*)", re.IGNORECASE)
_FIELDS = ("rules", "deal", "seed", "layout", "actions")
_MOVES_A_LINE = 10


def is_record(text: str) -> bool:
    return any(_HEADER.fullmatch(line) for line in _lines(text))


def is_numbered_deal(game: Game) -> bool:
    return 1 <= game.seed <= MAX_DEAL and deal(game.seed, game.start.rules) == game.start


def write_record(game: Game) -> str:
    """The game up to its present position, as text that `read_game` reads back."""
    if game.start.round != 1:
        raise NotationError("record-needs-first-round")
    lines = [f"gaps-record {_VERSION}", f"rules: {game.start.rules}"]
    if is_numbered_deal(game):
        lines.append(f"deal: {game.seed}")
    else:
        lines += [f"seed: {game.seed}", "layout:", write_text(game.start)]
    lines.append("actions:")
    for _, group in groupby(game.actions, key=lambda action: isinstance(action, Move)):
        words = list(map(str, group))
        for start in range(0, len(words), _MOVES_A_LINE):
            lines.append(" ".join(words[start : start + _MOVES_A_LINE]))
    return "\n".join(lines)


def record_rules(text: str) -> Rules:
    return Rules.parse(_fields(text)["rules"])


def read_record(text: str, rules: Rules | None, seed: int | None) -> Game:
    fields = _fields(text)
    rules = rules or Rules.parse(fields["rules"])
    if ("deal" in fields) == ("layout" in fields) or {"deal", "seed"} <= fields.keys():
        raise NotationError("record-start")
    if "deal" in fields:
        own_seed = read_number(fields["deal"], "bad-deal-number")
        start = deal(own_seed, rules)
    else:
        own_seed = read_number(fields.get("seed", "0"), "bad-seed")
        start = best_reading(find_rows(fields["layout"])).position(rules, None)
    actions = fields.get("actions", "").replace(",", " ").split()
    if len(actions) > MAX_ACTIONS:
        raise NotationError("too-many-actions", most=MAX_ACTIONS)
    game = Game(start, own_seed if seed is None else seed)
    game.play_all(actions)
    return game


def _lines(text: str) -> list[str]:
    return [without_comment(line).strip() for line in text.splitlines()]


def _fields(text: str) -> dict[str, str]:
    """Each field's text, which runs on to the next field. Lines above the header are a title."""
    lines = iter(_lines(text))
    version = next(header[1] for line in lines if (header := _HEADER.fullmatch(line)))
    if version != _VERSION:
        raise NotationError("record-version", word=version)
    fields: dict[str, list[str]] = {}
    current: list[str] | None = None
    for line in filter(None, lines):
        field = _FIELD.fullmatch(line)
        if field and field[1].lower() in _FIELDS and field[1].lower() not in fields:
            current = fields[field[1].lower()] = [field[2]]
        elif field or current is None or _HEADER.fullmatch(line):
            raise NotationError("record-line", word=line)
        else:
            current.append(line)
    if "rules" not in fields:
        raise NotationError("record-rules")
    return {name: "\n".join(parts) for name, parts in fields.items()}
