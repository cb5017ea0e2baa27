"""A mistake is told at the end of its round, counted, shown in the study, and practised."""

from dataclasses import replace
from itertools import count, islice, pairwise

import pytest

from gaps.app import MemoryStore
from gaps.coach import Coach, ModelPlayer
from gaps.core import Game, Rules, deal
from gaps.deals import DealName, puzzle_kinds
from gaps.service._advice.examining import OLDER_GAMES_AT_A_TIME
from gaps.service._playing.practice import are_alike, suited_puzzle
from gaps.service._results.statistics import Tally, commonest_mistake
from gaps.service._results.totals import Totals
from gaps.solver import solve
from tests.service.test_review import line_of, reviewed, thrown_away_games, truth
from tests.service.test_voices import SHORT, WaitingCoach, lose_a_round
from tests.support.positions import greedy_game
from tests.support.tables import Player, PromptCoach, codes, do_next_task
from tools.harness.positions import lost_rounds


@pytest.fixture
def player(sit):
    return sit(PromptCoach())


def examine(player, which="current"):
    is_examining = player.must("examine", begin=which)["is_examining"]
    while is_examining:
        is_examining = player.must("examine")["is_examining"]


def found(player, rules=SHORT):
    return sum(player.tally(str(rules))["mistakes"].values())


def test_the_end_of_a_round_says_one_true_sentence_and_only_going_back_is_help(player):
    lose_a_round(player)
    assert player.view["wants_advice"]
    advice = player.advice()
    assert codes(advice["words"]) == ["round-over", "hindsight-won"]
    assert advice["offers"] == ["redeal", "rescue"]
    examine(player)
    assert not player.exported()[player.view["game"]]["used_coach"]
    fatal = player.game
    player.play(player.advice("rescue")["step"])
    after = fatal.position_at(player.view["cursor"] + 1)
    assert (truth(player.position), truth(after), player.saved["used_coach"]) == (
        "won",
        "lost",
        True,
    )


def test_a_round_that_could_not_come_out_offers_no_way_back(player):
    _, start = next(lost_rounds(SHORT))
    player.begin(start)
    player.play(*ModelPlayer.named("greedy").moves(start))
    advice = player.advice()
    assert (codes(advice["words"])[1:], advice["offers"]) == (["hindsight-lost"], ["redeal"])


def test_redeal_does_not_wait_and_the_round_is_examined_afterwards():
    player = Player(MemoryStore(), WaitingCoach())
    lose_a_round(player)
    advice = player.about_game("advice", want="aids")
    assert (advice["words"], advice["offers"], advice["improving"]) == ([], ["redeal"], True)
    player.run("redeal")
    player.must("examine", begin="current")
    while player.must("examine")["is_examining"]:
        do_next_task(player.coach)
    assert found(player) == 1


def test_looking_for_mistakes_gives_way_to_any_other_question():
    coach = Coach(has_solver=True)
    coach.think("examiner", "verdict", deal(1), can_wait=True)
    coach.next_task()
    assert not coach.should_stop
    coach.think("player", "plan", deal(2))
    coach.think("examiner", "verdict", deal(1), can_wait=True)
    assert coach.should_stop
    assert coach.next_task()["do"] == "plan"


def test_a_mistake_counts_once_travels_and_goes_with_its_game(player, sit, tmp_path):
    lose_a_round(player)
    game = player.view["game"]
    player.play("seek 0")
    examine(player)
    player.play(f"seek {len(player.view['line']['actions'].split())}")
    player.settled("review")
    examine(player, "older")
    assert (found(player), player.progress()["turning_points"]) == (1, 1)
    other = sit(folder=tmp_path / "other")
    other.must("import", text=player.must("export")["export"]["text"])
    assert other.tally(str(SHORT))["mistakes"] == player.tally(str(SHORT))["mistakes"]
    player.must("delete", game=game)
    assert player.tally(str(SHORT)) is None


def test_older_games_are_examined_a_few_at_a_time(player):
    games = (greedy_game(number, SHORT) for number in range(1, 99))
    for game in islice((each for each in games if each.position.round > 1), 5):
        player.deal(game.seed, SHORT)
        player.play(*game.actions)
    player.deal(1)
    for expected in (OLDER_GAMES_AT_A_TIME, 5):
        examine(player, "older")
        assert sum(bool(each["rounds_examined"]) for each in player.exported().values()) == expected
    tally = player.tally(str(SHORT))
    assert (tally["first_rounds"], tally["first_rounds_won"], tally["won_unaided"]) == (5, 0, 5)
    assert found(player) >= 3


def test_first_rounds_leave_out_the_coach_and_the_last_wins_are_compared(player):
    winnable = (n for n in range(1, 99) if solve(deal(n, SHORT)).moves)
    for at, number in enumerate(islice(winnable, 7)):
        player.deal(number, SHORT)
        if at == 6:
            player.hint()
        player.play(*solve(player.position).moves)
    tally = player.tally(str(SHORT))
    assert (tally["won"], tally["first_rounds"], tally["first_rounds_won"]) == (7, 6, 6)
    assert [(each["games"], each["won"]) for each in tally["words"]] == [(3, 3)]


@pytest.mark.parametrize(
    ("counts", "kind"), [((4, 0, 0), None), ((3, 3, 1), None), ((1, 3, 1), "left-early")]
)
def test_the_commonest_mistake_needs_enough_of_them_and_a_lead(counts, kind):
    assert commonest_mistake(dict(zip(Tally().mistakes, counts, strict=True))) == kind


def test_the_level_is_said_as_the_first_round_ends_and_not_again(player):
    player.pick("next")
    player.play(*solve(player.position).moves)
    level = player.progress()["level"]
    assert player.view["ending"]["words"][-1] == {"code": "level-up", "level": level}
    player.pick("next")
    for seed in count():
        game = Game(player.position, player.game.seed)
        ModelPlayer.named("random").play(game, seed)
        if game.position.round > 1:
            break
    first_round = game.actions.index("redeal")
    player.play(*game.actions[:first_round])
    news = {"code": "level-down", "level": player.progress()["level"]}
    assert player.view["situation"]["words"][-1] == player.advice()["words"][-1] == news
    player.play(*game.actions[first_round:])
    assert news not in player.view["ending"]["words"]


def test_both_ways_of_a_reason_are_stepped_through_and_the_coach_plays_the_better(player):
    game = thrown_away_games()[0]
    at = reviewed(player, game)["rounds"][0]["turning_point"]
    told = player.advice("tell", line=line_of(game.actions[:at]))
    assert told["offers"] == list(told["ways"]) == ["yours", "better"]
    for name, way in told["ways"].items():
        line = way["actions"].split()
        for cursor in range(at, len(line)):
            advice = player.advice(name, line=line_of(line[:cursor]))
            assert (advice["action"], advice["offers"]) == (line[cursor], ["forward"])
            watched = player.advice("watch", line=line_of(line[:cursor]))["step"]
            assert name == "yours" or watched == line[cursor]
        assert codes(player.advice(name, line=way["actions"])["words"])[0].startswith(
            ("shown", "chain")
        )


def test_the_watched_coach_plays_the_way_to_more_cards_that_it_spoke_of(player):
    games = (greedy_game(number, replace(SHORT, rounds=3)) for number in range(1, 99))
    shown = next(each for game in games for each in reviewed(player, game)["rounds"] if each["way"])
    way = shown["way"].split()
    for cursor in range(shown["cursor"], len(way)):
        assert player.advice("watch", line=line_of(way[:cursor]))["step"] == way[cursor]


def test_a_redeal_is_no_answer_at_a_turning_point(player):
    game = Game.from_deal(thrown_away_games()[0].seed, replace(SHORT, early_redeal=True))
    game.play_all(thrown_away_games()[0].actions)
    at = reviewed(player, game)["rounds"][0]["turning_point"]
    said = player.advice(line=line_of([*game.actions[:at], "redeal"]))["words"]
    assert codes(said)[0].startswith("outlook-")


def test_a_wins_study_shows_just_the_places_where_no_other_move_kept_it(player):
    total = 0
    for start in (game.start for game in thrown_away_games()):
        win = solve(start).moves
        game = Game(start)
        game.play_all(win)
        places = reviewed(player, game)["rounds"][0]["only_moves"]
        verdicts = [[truth(now.play(move)) for move in now.moves] for now in start.along(win)]
        assert places == [at for at, v in enumerate(verdicts) if v.count("won") == 1 < len(v)]
        for at in places:
            assert codes(player.advice(line=line_of(win[:at]))["words"]) == ["only-move"]
        total += len(places)
    assert total >= 3


def test_each_branch_is_named_by_its_own_first_move(player):
    player.deal(1)
    first, second, third = player.position.moves[:3]
    player.play(first)
    onward = player.game.start.play(second).moves[:2]
    for line in ([second, onward[0]], [second, onward[1]], [third]):
        lines = player.about_game("study", is_agreed=True, branch=line_of(line))["lines"]
    names = {(each["name"]["number"], each["name"]["move"]["card"]) for each in lines[1:]}
    assert names == {(1, str(third.card)), *((2, str(move.card)) for move in onward)}


def test_practise_gives_own_turning_points_and_then_puzzles_unlike_the_last(player):
    reviewed(player, thrown_away_games()[0])
    own = player.progress()["turning_points"]
    player.pick("practice")
    for _ in range(own):
        assert player.view["name"]["code"] == "origin-turning-point"
        player.run("next")
    puzzles = []
    for _ in range(12):
        assert player.view["name"]["code"] == "pick-puzzle"
        puzzles.append(player.position)
        player.play(*solve(player.position).moves)
        player.run("next")
    assert len(set(puzzles)) == 12
    assert not any(are_alike(*pair) for pair in pairwise(puzzles))
    assert player.view["name"]["number"] > 30, "they get harder as they are solved"
    assert are_alike(*(DealName("puzzle", n).game(Rules()).start for n in (1, 3)))


@pytest.mark.parametrize("kind", Tally().mistakes)
def test_puzzles_are_of_the_commonest_kind(kind):
    totals = Totals(tallies={"gaps": Tally(mistakes=Tally().mistakes | {kind: 5})})
    assert puzzle_kinds(Rules())[suited_puzzle(totals, Rules(), []).number - 1] == kind
