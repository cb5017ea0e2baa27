from collections import Counter
from dataclasses import replace
from hashlib import sha256
from statistics import mean

import pytest

from gaps.coach._deal_search import cards_out_of_place
from gaps.coach.players import greedy_action
from gaps.core import GAMES, Game, Rules, deal
from gaps.deals._lists import (
    DIGITS,
    LEVELS,
    PLACEMENTS,
    daily_deals,
    daily_par,
    first_round,
    list_length,
    listed_position,
    puzzle_length,
    read_layout,
    shipped_lists,
)
from gaps.deals._scale import RUNGS, rungs_of
from tests.support.positions import ALL_RULES
from tools.deal_lists import making, prove, prove_puzzle, prove_win
from tools.deal_lists.assessing import JUDGE, SECOND_JUDGE, mean_looks, most_shared, shares_won
from tools.deal_lists.measures import MAKERS, listed, listed_rules
from tools.deal_lists.puzzles import difficulty

STANDARD = GAMES["one-deal"]
KINDS = (*LEVELS, "puzzle")
# Deals a level, puzzles, and the start of their hash. If a list grows, these stay as they are.
RELEASED = {
    "one-deal": (300, 230, "86034dd552de3a7e"),
    "one-deal ranks=7": (100, 30, "cd2800c889510315"),
    "one-deal two-way": (100, 27, "8596ccb406a89bb7"),
    "fixed-suit": (30, 41, "5ee66301aded649d"),
    "one-deal no-hops": (30, 51, "2f41ee6d803c793e"),
    "one-deal ranks=10": (30, 66, "f2228aa91981d2d6"),
    "one-deal aces": (30, 49, "2a110f018776e45a"),
    "red-moon rounds=1 no-early-redeal": (30, 50, "a835c1f18defa120"),
    "galary rounds=1": (30, 53, "9a3a6b96e3984708"),
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_number_means_the_same_cards_for_ever(name):
    deals, puzzles, digest = RELEASED[name]
    rules = Rules.parse(name)
    starts = [
        listed_position(kind, number + 1, rules)
        for kind in KINDS
        for number in range(puzzles if kind == "puzzle" else deals)
    ]
    text = "\n".join(f"{start.suits}\n{start}" for start in starts)
    assert sha256(text.encode()).hexdigest()[:16] == digest


def test_every_list_is_pinned_and_as_long_as_the_tool_wants():
    assert list(map(str, listed_rules())) == list(RELEASED) == list(making.SIZES)
    for name, (deals, puzzles) in making.SIZES.items():
        lengths = [list_length(kind, Rules.parse(name)) for kind in KINDS]
        assert lengths == [deals, deals, deals, puzzles]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_named_game_has_deals_and_puzzles(rules):
    for kind in KINDS:
        start = listed_position(kind, list_length(kind, rules), rules)
        assert start.rules == (first_round(rules) if kind == "puzzle" else rules)
        assert (start.round, start.suits is None) == (1, deal(1, rules).suits is None)


def test_other_rules_and_numbers_have_no_entry():
    assert list_length("easy", Rules(ranks=8)) == list_length("daily", STANDARD) == 0
    for number in (-1, 0, list_length("easy", STANDARD) + 1):
        with pytest.raises(IndexError):
            listed_position("easy", number, STANDARD)


@pytest.mark.parametrize("rules", listed_rules(), ids=str)
def test_a_layout_reads_back(rules):
    for start in (deal(1, rules), *listed("puzzle", rules, 3)):
        assert read_layout(making.write_layout(start), rules) == start


def test_the_first_entries_of_every_list_replay_to_a_win():
    assert prove(most=1) == len(["daily", "graded"]) + len(KINDS) * len(RELEASED)


def test_a_proof_can_fail():
    puzzle = listed_position("puzzle", 1, STANDARD)
    with pytest.raises(AssertionError, match="no win found"):
        prove_puzzle(puzzle, cards_out_of_place(puzzle) - 1)
    lost = Game(puzzle)
    lost.play(greedy_action(puzzle))
    with pytest.raises(AssertionError, match="not proven winnable"):
        prove_win(lost.position)


@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0.5, 1), ("medium", 0.1, 0.25), ("hard", 0, 0.02)]
)
def test_models_that_had_no_part_in_it_agree_with_the_level(level, least, most):
    assert not {JUDGE, SECOND_JUDGE} & set(MAKERS)
    assert least <= mean(shares_won(JUDGE, listed(level, STANDARD), 1)) <= most
    for rules in listed_rules():
        starts = listed(level, rules)
        assert least <= mean(shares_won(SECOND_JUDGE, starts, 600 // len(starts))) <= most


def test_the_first_game_suits_the_lesson_and_is_nearly_always_won():
    start = listed_position("easy", 1, Rules())
    assert making.suits_the_lesson(start)
    assert JUDGE.trial(start, 40).won >= 0.85


def test_easy_deals_begin_with_the_easiest():
    shares = shares_won(SECOND_JUDGE, listed("easy", STANDARD), 10)
    assert mean(shares[:100]) > mean(shares[-100:])


def test_deals_look_like_shuffles():
    usual = mean_looks([deal(number) for number in range(1, 601)])
    # Cards home, linked pairs, live gaps, and cards in their own column.
    margins = (0.12, 0.2, 0.12, 0.4)
    for level in LEVELS:
        found = mean_looks(listed(level, STANDARD))
        assert all(found[at] <= usual[at] + margin for at, margin in enumerate(margins)), level


@pytest.mark.parametrize("rules", listed_rules(), ids=str)
def test_deals_can_begin_and_are_no_near_copies(rules):
    starts = [start for level in LEVELS for start in listed(level, rules)]
    assert all(start.moves for start in starts)
    assert most_shared(starts) < len(starts[0].cells) / 2
    if rules.first_deal == "column-one":
        assert {gap.column for start in starts for gap in start.gaps} == {1}


def test_the_ladder_has_every_length_and_gets_harder():
    puzzles = listed("puzzle", STANDARD)
    lengths = [puzzle_length(number + 1, STANDARD) for number in range(len(puzzles))]
    assert Counter(lengths) == dict.fromkeys(range(5, 51), 5)
    assert len(set(puzzles)) == len(puzzles)
    assert all(cards_out_of_place(p) <= length for p, length in zip(puzzles, lengths, strict=True))
    measured = list(map(difficulty, puzzles[::10], lengths[::10]))
    assert measured == sorted(measured)


def test_every_day_has_its_par():
    pars = [daily_par(index, Rules()).rounds for index in range(len(daily_deals()))]
    assert sha256(repr(pars).encode()).hexdigest()[:16] == "7ccc87853880b95e"
    assert pars[::500] == [making.par(number) for number in daily_deals()[::500]]


@pytest.mark.parametrize("placement", PLACEMENTS)
def test_the_last_day_has_a_par_for_each_kind_of_redeal(placement):
    rules, index = Rules(gaps=placement), len(daily_deals()) - 1
    rounds, *homes = map(DIGITS.index, making.par_word(daily_deals()[index], rules))
    assert daily_par(index, rules) == (rounds, None)
    assert daily_par(index, replace(rules, rounds=3)) == (rounds, homes[2])


def test_a_graded_deal_and_its_rung_stay_the_same_for_ever():
    count = list_length("graded", Rules())
    starts = [listed_position("graded", number + 1, Rules()) for number in range(count)]
    rungs = rungs_of(Rules())
    assert all(rungs["graded"].count(rung) >= 30 for rung in RUNGS)
    assert sha256("\n".join(map(str, starts)).encode()).hexdigest()[:16] == "1a79bcb06aec8281"
    assert all(len(rungs[kind]) == list_length(kind, Rules()) for kind in rungs)


def test_the_tool_makes_what_is_shipped():
    rules = Rules.parse("one-deal ranks=7")
    assert (
        making.new_entries("hard", rules, range(2, 4)) == shipped_lists()[str(rules), "hard"][2:4]
    )
