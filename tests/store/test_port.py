"""What any store must do. A new store joins by one line in `store`."""

import json
from contextlib import closing

import pytest

from gaps.app import MemoryStore
from gaps.service import RESCUED
from gaps.service._games.saved import SavedGame
from gaps.service._storage.rows import as_row
from gaps.store import SqliteStore


@pytest.fixture(params=["sqlite", "memory"])
def store(request, home):
    if request.param == "memory":
        yield MemoryStore()
    else:
        with closing(SqliteStore(home)) as opened:
            yield opened


def row(number, **fields):
    game = SavedGame(f"{number:032x}", "deal", "", "gaps", "any text", "7", 0.0, float(number))
    return {**as_row(game, None), **fields}


def write(store, *rows):
    with store.transaction(writes=True):
        for each in rows:
            store.write_row(each)


def test_a_row_comes_back_as_it_was_written_and_is_not_judged(store):
    odd = row(1, revision=5, rules="no such game", seconds=0.1)
    write(store, row(1, revision=9), odd)
    with store.transaction(writes=False):
        assert store.read_row(odd["id"]) == odd
        assert (store.read_row("missing"), store.read_actions("missing")) == (None, [])


@pytest.mark.parametrize("first", [0, 1, 199, 200, 201, 450])
@pytest.mark.parametrize("count", [0, 1, 300])
def test_actions_are_replaced_from_a_step_on(store, first, count):
    old, new = [f"a{n}" for n in range(450)], [f"b{n}" for n in range(count)]
    one, other = row(1), row(2)
    write(store, one, other)
    with store.transaction(writes=True):
        for each in (one, other):
            store.write_actions(each["id"], 0, old)
        store.write_actions(one["id"], first, new)
        assert store.read_actions(one["id"]) == old[:first] + new
        assert store.read_actions(other["id"]) == old


def test_rows_are_found_by_the_fields_that_the_port_names(store):
    rows = [row(3, listed=1), row(1, listed=1, seed="77"), row(4, started=1), row(2, listed=1)]
    write(store, *rows, rows[0])
    with store.transaction(writes=False):
        assert store.all_rows() == rows
        assert store.listed_rows(0, 9) == [rows[0], rows[3], rows[1]]
        assert store.listed_rows(1, 1) == [rows[3]]
        assert store.rows_with("seed", "7") == [rows[0], rows[2], rows[3]]


def test_values_are_kept_replaced_and_removed(store):
    with store.transaction(writes=True):
        for name, value in (("α", "1"), ("b", "2"), ("α", "τρία"), ("b", None), ("c", None)):
            store.write_value(name, value)
    with store.transaction(writes=False):
        assert [store.read_value(name) for name in "αbc"] == ["τρία", None, None]


def test_a_transaction_that_fails_leaves_nothing(store):
    write(store, row(1))
    with pytest.raises(ZeroDivisionError), store.transaction(writes=True):
        store.write_row(row(1, home=5))
        store.write_row(row(2))
        store.write_actions(row(1)["id"], 0, ["a"])
        store.write_value("name", "value")
        raise ZeroDivisionError
    with store.transaction(writes=False):
        assert store.all_rows() == [row(1)]
        assert (store.read_actions(row(1)["id"]), store.read_value("name")) == ([], None)


def test_setting_a_game_aside_loses_no_other(store):
    write(store, row(1), row(2))
    store.set_aside(row(1)["id"])
    with store.transaction(writes=False):
        rescued = [each for each, _ in json.loads(store.read_value(RESCUED) or "[]")]
        assert store.read_row(row(1)["id"]) is None
        assert row(2) in [*store.all_rows(), *rescued]
    assert store.notices()


def test_a_deleted_game_takes_its_actions_along(store):
    write(store, row(1), row(2))
    with store.transaction(writes=True):
        store.write_actions(row(2)["id"], 0, ["a"] * 300)
        store.delete(row(2)["id"])
        store.write_row(row(2))
        assert (store.read_actions(row(2)["id"]), len(store.all_rows())) == ([], 2)


def test_a_sound_store_has_nothing_to_say(store):
    assert store.notices() == []
