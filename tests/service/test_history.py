"""No request erases play, changes a finished game, or makes the statistics lie."""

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
from gaps.service import protocol
from gaps.service._games.history import FEW_UNDOS
from gaps.service._results.totals import Totals
from gaps.service._storage.library import Library
from tests.support.positions import greedy_game
from tests.support.tables import Player, codes

RULES = ["gaps ranks=4", "gaps ranks=5 rounds=1", "montana ranks=5", "gaps two-way ranks=4"]
choices = st.integers(0, 60)


def holds(games, line):
    lines = [each for game, own in games.values() for each in (own, *map(str.split, game.branches))]
    return any(each[: len(line)] == line for each in lines)


class History(RuleBasedStateMachine):
    asked = set()  # noqa: RUF012 (by all runs together)

    def __init__(self):
        super().__init__()
        self.player = Player(MemoryStore())
        self.games, self.exports, self.views, self.sent = {}, [], [], []

    def ask(self, do, **fields):
        """Compares every stored game before and after."""
        self.asked.add(do)
        reply, before = self.player.ask(do, **fields), self.games
        self.views += [reply["view"]] if "view" in reply else []
        library = Library(self.player.store)
        self.games = {g.id: (g, line) for g, line in library.sound_games(library.all_ids())}
        for game_id, (old, line) in before.items():
            if do == "delete" and fields["game"] == game_id:
                continue
            new, new_line = self.games[game_id]
            if old.result:
                assert (new.result, new_line, new.counted) == (old.result, line, old.counted)
            was_slip = not old.jumps and len(line) - old.cursor <= FEW_UNDOS
            assert holds(self.games, line[: old.cursor] if was_slip else line)
            assert all(holds(self.games, branch.split()) for branch in old.branches)
        return reply

    def take(self, *steps, view=None, **fields):
        view = view or self.player.view
        self.sent.append({"game": view["game"], "backup": view["backup"], "steps": list(steps)})
        return self.ask("play", **self.sent[-1], **fields)

    def any_game(self, choice):
        return list(self.games)[choice % len(self.games)]

    def any_action(self, choice):
        moves = self.player.position.moves
        return str(moves[choice % len(moves)]) if moves else "redeal"

    @initialize(rules=st.sampled_from(RULES), deal=st.integers(1, 9))
    def begin(self, rules, deal):
        self.ask("new", start={"by": "deal", "rules": rules, "number": str(deal)})

    @rule(rules=st.sampled_from(RULES), deal=st.integers(1, 3))
    def follow_a_link(self, rules, deal):
        self.ask(
            "new", start={"by": "text", "text": f"?deal={deal}&rules={rules.replace(' ', '+')}"}
        )

    @rule(picks=st.lists(choices, min_size=1, max_size=14), seconds=st.integers(0, 99))
    def play(self, picks, seconds):
        for choice in picks:
            self.take(self.any_action(choice), seconds=seconds)

    @rule(name=st.sampled_from(list(protocol.Commands.__annotations__)))
    def command(self, name):
        """What the view offers works, and so front ends need not decide."""
        command = self.player.view["commands"][name]
        if "steps" in command:
            assert "error" not in self.take(*command["steps"])
        elif "request" in command:
            assert self.ask(**command["request"]).get("error", {}).get("code") in (
                None,
                "no-solver",
            )

    @rule(undos=st.integers(1, 14), redos=st.integers(0, 3))
    def step(self, undos, redos):
        for step in ["undo"] * undos + ["redo"] * redos:
            self.take(step)

    @rule(cursor=choices)
    def one_undo_reverses_a_jump(self, cursor):
        if was := self.player.view["cursor"]:
            self.take(f"seek {cursor % was}")
            assert self.take("undo")["view"]["cursor"] == was
            self.take(f"seek {cursor % was}")

    @rule(choice=choices)
    def open(self, choice):
        game = self.any_game(choice)
        assert self.ask("open", game=game)["view"]["cursor"] == self.games[game][0].cursor
        self.ask("leave")

    @rule(age=choices, choice=choices)
    def play_in_a_stale_window(self, age, choice):
        self.player.view = view = self.views[-1 - age % len(self.views)]
        if not self.player.position.is_over:
            action = self.any_action(choice)
            line = [*view["line"]["actions"].split()[: view["cursor"]], action]
            if error := self.take(action, view=view).get("error"):
                assert error["code"] == "game-deleted"
            else:
                assert holds(self.games, line)
        self.ask("open")

    @rule()
    def lose_a_reply(self):
        if self.sent and self.sent[-1]["game"] in self.games:
            self.ask("play", **self.sent[-1])
            lines = {key: line for key, (_, line) in self.games.items()}
            self.ask("play", **self.sent[-1])
            assert {key: line for key, (_, line) in self.games.items()} == lines

    @rule(pick=st.sampled_from(["easy", "puzzle", "lesson", "daily", "next"]))
    def pick(self, pick):
        self.ask("new", start={"by": "pick", "name": pick, "rules": "gaps ranks=7"})

    @rule(choice=choices, wants_help=st.booleans())
    def about_game(self, choice, wants_help):
        game, line = self.games[self.any_game(choice)]
        self.ask("share", game=game.id)
        if wants_help:
            self.ask("advice", game=game.id, want="hint")
            self.ask("review", game=game.id)
            self.ask("solution", game=game.id)
            study = self.ask("study", game=game.id, is_agreed=True)["study"]
            assert (
                study["lines"][0]["actions"].split() == line[: None if game.result else game.cursor]
            )

    @rule(seconds=st.integers(0, 99), step=st.sampled_from(["pause", "resume"]))
    def look_around(self, seconds, step):
        view = self.take(step)["view"]
        self.ask("sync", game=view["game"], revision=view["revision"], seconds=seconds)
        self.ask("catch-up", game=view["game"], cells=view["line"]["deals"][-1])
        self.ask("solved", game=view["game"])
        self.ask("redeal", game=view["game"])
        for do in ("games", "rules", "settings", "check", "progress", "statistics"):
            self.ask(do)
        self.ask("examine", begin="older")
        self.ask("continue", transfer="0" * 32)

    @rule(choice=choices)
    def delete(self, choice):
        self.ask("delete", game=(game := self.any_game(choice)))
        assert game not in self.games
        self.ask("open")

    @rule(choice=choices)
    def export_and_import_an_earlier_export(self, choice):
        self.exports.append(self.ask("export")["export"]["text"])
        text = self.exports[choice % len(self.exports)]
        self.ask("import", text=text)
        assert self.ask("import", text=text)["imported"]["count"] == 0
        self.ask("open")

    @invariant()
    def totals_are_a_function_of_the_games(self):
        counted = Totals.of(game for game, _ in self.games.values())
        assert Library(self.player.store).totals() == Totals.from_text(counted.as_text())


def test_any_requests_keep_the_history_whole():
    run_state_machine_as_test(History, settings=settings(max_examples=30, stateful_step_count=20))
    assert History.asked == set(protocol._REQUESTS)


def lose(player):
    game = greedy_game(1, GAMES["one-deal"])
    player.deal(1, "one-deal")
    player.play(*game.actions, seconds=50)
    return game


def test_one_undo_reverses_a_restart_and_a_new_move_keeps_the_attempt_as_a_branch(player):
    game = greedy_game(3)
    played = list(map(str, game.actions[: game.actions.index("redeal") + 2]))
    player.deal(3)
    player.play(*played)
    player.run("restart")
    assert player.play("undo")["view"]["cursor"] == len(played)
    assert player.play("seek 0", played[0])["remark"] == {"code": "attempt-kept"}
    lines = player.about_game("study", is_agreed=True)["lines"]
    assert [(each["actions"].split(), each["fork"]) for each in lines] == [
        (played[:1], 1),
        (played, 1),
    ]
    assert (len(player.must("games")["games"]), player.tally()["played"]) == (1, 1)


def test_a_slip_that_was_undone_leaves_no_branch(player):
    player.deal(1)
    player.play("JH@1.7", "undo", "3S@1.11")
    assert len(player.about_game("study", is_agreed=True)["lines"]) == 1


def test_playing_on_inside_a_finished_game_makes_a_copy(player):
    game, lost = lose(player), player.view["game"]
    assert codes(player.play("seek 0")["view"]["situation"]["words"]) == ["looking-back"]
    assert len(player.about_game("review")["verdicts"]) == game.cursor + 1
    assert player.game.actions == game.actions
    player.play(game.start.moves[-1])
    assert (player.view["game"] != lost, player.saved["counted"]) == (True, False)
    assert player.exported()[lost]["result"]["won"] is False


def test_giving_up_before_the_first_move_counts_at_once(player):
    player.deal(1)
    player.play("resign")
    counted = player.tally()
    player.play("undo", "JH@1.7")
    assert (counted["played"], counted["lost"], player.tally()) == (1, 1, counted)


def test_a_pause_is_kept_and_the_clock_goes_on_after_a_loss(sit):
    player = sit()
    game = lose(player)
    player.run("play_on")
    assert (player.view["seconds"], player.view["cursor"]) == (50, game.cursor)
    player.play("pause")
    assert sit().must("open")["view"]["paused"] is True
    assert player.play("undo")["view"]["paused"] is False
