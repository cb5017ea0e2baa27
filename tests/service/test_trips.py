"""Whatever the table gives out, it takes back as the same thing, twice and on either side."""

from datetime import UTC, datetime

import pytest

from gaps.app import MemoryStore
from gaps.core import GAMES, Rules, Shuffle, gathering
from gaps.formats import write_layout
from gaps.solver import solve
from tests.support.positions import greedy_game
from tests.support.tables import Player, codes

DAY = "daily-2026-12-25"


@pytest.fixture
def friend():
    return Player(MemoryStore())


def link_of(player):
    return player.about_game("share")["game_link"]


def receive(player, text, by="text"):
    return player.start(by, text=text)["view"]


def finish(player, **fields):
    """Plays the game on the table as the greedy player would."""
    game = greedy_game(player.game.seed, player.game.start.rules)
    return player.play(*game.actions[player.view["cursor"] :], **fields)["view"]


def in_order(position):
    """A redeal that lays every card where it belongs, one move short of a win."""
    rows = [row[:run] for row, run in zip(position.rows, position.runs, strict=True)]
    suits = [suit for suit in "CDHS" if all(not row or row[0].suit != suit for row in rows)]
    loose = sorted(card for card in gathering(position).cards if card.rank > 1)
    dealt = []
    for row in rows:
        suit = row[0].suit if row else suits.pop()
        dealt.append((*(card for card in loose if card.suit == suit), None))
    return Shuffle(tuple(dealt))


STARTS = {
    "deal": lambda player: player.deal(7, "montana"),
    "pysol": lambda player: player.start("pysol", number="7"),
    "level": lambda player: player.pick("easy-3"),
    "day": lambda player: player.pick(DAY),
    "puzzle": lambda player: player.pick("puzzle-3"),
    "layout": lambda player: player.start("text", text=write_layout(greedy_game(7).start)),
    "cards": lambda player: player.start("cards", text=write_layout(greedy_game(7).start)),
}


@pytest.mark.parametrize("kind", STARTS)
@pytest.mark.parametrize("form", ["game_link", "record"])
def test_a_game_under_way_comes_back_as_itself(player, friend, kind, form):
    STARTS[kind](player)
    player.play(player.position.moves[0])
    own, sent, position = player.view, player.about_game("share")[form], player.position
    by = "cards" if form == "record" else "text"
    copy = receive(friend, sent, by)
    assert (friend.position, copy["has_real_cards"]) == (position, kind == "cards")
    # A record does not say that its deal was a day's.
    assert copy["name"] == own["name"] or (kind, form) == ("day", "record")
    for each, game in ((player, own["game"]), (friend, copy["game"])):
        played_on = each.play(each.position.moves[0])["view"]
        each.deal(2)
        for _ in range(2):
            again = receive(each, sent, by)
            assert (again["game"], again["line"]) == (game, played_on["line"])


def test_a_game_that_went_on_elsewhere_comes_home_with_its_help(player, friend):
    game = greedy_game(1)
    player.deal(1)
    own = player.play(*game.actions[:2])["view"]["game"]
    receive(friend, link_of(player))
    friend.hint()
    friend.play(*game.actions[2:5])
    assert (receive(player, link_of(friend))["game"], player.view["cursor"]) == (own, 5)
    assert (player.saved["used_coach"], player.saved["counted"]) == (True, True)
    friend.play("seek 0", game.start.moves[-1])
    reply = player.start("text", text=link_of(friend))
    assert (reply["remark"]["code"], reply["view"]["cursor"]) == ("received-as-branch", 5)
    assert player.exported()[own]["branches"] == [str(game.start.moves[-1])]


@pytest.mark.parametrize("kind", ["deal", "day"])
def test_a_challenge_and_its_answer_are_compared_on_both_sides(player, friend, kind):
    STARTS[kind](player)
    own, challenge = finish(player, seconds=300)["game"], link_of(player)
    assert (receive(player, challenge)["game"], player.view["ending"]["friends"]) == (own, 0)
    assert receive(friend, challenge)["game"] == receive(friend, challenge)["game"]
    theirs = friend.play(friend.position.moves[-1], "resign", seconds=20)["view"]["game"]
    assert (friend.about_game("share")["is_answer"], receive(friend, challenge)["game"]) == (
        True,
        theirs,
    )
    player.play("undo")
    player.deal(2)
    for _ in range(2):
        view = receive(player, link_of(friend))
        assert (view["game"], view["situation"]["offers"][0]) == (own, "compare")
        assert codes(view["ending"]["words"])[-3:] == ["result", "result", "friend-beaten"]
    line = player.about_game("study")["lines"][1]
    assert (line["friend"], line["actions"]) == (1, friend.view["line"]["actions"])
    (words,) = player.advice(line="", friend=1)["words"]
    assert (words["who"], words["time"]) == ({"code": "friend"}, "0:20")
    assert player.tally(view["rules"]["text"])["played"] == 1


def test_every_friend_who_answers_is_kept(player):
    player.pick(DAY)
    finish(player, seconds=300)
    for seconds in (10, 20):
        friend = Player(MemoryStore())
        receive(friend, link_of(player))
        finish(friend, seconds=seconds)
        receive(player, link_of(friend))
    results = [each for each in player.view["ending"]["words"] if each["code"] == "result"]
    assert [(each["who"].get("number"), each["time"]) for each in results] == [
        (None, "5:00"),
        (1, "0:10"),
        (2, "0:20"),
    ]


def test_a_deleted_game_can_be_received_again(player, friend):
    player.deal(1)
    player.play("JH@1.7")
    friend.must("delete", game=receive(friend, link_of(player))["game"])
    receive(friend, link_of(player))
    assert friend.play("QH@1.8")["view"]["cursor"] == 2


def test_an_unaided_win_beats_one_with_the_coach(player, friend):
    player.deal(1)
    player.hint()
    finish(player, seconds=5)
    receive(friend, link_of(player))
    assert codes(finish(friend, seconds=9)["ending"]["words"])[-1] == "friend-beaten"


@pytest.mark.parametrize("name", [DAY, "graded-40"])
def test_a_redeal_by_hand_is_counted_and_earns_nothing(player, friend, name):
    player.must("settings", changes={"rules": "addiction"})
    level = player.progress()["level"]
    player.pick(name)
    ending = player.play(in_order(player.position))["view"]["ending"]
    tally, progress = player.tally("addiction"), player.progress(month="2026-12")
    assert (ending["won"], ending["medal"], tally["won"]) == (True, None, 1)
    assert (tally["best_seconds"], tally["best_rounds"], tally["streak"]) == (None, None, 0)
    assert (progress["level"], progress["calendar"]["days"][24]["medal"]) == (level, None)
    assert "set-by-hand" in codes(receive(friend, link_of(player))["situation"]["words"])
    words = friend.play("resign")["view"]["ending"]["words"]
    assert codes(words)[-3:] == ["result", "result", "set-by-hand"]


def test_each_medal_and_streak_stands_under_the_game_that_earned_it(player):
    player.now = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()
    player.pick(DAY)
    medal = player.play(*solve(player.position, nodes=10**8).moves)["view"]["ending"]["medal"]
    player.pick(DAY, GAMES["addiction"])
    player.play("resign")
    seen = {}
    for rules in ("gaps", "addiction", "blue-moon"):
        player.must("settings", changes={"rules": rules})
        calendar = player.progress()["calendar"]
        seen[rules] = calendar["today"]["medal"], calendar["streak"], calendar["remark"]
    plain = {"code": "day-is-plain-gaps"}
    assert seen == {
        "gaps": (medal, 1, None),
        "addiction": (None, 0, None),
        "blue-moon": (medal, 1, plain),
    }
    assert (player.pick("daily")["remark"], player.position.rules) == (plain, Rules())


@pytest.mark.parametrize(
    ("hour", "day", "is_late"),
    [(1, "2026-12-26", True), (13, "2026-12-26", True), (13, "2026-12-25", False)],
)
def test_the_devices_date_at_the_first_move_decides_the_streak(player, hour, day, is_late):
    player.now = datetime(2026, 12, 26, hour, tzinfo=UTC).timestamp()
    player.pick(DAY)
    player.play(greedy_game(player.game.seed).actions[0], day=day)
    finish(player, day="2026-12-27")
    assert player.progress()["calendar"]["days"][24]["is_late"] == is_late


def play_early(player, link, *steps):
    """As the page does once Python is up, with the steps that it showed on the link's cards."""
    return player.must("play", game="e" * 32, link=link, steps=list(map(str, steps)))


@pytest.mark.parametrize("played", [0, 2, None])
def test_moves_on_a_links_cards_are_kept_however_often_they_come(player, friend, played):
    game = greedy_game(1)
    player.deal(1)
    player.play(*game.actions[:played])
    first = played or 0
    steps = game.actions[first : first + 3]
    for count in (0, 1, 3, 3):
        view = play_early(friend, link_of(player), *steps[:count])["view"]
    assert (view["cursor"], len(friend.exported())) == (first + 3, 1)
    assert (friend.saved["counted"], len(friend.saved["rivals"])) == (not first, played is None)
    assert receive(friend, link_of(player))["game"] == view["game"]


def test_moves_on_the_cards_of_a_game_that_the_player_has_become_its_branch(player):
    game = greedy_game(1)
    player.deal(1)
    link, other = link_of(player), next(m for m in game.start.moves if m != game.actions[0])
    own = player.view["game"]
    assert play_early(player, link, game.actions[0])["view"]["game"] == own
    reply = play_early(player, link, other)
    assert (reply["view"]["game"], reply["remark"]["code"]) == (own, "early-moves-kept")
    assert (player.position, player.branches) == (game.position_at(1), [str(other)])
