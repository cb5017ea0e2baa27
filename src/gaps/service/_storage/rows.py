"""Saved games as plain data: a store's rows, and a view's backup. All that comes in is checked."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, Final, get_type_hints
from zlib import crc32

from gaps.core import MAX_ACTIONS, GapsError, Rules
from gaps.deals import DealName
from gaps.formats import load_json
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import is_listed, kind_named
from gaps.service._games.saved import (
    DamagedGameError,
    KindKey,
    SavedGame,
    WholeGame,
    has_cards_set_by_hand,
)
from gaps.service._schema import Schemas
from gaps.service._storage.port import Row
from gaps.service._storage.previews import Preview
from gaps.service._storage.upgrades import from_release_2, from_release_3

_FIELD_TYPES: Final = get_type_hints(SavedGame)
_FLAGS: Final = tuple(name for name, kind in _FIELD_TYPES.items() if kind is bool)
_AS_JSON: Final = (
    *(name for name, kind in _FIELD_TYPES.items() if kind not in (str, int, float, bool, KindKey)),
    "rival",  # Release 3 had this in place of `rivals`.
)
_DERIVED_COLUMNS: Final = ("listed", "checksum", "preview")
"""What a row holds besides the game's own fields."""
_SCHEMAS: Final = Schemas()


def _saved_game(fields: dict[str, Any]) -> SavedGame:
    """Checks the fields of any release, and makes a game of them. Raises `DamagedGameError`."""
    try:
        if fields.get("name") is None:
            fields = from_release_2(fields)
        if fields.get("first_move_day") is None:
            fields = from_release_3(fields)
        if _SCHEMAS.misfit(fields, SavedGame) is not None or {*map(len, fields["jumps"])} - {2}:
            raise ValueError(fields)
        is_named = fields["name"] or fields["kind"] in ("level", "day", "lesson")
        if is_named and kind_named(DealName.parse(fields["name"])) != fields["kind"]:
            raise ValueError(fields)
        lists = {name: tuple(fields[name]) for name in ("jumps", "rivals", "mistakes")}
        lists["branches"] = tuple(sorted(fields["branches"]))
        rewritten = {"rules": _rewritten(fields["rules"]), "seed": str(int(fields["seed"]))}
        return SavedGame(**{**fields, **lists, **rewritten})
    except (GapsError, KeyError, TypeError, ValueError, OverflowError):
        raise DamagedGameError(fields.get("id")) from None


@lru_cache(maxsize=256)
def _rewritten(rules: str) -> str:
    """The rules in their standard spelling."""
    return str(Rules.parse(rules))


def as_row(game: SavedGame, actions: list[str] | None, preview: Preview | None = None) -> Row:
    """A game as a store's row.

    `actions` are those that it is known to replay with. Without them the row has no checksum.
    """
    fields = vars(game)
    return {
        **fields,
        **{flag: int(fields[flag]) for flag in _FLAGS},
        **{
            name: None if value is None else json.dumps(value)
            for name, value in fields.items()
            if name in _AS_JSON
        },
        "checksum": None if actions is None else checksum(game, actions),
        "preview": preview.as_text() if preview else None,
        "listed": int(is_listed(game)),
    }


def checksum(game: SavedGame, actions: list[str]) -> int:
    """A checksum of all that a replay would check. While a row's holds, it needs no replay."""
    start = [game.rules, game.layout, game.seed, str(game.first_round), str(game.cursor)]
    lines = [" ".join(actions), *game.branches, *(rival["actions"] for rival in game.rivals)]
    return crc32("\n".join([*start, *lines]).encode(errors="replace"))


def from_row(row: Row) -> SavedGame:
    """Reads a store's row. Raises `DamagedGameError`."""
    fields = {name: value for name, value in row.items() if name not in _DERIVED_COLUMNS}
    fields |= {flag: bool(row[flag]) for flag in _FLAGS if row.get(flag) in (0, 1)}
    try:
        fields |= {
            name: load_json(str(row[name])) for name in _AS_JSON if row.get(name) is not None
        }
    except GapsError:
        raise DamagedGameError(row.get("id")) from None
    return _saved_game(fields)


def replayed(game: SavedGame, actions: Iterable[str]) -> WholeGame:
    """Checks a game by playing it, its branches and its rivals' games.

    Raises `DamagedGameError` unless every action is legal.
    """
    opened = OpenGame.restore(game, actions)
    try:
        for line in (*game.branches, *(rival["actions"] for rival in game.rivals)):
            opened.along(line)
    except GapsError:
        raise DamagedGameError(game.id) from None
    return replace(game, by_hand=has_cards_set_by_hand(opened.actions)), opened.actions


def whole_game(fields: object) -> WholeGame:
    """A game and its actions, from the JSON of an export or a backup. It is not replayed."""
    if not (isinstance(fields, dict) and isinstance(actions := fields.pop("actions", None), str)):
        raise DamagedGameError(None)
    return _saved_game(fields), actions.split(maxsplit=MAX_ACTIONS)


def write_backup(opened: OpenGame) -> str:
    """All that a front end needs to hand the game in again, as it stands.

    It has no id, so that one made at build time can become any new player's first game. It leaves
    out the branches that are stored already, which may be far longer than the game.
    """
    stored = set(opened.stored_branches)
    return json.dumps(
        {
            **vars(opened.saved),
            "id": "",
            "branches": [branch for branch in opened.saved.branches if branch not in stored],
            "actions": " ".join(opened.actions),
            "parent": opened.parent,
        }
    )


def read_backup(text: str, game_id: str, now: float, present: OpenGame | None) -> OpenGame:
    """The game that a view's backup holds. If that is `present`, it is not replayed."""
    if not isinstance(fields := load_json(text), dict):
        raise GapsError("bad-request", word="backup")
    if present and f"{fields.get('revision')} {fields.get('updated')}" == present.saved.stamp:
        return present
    parent, created = fields.pop("parent", None), fields.get("created")
    try:
        whole = whole_game(fields | {"id": game_id, "created": created or now})
        opened = OpenGame.restore(*replayed(*whole))
    except DamagedGameError:
        raise GapsError("bad-request", word="backup") from None
    opened.parent = str(parent) if parent and created else None
    return opened
