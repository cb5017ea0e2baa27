"""Copies of a game agree, wherever they were played, and a deleted game stays deleted."""

import json
from itertools import permutations
from random import Random

import pytest

from gaps.app import MemoryStore
from gaps.coach.players import greedy_action
from gaps.core import Game, Rules
from gaps.service import count_lost_games
from gaps.service._games.saved import leads_on
from gaps.service._results.totals import Totals
from gaps.service._storage.exports import open_export, read_game_line
from gaps.service._storage.library import Library
from gaps.service._storage.merging import merged
from gaps.terminal._client import position_at
from tests.support.positions import greedy_game, wander
from tests.support.tables import Player, codes

RULES = ["gaps ranks=4", "montana ranks=5", "gaps ranks=5 rounds=1"]


def devices(count=2):
    """Their clocks differ, as real ones do."""
    players = [Player(MemoryStore()) for _ in range(count)]
    for index, player in enumerate(players):
        player.now += index / 8
    return players


def export(player):
    return player.must("export")["export"]["text"]


def carry(source, target):
    return target.must("import", text=export(source))["imported"]["count"]


class Window:
    """As the page does, it shows its steps at once, and hands them in when it is online."""

    def __init__(self, device, chance):
        self.device, self.chance = device, chance
        self.is_online = True
        self.show(device.must("open")["view"])

    def show(self, view):
        self.view, self.steps = view, []
        start = position_at(view, view["line"], 0)
        self.game = Game(start, int(json.loads(view["backup"])["seed"]))
        self.game.play_all(view["line"]["actions"].split()[: view["cursor"]])

    def play(self):
        for _ in range(self.chance.randrange(1, 9)):
            position = self.game.position
            if position.is_over:
                return
            luck = self.chance.random()
            action = greedy_action(position)
            if luck < 0.4 and position.moves:
                action = self.chance.choice(position.moves)
            self.game.play("resign" if luck > 0.96 else action)
            self.steps.append(str(self.game.actions[-1]))

    def jump_back(self):
        self.game.seek(self.chance.randrange(self.game.cursor + 1))
        self.steps.append(f"seek {self.game.cursor}")

    def hand_in(self):
        """Returns the game that took the steps and the line that they made, unless deleted."""
        on = {"game": self.view["game"], "backup": self.view["backup"]}
        reply = self.device.ask("play", steps=self.steps, **on)
        line = " ".join(map(str, self.game.actions))
        self.show(reply.get("view") or self.device.must("open")["view"])
        if "error" in reply:
            assert reply["error"]["code"] == "game-deleted"
            return None
        return on["game"], self.view["game"], line


class Device:
    def __init__(self, player, chance):
        self.player = player
        self.windows = [Window(player, chance) for _ in range(2)]
        self.deleted = set()
        self.lines = set()
        """Each line that must be here, after the games that may hold it."""

    def hand_in(self, window):
        if played := window.hand_in():
            self.lines.add(played)

    def delete(self, game):
        gone = set(self.player.exported()) if game == "all" else {game}
        self.player.must("delete", game=game)
        self.deleted |= gone
        self.lines = {each for each in self.lines if gone.isdisjoint(each[:2])}

    def take_in(self, text, lines):
        before = set(self.player.exported())
        self.player.must("import", text=text)
        self.deleted -= {json.loads(line)["id"] for line in text.splitlines()[1:]}
        self.lines |= lines
        assert before <= set(self.player.exported())

    def check(self):
        games = self.player.exported()
        assert self.deleted.isdisjoint(games)
        for *ids, line in self.lines:
            held = [
                own for each in ids for own in (games[each]["actions"], *games[each]["branches"])
            ]
            assert any(leads_on(own, line) for own in held)
        library = Library(self.player.store)
        assert library.totals() == Totals.from_text(Totals.of(library.all_saved()).as_text())


def games_by_age(player):
    games = player.exported()
    return sorted(games, key=lambda each: games[each]["created"])


def act(device, files, chance):
    window, player = chance.choice(device.windows), device.player
    doings = {"play": 9, "jump": 2, "line": 2, "new": 1, "open": 3, "hint": 1, "delete": 1}
    doings |= {"export": 2, "import": 3}
    (doing,) = chance.choices(list(doings), list(doings.values()))
    if doing == "play":
        window.play()
    elif doing == "jump":
        window.jump_back()
    elif doing == "line":
        window.is_online = not window.is_online
    if not window.is_online:
        return
    games = games_by_age(player) if doing in ("open", "delete") else []
    device.hand_in(window)
    if doing == "new":
        window.show(player.deal(chance.randrange(1, 4), chance.choice(RULES))["view"])
    elif doing == "open" and games:
        window.show(player.must("open", game=chance.choice(games[-3:]))["view"])
    elif doing == "hint":
        player.must("advice", game=window.view["game"], want="hint")
    elif doing == "delete":
        device.delete(chance.choice([*games, "all"]))
    elif doing == "export":
        files.append((export(player), set(device.lines)))
    elif doing == "import" and files:
        device.take_in(*chance.choice(files[-3:]))


@pytest.mark.parametrize("seed", range(25))
def test_two_devices_with_two_windows_each_agree_in_the_end_and_lose_no_line(seed):
    chance, files, players = Random(seed), [], devices()
    for player in players:
        player.must("settings", changes={"rules": "gaps ranks=5"})
        player.deal(1, RULES[seed % 3])
    one, other = both = [Device(player, chance) for player in players]
    for _ in range(70):
        act(device := chance.choice(both), files, chance)
        device.check()
    for device in both:
        for window in device.windows:
            device.hand_in(window)
    for source, target in ((one, other), (other, one)):
        target.take_in(export(source.player), source.lines)
    for device in both:
        device.check()
    assert one.player.exported() == other.player.exported()
    assert one.player.must("statistics") == other.player.must("statistics")
    assert (carry(*players), carry(*reversed(players))) == (0, 0)

    copies = {}
    for text, _ in files:
        for whole in (read_game_line(line) for _, line in open_export(text).lines):
            copies.setdefault(whole[0].id, []).append(whole)
    for first, second in (pair for each in copies.values() for pair in permutations(each, 2)):
        joined = merged(first, second)
        assert joined == merged(second, first) == merged(joined, first) == merged(second, joined)


def test_a_win_beats_a_loss_after_one_exchange_and_help_on_either_copy_counts():
    one, other = devices()
    one.pick("daily-2026-12-25")
    game = greedy_game(one.game.seed)
    one.play(game.actions[0])
    carry(one, other)
    other.must("open", game=one.view["game"])
    other.play(*game.actions[1:])
    one.hint()
    one.play("resign")
    assert (carry(one, other), carry(other, one)) == (1, 1)
    assert (carry(one, other), carry(other, one)) == (0, 0)
    for tally in (one.tally(), other.tally()):
        assert (tally["played"], tally["lost"], tally["won_with_coach"]) == (1, 0, 1)
        assert tally["best_rounds"] is None


def test_delete_all_holds_against_an_open_window_and_spares_a_game_not_yet_seen(player):
    player.deal(1)
    stale = player.play("JH@1.7")["view"]
    text = export(player)
    player.must("delete", game="all")
    steps = {"backup": stale["backup"], "steps": ["QH@1.8"]}
    assert player.ask("play", game=stale["game"], **steps)["error"]["code"] == "game-deleted"
    assert (player.tally(), "deleted" in export(player)) == (None, False)
    assert player.must("play", game="a" * 32, **steps)["view"]["cursor"] == 2
    player.must("import", text=text)
    assert player.must("play", game=stale["game"], **steps)["view"]["cursor"] == 2


def test_an_export_with_more_revisions_but_fewer_moves_would_lose_a_game():
    one, other = devices()
    game = greedy_game(1)
    one.deal(1)
    one.play(game.actions[0])
    carry(one, other)
    one.play(*game.actions[1:])
    other.must("open", game=one.view["game"])
    for step in ("undo", "redo") * 3:
        other.play(step)
    finished = export(one).encode()
    assert count_lost_games(finished, export(other).encode()) == 1
    carry(one, other)
    other.must("open", game=one.view["game"])
    assert count_lost_games(finished + b"{damaged\n", export(other).encode()) == 1


def test_stored_branches_stay_out_of_the_backup_so_a_game_never_grows_unplayable(player):
    game = Game.from_deal(1, Rules(two_way=True))
    player.deal(1, game.start.rules)
    player.play(*(action for _, action in wander(game, 1, 200)))
    length = len(player.view["backup"])
    for seed in range(12):
        game.seek(game.cursor - 12)
        reply = player.play(f"seek {game.cursor}", *(each for _, each in wander(game, seed, 12)))
    assert codes([reply["remark"]]) == ["attempt-kept"]
    assert len(player.exported()[player.view["game"]]["branches"]) > 6
    assert len(player.view["backup"]) < 1.1 * length


def test_an_import_goes_in_slices_and_one_that_is_given_up_changes_nothing(player):
    (source,) = devices(1)
    source.deal(1)
    source.play(*greedy_game(1).actions)
    header, line = export(source).splitlines()
    lines = [line.replace(source.view["game"], f"{number:032x}") for number in range(120)]
    text = "\n".join([header, *lines])
    first = player.service.handle({"do": "import", "text": text})["transfer"]
    player.deal(1)
    player.play("JH@1.7")
    second = player.service.handle({"do": "continue", "transfer": first["id"]})["transfer"]
    assert 0 < first["share_done"] < second["share_done"] < 1
    assert player.tally()["played"] == 1
    assert player.must("import", text=text)["imported"]["count"] == 120
    assert "transfer" in player.service.handle({"do": "export"})
    assert len(player.exported()) == 121


@pytest.mark.parametrize(
    "pasted", [lambda text: f"[10:15] Me: {text}", lambda text: text.replace("\n", " ")]
)
def test_an_export_that_went_through_a_chat_imports(player, pasted):
    (source,) = devices(1)
    for deal in (1, 2):
        source.deal(deal)
        source.play("resign")
    imported = player.must("import", text=pasted(export(source)))["imported"]
    assert (imported["count"], imported["faults"]) == (2, [])
