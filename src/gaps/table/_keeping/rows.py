"""Saved games as plain data: a store's rows, a view's backup, and the export.

Whatever comes in is checked first. The export has a header line, then a game a line.
"""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any, Final, NamedTuple, TypedDict

from gaps.core import MAX_ACTIONS, GapsError, NotationError, Rules
from gaps.deals import DealName
from gaps.formats import decode, is_record, load_json
from gaps.table._games.history import OpenGame
from gaps.table._games.kinds import is_listed, kind_named
from gaps.table._games.saved import DamagedGameError, KindKey, Rival, SavedGame, WholeGame
from gaps.table._keeping.port import Row
from gaps.table._keeping.upgrades import upgraded_game
from gaps.table._shapes import Limits, Shapes
from gaps.table.protocol import MAX_IMPORT_BYTES, Count, Cursor, Id, Result, Seconds, Time

_FORMAT: Final = "gaps-games"
_VERSION: Final = 2
_FLAGS: Final = ("counted", "started", "used_undo", "used_coach", "paused", "solved")
_AS_JSON: Final = ("result", "jumps", "branches", "rival", "won_first_round")
_SHAPES: Final = Shapes()


class _Fields(TypedDict):
    id: Id
    kind: KindKey
    name: str
    rules: str
    layout: str
    seed: Annotated[str, Limits({"pattern": "^[0-9]{1,21}$"})]
    created: Time
    updated: Time
    first_round: Annotated[int, Limits({"minimum": 1, "maximum": 10**5})]
    counted: bool
    started: bool
    revision: Count
    cursor: Cursor
    round: Count
    home: Count
    seconds: Seconds
    used_undo: bool
    used_coach: bool
    result: Result | None
    won_first_round: bool | None
    solved: bool
    paused: bool
    jumps: list[list[Cursor]]
    branches: list[str]
    rival: Rival | None


def _saved_game(fields: dict[str, Any]) -> SavedGame:
    """Raises `DamagedGameError`."""
    try:
        if fields.get("name") is None:
            fields = upgraded_game(fields)
        if _SHAPES.misfit(fields, _Fields) is not None or {*map(len, fields["jumps"])} - {2}:
            raise ValueError(fields)
        is_named = fields["name"] or fields["kind"] in ("level", "day", "lesson")
        if is_named and kind_named(DealName.parse(fields["name"])) != fields["kind"]:
            raise ValueError(fields)
        lists = {name: tuple(fields[name]) for name in ("jumps", "branches")}
        rewritten = {"rules": _rewritten(fields["rules"]), "seed": str(int(fields["seed"]))}
        return SavedGame(**{**fields, **lists, **rewritten})
    except (GapsError, KeyError, TypeError, ValueError, OverflowError):
        raise DamagedGameError(fields.get("id")) from None


@lru_cache(maxsize=256)
def _rewritten(rules: str) -> str:
    return str(Rules.parse(rules))


def as_row(game: SavedGame) -> Row:
    fields = vars(game)
    return {
        **fields,
        **{flag: int(fields[flag]) for flag in _FLAGS},
        **{name: None if fields[name] is None else json.dumps(fields[name]) for name in _AS_JSON},
        "listed": int(is_listed(game)),
    }


def from_row(row: Row) -> SavedGame:
    fields = {name: value for name, value in row.items() if name != "listed"}
    fields |= {flag: bool(row[flag]) for flag in _FLAGS if row.get(flag) in (0, 1)}
    try:
        fields |= {
            name: load_json(str(row[name])) for name in _AS_JSON if row.get(name) is not None
        }
    except GapsError:
        raise DamagedGameError(row.get("id")) from None
    return _saved_game(fields)


def replayed(game: SavedGame, actions: Iterable[str]) -> WholeGame:
    """Raises `DamagedGameError` unless every action is legal, in its branches too."""
    opened = OpenGame.restore(game, actions)
    try:
        for line in (*game.branches, game.rival["actions"] if game.rival else ""):
            opened.along(line)
    except GapsError:
        raise DamagedGameError(game.id) from None
    return game, opened.actions


def _whole_game(fields: object) -> WholeGame:
    if not (isinstance(fields, dict) and isinstance(actions := fields.pop("actions", None), str)):
        raise DamagedGameError(None)
    return replayed(_saved_game(fields), actions.split(maxsplit=MAX_ACTIONS))


def write_backup(opened: OpenGame) -> str:
    """It has no id, so that one made at build time can become any new player's first game."""
    actions = " ".join(opened.actions)
    return json.dumps({**vars(opened.saved), "id": "", "actions": actions, "parent": opened.parent})


def read_backup(text: str, game_id: str, now: float, present: OpenGame | None) -> OpenGame:
    """`present` itself, if that is what it holds."""
    if not isinstance(fields := load_json(text), dict):
        raise GapsError("bad-request", word="backup")
    if present and f"{fields.get('revision')} {fields.get('updated')}" == present.saved.stamp:
        return present
    parent, created = fields.pop("parent", None), fields.get("created")
    try:
        opened = OpenGame.restore(*_whole_game(fields | {"id": game_id, "created": created or now}))
    except DamagedGameError:
        raise GapsError("bad-request", word="backup") from None
    opened.parent = str(parent) if parent and created else None
    return opened


class Exported(NamedTuple):
    games: list[WholeGame]
    settings: Mapping[str, object]
    damaged_lines: list[int]


def write_export(games: Iterable[WholeGame], settings: Mapping[str, object]) -> str:
    header = {"format": _FORMAT, "version": _VERSION, "settings": settings}
    lines = [header, *({**vars(game), "actions": " ".join(actions)} for game, actions in games)]
    return "".join(json.dumps(line) + "\n" for line in lines)


def read_export(source: bytes | str) -> Exported:
    text = decode(source, MAX_IMPORT_BYTES)
    if (header := export_header(text)) is None:
        raise NotationError("one-game-file" if is_record(text[:1000]) else "not-an-archive")
    if header.get("version") not in range(1, _VERSION + 1):
        raise NotationError("archive-version")
    numbered = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    games, damaged = [], []
    for number, line in numbered[1:]:
        try:
            games.append(_whole_game(load_json(line)))
        except GapsError:
            damaged.append(number)
    settings = header.get("settings")
    return Exported(games, settings if isinstance(settings, dict) else {}, damaged)


def export_header(text: str) -> Mapping[str, object] | None:
    """`None` if the text is no export."""
    try:
        header = load_json(text.lstrip()[:10_000].splitlines()[0])
    except (GapsError, IndexError):
        return None
    return header if isinstance(header, dict) and header.get("format") == _FORMAT else None
