"""A real table and store, with a coach whose knowledge a test controls."""

from itertools import count

from gaps.coach._lists import listed_game
from gaps.coach._memory import Memory
from gaps.coach._worker import search
from gaps.coach.players import greedy_action
from gaps.formats import write_layout
from gaps.formats._pysol import pysol_game
from gaps.store import SqliteStore
from gaps.table import Table


class IdleCoach:
    """Knows only what `answer` tells it, at the moment that it is asked to think."""

    def __init__(self, answer=None):
        self.state = "ready" if answer else "absent"
        self.asked = []
        self._answer = answer
        self._known = {}

    def known(self, position):
        return self._known.get(position)

    def think(self, asker, position, *, verdict_only=False):
        self.asked.append((asker, position))
        if self._answer:
            self._known[position] = self._answer(position)

    simple_action = staticmethod(greedy_action)

    def pick(self, kind, rules, today):
        return listed_game(kind, rules, today)


class PromptCoach(IdleCoach):
    """The real coach's memory and searches, run on the spot instead of in a worker."""

    def __init__(self):
        super().__init__()
        self.state = "ready"
        self._memory = Memory()

    def known(self, position):
        return self._memory.recall(position)

    def think(self, asker, position, *, verdict_only=False):
        self.asked.append((asker, position))
        if task := self._memory.next_search(position, verdict_only):
            self._memory.learn(task, search(task, lambda: False))


class Player:
    def __init__(self, home, coach=None):
        self.store = SqliteStore(home)
        self.coach = coach or IdleCoach()
        self.table = Table(self.store, self.coach, count(1_800_000_000).__next__, pysol_game)
        self.view = None

    def ask(self, do, **fields):
        reply = self.table.handle({"do": do, **fields})
        self.view = reply.get("view", self.view)
        return reply

    def must(self, do, **fields):
        reply = self.ask(do, **fields)
        assert "error" not in reply, reply
        return reply

    def act(self, do, **fields):
        return self.ask(
            do, **{"game": self.view["game"], "revision": self.view["revision"], **fields}
        )

    def play(self, *actions, **fields):
        for action in actions:
            reply = self.act("play", action=str(action), **fields)
            assert "error" not in reply, reply

    def begin(self, position):
        self.must("new", text=write_layout(position), rules=str(position.rules))

    def about_game(self, do):
        return self.must(do, game=self.view["game"])[do]

    @property
    def status(self):
        return self.view["nodes"][0]["status"]

    def tally(self, game="gaps"):
        tallies = self.must("statistics")["statistics"]
        return next((each for each in tallies if each["game"] == game), None)
