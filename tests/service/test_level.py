"""Play gives a deal that suits the player."""

from collections import Counter

import pytest

from benchmarks.level import career
from gaps.coach import ModelPlayer
from gaps.core import Rules
from gaps.deals import GRADED, RUNGS, listed_position, rungs_of
from gaps.solver import solve
from tests.support.tables import PromptCoach
from tools.deal_lists.scale import rung_of


def play_one(player, wins):
    player.pick("next")
    player.play(*solve(player.position, nodes=10**8).moves if wins else ["resign"])


def test_every_rung_has_deals_and_the_shipped_rungs_are_the_measured_ones():
    rungs = rungs_of(Rules())
    assert min(Counter(rungs[GRADED])[rung] for rung in RUNGS) >= 20
    for series, shipped in rungs.items():
        assert [rung_of(listed_position(series, n, Rules())) for n in (1, 7)] == shipped[:7:6]


def test_the_level_rises_with_wins_and_falls_with_losses_but_not_with_the_coach(player):
    levels = [player.progress()["level"]]
    for wins in (True, True, False, False, False):
        play_one(player, wins)
        levels.append(player.progress()["level"])
    assert levels[0] < levels[1] < levels[2] > levels[3] > levels[5]
    player.pick("next")
    player.hint()
    player.play("resign")
    assert player.tally()["levels"] == levels


def test_it_follows_from_the_games_alone(player, sit, tmp_path):
    for wins in (True, False, True):
        play_one(player, wins)
    other = sit(folder=tmp_path / "other")
    other.must("import", text=player.must("export")["export"]["text"])
    assert other.pick("next")["view"]["name"] == player.pick("next")["view"]["name"]


def test_a_stronger_model_ends_higher_and_no_deal_comes_twice():
    weak, strong = (career(ModelPlayer.named(*m), 30, 1) for m in (("looks-1", 0.4), ("looks-4",)))
    assert weak.level < strong.level
    assert len(set(weak.starts)) == len(set(strong.starts)) == 30


@pytest.mark.parametrize("rules", ["gaps two-way ranks=5", "gaps ranks=7"])
def test_rules_without_a_scale_get_a_winnable_deal_and_are_told_so(sit, rules):
    player = sit(PromptCoach())
    player.must("settings", changes={"rules": rules})
    assert player.pick("next")["remark"] == {"code": "no-scale"}
    first = player.position
    assert (solve(first).verdict, player.progress()["level"]) == ("won", None)
    player.play("resign")
    assert player.run("next")["view"]["rules"]["text"] == rules
    assert player.position != first


def test_asking_on_the_command_line_changes_nothing(player, gaps):
    play_one(player, wins=True)
    before, shown = player.exported(), gaps("show", "--pick", "next").out
    assert player.exported() == before
    assert shown in gaps("play", "--plain", "--pick", "next").out
