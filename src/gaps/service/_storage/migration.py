"""Brings a whole store up to date, after an earlier release or a rescue has written it."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Final

from gaps.formats import load_json
from gaps.service._games.saved import (
    DamagedGameError,
    SavedGame,
    WholeGame,
    has_cards_set_by_hand,
)
from gaps.service._storage.importing import merge_into
from gaps.service._storage.port import RESCUED, Store
from gaps.service._storage.queries import find_game, recount_totals
from gaps.service._storage.rows import as_row, from_row, replayed
from gaps.service._storage.upgrades import attempts_among

_VERSION: Final = "4"


def is_up_to_date(store: Store) -> bool:
    return store.read_value("version") == _VERSION


def migrate(store: Store) -> None:
    """Rewrites every row in today's form. Call it inside a transaction that writes."""
    games = list(map(from_row, store.all_rows()))
    for game in games:
        by_hand = has_cards_set_by_hand(store.read_actions(game.id))
        store.write_row(as_row(replace(game, by_hand=by_hand), None))
    rescued = _rescued_games(store)
    merge_into(store, rescued)
    _turn_attempts_into_branches(store, games)
    if store.read_value("version") is None:
        _upgrade_settings(store, [*games, *(game for game, _ in rescued)])
    if games or rescued:
        # Whoever has played before knows the table only with its rows lying across.
        store.write_value("setting/tell_of_columns", "true")
    store.write_value(RESCUED, None)
    store.write_value("version", _VERSION)
    recount_totals(store)


def _rescued_games(store: Store) -> list[WholeGame]:
    """The games that were read from a damaged file, and still replay."""
    rescued = []
    for row, actions in load_json(store.read_value(RESCUED) or "[]"):
        with suppress(DamagedGameError):
            rescued.append(replayed(from_row(row), actions))
    return rescued


def _turn_attempts_into_branches(store: Store, games: list[SavedGame]) -> None:
    seeds = {game.seed for game in games if not game.counted}
    candidates = ((game, store.read_actions(game.id)) for game in games if game.seed in seeds)
    for game, (attempt, actions) in attempts_among(candidates):
        is_in_play = attempt.id == store.read_value("current")
        owner = find_game(store, game.id)
        if owner and not is_in_play:
            branches = [" ".join(actions), *(find_game(store, attempt.id) or attempt).branches]
            store.write_row(as_row(owner.amended(branches=branches), None))
            store.delete(attempt.id)


def _upgrade_settings(store: Store, games: list[SavedGame]) -> None:
    """Renames or drops the settings of releases 1 and 2, and their list of recent requests."""
    if store.read_value("setting/large_indexes") == "true":
        store.write_value("setting/size", '"large"')
    for name in ("large_indexes", "show_next_gap", "show_neighbours", "type_to_find"):
        store.write_value(f"setting/{name}", None)
    counted = [game for game in games if game.counted and game.kind != "day"]
    if counted and not store.read_value("setting/rules"):
        last = max(counted, key=lambda game: game.updated)
        store.write_value("setting/rules", json.dumps(last.rules))
    place = 0
    while request := store.read_value(f"ring/{place}"):
        store.write_value(f"request/{request}", None)
        store.write_value(f"ring/{place}", None)
        place += 1
    store.write_value("ring", None)
