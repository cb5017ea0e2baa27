"""Kills the server at random moments during play, and checks that nothing was lost."""

import http.client
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Timer

from gaps.service._storage.library import Library
from gaps.store import SqliteStore
from tools.harness.server import GAPS_WITHOUT_SOLVER, Client, Server, legal_actions


def crash_trial(home: Path, kills: int, seed: int) -> int:
    """Plays and kills so many times. Returns the confirmed actions, and raises if one is lost."""
    chance = Random(seed)
    confirmed: dict[str, list[str]] = {}
    for _ in range(kills):
        with (
            Server(home, command=GAPS_WITHOUT_SOLVER) as server,
            closing(Client(server.address)) as client,
        ):
            view = client.ask("open")["view"]
            killer = Timer(chance.uniform(0, 0.25), server.process.kill)
            killer.start()
            try:
                while True:
                    if not (actions := legal_actions(view)):
                        view = client.deal(chance.randint(1, 10**6))
                        continue
                    action = chance.choice(actions)
                    view = client.play(view, action)["view"]
                    confirmed.setdefault(view["game"], []).append(action)
            except (OSError, http.client.HTTPException):
                killer.join()
        _check(home, confirmed)
    return sum(map(len, confirmed.values()))


def _check(home: Path, confirmed: dict[str, list[str]]) -> None:
    with closing(SqliteStore(home)) as store:
        library = Library(store)
        stored = {whole[0].id: whole for whole in library.sound_games(library.all_ids())}
        if store.notices() or not confirmed.keys() <= stored.keys():
            raise AssertionError(f"a game is gone: {store.notices()}")
        if sum(game.started for game, _ in stored.values()) != sum(
            tally.played for tally in Library(store).totals().tallies.values()
        ):
            raise AssertionError("the statistics disagree with the games")
    for game_id, (game, actions) in stored.items():
        expected = confirmed.get(game_id, [])
        # One more action may have been saved in the instant before its confirmation.
        if actions[: len(expected)] != expected or len(actions) > len(expected) + 1:
            raise AssertionError(f"game {game_id} lost or doubled an action")
        if game.cursor != len(actions):
            raise AssertionError(f"game {game_id} was half saved")
        confirmed[game_id] = actions
    with closing(sqlite3.connect(home / "gaps.sqlite3")) as db:
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise AssertionError("the database is damaged")
