"""A real service and store, with a coach whose work a test controls."""

import json

from gaps.coach import Coach, Work
from gaps.core import Game
from gaps.formats import read_game, write_record
from gaps.service import Service
from gaps.service.protocol import SCHEMAS, Reply
from gaps.terminal._client import position_at


def do_next_task(coach):
    """As a worker would, and through JSON. Returns the task."""
    task = json.loads(json.dumps(coach.next_task()))
    if task:
        work = Work(task)
        while not work.advance():
            pass
        coach.finish(json.loads(json.dumps(work.answer())))
    return task


class IdleCoach(Coach):
    def __init__(self):
        super().__init__(has_solver=False)


class PromptCoach(Coach):
    """The real coach, with a task done on the spot at each question, instead of in a worker."""

    def __init__(self):
        super().__init__(has_solver=True)
        self.worker_is_ready()
        self.tasks = []

    def _ask(self, asker, question):
        if super()._ask(asker, question):
            self.tasks.append(do_next_task(self))
        return super()._ask(asker, question)


class Player:
    def __init__(self, store, coach=None):
        self.store = store
        self.coach = coach or IdleCoach()
        self.service = Service(self.store, self.coach, self._tick)
        self.view = None
        self.now = 1_800_000_000

    def _tick(self):
        self.now += 1
        return self.now - 1

    def ask(self, do, **fields):
        """Every reply in every test is held to the protocol."""
        reply = self.service.handle({"do": do, **fields})
        while "transfer" in reply:
            reply = self.service.handle({"do": "continue", "transfer": reply["transfer"]["id"]})
        self.view = reply.get("view", self.view)
        assert SCHEMAS.misfit(reply, Reply) is None, SCHEMAS.misfit(reply, Reply)
        return reply

    def must(self, do, **fields):
        reply = self.ask(do, **fields)
        assert "error" not in reply, reply
        return reply

    def start(self, by, **fields):
        return self.must("new", start={"by": by, **fields})

    def deal(self, number, rules=None):
        return self.start("deal", number=str(number), rules=rules and str(rules))

    def pick(self, name, rules=None):
        return self.start("pick", name=name, rules=rules and str(rules))

    def begin(self, position):
        return self.start("text", text=write_record(Game(position)))

    def try_steps(self, *steps, **fields):
        on = {"game": self.view["game"], "backup": self.view["backup"]}
        return self.ask("play", steps=list(map(str, steps)), **{**on, **fields})

    def play(self, *steps, **fields):
        reply = self.try_steps(*steps, **fields)
        assert "error" not in reply, reply
        return reply

    def run(self, name, **fields):
        command = self.view["commands"][name]
        if "steps" in command:
            return self.play(*command["steps"], **fields)
        reply = self.must(**command["request"])
        return self.play(reply["redeal"]["step"]) if "redeal" in reply else reply

    def about_game(self, do, **fields):
        return self.must(do, **{"game": self.view["game"], **fields})[do]

    def settled(self, do, **fields):
        for _ in range(200):
            if not (answer := self.about_game(do, **fields))["improving"]:
                return answer
        raise AssertionError("the coach never settled")

    def advice(self, want="aids", **fields):
        return self.settled("advice", want=want, **fields)

    def hint(self):
        """The first that comes."""
        return self.about_game("advice", want="hint", waited=9)

    @property
    def position(self):
        return position_at(self.view, self.view["line"], self.view["cursor"])

    @property
    def status(self):
        return self.position.status

    @property
    def game(self):
        return read_game(self.about_game("share")["record"])

    @property
    def saved(self):
        return json.loads(self.view["backup"])

    @property
    def branches(self):
        return self.exported()[self.view["game"]]["branches"]

    def exported(self):
        """The games of an export, by id."""
        lines = self.must("export")["export"]["text"].splitlines()[1:]
        return {game["id"]: game for game in map(json.loads, lines)}

    def progress(self, **fields):
        return self.must("progress", **fields)["progress"]

    def tally(self, game="gaps"):
        tallies = self.must("statistics")["statistics"]
        return next((each for each in tallies if each["game"] == game), None)


def codes(messages):
    return [each["code"] for each in messages]
