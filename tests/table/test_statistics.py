import pytest

from gaps.core import GAMES
from gaps.formats import write_record
from tests.support.positions import STUCK, greedy_game, nearly_won, position


def win(player, seconds=0):
    player.begin(nearly_won())
    player.play(*player.view["finish"], seconds=seconds)


def test_a_game_counts_from_its_first_move(player):
    player.must("new", deal="1")
    assert (player.tally(), player.must("games")["games"]) == (None, [])
    player.play("JH@1.7", "QH@1.8")
    player.act("seek", cursor=0)
    player.play("JH@1.7")
    assert (player.tally()["played"], player.tally()["lost"]) == (1, 0)


@pytest.mark.parametrize("name", GAMES)
def test_a_win_counts_once_however_often_it_is_undone(sit, name):
    player = sit()
    player.begin(nearly_won(GAMES[name]))
    player.play(*player.view["finish"])
    for step in ("undo", "redo", "undo", "redo"):
        player.act(step)
    again = sit()
    again.must("open")
    assert again.status == "won"
    assert [again.tally(name)[key] for key in ("played", "won", "won_unaided")] == [1, 1, 1]


def test_wins_with_undo_and_with_the_coach_are_told_apart(player):
    win(player, seconds=30)
    player.begin(nearly_won())
    player.play(player.view["finish"][0])
    player.act("undo")
    player.play(*player.view["finish"], seconds=10)
    player.begin(nearly_won())
    player.about_game("hint")
    player.play(*player.view["finish"], seconds=20)
    tally = player.tally()
    assert [tally[f"won_{how}"] for how in ("unaided", "with_undo", "with_coach")] == [1, 1, 1]
    assert (tally["best_seconds"], tally["average_seconds"], tally["rounds"]) == (10, 20, {"1": 3})


def test_a_loss_ends_a_streak(player):
    win(player)
    win(player)
    player.must("new", deal="1")
    player.play("JH@1.7", "resign")
    win(player)
    assert [player.tally()[key] for key in ("lost", "streak", "best_streak")] == [1, 1, 2]


def test_after_a_loss_the_player_may_play_on_outside_the_statistics(player):
    player.begin(position(STUCK, GAMES["montana"]))
    assert (
        player.ask("copy", game=player.view["game"], unlimited=True)["error"]["code"] == "not-lost"
    )
    player.play("redeal", "redeal", "resign")
    assert (player.status, player.view["redeals_left"]) == ("lost", 0)
    before, cells = player.must("statistics")["statistics"], player.view["cells"]
    player.must("copy", game=player.view["game"], cursor=3, unlimited=True)
    assert (player.view["cells"], player.view["counted"]) == (cells, False)
    player.play("redeal")
    assert player.view["round"] == 4
    assert player.must("statistics")["statistics"] == before
    assert before[0]["lost"] == 1


def test_a_new_game_never_destroys_an_unfinished_one(player):
    player.must("new", deal="1")
    player.play("JH@1.7")
    unfinished = player.view
    win(player)
    listed = [entry["standing"]["code"] for entry in player.must("games")["games"]]
    assert listed == ["standing-won", "standing-unfinished"]
    assert player.must("open", game=unfinished["game"])["view"] == unfinished
    assert player.must("copy", game=unfinished["game"])["view"]["cursor"] == 0
    assert player.must("open", game=unfinished["game"])["view"] == unfinished


def test_an_imported_win_is_not_the_players_own(player):
    player.must("new", text=write_record(greedy_game(1)))
    assert (player.status, player.tally()) == ("won", None)


def test_past_games_come_in_pages(player):
    for _ in range(23):
        player.begin(nearly_won())
    first, second = (player.must("games", offset=offset) for offset in (0, 20))
    assert [(len(page["games"]), page["more"]) for page in (first, second)] == [
        (20, True),
        (3, False),
    ]
