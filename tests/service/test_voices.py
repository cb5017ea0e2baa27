"""What the player is told, in every kind of game, under each switch, and with any coach."""

from functools import cache
from itertools import product

import pytest

from gaps.app import MemoryStore
from gaps.coach import Coach
from gaps.core import Game, Rules, deal
from gaps.solver import solve
from tests.service.test_review import line_of, thrown_away_games
from tests.support.tables import IdleCoach, Player, PromptCoach, codes, do_next_task

SHORT = Rules(ranks=7)
SWITCHES = [[], ["show_outlook"], ["show_safe_moves"], ["show_outlook", "show_safe_moves"]]


class WaitingCoach(Coach):
    """It never comes to a task by itself."""

    def __init__(self):
        super().__init__(has_solver=True)


class SlowCoach(PromptCoach):
    """It does a task at every third question."""

    asked = 0

    def _ask(self, asker, question):
        self.asked += 1
        return (PromptCoach if self.asked % 3 == 0 else Coach)._ask(self, asker, question)


class FailedCoach(WaitingCoach):
    def __init__(self):
        super().__init__()
        while self.state != "absent":
            self.worker_has_gone(failed=True)


def lose_a_round(player):
    game = thrown_away_games()[0]
    player.deal(game.seed, SHORT)
    player.play(*game.actions[: game.actions.index("redeal")])


def start_turning_point(player):
    teacher = Player(player.store, PromptCoach())
    lose_a_round(teacher)
    teacher.settled("review")
    assert player.pick("practice")["view"]["name"]["code"] == "origin-turning-point"


STARTS = {
    "deal": lambda player: player.deal(thrown_away_games()[0].seed, SHORT),
    "pysol": lambda player: player.start("pysol", number="3"),
    "level": lambda player: player.pick("easy-1", SHORT),
    "day": lambda player: player.pick("daily"),
    "layout": lambda player: player.begin(deal(3, Rules(ranks=6, rounds=1))),
    "cards": lambda player: player.start("cards", text=str(deal(2, SHORT)), rules=str(SHORT)),
    "puzzle": lambda player: player.pick("puzzle-15"),
    "lesson": lambda player: player.pick("lesson-5"),
    "turning-point": start_turning_point,
}
COACHES = [PromptCoach, SlowCoach, WaitingCoach, FailedCoach, IdleCoach]


@cache
def verdict_of(position):
    return solve(position, seconds=60).verdict


@pytest.mark.parametrize("kind", STARTS)
def test_one_voice_speaks_and_claims_only_what_is_proven(kind):
    for make_coach in COACHES:
        player = Player(MemoryStore(), make_coach())
        STARTS[kind](player)
        game = Game(player.position)
        while game.position.moves and game.cursor < 60:
            game.play(max(game.position.moves, key=lambda move: (move.card.rank, move)))
        # A full deal is slow to decide near its start, and is asked about only near its end.
        first = game.cursor - 1 if kind in ("pysol", "day") else 0
        for cursor in sorted({first, first + 1, game.cursor}):
            player.play(*game.actions[player.view["cursor"] : cursor])
            check_each_switch(player, kind, game.start)


def check_each_switch(player, kind, start):
    now, own = player.position, player.view["situation"]
    for aids, _ in product(SWITCHES, range(2)):
        advice = player.about_game("advice", want="aids", aids=aids)
        said = set(codes(advice["words"]))
        if kind == "lesson":
            assert (said, advice["marks"], advice["outlook"]) == (set(), [], None)
        if own["offers"]:
            assert "outlook-no" not in said
            assert own["offers"][0] == advice["offers"][0]
        if {"outlook-no", "win-is-gone"} & said or advice["outlook"] == "no":
            assert verdict_of(now) == "lost"
        if "mistake-yes" in said or advice["outlook"] == "yes":
            assert verdict_of(now) == "won"
        for claim in ("won", "lost"):
            assert f"hindsight-{claim}" not in said or verdict_of(start) == claim
        if player.coach.state == "absent":
            assert not advice["improving"]
        assert len(advice["offers"]) == len(set(advice["offers"]))


@pytest.mark.parametrize("aids", SWITCHES, ids=str)
def test_a_study_waits_for_its_review_and_then_asks_first(aids):
    player = Player(MemoryStore(), WaitingCoach())
    lose_a_round(player)
    game = player.game
    at = max(at for at in range(game.cursor) if verdict_of(game.position_at(at)) == "won")
    while (
        advice := player.about_game(
            "advice", want="aids", aids=aids, line=line_of(game.actions[:at])
        )
    )["improving"]:
        assert codes(advice["words"]) in (["review-thinking"], ["mistake-task"])
        assert (advice["marks"], advice["outlook"]) == ([], None)
        review = player.about_game("review")
        assert review["rounds"][0]["turning_point"] in (None, at)
        do_next_task(player.coach)
    assert (codes(advice["words"]), advice["offers"]) == (["mistake-task"], ["tell"])


@pytest.mark.parametrize("number", range(1, 6))
def test_a_lesson_keeps_its_words_and_the_watched_coach_stops_at_its_end(number):
    player = Player(MemoryStore(), PromptCoach())
    player.must("settings", changes=dict.fromkeys(SWITCHES[-1], True))
    assert "remark" not in player.pick(f"lesson-{number}")
    while step := player.advice("watch")["step"]:
        assert player.advice()["words"] == []
        player.play(step)
    assert codes(player.view["situation"]["words"])[0] == "strategy-done"
    assert player.advice()["offers"] == player.view["situation"]["offers"]
