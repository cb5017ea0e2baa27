"""A player with real cards: their own redeals, and catching up."""

import pytest

from gaps.app import MemoryStore
from gaps.coach import ModelPlayer, moves_between
from gaps.core import Correction, Game, Rules, deal
from gaps.formats import write_game_link, write_layout
from tests.support.positions import ALL_RULES, greedy_game, nearly_won, wander
from tests.support.tables import Player, PromptCoach, codes


def names(position):
    return [card and str(card) for card in position.cells]


def sit_with_cards(player, start):
    assert player.start("cards", text=write_layout(start), rules=str(start.rules))["view"][
        "has_real_cards"
    ]


@pytest.mark.parametrize("rules", [each for each in ALL_RULES if each.rounds != 1], ids=str)
def test_a_whole_game_follows_the_real_table(player, rules):
    real = greedy_game(2, rules)
    sit_with_cards(player, real.start)
    for cursor, action in enumerate(real.actions, 1):
        if action == "redeal":
            kept, cards, places = player.view["gathering"].values()
            dealt = names(real.position_at(cursor))
            assert all(card == kept[at] for at, card in enumerate(dealt) if at not in places)
            assert sorted(filter(None, (dealt[at] for at in places))) == sorted(
                c for c in cards if c[0] != "A"
            )
            action = player.about_game("redeal", cells=dealt)["step"]
        player.play(action)
    assert player.position == player.game.position == real.position
    assert len(player.exported()) == 1


@pytest.mark.parametrize("rules", [Rules(), Rules(two_way=True)], ids=str)
@pytest.mark.parametrize("number", range(1, 6))
def test_catching_up_finds_the_moves(player, rules, number):
    start = deal(number, rules)
    there = start.along(ModelPlayer.named("looks-1").moves(start)[:10])[-1]
    sit_with_cards(player, start)
    reply = player.must("catch-up", game=player.view["game"], cells=names(there))
    assert (reply["remark"]["code"], player.position, len(player.exported())) == (
        "caught-up",
        there,
        1,
    )


def test_the_moves_of_most_whole_rounds_are_found():
    found = 0
    for number in range(1, 21):
        game = Game.from_deal(number)
        end = next(before for before, action in wander(game, number, 999) if action == "redeal")
        if (moves := moves_between(game.start, end.cells)) is not None:
            assert game.start.along(moves)[-1] == end
            found += 1
    assert found >= 17


def correct(player, table, **fields):
    return player.ask("catch-up", game=player.view["game"], cells=names(table), **fields)


def test_a_position_of_the_game_is_gone_back_or_forward_to(player):
    game = greedy_game(1)
    sit_with_cards(player, game.start)
    player.play(*game.actions[:5])
    for cursor, code in ((2, "caught-up-back"), (4, "caught-up-forward"), (4, "caught-up")):
        assert correct(player, game.position_at(cursor))["remark"]["code"] == code
        assert (player.view["cursor"], len(player.view["line"]["actions"].split())) == (cursor, 5)


@pytest.mark.parametrize(("limit", "offered"), [(None, [2, 3, 4, 5]), (3, [2, 3])])
def test_otherwise_the_round_is_asked_for_and_the_table_is_an_action(player, limit, offered):
    sit_with_cards(player, deal(1, Rules(rounds=limit, early_redeal=True)))
    player.play("redeal")
    before, was = player.exported(), player.position
    assert correct(player, deal(2))["rounds"] == offered
    assert correct(player, deal(2), round=1)["error"]["code"] == "table-round-past"
    assert player.exported() == before
    assert correct(player, deal(2), round=3)["remark"] == {"code": "caught-up-set", "round": 3}
    assert (player.position.cells, player.position.round) == (deal(2).cells, 3)
    assert (list(player.exported()), player.tally(str(was.rules))["played"]) == (list(before), 1)
    player.play("undo")
    assert player.position == was


ONE_DEAL = Rules(rounds=1)


def end_a_game(player, is_won):
    game = greedy_game(1, ONE_DEAL)
    if is_won:
        game = Game(nearly_won(ONE_DEAL))
        game.play_all(game.start.moves)
    sit_with_cards(player, game.start)
    player.play(*game.actions)
    assert (player.view["is_finished"], player.tally("one-deal")["won"]) == (True, is_won)
    return game


@pytest.mark.parametrize("is_won", [False, True])
@pytest.mark.parametrize("goes_back", [False, True])
def test_a_correction_undoes_an_ending_for_good(player, is_won, goes_back):
    game = end_a_game(player, is_won)
    older, other = player.must("export")["export"]["text"], Player(MemoryStore())
    table = game.position_at(1) if goes_back else deal(2)
    assert correct(player, table)["view"]["is_finished"] is False
    other.must("import", text=older)
    other.must("import", text=player.must("export")["export"]["text"])
    assert player.must("import", text=older)["imported"]["count"] == 0
    assert player.exported() == other.exported()
    (saved,) = other.exported().values()
    assert (saved["won_first_round"], saved["used_undo"]) == (None, goes_back)
    for each in (player, other):
        each.must("open", game=saved["id"])
        tally = each.tally("one-deal")
        assert (tally["played"], tally["won"], tally["lost"]) == (1, 0, 0)
        assert each.position.cells == table.cells


def test_an_ending_stays_if_the_table_was_right_or_the_correction_is_refused(player):
    game = end_a_game(player, is_won=False)
    before = player.exported()
    assert correct(player, game.position)["remark"] == {"code": "caught-up", "count": 0}
    assert correct(player, deal(2), round=2)["error"]["code"] == "table-round-limit"
    assert player.exported() == before


def test_giving_up_and_the_ending_of_a_game_on_the_screen_are_not_undone(player):
    sit_with_cards(player, deal(1))
    player.play("resign")
    assert correct(player, deal(2), round=1)["error"]["code"] == "game-over"
    player.deal(1, ONE_DEAL)
    player.play(*greedy_game(1, ONE_DEAL).actions)
    assert correct(player, deal(2))["error"]["code"] == "game-over"


def test_the_review_starts_afresh_and_blames_no_correction():
    player, start = Player(MemoryStore(), PromptCoach()), nearly_won(Rules(ranks=5))
    first, *others = start.moves
    sit_with_cards(player, start)
    player.play(first, Correction(1, start.rows), Correction(3, start.rows), first, *others)
    rounds = player.settled("review")["rounds"]
    assert [(each["round"], each["cursor"], each["turning_point"]) for each in rounds] == [
        (1, 0, None),
        (1, 2, None),
        (3, 3, None),
    ]
    assert codes(each["words"] for each in rounds) == [*["review-corrected"] * 2, "review-won"]
    line = player.about_game("study")["lines"][0]
    assert len(line["deals"]) == 3
    assert codes(player.advice(line=line["actions"])["words"]) == ["review-won", "only-moves"]


@pytest.mark.parametrize("pick", ["puzzle-1", "lesson-1", "lesson-2", "easy-1", "daily"])
def test_a_win_by_a_correction_earns_nothing(player, pick):
    player.pick(pick)
    start = nearly_won(player.position.rules)
    player.play(Correction(1, start.rows))
    player.about_game("advice", want="aids")
    player.play(*start.moves)
    progress = player.progress()
    assert (player.status, player.saved["solved"]) == ("won", False)
    assert not any(each["won"] for each in progress["lists"].values())
    assert not any(each["is_done"] for each in progress["lessons"])
    assert progress["calendar"]["today"]["medal"] is None


def test_a_friend_who_passed_over_a_round_is_not_compared_in_it(player):
    theirs = Game.from_deal(1, Rules(early_redeal=True))
    theirs.play_all([Correction(3, deal(2).rows), "resign"])
    player.start("text", text=write_game_link(theirs, "deal"))
    said = [
        "friend-round" in codes(player.play(step)["view"]["situation"]["words"])
        for step in (Correction(1, deal(3).rows), "redeal", "redeal")
    ]
    assert said == [False, True, False]
