from dataclasses import replace
from statistics import mean

import pytest

from gaps.coach import ModelPlayer
from gaps.core import Game, GapsError, Rules, deal
from tests.support.positions import ALL_RULES

NAMES = ["looks-1", "looks-3", "follows-chains", "works-backwards"]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("slips", [0, 0.3])
def test_a_model_plays_legal_moves_to_the_end_and_its_seed_decides_them(rules, slips):
    for name in NAMES:
        games = [Game.from_deal(3, replace(rules, ranks=8)) for _ in range(2)]
        for game in games:
            ModelPlayer.named(name, slips).play(game, seed=5)
        assert games[0].position.is_over
        assert games[0].actions == games[1].actions


def scores(position, moves_left):
    """Of the ends of all lines, by `gaps.core` alone."""
    moves = [move for move in position.moves if not position.is_home(move.card)]
    if moves and moves_left:
        return [each for move in moves for each in scores(position.play(move), moves_left - 1)]
    return [4 * position.home + 3 * len({m.cell for m in moves}) + 1000 * (position.home == 48)]


@pytest.mark.parametrize("looks", [1, 2, 3])
def test_looks_n_plays_the_first_move_of_a_best_line(looks):
    for number in range(1, 8):
        line = ModelPlayer.named(f"looks-{looks}").moves(deal(number), number)
        for position, move in zip(deal(number).along(line), line, strict=False):
            assert max(scores(position.play(move), looks - 1)) == max(scores(position, looks))


def test_looking_further_brings_more_cards_home_and_slips_fewer():
    def home(name, slips=0):
        model = ModelPlayer.named(name, slips)
        return mean(model.trial(deal(number), 2, number).home for number in range(1, 201))

    assert home("looks-1", slips=1) < home("looks-1") < home("looks-3") < home("looks-5")


def test_a_trial_counts_what_the_moves_do():
    model, rules = ModelPlayer.named("follows-chains"), Rules(ranks=5)
    for number in range(1, 30):
        start = deal(number, rules)
        end = start.along(model.moves(start, number))[-1]
        assert model.trial(start, 1, number) == (end.status == "won", end.home)


@pytest.mark.parametrize("name", ["looks-0", "looks-10", "wise", ""])
def test_other_names_are_refused(name):
    with pytest.raises(GapsError, match="unknown-player"):
        ModelPlayer.named(name)
