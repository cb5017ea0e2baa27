"""Safe moves, and the study of a game, held to the solver."""

from functools import cache

import pytest

from gaps.core import Game, Rules
from gaps.formats import write_record
from gaps.solver import solve
from tests.solver.short_games import after
from tests.support.positions import greedy_game
from tests.support.tables import PromptCoach, codes

SHORT = Rules(ranks=7)


def reachable(start):
    found, waiting = {start.cells: start}, [start]
    while waiting:
        position = waiting.pop()
        for each in map(position.play, position.moves):
            if found.setdefault(each.cells, each) is each:
                waiting.append(each)
    return list(found.values())


@cache
def thrown_away_games():
    games = (greedy_game(number, SHORT) for number in range(1, 7))
    return [each for each in games if each.position.round > 1 and solve(each.start).moves]


@pytest.fixture
def player(sit):
    return sit(PromptCoach())


def reviewed(player, game):
    player.start("text", text=write_record(game))
    return player.settled("review")


def truth(position):
    return solve(position).verdict


def line_of(actions):
    return " ".join(map(str, actions))


def test_a_review_marks_each_position_truly_and_shows_the_way_to_more_cards(player):
    assert len(thrown_away_games()) >= 3
    for game in thrown_away_games():
        review = reviewed(player, game)
        verdicts = [solve(game.position_at(at)).verdict for at in range(game.cursor + 1)]
        assert review["verdicts"] == verdicts
        assert review["rounds"][0]["turning_point"] == verdicts.index("lost") - 1
        for each in (each for each in review["rounds"] if each["way"]):
            way = Game(game.start, game.seed)
            way.play_all(each["way"].split())
            most = max(end.home for end in reachable(game.position_at(each["cursor"])))
            assert way.position.home == each["words"]["count"] == most


def test_an_early_redeal_can_be_what_threw_the_round_away(player):
    game = Game.from_deal(thrown_away_games()[0].seed, Rules(ranks=7, early_redeal=True))
    game.play("redeal")
    assert reviewed(player, game)["rounds"][0]["turning_point"] == 0
    assert codes(player.advice(line="")["words"]) == ["review-mistake-redeal", "review-better"]


def test_after_a_fatal_move_one_step_goes_back_to_the_last_winnable_position(player):
    game = thrown_away_games()[0]
    player.deal(game.seed, SHORT)
    player.play(*game.actions[: game.actions.index("redeal")], "pause")
    advice = player.advice(aids=["show_outlook"])
    assert (advice["outlook"], advice["offers"]) == ("no", ["redeal", "rescue"])
    player.play(player.advice("rescue")["step"])
    assert (truth(player.position), truth(game.position_at(player.view["cursor"] + 1))) == (
        "won",
        "lost",
    )
    assert not player.view["paused"]


def test_safe_moves_are_true_all_through_a_round_and_count_as_help(player):
    player.must("settings", changes={"show_safe_moves": True})
    signs = set()
    for game in thrown_away_games():
        player.deal(game.seed, SHORT)
        for action in game.actions[: game.actions.index("redeal")]:
            now, marks = player.position, [mark["sign"] for mark in player.advice()["marks"]]
            verdicts = [solve(now.play(move)).verdict for move in now.moves]
            assert [each.replace("easiest", "won") for each in marks] == verdicts * (
                "won" in verdicts
            )
            assert marks.count("easiest") == (verdicts.count("won") > 1)
            signs.update(marks)
            player.play(action)
    assert (signs, player.saved["used_coach"]) == ({"won", "easiest", "lost"}, True)


def test_studying_an_unfinished_game_first_says_that_it_is_help(player):
    on = {"game": player.deal(1)["view"]["game"]}
    assert player.must("study", **on)["confirm"] == {"code": "confirm-study"}
    assert not player.exported()[on["game"]]["used_coach"]
    assert "study" in player.must("study", is_agreed=True, **on)
    assert player.exported()[on["game"]]["used_coach"]


def test_a_mistake_first_asks_and_then_tells(player):
    game = thrown_away_games()[0]
    at = reviewed(player, game)["rounds"][0]["turning_point"]
    now, before = game.position_at(at), game.actions[:at]
    asked = player.advice(line=line_of(before), aids=["show_safe_moves"])
    assert (codes(asked["words"]), asked["marks"], asked["offers"]) == (
        ["mistake-task"],
        [],
        ["tell"],
    )
    told = player.advice("tell", line=line_of(before))
    assert codes(told["words"])[0] == "kind-named"
    assert codes(told["words"])[1].startswith("why-")
    assert (told["marks"][0]["card"], told["marks"][0]["sign"]) == (
        str(game.action_at(at).card),
        "lost",
    )
    for move in now.moves:
        tried = player.advice(line=line_of([*before, move]))
        assert (codes(tried["words"]) == ["mistake-yes"]) == (truth(now.play(move)) == "won")


def test_branches_stay_with_the_game_and_are_no_games(player, sit, tmp_path):
    game = thrown_away_games()[0]
    player.deal(game.seed, SHORT)
    player.play(*game.actions)
    shown, line = (player.must("games"), player.must("statistics")), []
    while step := player.advice("watch", line=line_of(line))["step"]:
        line.append(step)
        player.about_game("study", branch=line_of(line))
    assert (player.must("games"), player.must("statistics")) == shown
    other = sit(folder=tmp_path / "other")
    other.must("import", text=player.must("export")["export"]["text"])
    own, branch = other.must("study", game=player.view["game"])["study"]["lines"]
    assert (own["actions"], branch["actions"]) == (line_of(game.actions), line_of(line))
    assert branch["ending"] == {"code": "standing-won", "round": 1}
    assert after(game.start, line[: branch["fork"]]) == game.position_at(branch["fork"])


def test_turning_points_are_kept_once_and_solved_by_any_safe_move(player, sit, tmp_path):
    for game in thrown_away_games()[:2] * 2:
        reviewed(player, game)
    count = player.progress()["turning_points"]
    assert count >= 2
    player.pick("practice")
    for left in reversed(range(count)):
        assert codes(player.view["situation"]["words"]) == ["mistake-task"]
        now = player.position
        player.play([move for move in now.moves if truth(now.play(move)) == "won"][-1])
        advice = player.advice()
        assert player.progress()["turning_points"] == left + 1, "a question changes nothing"
        player.must(**advice["request"])
        assert (player.progress()["turning_points"], advice["offers"][0]) == (left, "next")
        if left == 1:
            other = sit(folder=tmp_path / "other")
            other.must("import", text=player.must("export")["export"]["text"])
            assert other.progress()["turning_points"] == 1
        player.run("next" if left else "leave")
