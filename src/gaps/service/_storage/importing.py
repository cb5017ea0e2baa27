"""Adds games from elsewhere, an export or a rescued file, to those in a store."""

from collections.abc import Mapping
from dataclasses import replace

from gaps.service._games.history import derived_id
from gaps.service._games.saved import (
    SavedGame,
    WholeGame,
)
from gaps.service._storage.merging import merged
from gaps.service._storage.port import Store
from gaps.service._storage.queries import find_game, recount_totals
from gaps.service._storage.rows import as_row
from gaps.service._storage.settings import (
    read_settings,
    sound_settings,
    write_settings,
)
from gaps.service._storage.upgrades import attempts_among


def import_games(
    store: Store, games: list[WholeGame], settings: Mapping[str, object]
) -> list[SavedGame]:
    """Takes in an export, and returns the games that changed. The player's own settings stay."""
    own = read_settings(store)
    write_settings(store, sound_settings(settings) | own)
    changed = merge_into(store, games)
    if changed:
        recount_totals(store)
    return changed


def merge_into(store: Store, games: list[WholeGame]) -> list[SavedGame]:
    """Stores each game, merged with any copy that is there. Returns those that changed."""
    changed = {}
    for game, actions in _with_attempts_as_branches(games):
        before = find_game(store, game.id)
        if before and not before.has_start_of(game):
            # Only an edited file gives another deal this id, and their moves must not mix.
            game = replace(game, id=derived_id(game.id, [game.rules, game.layout, game.seed]))
            before = find_game(store, game.id)
        if before:
            stored = before, store.read_actions(game.id)
            game, actions = merged(stored, (game, actions))
        else:
            store.write_value(f"deleted/{game.id}", None)
        if game != before:
            store.write_row(as_row(game, actions))
            store.write_actions(game.id, 0, actions)
            changed[game.id] = game
    return list(changed.values())


def _with_attempts_as_branches(games: list[WholeGame]) -> list[WholeGame]:
    """Release 2 exported each earlier attempt as a game. Here it becomes a branch of its game."""
    attempts = {attempt.id: (game, actions) for game, (attempt, actions) in attempts_among(games)}
    branches: dict[str, list[str]] = {}
    for game, actions in attempts.values():
        while game.id in attempts:
            game = attempts[game.id][0]
        branches.setdefault(game.id, []).append(" ".join(actions))
    return [
        (game.amended(branches=branches.get(game.id, ())), actions)
        for game, actions in games
        if game.id not in attempts
    ]
