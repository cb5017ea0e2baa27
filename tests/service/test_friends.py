"""A link holds a whole game, and a finished one is a result to beat."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.core import GAMES, Game, GapsError, Rules
from gaps.formats import Claims, read_game, read_link, write_game_link, write_record
from gaps.formats._game_links import _CHECKS, MAX_LINK_LENGTH, _checksum
from gaps.formats._packing import from_digits, to_digits
from gaps.solver import solve
from tests.core.test_own_redeals import by_hand
from tests.support.positions import custom_rules, greedy_game, wander
from tests.support.tables import codes


@given(
    custom_rules,
    st.integers(1, 10**18),
    st.sampled_from(["deal", "layout", "cards"]),
    st.booleans(),
)
def test_any_game_comes_back_from_its_link(rules, number, name, resigns):
    game = Game.from_deal(number, rules)
    if name != "deal":
        game = Game(replace(game.start, round=min(2, rules.rounds or 2)), 7)
    for before, action in wander(game, number, 60):
        if action == "redeal" and before.round % 2:
            game.undo()
            game.play(by_hand(before, number))
    game.play_all(["resign"] * (resigns and not game.position.is_over))
    claims = Claims(number % 5000, resigns, not resigns, "" if resigns else "09af00c3")
    link = read_link(f"Δες: https://example.org/a/{write_game_link(game, name, claims)}. Καλό;")
    assert (write_record(link.game), link.name, link.claims) == (write_record(game), name, claims)


def test_a_link_means_the_same_for_ever():
    game = greedy_game(3, Rules(ranks=7))
    assert write_game_link(game, "deal") == "?g=xpGNHpS1K2eF5F4yA27Hl2-Hm2gNr0RdLo0LCQdw6CSYq"
    assert write_record(read_game("?g=D0Muf6oRROOUgaw89ghqA")) == write_record(game)


def test_an_ordinary_games_link_is_short():
    games = [greedy_game(999_999_900 + number) for number in range(20)]
    links = [write_game_link(game, "deal", Claims(3000, tag="ffffffff")) for game in games]
    assert max(len(f"https://example.github.io/gaps/{link}") for link in links) < 160


def test_a_link_that_is_cut_or_altered_is_refused_and_changes_nothing(player):
    link, before = write_game_link(greedy_game(1), "deal"), player.deal(1)["view"]
    cut = [link[:length] for length in range(len("?g="), len(link))]
    altered = [f"{link[:at]}{'ab'[link[at] == 'a']}{link[at + 1 :]}" for at in range(3, len(link))]
    for text in (*cut, *altered, link + "0", link + "x"):
        assert (
            player.ask("new", start={"by": "text", "text": text})["error"]["code"] == "link-damaged"
        )
    with pytest.raises(GapsError, match="link-too-long"):
        read_game("?g=" + "a" * (MAX_LINK_LENGTH + 1))
    assert player.must("open")["view"] == before


def test_any_number_with_a_right_check_is_a_game_or_is_refused():
    chance, games = Random(1), 0
    digits, cards = write_game_link(greedy_game(1, GAMES["blue-moon"]), "layout")[3:].split("-")
    sound = from_digits(digits) // _CHECKS
    for _ in range(1500):
        near = sound ^ 1 << chance.randrange(sound.bit_length())
        code = chance.choice([near, chance.getrandbits(chance.randrange(1, 400)) << 3])
        digits = to_digits(code * _CHECKS + _checksum(code))
        try:
            games += bool(write_record(read_game(f"?g={digits}-{cards}")))
        except GapsError as refusal:
            assert refusal.code.startswith("link-")
    assert games


@pytest.mark.parametrize(
    "chat",
    [
        "https://shop.example/?a=1&g=red and https://example.org/?{link}",
        "https://example.org/?lang=el&amp;{link}",
        "<a href='https://example.org/?lang=el&amp;amp;{link}'>",
    ],
)
@pytest.mark.parametrize("is_shared", [True, False])
def test_what_a_chat_does_to_a_link_changes_nothing(chat, is_shared):
    game = Game.from_deal(123456, GAMES["addiction"])
    link = write_game_link(game, "deal")[1:] if is_shared else "deal=123456&amp;rules=addiction&"
    assert write_record(read_game(chat.format(link=link))) == write_record(game)


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("deal=5&rules=gaps&cards=.AB_.1", "origin-deal"),
        ("lang=el&pysol=5&rules=montana", "origin-pysol"),
        ("pick=daily-2026-12-25&rules=gaps", "origin-daily"),
        ("pick=easy", "pick-easy"),
        ("rules=addiction", "origin-deal"),
        (
            "layout=2C+3C+--+4C%0A2D+3D+4D+--%0A2H+3H+4H+--%0A2S+3S+4S+--&seed=0&rules=one-deal",
            "origin-layout",
        ),
        (
            "layout=2C+3C+--+4C%0A2D+3D+4D+--%0A2H+3H+4H+--%0A2S+3S+4S+--&origin=puzzle",
            "origin-puzzle",
        ),
    ],
)
def test_the_links_of_release_2_open(player, query, name):
    assert (
        player.start("text", text=f"https://example.org/?{query}")["view"]["name"]["code"] == name
    )


def test_a_link_to_a_deal_resumes_it_and_one_to_a_game_in_play_goes_on(player, sit, tmp_path):
    player.deal(7)
    unfinished, share = player.play(player.position.moves[0])["view"], player.about_game("share")
    player.deal(2)
    for link in ("deal_link", "game_link"):
        assert player.start("text", text=share[link])["view"] == unfinished
    other = sit(folder=tmp_path / "other")
    other.start("text", text=share["game_link"])
    assert (other.position, other.saved["counted"]) == (player.position, False)


def test_a_friend_plays_against_the_result_and_sees_the_moves_only_at_the_end(
    player, sit, tmp_path
):
    friend, sent = sit(folder=tmp_path / "friend"), greedy_game(1)
    player.deal(1)
    player.play(*sent.actions, seconds=321)
    view = friend.start("text", text=player.about_game("share")["game_link"])["view"]
    assert (view["cursor"], view["situation"]["words"][1]["time"]) == (0, "5:21")
    first_round = sent.actions[: sent.actions.index("redeal")]
    stood = {"code": "friend-round", "round": 1, "count": sent.position_at(len(first_round)).home}
    assert friend.play(*first_round)["view"]["situation"]["words"][-1] == stood
    study = friend.about_game("study", is_agreed=True)
    assert codes(line["name"] for line in study["lines"]) == ["line-game"]
    ending = friend.play("seek 0", *solve(sent.start, nodes=10**8).moves)["view"]["ending"]
    assert codes(ending["words"])[-3:] == ["result", "result", "friend-ahead"]
    assert friend.about_game("study")["lines"][1]["actions"].split() == list(map(str, sent.actions))


def test_the_commands_write_and_read_links(gaps):
    made = ("--pick", "easy-3", "--game", "montana", "--then", "redeal")
    link = gaps("show", *made, "--format", "link").out
    chat = f"look at this http://a.example/x{link.strip()} !".encode()
    assert gaps("show", "-", "--format", "record", stdin=chat) == gaps(
        "show", *made, "--format", "record"
    )
    assert gaps("show", "-", "--format", "link", stdin=chat).out == link
    assert gaps("show", "-", stdin=link[:-3].encode()).status == 2
