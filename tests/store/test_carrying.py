import json

import pytest

from tests.support.positions import nearly_won


@pytest.fixture
def exported(player, gaps, tmp_path):
    player.must("settings", changes={"rules": "montana", "felt": "blue"})
    player.begin(nearly_won())
    player.run("finish", seconds=9)
    player.deal(1, "montana")
    player.play("JH@1.7", "QH@1.8", "undo")
    assert gaps("stats", "--export", tmp_path / "games.jsonl").status == 0
    return tmp_path / "games.jsonl"


@pytest.fixture
def elsewhere(exported, sit, tmp_path, monkeypatch):
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "elsewhere"))
    return sit(folder=tmp_path / "elsewhere")


def test_importing_twice_changes_nothing(player, exported, elsewhere, gaps):
    assert gaps("stats", "--import", exported).err.startswith("2 games")
    assert gaps("stats", "--import", exported).err.startswith("0 games")
    assert elsewhere.exported() == player.exported()
    assert elsewhere.must("statistics") == player.must("statistics")


def test_settings_come_along_but_overwrite_no_choice(exported, elsewhere, gaps):
    elsewhere.must("settings", changes={"felt": "red"})
    gaps("stats", "--import", exported)
    settings = elsewhere.must("settings")["settings"]
    assert (settings["rules"], settings["felt"]) == ("montana", "red")


def exchange(one, other):
    texts = [each.must("export")["export"]["text"] for each in (one, other)]
    other.must("import", text=texts[0])
    one.must("import", text=texts[1])


def test_a_game_played_differently_on_two_machines_keeps_both_lines(player, elsewhere):
    exchange(player, elsewhere)
    elsewhere.must("open", game=player.view["game"])
    elsewhere.play("3S@1.11")
    player.play("6H@2.11", "3S@1.11")
    exchange(player, elsewhere)
    for each in (player, elsewhere):
        game = each.exported()[player.view["game"]]
        assert (game["actions"], game["branches"]) == ("JH@1.7 6H@2.11 3S@1.11", ["JH@1.7 3S@1.11"])
        assert each.tally("montana")["played"] == 1


def test_progress_wins_over_undoing_and_redoing(player, elsewhere):
    exchange(player, elsewhere)
    elsewhere.must("open", game=player.view["game"])
    player.play("QH@1.8", "3S@1.11")
    for step in ("undo", "redo") * 5:
        elsewhere.play(step)
    exchange(player, elsewhere)
    for each in (player, elsewhere):
        assert (
            each.must("open", game=player.view["game"])["view"]["cursor"],
            len(each.exported()),
        ) == (3, 2)


def test_a_later_clock_and_the_coachs_mark_travel_too(player, elsewhere):
    exchange(player, elsewhere)
    player.play(seconds=70)
    player.hint()
    exchange(player, elsewhere)
    arrived = elsewhere.exported()[player.view["game"]]
    assert (arrived["seconds"], arrived["used_coach"]) == (70, True)


@pytest.mark.parametrize(
    "change",
    [
        {"actions": "KH@1.1"},
        {"cursor": 99},
        {"seconds": float("nan")},
        {"seconds": "1"},
        {"updated": 1e300},
        {"rules": "=cmd()"},
        {"kind": "\x1b[2J"},
        {"kind": "day"},
        {"name": "easy-1"},
        {"branches": ["KH@1.1"]},
        {"jumps": [[1]]},
        {"id": None},
        {"result": {"won": True}},
    ],
    ids=str,
)
def test_a_bad_game_is_named_and_the_sound_ones_arrive(exported, elsewhere, gaps, change):
    *good, last = exported.read_text().splitlines()
    exported.write_text("\n".join([*good, json.dumps({**json.loads(last), **change})]))
    status, _, err = gaps("stats", "--import", exported)
    assert (status, "line 3 is damaged" in err) == (2, True)
    assert [game["rules"] for game in elsewhere.exported().values()] == ["gaps"]


def test_an_export_saved_by_windows_still_imports(exported, elsewhere, gaps):
    exported.write_bytes(exported.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert gaps("stats", "--import", exported).err.startswith("2 games")
