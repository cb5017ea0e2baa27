"""Surveys by built-in players, and by functions of the user's."""

import shutil
import sqlite3
import sys
from contextlib import closing
from statistics import mean

import pytest

from gaps.coach import ModelPlayer
from gaps.core import GAMES, VARIATIONS, Correction, Game, Rules
from gaps.survey import survey
from gaps.survey._players import player_named
from gaps.survey._results import _wins
from tests.support.docs import ROOT
from tests.support.positions import nearly_won
from tests.support.surveys import one_thread, stored

SURVEY = ("survey", "--deal", "3-8", "--ranks", 6, "--play", "--json", "--player")
FIRST_MOVE = """
from gaps.coach.players import greedy_action
def choose(position):
    print("thinking")
    return greedy_action(position)
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes mine.py in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setattr("sys.dont_write_bytecode", True)

    def write_module(code):
        sys.modules.pop("mine", None)
        (tmp_path / "mine.py").write_text(code)

    yield write_module
    sys.modules.pop("mine", None)


@pytest.fixture
def here(monkeypatch):
    monkeypatch.setattr("gaps.survey._local.local_workers", one_thread)


@pytest.mark.parametrize("name", ["looks-2", "follows-chains", "works-backwards"])
def test_a_model_plays_as_it_does_in_a_program(gaps, here, name):
    games = [Game.from_deal(number, Rules(ranks=6)) for number in range(3, 9)]
    for game in games:
        ModelPlayer.named(name).play(game, game.seed)
    (summary,) = gaps(*SURVEY, name).lines
    assert summary["mean_rounds"] == pytest.approx(mean(game.position.round for game in games))


def test_a_function_runs_in_worker_processes_and_its_prints_are_no_results(gaps, write, tmp_path):
    write(FIRST_MOVE)
    for name in ("mine:choose", "greedy"):
        assert gaps(*SURVEY, name, "--workers", 1, "--out", name[:4]).lines[0]["won"] == 6
    mine, greedy = ([row["actions"] for row in stored(tmp_path / n)] for n in ("mine", "gree"))
    assert mine == greedy


def test_chance_in_a_function_is_seeded_by_the_deal(gaps, write, here, tmp_path):
    write("import random\ndef f(p): return random.choice(p.moves) if p.moves else 'redeal'")
    for name in "ab":
        gaps(*SURVEY, "mine:f", "--game", "spaces", "--out", name)
    first, second = ([row["actions"] for row in stored(tmp_path / name)] for name in "ab")
    assert first == second != []


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", "deal 3, at action 1: ZeroDivisionError: division by zero (mine.py:2)"),
        ("raise SystemExit", "deal 3, at action 1: SystemExit (mine.py:2)"),
        ("raise ValueError('\\x1b[2J')", "ValueError: \\x1b[2J"),
        ("return 'redeal'", "chose redeal in deal 3, at action 1. Moves remain"),
        ("return '6S@4.9'", "chose 6S@4.9 in deal 3"),
        ("return 'REDEAL:_/_/_/_'", "may not choose the cards"),
        ("return 'table:1:_/_/_/_'", "may not choose the cards"),
        ("return None", "chose None in deal 3"),
        ("return position.moves", "in deal 3"),
        ("while True: pass", "stopped in deal 3: it thought about action 1 for over 1 s"),
    ],
)
def test_a_faulty_function_gets_a_message_with_the_deal(
    gaps, write, here, monkeypatch, body, words
):
    if body.startswith("while"):
        monkeypatch.setattr("gaps.survey._players.SECONDS_AN_ACTION", 0)
    write(f"def choose(position):\n    {body}\n")
    status, out, err = gaps(*SURVEY, "mine:choose")
    assert (status, out, words in err, "\x1b" in err) == (2, "", True, False), err


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("wise", "", "There is no player called “wise”"),
        ("absent:choose", "", "No module named 'absent'"),
        ("mine:other", "", "has no attribute 'other'"),
        ("mine:choose", "choose = 3", "is not a function"),
        ("mine.py:choose", FIRST_MOVE, "name the player as “mine:choose”"),
        ("./mine.py:choose", FIRST_MOVE, "name the player as “mine:choose”"),
        ("players/mine:choose", "", "name the player as “mine:choose”"),
        ("mine:choose", "def choose(:", "SyntaxError"),
        (":", "", "could not be loaded"),
    ],
)
def test_a_player_that_cannot_be_had_is_refused_at_once(gaps, write, tmp_path, name, code, words):
    write(code)
    status, _, err = gaps(*SURVEY, name, "--out", "results")
    assert (status, words in err, (tmp_path / "results").exists()) == (2, True, False), err


@pytest.mark.parametrize("module", ["test", "random", "sys"])
def test_a_file_that_another_module_would_hide_is_refused(gaps, write, tmp_path, module):
    (tmp_path / f"{module}.py").write_text(FIRST_MOVE)
    status, _, err = gaps(*SURVEY, f"{module}:choose")
    assert (status, f"already has a module “{module}”" in err) == (2, True), err


def test_a_game_that_never_ends_is_stopped_and_counts_as_unknown(gaps, write, here, tmp_path):
    write("def choose(position):\n    return position.moves[0]")
    outcome = gaps(*SURVEY, "mine:choose", "--two-way", "--deal", "1-1", "--out", "results")
    assert (outcome.lines[0]["unknown"], "after 5000 actions" in outcome.err) == (1, True)
    assert len(stored(tmp_path / "results")[0]["actions"].split()) == 5000


def test_a_file_goes_on_only_with_the_same_player(gaps, write, here):
    write(FIRST_MOVE)
    first = gaps(*SURVEY, "mine:choose", "--out", "results").lines
    assert gaps(*SURVEY, "mine:choose", "--out", "results", "--resume").lines == first
    for other in ("coach", "random"):
        assert "games of “mine:choose”" in gaps(*SURVEY, other, "--out", "results").err


def test_a_file_goes_on_with_a_mended_function_and_with_more_seconds(gaps, write, here):
    write("def choose(position): pass")
    assert gaps(*SURVEY, "mine:choose", "--out", "results").status == 2
    write(FIRST_MOVE)
    gaps(*SURVEY, "mine:choose", "--out", "results", "--deal", "3-4")
    more = ("--seconds", 60, "--resume")
    assert gaps(*SURVEY, "mine:choose", "--out", "results", *more).lines[0]["won"] == 6


def test_a_stored_win_with_a_corrected_table_is_false():
    start = nearly_won()
    actions = list(map(str, [Correction(1, start.rows), *start.moves]))
    game = Game.from_deal(1)
    game.play_all(actions)
    assert (game.position.status, _wins(1, start.rules, actions)) == ("won", False)


def test_version_2_of_the_file_goes_on(gaps, here, tmp_path):
    out = shutil.copy(ROOT / "tests/fixtures/survey-2.sqlite3", tmp_path)
    outcome = gaps(*SURVEY, "greedy", "--deal", "1-4", "--out", out, "--verify")
    assert (outcome.lines[0]["won"], "4 stored wins" in outcome.err) == (4, True)
    assert gaps(*SURVEY, "random", "--out", out).status == 2


@pytest.mark.parametrize("players", [("mine:choose", "greedy"), ("greedy", "mine:choose")])
def test_only_a_functions_own_rows_start_again(gaps, write, here, tmp_path, players):
    def report():
        rows = gaps("survey", "--verify", "--out", "results", "--json").lines
        return {row["player"]: row for row in rows}

    write(FIRST_MOVE)
    gaps(*SURVEY, players[0], "--player", players[1], "--out", "results")
    before, content = report(), (tmp_path / "results").read_bytes()
    write("def choose(position): return 'resign'")
    mine = (*SURVEY, "mine:choose", "--out", "results")
    status, _, err = gaps(*mine)
    assert (status, "--resume" in err, (tmp_path / "results").read_bytes()) == (2, True, content)
    assert gaps(*SURVEY, "greedy", "--out", "results").status == 0
    assert gaps(*mine, "--resume", "--force").lines[0]["won"] == 6
    assert gaps(*mine, "--force").lines[0]["lost"] == 6
    assert gaps(*SURVEY, "random", "--out", "results", "--force").status == 0
    after = report()
    assert after["greedy"]["seconds"] == before["greedy"]["seconds"]
    assert [after[name]["won"] for name in ("greedy", "mine:choose", "random")] == [6, 0, 6]


def test_a_function_of_release_3_is_resumed(gaps, write, here, tmp_path):
    write(FIRST_MOVE)
    first = gaps(*SURVEY, "mine:choose", "--out", "results").lines
    with closing(sqlite3.connect(tmp_path / "results")) as db, db:
        db.execute("UPDATE player SET name = 'mine:choose 0a1b2c3d'")
    assert gaps(*SURVEY, "mine:choose", "--out", "results", "--resume").lines == first


@pytest.mark.parametrize("game", [*GAMES, *VARIATIONS, "two-way random-gaps"])
def test_the_manuals_example_ends_every_game(game):
    example = (ROOT / "docs/own-player.md").read_text("utf-8").partition("```python\n")[2]
    exec(example.partition("```")[0], names := {})
    for rules, deals in ((game, range(1, 4)), (f"{game} ranks=5", range(1, 41))):
        assert survey(deals, rules, names["choose"]).rows[0]["unknown"] == 0


@pytest.mark.parametrize("player", ["coach", "greedy"])
def test_an_upgrade_that_changes_the_player_ends_a_file(gaps, here, tmp_path, monkeypatch, player):
    command = (*SURVEY, player, "--out", tmp_path / "results")
    assert gaps(*command).lines == gaps(*command).lines
    if player == "coach":
        monkeypatch.setattr("gaps.survey._results.build_name", lambda: "another")
    else:
        monkeypatch.setattr("gaps.survey._work.player_named", lambda *_: player_named("random", 1))
    assert "earlier version" in gaps(*command).err
    (read,) = gaps("survey", "--verify", "--out", tmp_path / "results", "--json").lines
    assert (read["scope"], read["player"], read["won"]) == ("game", player, 6)
    assert gaps(*command, "--force", "--deal", "1-2").status == 0
    assert [row["deal"] for row in stored(tmp_path / "results")] == [1, 2]
