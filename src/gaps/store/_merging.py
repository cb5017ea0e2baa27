"""Brings games from elsewhere into a database. Merging the same games twice changes nothing."""

import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from gaps.store._rows import WholeGame, find_game, read_actions, recount, write_game
from gaps.table import SavedGame


def merge(db: sqlite3.Connection, games: Iterable[WholeGame]) -> int:
    """Returns how many games were added or brought up to date."""
    changed = sum(_merge_one(db, game, actions) for game, actions in games)
    if changed:
        recount(db)
    return changed


def _merge_one(db: sqlite3.Connection, game: SavedGame, actions: list[str]) -> bool:
    present = find_game(db, game.id)
    if present is None:
        write_game(db, game, actions)
        return True
    present_actions = read_actions(db, game.id)
    if _progress(game) <= _progress(present):
        return _keep_if_diverged(db, (game, actions), present_actions)
    _keep_if_diverged(db, (present, present_actions), actions)
    # The revision never falls, or a program holding the old game would take it for this one.
    write_game(db, replace(game, revision=max(game.revision, present.revision + 1)), actions)
    return True


def _progress(game: SavedGame) -> tuple[bool, int]:
    return game.result is not None, game.revision


def _keep_if_diverged(db: sqlite3.Connection, loser: WholeGame, winning_actions: list[str]) -> bool:
    """A game played differently in two places is kept twice, and counted once."""
    game, actions = loser
    copy_id = sha256(" ".join([game.id, *actions]).encode()).hexdigest()[:32]
    if winning_actions[: len(actions)] == actions or find_game(db, copy_id):
        return False
    write_game(db, replace(game, id=copy_id, counted=False), actions)
    return True
