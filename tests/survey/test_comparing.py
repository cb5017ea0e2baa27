"""Several games and players on the same deals."""

import csv
import json
import shutil
import subprocess
import sys
from collections import Counter
from functools import partial
from random import Random

import pytest

from gaps import coach
from gaps.core import Game, GapsError, Rules, deal
from gaps.survey import survey
from gaps.survey._comparison import mean_difference, share_difference
from tests.support.docs import ROOT
from tests.support.surveys import one_thread

SMALL = ("--deal", "1-30", "--ranks", 5)


@pytest.fixture(autouse=True)
def quick_workers(monkeypatch):
    monkeypatch.setattr("gaps.survey._local.local_workers", one_thread)


def first_move(position):
    moves = [move for move in position.moves if not position.is_home(move.card)]
    return moves[0] if moves else "redeal"


def test_each_row_is_its_single_survey_and_its_difference_is_paired(gaps, tmp_path):
    both = ("--player", "greedy", "--player", "looks-2", "--game", "gaps", "--game", "montana")
    rows = gaps("survey", *SMALL, *both, "--json", "--csv", tmp_path / "all.csv").lines
    alone = gaps("survey", *SMALL, "--game", "montana", "--player", "looks-2", "--json").lines[0]
    assert [(row["game"][:4], row["player"]) for row in rows] == [
        (g, p) for g in ("gaps", "mont") for p in ("greedy", "looks-2")
    ]
    assert {**alone, "seconds": 0}.items() <= {**rows[3], "seconds": 0}.items()
    assert "difference" not in rows[0]
    assert rows[1]["difference"] == pytest.approx(rows[1]["mean_rounds"] - rows[0]["mean_rounds"])
    assert rows[3]["difference"] == pytest.approx((rows[3]["won"] - rows[0]["won"]) / 30)
    assert all(
        row["difference_low"] < row["difference"] < row["difference_high"] for row in rows[1:]
    )
    with (tmp_path / "all.csv").open() as file:
        assert Counter(row["player"] for row in csv.DictReader(file)) == {
            "greedy": 60,
            "looks-2": 60,
        }


def test_a_comparison_resumes_and_prints_one_table_and_one_chart(gaps, tmp_path, monkeypatch):
    out, games = ("--out", tmp_path / "s.sqlite3"), ("--game", "gaps", "--game", "gaps two-way")
    gaps("survey", *SMALL, *out)
    rows = gaps("survey", *SMALL, *games, *out, "--json").lines
    monkeypatch.setattr("gaps.survey._local.local_workers", None)
    table = gaps("survey", *SMALL, *games, *out, "--plot", tmp_path / "s.png").out
    assert (len(table.splitlines()), "Less the first row" in table) == (4, True)
    assert (tmp_path / "s.png").read_bytes().startswith(b"\x89PNG")
    assert gaps("survey", "--verify", *out, "--json").lines == rows
    assert gaps("survey", *SMALL, "--game", "blue-moon", *out).status == 2


@pytest.mark.parametrize(("name", "rows"), [("survey-2.sqlite3", 1), ("survey-3.sqlite3", 2)])
def test_stored_surveys_give_their_report(gaps, tmp_path, name, rows):
    out = shutil.copy(ROOT / "tests/fixtures" / name, tmp_path)
    assert len(gaps("survey", "--verify", "--out", out, "--json").lines) == rows


@pytest.mark.parametrize("deals", [20, 200])
@pytest.mark.parametrize("chances", [(0.8, 0.02, 0.05), (0.3, 0.3, 0.1), (0.97, 0.0, 0.02)])
def test_the_interval_of_shares_covers_the_truth(deals, chances):
    chance, kinds = Random(1), [("won", "won"), ("won", "lost"), ("lost", "won"), ("lost", "lost")]
    samples = (
        Counter(chance.choices(kinds, [*chances, 1 - sum(chances)], k=deals)) for _ in range(2000)
    )
    covered = sum(
        low <= chances[2] - chances[1] <= high for _, low, high in map(share_difference, samples)
    )
    assert covered / 2000 >= 0.935
    assert deals < 200 or covered / 2000 < 0.99


@pytest.mark.parametrize("deals", [15, 200])
def test_the_interval_of_rounds_covers_the_truth(deals):
    chance, weights = Random(1), [1, 3, 6, 5, 2, 1]
    truth = sum(value * weight for value, weight in enumerate(weights, -2)) / sum(weights)
    samples = (Counter(chance.choices(range(-2, 4), weights, k=deals)) for _ in range(2000))
    covered = sum(low <= truth <= high for _, low, high in map(mean_difference, samples))
    assert 0.935 <= covered / 2000 <= 0.965


def test_unknown_deals_widen_the_interval_both_ways():
    sure = share_difference(Counter({("won", "won"): 90, ("won", "lost"): 10}))
    unsure = share_difference(
        Counter({("won", "won"): 80, ("won", "lost"): 10, ("unknown", "unknown"): 10})
    )
    assert (unsure[0] == sure[0], unsure[1] < sure[1], unsure[2] > sure[2]) == (True, True, True)


def test_a_function_is_a_player_and_resumes_only_when_asked(tmp_path):
    found = survey(range(1, 11), Rules(ranks=5), ["greedy", first_move], out=tmp_path / "s")
    assert [row["player"] for row in found.rows] == ["greedy", "function:first_move"]
    assert ("<svg" in found._repr_html_(), "rounds" in str(found)) == (True, True)
    again = partial(survey, range(1, 11), Rules(ranks=5), out=tmp_path / "s")
    assert again(["greedy", first_move], resume=True) == found

    def changed(position):
        return "resign"

    changed.__name__ = "first_move"
    with pytest.raises(GapsError, match="survey-own-player"):
        again(["greedy", changed])
    greedy, mine = again(["greedy", changed], force=True).rows
    assert (greedy, mine["lost"]) == (found.rows[0], 10)


def test_a_script_needs_no_guard_and_its_lambdas_are_two_players(tmp_path):
    script = (
        "import json; from gaps.survey import survey;"
        "print(json.dumps(survey(range(1, 4), players=[lambda p: 'resign'] * 2).rows))"
    )
    rows = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert [(row["player"][-2:], row["lost"]) for row in rows] == [("a>", 3), ("#2", 3)]


@pytest.mark.parametrize("name", ["greedy", "random", "coach", "looks-2"])
def test_every_players_name_works_in_both_places(name):
    game, model = Game.from_deal(3, Rules(ranks=5)), coach.ModelPlayer.named(name)
    model.play(game, game.seed)
    assert survey(range(3, 4), "gaps ranks=5", name).rows[0]["mean_rounds"] == game.position.round
    assert model.trial(game.start, 1).home == game.start.along(model.moves(game.start))[-1].home


def test_slips_in_a_call_are_explained():
    with pytest.raises(GapsError, match="looks-1 to looks-9"):
        coach.ModelPlayer.named("gredy")
    with pytest.raises(TypeError, match="takes a Game"):
        coach.review(deal(1))
