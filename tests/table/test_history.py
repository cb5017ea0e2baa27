"""No request erases play, changes a finished game, or makes the statistics lie."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from gaps.app import MemoryStore
from gaps.core import GAMES
from gaps.formats import read_game, write_record
from gaps.table import Library, protocol
from gaps.table._history import FEW_UNDOS
from gaps.table._statistics import Totals
from tests.support.positions import greedy_game, nearly_won
from tests.support.tables import Player

RULES = ["gaps ranks=4", "gaps ranks=5 rounds=1", "montana ranks=5", "gaps two-way ranks=4"]
QUESTIONS = ["hint", "outlook", "analysis", "review", "record", "replay"]
choices = st.integers(0, 60)


class History(RuleBasedStateMachine):
    asked = set()  # noqa: RUF012 (by all runs together)

    def __init__(self):
        super().__init__()
        self.player = Player(MemoryStore())
        self.games = {}
        self.exports = []

    def ask(self, do, **fields):
        """Compares every stored game before and after."""
        self.asked.add(do)
        was = self.player.view
        reply = self.player.ask(do, **fields)
        before = self.games
        self.games = {g.id: (g, line) for g, line in Library(self.player.store).all_games()}
        for game_id, (old, line) in before.items():
            new, new_line = self.games[game_id]
            if old.result:
                assert (new.result, new_line, new.counted) == (old.result, line, old.counted)
            is_kept = any(other[: len(line)] == line for _, other in self.games.values())
            undone_one_by_one = not old.jumps and len(line) - old.cursor <= FEW_UNDOS
            assert is_kept or (undone_one_by_one and new_line[: old.cursor] == line[: old.cursor])
        if do == "seek" and "view" in reply and reply["view"]["cursor"] < was["cursor"]:
            twin = Player(MemoryStore())
            twin.store.take_in(self.player.store._texts)
            assert twin.must("undo", **self.standing)["view"]["cursor"] == was["cursor"]
        return reply

    @property
    def standing(self):
        return {"game": self.player.view["game"], "revision": self.player.view["revision"]}

    def any_game(self, choice):
        return list(self.games)[choice % len(self.games)]

    @initialize(rules=st.sampled_from(RULES), deal=st.integers(1, 9))
    def begin(self, rules, deal):
        self.ask("new", rules=rules, deal=str(deal))

    @rule(rules=st.sampled_from(RULES), deal=st.integers(1, 3), resume=st.booleans())
    def new(self, rules, deal, resume):
        self.ask("new", rules=rules, deal=str(deal), resume=resume)

    @rule(picks=st.lists(choices, min_size=1, max_size=14), seconds=st.integers(0, 99))
    def play(self, picks, seconds):
        for choice in picks:
            actions = [move["action"] for move in self.player.view["nodes"][0]["moves"]]
            action = actions[choice % len(actions)] if actions else "redeal"
            self.ask("play", action=action, seconds=seconds, **self.standing)

    @rule(name=st.sampled_from(list(protocol.Commands.__annotations__)))
    def command(self, name):
        """What the view offers works, and so front ends need not decide."""
        if request := self.player.view["commands"][name]["request"]:
            assert "error" not in self.ask(**request)

    @rule(undos=st.integers(1, 14), redos=st.integers(0, 3))
    def step(self, undos, redos):
        for do in ["undo"] * undos + ["redo"] * redos:
            self.ask(do, **self.standing)

    @rule(cursor=choices)
    def seek(self, cursor):
        self.ask("seek", cursor=cursor % (self.player.view["cursor"] + 2), **self.standing)

    @rule(choice=choices, cursor=st.none() | st.integers(0, 9), unlimited=st.booleans())
    def copy(self, choice, cursor, unlimited):
        self.ask("copy", game=self.any_game(choice), cursor=cursor, unlimited=unlimited or None)

    @rule(choice=choices)
    def open(self, choice):
        game = self.any_game(choice)
        assert self.ask("open", game=game)["view"]["cursor"] == self.games[game][0].cursor

    @rule(choice=choices, moves_on=st.booleans())
    def recover(self, choice, moves_on):
        view = self.player.view
        if moves := view["nodes"][0]["moves"]:
            action, played = moves[choice % len(moves)]["action"], self.games[view["game"]][1]
            if moves_on:
                self.ask("play", action=moves[0]["action"], **self.standing)
            self.ask("recover", game=view["game"], cursor=view["cursor"], actions=[action])
            shown = [*played[: view["cursor"]], action]
            assert any(line[: len(shown)] == shown for _, line in self.games.values())

    @rule(pick=st.sampled_from(["easy", "puzzle", "lesson", "daily"]))
    def pick(self, pick):
        self.ask("new", pick=pick, rules="gaps ranks=7")

    @rule(choice=choices, first=st.integers(0, len(QUESTIONS) - 1))
    def about_game(self, choice, first):
        game, line = self.games[self.any_game(choice)]
        for do in QUESTIONS[first:]:
            reply = self.ask(do, game=game.id)
        if game.result:
            assert [step["action"] for step in reply["replay"]["steps"][1:]] == line

    @rule(seconds=st.integers(0, 99), paused=st.booleans())
    def look_around(self, seconds, paused):
        self.ask("sync", seconds=seconds, paused=paused, **self.standing)
        for do in ("games", "rules", "settings", "check", "progress", "strategy"):
            self.ask(do)

    @rule(choice=choices)
    def export_and_import_an_earlier_export(self, choice):
        self.exports.append(self.ask("export")["export"])
        text = self.exports[choice % len(self.exports)]
        self.ask("import", text=text)
        assert self.ask("import", text=text)["count"] == 0
        self.ask("open")

    @invariant()
    def statistics_are_a_function_of_the_games(self):
        counted = Totals.of(game for game, _ in self.games.values()).view(
            Library(self.player.store).trend_point
        )
        assert self.ask("statistics")["statistics"] == counted


def test_any_requests_keep_the_history_whole():
    run_state_machine_as_test(History, settings=settings(max_examples=30, stateful_step_count=20))
    assert History.asked == set(protocol._REQUESTS)


def lines(player):
    games = map(json.loads, player.must("export")["export"].splitlines()[1:])
    return [game["actions"].split() for game in games]


def lose(player):
    game = greedy_game(1, GAMES["one-deal"])
    player.must("new", deal="1", rules="one-deal")
    player.play(*game.actions, seconds=50)
    return game


def test_one_undo_reverses_a_restart_and_a_new_move_keeps_the_attempt(player):
    game = greedy_game(3)
    played = list(map(str, game.actions[: game.actions.index("redeal") + 2]))
    player.must("new", deal="3")
    player.play(*played)
    player.must(**player.view["commands"]["restart"]["request"])
    assert player.act("undo")["view"]["cursor"] == len(played)
    player.act("seek", cursor=0)
    assert player.act("play", action=played[0])["note"] == {"code": "attempt-kept"}
    assert sorted(lines(player)) == [played[:1], played]
    assert (len(player.must("games")["games"]), player.tally()["played"]) == (2, 1)


def test_playing_on_inside_a_finished_game_makes_a_copy(player):
    game, lost = lose(player), player.view
    player.act("seek", cursor=0)
    assert len(player.about_game("replay")["steps"]) == game.cursor + 1
    assert len(player.about_game("review")["marks"]) == game.cursor + 1
    assert read_game(player.about_game("record")).actions == game.actions
    player.play(game.start.moves[-1])
    assert (player.view["game"] != lost["game"], player.view["counted"]) == (True, False)
    assert player.must("open", game=lost["game"])["view"]["result"] == lost["result"]


def test_giving_up_before_the_first_move_counts_at_once(player):
    player.must("new", deal="1")
    player.play("resign")
    counted = player.tally()
    player.act("undo")
    player.play("JH@1.7")
    assert (counted["played"], counted["lost"], player.tally()) == (1, 1, counted)


def test_a_game_tried_from_a_review_does_not_count_even_from_its_start(player):
    lose(player)
    assert player.must("copy", game=player.view["game"], cursor=0)["view"]["counted"] is False
    assert player.must("copy", game=player.view["game"])["view"]["counted"] is True


def test_records_are_the_players_own(player):
    for seconds, coached in ((30, False), (5, True)):
        player.begin(nearly_won())
        if coached:
            player.about_game("hint")
        player.play(*player.view["finish"], seconds=seconds)
    assert [player.tally()[key] for key in ("won", "best_seconds", "streak")] == [2, 30, 1]


def test_there_is_nothing_to_try_from_a_win(player):
    player.must("new", text=write_record(game := greedy_game(1)))
    assert player.about_game("replay")["steps"][-1]["can_try"] is False
    reply = player.ask("copy", game=player.view["game"], cursor=game.cursor)
    assert reply["error"] == {"code": "game-over"}


def test_the_deal_of_the_day_and_a_link_resume_an_unfinished_game(player):
    for request in ({"pick": "daily"}, {"deal": "7", "resume": True}):
        player.must("new", **request)
        player.play(player.view["nodes"][0]["moves"][0]["action"])
        unfinished = player.view
        player.must("new", deal="2")
        assert player.must("new", **request)["view"] == unfinished


def test_a_puzzle_shared_by_link_is_the_puzzle(player):
    puzzle = player.must("new", pick="puzzle")["view"]
    shared = Player(MemoryStore()).must("new", **puzzle["link"])["view"]
    keys = ("cells", "name", "situation", "counted")
    assert [shared[key] for key in keys] == [puzzle[key] for key in keys]


def test_a_pause_is_kept_and_the_clock_goes_on_after_a_loss(sit):
    player = sit()
    game = lose(player)
    player.must(**player.view["commands"]["play_on"]["request"])
    assert (player.view["seconds"], player.view["cursor"]) == (50, game.cursor)
    player.act("sync", paused=True)
    assert sit().must("open")["view"]["paused"] is True
    assert player.act("undo")["view"]["paused"] is False
