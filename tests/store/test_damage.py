"""Seeded bits are flipped in a real database."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from random import Random
from uuid import UUID

import pytest

from gaps.app import MemoryStore
from gaps.core import GapsError, Rules
from gaps.formats import write_record
from gaps.i18n import say
from gaps.service._storage.rows import from_row, replayed
from gaps.store import SqliteStore
from gaps.store._files import COLUMNS
from tests.support.positions import greedy_game
from tests.support.tables import Player

GAMES = 12
TRIALS_A_TEST = 30


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    home = tmp_path_factory.mktemp("sound")
    chance = Random(1)
    with closing(SqliteStore(home)) as store, pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "gaps.service._games.history.uuid4", lambda: UUID(int=chance.getrandbits(128))
        )
        player = Player(store)
        player.must("settings", changes={"theme": "dark"})
        for number in range(1, GAMES + 1):
            game = greedy_game(number, Rules(ranks=6))
            game.seek(game.cursor - 2)
            player.start("text", text=write_record(game))
            player.play(*(game.action_at(game.cursor + at) for at in range(number % 3)))
    return (home / "gaps.sqlite3").read_bytes()


def readable_games(path):
    """Those that plain queries give, and that replay."""
    found = set()
    for number in range(1, GAMES + 1):
        with (
            suppress(sqlite3.Error, GapsError, TypeError, ValueError),
            closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db,
        ):
            row = db.execute("SELECT * FROM games WHERE rowid = ?", (number,)).fetchone()
            steps = db.execute("SELECT action FROM actions WHERE game = ?", (number,)).fetchall()
            game = from_row(dict(zip(COLUMNS, row[1:], strict=True)))
            found.add(replayed(game, [str(action) for (action,) in steps])[0].id)
    return found


def flipped(whole, chance):
    damaged = bytearray(whole)
    # Most of a small file is empty, where a flip would show nothing.
    used = [at for at, byte in enumerate(whole) if byte or at % 4096 < 110]
    for at in chance.sample(used, chance.choice([1, 1, 2, 8])):
        damaged[at] ^= 1 << chance.randrange(8)
    return damaged


def ask(player, do, **fields):
    reply = player.ask(do, **fields)
    json.dumps(reply, allow_nan=False)
    assert all(say(each) for each in [*reply["notices"], *filter(None, [reply.get("error")])])
    return reply


@pytest.mark.parametrize("seed", range(4))
def test_flipped_bits_never_raise_and_every_readable_game_is_kept(sound_file, tmp_path, seed):
    chance, noticed = Random(seed), 0
    for trial in range(TRIALS_A_TEST):
        home = tmp_path / str(trial)
        home.mkdir()
        (home / "gaps.sqlite3").write_bytes(flipped(sound_file, chance))
        readable = readable_games(home / "gaps.sqlite3")
        try:
            store = SqliteStore(home)
        except GapsError as refusal:
            assert refusal.code == "database-newer"
            continue
        with closing(store):
            player = Player(store)
            for do in chance.sample(["open", "games", "statistics", "settings"], 4):
                assert "error" not in ask(player, do), (trial, do)
            assert "error" not in ask(player, "new", start={"by": "deal", "number": "1"})
            player.play("JH@1.7")
            exported = ask(player, "export")
        ids = {json.loads(line)["id"] for line in exported["export"]["text"].splitlines()[1:]}
        assert ids >= {*readable, player.view["game"]}, trial
        assert len(ids) > GAMES or exported["notices"], trial
        elsewhere = Player(MemoryStore()).must("import", text=exported["export"]["text"])[
            "imported"
        ]
        assert (elsewhere["count"], elsewhere["faults"]) == (exported["export"]["count"], [])
        noticed += bool(exported["notices"])
    assert noticed > TRIALS_A_TEST // 4


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "sound"),
    [("one-game-damaged", 12), ("column-name-damaged", 12), ("result-damaged", 11)],
)
def test_databases_that_release_1_could_not_open(shared, home, gaps, tmp_path, name, sound):
    home.mkdir()
    shutil.copyfile(shared / f"stores/{name}.sqlite3", home / "gaps.sqlite3")
    status, _, err = gaps("stats", "--export", tmp_path / "games.jsonl")
    assert (status, f"{sound} games were exported" in err, "damaged" in err) == (0, True, True)
    reply = Player(MemoryStore()).must("import", text=(tmp_path / "games.jsonl").read_text())[
        "imported"
    ]
    assert (reply["count"], reply["faults"]) == (sound, [])
    assert gaps("stats", "--games").err == ""


def test_a_damaged_game_in_a_browsers_store_is_set_aside_and_the_rest_stay():
    player = Player(MemoryStore())
    ids = []
    for _ in range(3):
        ids.append(player.deal(1)["view"]["game"])
        player.play("JH@1.7")
    again = Player(MemoryStore())
    again.store.take_in(player.store.changes() | {f"game/{ids[0]}": "{"})
    again.store.take_in({f"actions/{ids[1]}/0": "KH@1.1"})
    reply = again.must("export")
    assert (reply["export"]["count"], reply["notices"]) == (
        1,
        [{"code": "games-set-aside", "count": 2}],
    )
    assert again.store.changes()[f"damaged/actions/{ids[1]}/0"] == "KH@1.1"
