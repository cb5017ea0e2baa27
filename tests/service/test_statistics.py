import pytest

from gaps.core import GAMES, Rules
from gaps.formats import write_record
from gaps.solver import solve
from tests.support.positions import STUCK, greedy_game, nearly_won, position
from tests.support.tables import codes

SMALL = "gaps ranks=7"


def win(player, seconds=0, before=()):
    player.pick("easy", SMALL)
    line = solve(player.position, nodes=10**7).moves
    for each in before:
        player.hint() if each == "hint" else player.play(line[0], "undo")
    player.play(*line, seconds=seconds)


def test_a_game_counts_from_its_first_move(player):
    player.deal(1)
    assert (player.tally(), player.must("games")["games"]) == (None, [])
    player.play("JH@1.7", "QH@1.8", "seek 0", "JH@1.7")
    assert (player.tally()["played"], player.tally()["lost"]) == (1, 0)


@pytest.mark.parametrize("name", GAMES)
def test_a_win_counts_once_however_often_it_is_undone(sit, name):
    player = sit()
    player.begin(nearly_won(GAMES[name]))
    player.run("finish")
    for step in ("undo", "redo", "undo", "redo"):
        player.play(step)
    again = sit()
    assert again.must("open")["view"]["ending"]["won"]
    assert [again.tally(name)[key] for key in ("played", "won", "won_unaided")] == [1, 1, 1]


def test_wins_with_undo_and_with_the_coach_are_told_apart(player):
    win(player, 30)
    win(player, 20, ["undo"])
    win(player, 10, ["hint"])
    tally = player.tally(SMALL)
    assert [tally[f"won_{how}"] for how in ("unaided", "with_undo", "with_coach")] == [1, 1, 1]
    assert [tally[key] for key in ("best_seconds", "average_seconds", "streak")] == [20, 20, 2]


def test_an_own_layout_is_played_and_won_but_sets_no_record(player):
    win(player, 30)
    player.begin(nearly_won(Rules(ranks=7)))
    player.run("finish", seconds=1)
    keys = ("played", "won", "best_seconds", "average_seconds", "best_streak")
    assert [player.tally(SMALL)[key] for key in keys] == [2, 2, 30, 30, 1]


def test_a_loss_ends_a_streak_and_is_set_beside_the_best(player):
    win(player)
    win(player)
    homes, words = [], []
    for number in (3, 1, 2):
        game = greedy_game(number, Rules(ranks=7))
        player.deal(number, SMALL)
        ending = player.play(*game.actions[: game.actions.index("redeal")], "resign")["view"][
            "ending"
        ]
        homes.append(player.position.home)
        words.append(ending["words"])
    assert [each["count"] for each in words[2]] == [max(homes)]
    win(player)
    assert [player.tally(SMALL)[key] for key in ("lost", "streak", "best_streak")] == [3, 1, 2]


def test_after_a_loss_the_player_may_play_on_outside_the_statistics(player):
    player.begin(position(STUCK, GAMES["montana"]))
    assert player.view["commands"]["play_on"] == {"refusal": {"code": "not-lost"}}
    player.play("redeal", "redeal", "resign")
    before, cells = player.must("statistics")["statistics"], player.position.cells
    player.run("play_on")
    assert (player.position.cells, player.saved["counted"]) == (cells, False)
    player.run("redeal")
    assert (player.position.round, before[0]["lost"]) == (4, 1)
    assert player.must("statistics")["statistics"] == before


def test_a_new_game_never_destroys_an_unfinished_one(player):
    player.deal(1)
    unfinished, cells = player.play("JH@1.7")["view"], player.position.cells
    win(player)
    won, left = player.must("games")["games"]
    assert codes([won["standing"], left["standing"]]) == ["standing-won", "standing-unfinished"]
    assert left["cells"] == [card and str(card) for card in cells]
    assert player.start("again", game=unfinished["game"])["view"]["cursor"] == 0
    assert player.must("open", game=unfinished["game"])["view"] == unfinished


def test_an_imported_win_is_not_the_players_own(player):
    player.start("text", text=write_record(greedy_game(1)))
    assert (player.status, player.tally()) == ("won", None)


def test_past_games_come_in_pages(player):
    for _ in range(23):
        player.begin(nearly_won())
    pages = (player.must("games", offset=offset) for offset in (0, 20))
    assert [(len(page["games"]), page["more"]) for page in pages] == [(20, True), (3, False)]


def test_a_deleted_game_leaves_the_statistics_and_the_table_goes_on(player):
    win(player, 5)
    fastest = player.view["game"]
    win(player, 50)
    assert "view" not in player.must("delete", game=fastest)
    assert (player.tally(SMALL)["won"], player.tally(SMALL)["best_seconds"]) == (1, 50)
    assert player.must("delete", game="all")["view"]["cursor"] == 0
    assert (player.must("statistics")["statistics"], player.must("games")["games"]) == ([], [])


def test_counts_agree_with_the_list(player):
    for number in range(1, 9):
        player.deal(number)
        player.play(*player.position.moves[: number % 2])
    player.pick("puzzle")
    player.play(player.position.moves[0])
    export = player.must("export")["export"]
    assert (
        (export["count"], export["exercises"]) == (len(player.must("games")["games"]), 1) == (4, 1)
    )
    faults = player.must("import", text=export["text"] + "{}\n" * 25)["imported"]["faults"]
    assert faults[-1] == {"code": "import-lines", "count": 25}
