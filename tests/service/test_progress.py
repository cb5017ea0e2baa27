"""Named deals, the calendar, puzzles and personal bests: all follow from the stored games."""

import re
import time
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

import pytest

from gaps.coach import Coach, ModelPlayer
from gaps.coach.players import greedy_action
from gaps.core import Game, Rules
from gaps.deals import DealName, daily_deals, daily_par, puzzle_length
from gaps.formats import write_record
from gaps.i18n import say
from gaps.solver import solve
from tests.support.positions import greedy_game
from tests.support.tables import PromptCoach, codes, do_next_task
from tools.deal_lists import prove_puzzle, prove_win

SMALL = "gaps ranks=7"


@pytest.fixture
def zone(monkeypatch):
    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    move_to("UTC")
    yield move_to
    monkeypatch.undo()
    time.tzset()


def set_clock(player, text):
    player.now = datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def finish(player, actions):
    player.play(*actions)


def win(player):
    finish(player, solve(player.position, nodes=10**8).moves)
    assert player.status == "won"


def win_slowly(player):
    finish(player, greedy_game(int(player.saved["seed"])).actions[player.view["cursor"] :])
    assert player.status == "won"


def calendar(player, **fields):
    return player.must("progress", **fields)["progress"]["calendar"]


def name(player):
    return player.saved["name"]


def test_the_deal_of_the_day_never_changes():
    days = (date(2027, 1, 1) + timedelta(offset) for offset in range(-400, 4000))
    assert (
        sha256(
            repr([daily_deals()[DealName.of_day(day).place_of_day] for day in days]).encode()
        ).hexdigest()
        == "cbc2ace2a8eb9dfc0c80ffb0dd36c072c7e2c641adfa07e7c2325846d776f9e6"
    )
    assert len(set(daily_deals())) == len(daily_deals()) > 3650


def test_a_name_means_the_same_redeals_for_ever():
    records = []
    for text in ("easy-12", "medium-3", "hard-40", "puzzle-17", "daily-2026-12-25"):
        game = DealName.parse(text).game(Rules(early_redeal=True))
        if game.position.can_redeal:
            game.play("redeal")
        records.append(str(game.position))
    assert sha256("".join(records).encode()).hexdigest()[:16] == "d264b247833d0da2"


@pytest.mark.parametrize(
    ("pick", "rules", "code"),
    [
        ("easy-0", "gaps", "no-such-pick"),
        ("easy-301", "gaps", "no-such-pick"),
        ("easy-1", "gaps ranks=8", "no-list"),
        ("daily-2026-12-25", "gaps two-way", "no-daily"),
        ("daily-2026-02-30", "gaps", "bad-pick"),
        ("daily-2030-01-01", "gaps", "day-to-come"),
        ("daily-2025-12-31", "gaps", "day-too-early"),
        ("simple-1", "gaps", "bad-pick"),
    ],
)
def test_a_name_that_means_nothing_is_refused(player, pick, rules, code):
    assert (
        player.ask("new", start={"by": "pick", "name": pick, "rules": rules})["error"]["code"]
        == code
    )


def test_the_first_game_is_easy_and_its_link_opens_it_for_another(player, sit, tmp_path):
    player.must("open")
    other = sit(folder=tmp_path / "other")
    other.start("text", text=player.about_game("share")["deal_link"])
    assert (name(player), write_record(other.game)) == ("easy-1", write_record(player.game))


def test_the_next_of_a_level_is_one_that_is_not_won(player):
    for pick in ("easy-2", "easy-100", "easy-1"):
        player.pick(pick, SMALL)
        win(player)
    player.pick("easy", SMALL)
    assert name(player) == "easy-3"
    player.pick("easy", SMALL)
    assert name(player) == "easy-4"
    assert player.progress()["lists"]["easy"] == {"total": 300, "won": [], "next": 1}
    player.must("settings", changes={"rules": SMALL})
    lists = player.progress()["lists"]
    assert lists["easy"] == {"total": 100, "won": [1, 2, 100], "next": 3}


def test_custom_rules_get_an_ungraded_deal_and_a_puzzle_found_on_the_spot(sit):
    player = sit(Coach(has_solver=True))
    for kind, prove, note in (("easy", prove_win, "not-graded"), ("puzzle", prove_puzzle, None)):
        request = {"start": {"by": "pick", "name": kind, "rules": "gaps suits=HDCS ranks=8"}}
        assert "waiting" in player.must("new", **request)
        while do_next_task(player.coach)["do"] != "find":
            pass
        assert player.must("new", **request).get("remark", {}).get("code") == note
        prove(player.game.start)


def test_a_puzzle_says_when_the_win_is_gone_and_leads_on(sit):
    player = sit(PromptCoach())
    player.pick("puzzle")
    assert player.view["situation"]["words"] == [
        {"code": "puzzle-in", "count": puzzle_length(1, Rules())}
    ]
    player.play(greedy_action(player.position))
    advice = player.advice()
    assert (codes(advice["words"]), advice["offers"]) == (["kind-named", "win-is-gone"], ["undo"])
    while action := greedy_action(player.position):
        player.play(action)
    assert codes(player.view["situation"]["words"]) == ["dead-end"]
    assert codes(player.run("restart")["view"]["situation"]["words"]) == ["puzzle-in"]
    win(player)
    player.run("next")
    assert name(player) not in ("puzzle-1", "puzzle-2", "puzzle-3")
    assert player.must("progress")["progress"]["lists"]["puzzle"]["won"] == [1]
    assert player.must("statistics")["statistics"] == player.must("games")["games"] == []


def test_after_any_detours_the_way_back_is_to_the_game_that_was_left(player):
    player.deal(1)
    player.play("JH@1.7")
    own = player.pick("daily")["view"]
    assert "refusal" in own["commands"]["leave"]
    for detours in (["puzzle"], ["puzzle-9", "lesson"]):
        for each in detours:
            player.pick(each)
        player.must("open")
        assert player.run("leave")["view"] == own


@pytest.mark.parametrize("rules", ["red-moon", "blue-moon", "galary", "montana"])
def test_a_puzzles_title_says_nothing_of_rounds(player, rules):
    title = codes(player.pick("puzzle", rules)["view"]["rules"]["title"])
    assert not [code for code in title if "round" in code or "redeal" in code]


def test_marks_left_on_spoil_neither_a_day_nor_a_puzzle(player):
    aids = ("show_safe_moves", "show_outlook")
    for pick, left_on in (
        ("easy", [True, True]),
        ("puzzle", [False, True]),
        ("daily", [False] * 2),
    ):
        player.must("settings", changes=dict.fromkeys(aids, True))
        assert ("remark" in player.pick(pick)) == (pick != "easy")
        assert [player.must("settings")["settings"][each] for each in aids] == left_on


def test_a_puzzle_that_the_coach_solved_says_so(player):
    player.pick("puzzle")
    player.hint()
    win(player)
    assert player.view["ending"]["words"] == [{"code": "with-the-coach"}]


def test_a_day_resumes_and_gets_its_best_medal(player, zone):
    set_clock(player, "2026-12-25 12:00")
    game = player.pick("daily")["view"]["game"]
    player.play(greedy_action(player.position))
    assert calendar(player)["today"]["button"] == {"code": "button-resume"}
    player.deal(1)
    set_clock(player, "2026-12-28 12:00")
    assert player.pick("daily-2026-12-25")["view"]["game"] == game
    player.hint()
    win_slowly(player)
    rounds, par = player.position.round, daily_par(358, Rules()).rounds
    day = calendar(player)["days"][24]
    medal = "gold" if rounds < par else "silver" if rounds == par else "bronze"
    assert (day["medal"], day["used_coach"]) == (medal, True)
    assert {"code": f"medal-{medal}", "count": rounds, "par": par} in player.view["ending"]["words"]
    player.pick("daily-2026-12-25")
    win(player)
    days = calendar(player)["days"]
    assert (days[24]["medal"], days[24]["used_coach"]) == ("gold", False)
    assert [bool(each["start"]) for each in days] == [True] * 28 + [False] * 3


def test_a_shared_result_names_no_card(player):
    player.pick("daily")
    win_slowly(player)
    text = "\n".join(map(say, player.about_game("share")["words"]))
    assert (len(text.splitlines()), re.search("[♣♦♥♠@]", text)) == (4, None)
    assert text.endswith("→ 48")


def test_a_streak_outlasts_midnight_and_travel_but_not_a_missed_day(player, zone):
    set_clock(player, "2026-12-20 23:58")
    player.pick("daily")
    player.play(player.position.moves[0], "undo")
    set_clock(player, "2026-12-21 00:10")
    win_slowly(player)
    player.pick("daily")
    win_slowly(player)
    zone("Pacific/Auckland")
    set_clock(player, "2026-12-21 22:00")
    player.pick("daily")
    win_slowly(player)
    assert (calendar(player)["today"]["date"], calendar(player)["streak"]) == ("2026-12-22", 3)
    zone("America/Los_Angeles")
    assert calendar(player)["streak"] == 3
    set_clock(player, "2026-12-25 20:00")
    player.pick("daily-2026-12-23")
    win_slowly(player)
    assert (calendar(player)["streak"], calendar(player)["best_streak"]) == (0, 3)
    assert [day["is_late"] for day in calendar(player)["days"][21:23]] == [False, True]
    assert "day-late" in codes(player.view["ending"]["words"])


def test_a_day_won_on_a_wrong_clock_does_not_hold_the_streak(player, zone):
    for moment in ("2040-03-03", "2026-12-20", "2026-12-21"):
        set_clock(player, f"{moment} 12:00")
        player.pick("daily")
        win_slowly(player)
    assert (calendar(player)["streak"], player.view["ending"]["streak"]) == (2, 2)


def test_a_days_button_does_what_it_says(player):
    for steps, button in (
        ([], "play"),
        (["move"], "resume"),
        (["resign"], "again"),
        (["move"], "resume"),
    ):
        player.pick("daily")
        player.play(*(player.position.moves[0] if each == "move" else each for each in steps))
        player.deal(1)
        today = calendar(player)["today"]
        assert today["button"] == {"code": f"button-{button}"}
        assert (player.must("new", start=today["start"])["view"]["cursor"] > 0) == (
            button == "resume"
        )


def test_a_day_that_can_be_lost_has_its_par_and_medals_in_cards(player):
    player.must("settings", changes={"rules": "addiction"})
    medals = set()
    for day in range(1, 15):
        player.pick(f"daily-2027-01-{day}")
        par = calendar(player)["days"][day - 1]["words"][0]
        game = player.game
        ModelPlayer.named("looks-1").play(game)
        home, medal = game.position.home, player.play(*game.actions)["view"]["ending"]["medal"]
        bars = {"gold": 48, "silver": par["count"], "bronze": par["count"] / 2, None: 0}
        assert (par["code"], medal) == (
            "par-home",
            next(m for m, bar in bars.items() if home >= bar),
        )
        medals.add(medal)
    assert len(medals) > 2
    assert calendar(player)["days"][13]["medal"] == medal
    player.must("settings", changes={"rules": "gaps two-way"})
    assert player.pick("daily")["view"]["rules"]["text"] == "gaps"


def test_a_win_is_compared_with_the_best_and_charted(player):
    rules, said = Rules(ranks=7), []
    games = sorted((greedy_game(n, rules) for n in range(1, 9)), key=lambda g: g.position.round)
    for game in (games[4], games[-1], games[0]):
        player.deal(game.seed, SMALL)
        finish(player, game.actions)
        said.append(player.view["ending"]["words"][0]["code"])
    assert said == ["first-win", "best-rounds", "best-rounds-now"]
    tally = player.tally(SMALL)
    assert (tally["can_be_lost"], tally["best_rounds"]) == (False, games[0].position.round)
    assert tally["trend"] == [
        {"rounds": game.position.round, "home": first_round_home(game)}
        for game in (games[4], games[-1], games[0])
    ]


def first_round_home(game: Game):
    along = map(game.position_at, range(game.cursor + 1))
    return [each for each in along if each.round == 1][-1].home


def test_progress_survives_export_and_import(player, sit, tmp_path):
    for pick in ("daily", "easy", "puzzle", "easy"):
        player.pick(pick)
        win(player)
    other = sit(folder=tmp_path / "other")
    other.must("import", text=player.must("export")["export"]["text"])
    assert other.must("progress") == player.must("progress")
    assert other.must("statistics") == player.must("statistics")
    assert calendar(other)["streak"] == 1
