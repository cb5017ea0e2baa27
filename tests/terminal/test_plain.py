import subprocess

import pytest

from gaps.core import Rules, deal
from tests.core.test_corrections import ROWS
from tests.core.test_own_redeals import EXAMPLE, STUCK
from tests.support.positions import greedy_game, nearly_won
from tools.harness.server import GAPS


def typed(gaps, text, *arguments):
    status, out, err = gaps("play", "--plain", *arguments, stdin=text.encode())
    assert (status, err) == (0, "")
    return out


@pytest.fixture(autouse=True)
def without_a_solver(monkeypatch):
    monkeypatch.setattr("gaps.solver.is_available", lambda: False)


def test_a_whole_game_over_a_pipe_counts_in_the_statistics(gaps, home):
    game = greedy_game(1)
    moves = "\r\n".join(map(str, game.actions))
    command = [*GAPS, "play", "--plain", "--deal", "1"]
    ended = subprocess.run(command, input=moves.encode(), capture_output=True, check=True)
    assert f"You won! Rounds: {game.position.round}." in ended.stdout.decode()
    assert [(each["played"], each["won"]) for each in gaps("stats", "--json").lines] == [(1, 1)]


@pytest.mark.parametrize("word", ["jh", "JH@1.7", "J♥", "Jκο", "\ufeffJH"])
def test_a_card_is_typed_in_any_spelling(gaps, word):
    assert "J♥ moved to row 1, column 7" in typed(gaps, word, "--deal", 1)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("KH", "K♥ goes after Q♥"),
        ("3S@1.7", "so it takes J♥"),
        ("redeal", "Moves remain"),
        ("undo", "undo"),
        ("\x1b[2Jdance", "dance"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(gaps, player, line, answer):
    out = typed(gaps, line, "--deal", 1)
    assert (answer in out.splitlines()[-1], "\x1b" in out) == (True, False)
    assert player.must("open")["view"]["cursor"] == 0


def test_quit_ends_at_once_and_the_game_goes_on_next_time(gaps, player):
    typed(gaps, "JH\n3S\nundo\nquit\n6H\n", "--deal", 1)
    assert "Moves: 2" in typed(gaps, "redo\n")
    player.must("open")
    assert list(map(str, player.game.actions)) == ["JH@1.7", "3S@1.11"]


def test_a_choice_asks_for_the_full_move(gaps):
    number = next(n for n in range(1, 99) if [c for _, c in deal(n).gaps].count(1) == 2)
    two = next(move.card for move in deal(number).moves if move.cell.column == 1)
    out = typed(gaps, f"{two}\n", "--deal", number)
    assert out.splitlines()[-1].count(f"{two}@") == 2


def test_greek_words_are_obeyed_and_answered(gaps, tmp_path):
    (tmp_path / "layout").write_text(str(nearly_won(Rules(ranks=5))))
    out = typed(gaps, "5κο ΑΝΑΙΡΕΣΗ finish", tmp_path / "layout", "--lang", "el")
    assert "βγήκε!" in out
    assert gaps("stats", "--json").lines[0]["won_with_undo"] == 1


def test_names_start_deals_and_a_lesson_leads_on(gaps):
    out = typed(gaps, "strategy\nlesson-1\n7C 5S 3D 4H\nnext\nleave\nhard-40\ndays\npuzzle-999\n")
    assert out.count("Easy deal 1") == 2
    for words in ("lesson-5: The end", "Lesson 2", "Hard deal 40", "Par is", "230"):
        assert words in out


def test_a_redeal_by_hand_is_played_or_refused_with_its_cause(gaps, tmp_path):
    (tmp_path / "layout").write_text(STUCK)
    out = typed(gaps, f"{EXAMPLE.replace('5D', '5H')}\n{EXAMPLE}\n", tmp_path / "layout")
    assert ("5♥ is dealt twice" in out, "Round 2" in out) == (True, True)


def test_a_corrected_table_is_played_and_is_no_move(gaps):
    out = typed(gaps, f"table:3:{ROWS}\n4C@1.3\n", "--deal", 1, "--ranks", 4)
    assert "Round 3 · Home: 5 of 12 · Moves: 1" in out


def test_chains_are_listed_and_a_card_that_cannot_move_says_where_it_goes(gaps):
    out = typed(gaps, "chains\n8D\n", "--deal", 1)
    assert "In turn: J♥. Then the gap takes nothing." in out
    assert "8♦ goes after 7♦" in out


def test_rules_given_by_flags_stay_chosen(gaps):
    typed(gaps, "", "--game", "montana")
    assert typed(gaps, "puzzle-1\nnew\n").splitlines()[-7].startswith("Montana")
