import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from gaps.core import GAMES, Game, Rules, deal
from gaps.service._playing.starting import FIRST_GAME
from gaps.service._views.round_ends import finishing_moves, only_repetitions
from tests.support.positions import STUCK, greedy_game, nearly_won, position, wander
from tests.support.tables import codes
from tools.harness.server import legal_actions


def test_a_restart_of_the_program_brings_back_the_game_and_its_undo_history(sit):
    player, game = sit(), greedy_game(3)
    player.deal(3)
    end = game.actions.index("redeal") + 5
    player.play(*game.actions[:end], f"seek {end - 10}", seconds=12.5)
    again = sit()
    assert again.must("open")["view"] == player.view
    assert (again.view["seconds"], again.position) == (12.5, game.position_at(end - 10))
    again.play("undo")
    assert again.position == game.position_at(end)
    again.run("round_start")
    assert again.position == game.position_at(end - 4)


@pytest.mark.parametrize("more", [[], ["QH@1.8"], ["undo"], ["undo", "3S@1.11"]], ids=str)
def test_steps_whose_reply_was_lost_act_once_even_after_a_restart(sit, tmp_path, more):
    player, twin = sit(), sit(folder=tmp_path / "twin")
    first = player.deal(1)["view"]
    player.play("JH@1.7")
    again = sit()
    again.view = first
    assert "remark" not in again.play("JH@1.7", *more)
    twin.deal(1)
    twin.play("JH@1.7", *more)
    assert (again.view["line"], again.position) == (twin.view["line"], twin.position)
    assert again.saved["branches"] == []


def test_late_steps_never_overwrite_another_windows(sit):
    one, other = sit(), sit()
    one.deal(1)
    other.must("open")
    one.play("JH@1.7", "QH@1.8")
    assert other.play("3S@1.11")["remark"] == {"code": "moves-kept-apart"}
    assert (other.position, other.branches) == (one.position, ["3S@1.11"])


def test_sync_brings_what_another_window_has_done(sit):
    one, other = sit(), sit()
    view = one.deal(1)["view"]
    on = {"game": view["game"], "revision": view["revision"]}
    assert "view" not in other.must("sync", **on)
    one.play("JH@1.7")
    assert other.must("sync", **on)["view"] == one.view


def test_the_notes_that_release_2_left_in_a_browser_are_taken_from_their_cursor(player):
    game = player.deal(1)["view"]["game"]
    player.play("JH@1.7")
    assert (
        player.must("play", game=game, cursor=0, steps=["JH@1.7", "QH@1.8"])["view"]["cursor"] == 2
    )
    assert "remark" in player.must("play", game=game, cursor=0, steps=["3S@1.11"])
    assert (player.view["cursor"], player.branches) == (2, ["3S@1.11"])


def test_release_2s_notes_of_a_first_visit_make_the_game_that_it_showed(player):
    move = str(FIRST_GAME.game(Rules()).start.moves[0])
    view = player.must("play", game="a" * 32, cursor=0, steps=[move])["view"]
    assert (view["name"], view["line"]["actions"]) == ({"code": "pick-easy", "number": 1}, move)


def test_a_view_made_at_build_time_becomes_a_new_players_first_game(sit, tmp_path):
    builder, player = sit(folder=tmp_path / "build"), sit()
    builder.now = 0
    player.view = {**builder.must("open")["view"], "game": "a" * 32}
    player.play(player.position.moves[0])
    assert sit().must("open")["view"]["game"] == "a" * 32
    assert (player.saved["created"], player.tally()["played"]) == (1_800_000_000, 1)


def test_three_programs_on_one_game_lose_no_move(sit):
    players = [sit() for _ in range(3)]
    # With the very same clock, two of them could give different lines one stamp.
    for index, player in enumerate(players):
        player.now += index / 8
    players[0].deal(5, "gaps two-way")

    def hammer(player):
        player.must("open")
        shown = []
        for turn in range(40):
            action = legal_actions(player.view)[turn % len(legal_actions(player.view))]
            shown.append(f"{player.view['line']['actions']} {action}".strip())
            assert player.play(action)["notices"] == []
        return shown

    with ThreadPoolExecutor(3) as pool:
        shown = [line for lines in pool.map(hammer, players) for line in lines]
    (game,) = players[0].exported().values()
    kept = [game["actions"], *game["branches"]]
    assert all(any(each.startswith(line) for each in kept) for line in shown)


def test_an_illegal_step_changes_nothing(player):
    before = player.deal(1)["view"]
    refusal = {"code": "takes-higher", "left": "10H", "card": "JH"}
    assert player.try_steps("3S@1.11", "7D@1.7")["error"] == refusal
    assert player.must("open")["view"] == before


def test_big_numbers_travel_whole(player):
    assert player.deal("1,000,000,000,000,000,000")["view"]["name"]["number"] == str(10**18)
    assert player.start("pysol", number=str(10**20))["view"]["name"]["number"] == str(10**20)
    assert (
        player.ask("new", start={"by": "deal", "number": "1.5"})["error"]["code"]
        == "bad-deal-number"
    )


def test_only_choosing_changes_the_players_rules(player):
    player.must("settings", changes={"rules": "montana"})
    player.pick("random")
    player.play("resign")
    player.run("play_on")
    player.pick("puzzle-1", "blue-moon")
    player.start("text", text="?deal=5&rules=spaces")
    for name in ("next", "daily", "daily-2026-12-25", "easy"):
        assert player.pick(name)["view"]["rules"]["text"] == "montana"
    assert player.ask("settings", changes={"rules": "chess"})["error"]["code"] == "unknown-game"


def test_a_round_with_only_moves_that_break_runs_offers_the_redeal(player):
    said = 0
    for number in range(1, 40):
        game = greedy_game(number, Rules(two_way=True))
        now = game.position_at(game.actions.index("redeal"))
        if now.moves and all(now.is_home(move.card) for move in now.moves):
            said += 1
            assert player.begin(now)["view"]["situation"]["offers"] == ["redeal"]
            assert "confirm" not in player.view["commands"]["redeal"]
    assert said


def test_what_the_page_says_ahead_of_the_table_is_what_the_table_then_says(player):
    player.deal(3, "gaps rounds=2")
    for action in greedy_game(3, Rules(rounds=2)).actions:
        ahead = player.view["ahead"]
        shown = player.play(action)["view"]["situation"]
        assert codes(shown["words"]) == codes(ahead[player.status]["words"])
        assert shown["offers"] == ahead[player.status]["offers"]
    assert player.status == "lost"


def test_finish_is_offered_only_when_moves_that_extend_runs_win():
    assert len(finishing_moves(nearly_won())) == 4
    assert finishing_moves(deal(1)) is None
    # Only one way of giving the 2s their rows works.
    game = Game(position("-- 3S 4S 2H\n-- 3H 4H 2D\n-- 3D 4D 2C\n-- 3C 4C 2S"))
    game.play_all(finishing_moves(game.start))
    assert game.position.status == "won"
    assert finishing_moves(position("2C 4C -- 3C\n2D 3D 4D --\n2H 3H 4H --\n2S 3S 4S --")) is None


def test_only_repetitions_is_said_only_after_a_complete_search():
    two_way, said = Rules(two_way=True, ranks=6), 0
    for number in range(1, 40):
        for now, _ in wander(Game.from_deal(number, two_way), number, 12):
            if only_repetitions(now):
                said += 1
                assert now.status == "playing"
                later = [each for each, _ in wander(Game(now), 1, 30) if each.round == now.round]
                assert all(each.home <= now.home for each in later)
    assert said >= 3
    assert not only_repetitions(deal(1, GAMES["free-parking"]))
    assert not only_repetitions(position(STUCK))


def test_the_table_imports_the_standard_library_only():
    script = (
        "import sys; before = set(sys.modules); import gaps.service;"
        "new = {name.split('.')[0] for name in set(sys.modules) - before};"
        "print(new - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'gaps'}\n"
