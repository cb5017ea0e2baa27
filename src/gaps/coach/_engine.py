"""What the coach knows, and what it should think about next.

It is a plain state machine: it never waits and never searches. Whoever runs it takes a task with
`next_task`, has a worker do it, and brings back the answer with `finish`. It is given positions,
never a seed.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping, Sequence
from time import monotonic
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, TypeAlias, TypeVar

from gaps.coach._tasks import Answer, FindTask, Task, Topic, plain_position
from gaps.core import Action, Game, GapsError, Move, Position, Rules, parse_action
from gaps.formats import read_game
from gaps.solver import Verdict

if TYPE_CHECKING:
    from gaps.coach._mistakes import Mistake

MAX_QUESTIONS: Final = 32

SECONDS: Final[Mapping[Topic, Sequence[float]]] = {
    "plan": (1, 10),
    "own-plan": (1,),
    "verdict": (2,),
    "fullest": (0.5,),
    "moves": (0.2, 1, 3, 10),
    "ease": (0,),
    "only-moves": (4,),
}
"""For each topic, the searches that are made in turn until it is answered."""

_DEEP_SECONDS: Final = 3.0
_STALE_SECONDS: Final = 30.0
_UNAWAITED_SECONDS: Final = 1.0
"""Whoever waits for an answer asks again several times a second."""
_MOST_POSITIONS: Final = 20_000
_MOST_FAILURES_IN_A_ROW: Final = 5

_Value = TypeVar("_Value")


class Knowledge(NamedTuple):
    """What is known of the rest of the round from one position."""

    verdict: Verdict = "unknown"
    line: tuple[Action, ...] = ()
    """The way to the win or to the best redeal; empty if only the verdict was sought."""
    is_advice: bool = False
    """False for a line that proves a win, but has not been made easy to follow."""


class TopicResult(NamedTuple):
    """What the searches on one topic have found for one position."""

    searches: int = 0
    line: tuple[Action, ...] = ()
    most_home: int = 0
    ease: Sequence[float] = ()
    """For each legal move."""
    only_moves: Sequence[int] = ()
    """The places in a win at which every other move is proven to lose."""


class _Question(NamedTuple):
    topic: Topic
    position: Position
    win: tuple[Move, ...] = ()
    """For `only-moves`: the line that is asked about."""
    can_wait: bool = False
    """Nobody is waiting for it, so it gives way to every other question."""


class _Wanted(NamedTuple):
    """A game to be found: a winnable deal or a puzzle, from a deal number on."""

    kind: str
    rules: str
    number: int


_Owed: TypeAlias = _Question | _Wanted


class Coach:
    """Remembers what is proven, and queues the questions that are still open."""

    def __init__(
        self,
        has_solver: bool,
        clock: Callable[[], float] = monotonic,
        seconds: Mapping[Topic, Sequence[float]] = SECONDS,
    ) -> None:
        self.state: Literal["ready", "starting", "absent"] = "starting" if has_solver else "absent"
        self._clock = clock
        self._seconds = seconds
        self._known: OrderedDict[Hashable, Knowledge] = OrderedDict()
        self._topic_results: OrderedDict[Hashable, TopicResult] = OrderedDict()
        self.mistakes: OrderedDict[Hashable, Mistake] = OrderedDict()
        """Each keeps its first explanation, which must not change while it is being shown."""
        self._games: dict[_Wanted, Game | None] = {}
        self._asked: dict[Hashable, tuple[_Owed, float]] = {}
        """One for each asker, with the time at which it was asked. The oldest comes first."""
        self._running: _Owed | None = None
        self._failures = 0

    # For those who ask

    def known(self, position: Position) -> Knowledge:
        """What is known of a position so far. It starts no search."""
        known = self._known.get(_key(position), Knowledge())
        if position.status == "playing":
            return known
        return known._replace(verdict="won" if position.status == "won" else "lost")

    def found(self, topic: Topic, position: Position, win: tuple[Move, ...] = ()) -> TopicResult:
        """What has been found on a topic so far. It starts no search."""
        return self._topic_results.get((topic, _key(position), win), TopicResult())

    def think(
        self,
        asker: str,
        topic: Topic,
        position: Position,
        win: tuple[Move, ...] = (),
        *,
        can_wait: bool = False,
    ) -> bool:
        """Queues a question in place of the last one from `asker`. Returns whether it is open."""
        return self._ask(asker, _Question(topic, position, win, can_wait))

    def find_game(self, kind: str, rules: Rules, number: int) -> Game | None:
        """A winnable deal or a puzzle, from that deal number on; `None` while it is looked for."""
        if self.state == "absent":
            raise GapsError("no-solver")
        if self._ask(wanted := _Wanted(kind, str(rules), number), wanted):
            return None
        if game := self._games.pop(wanted, None):
            return game
        raise GapsError("none-found")

    def learn(self, position: Position, new: Knowledge) -> None:
        """Records `new` for each position on its line, so that the next hint needs no search."""
        for offset, each in enumerate(position.along(new.line)[: len(new.line) or 1]):
            best = _better(self.known(each), new._replace(line=new.line[offset:]))
            remember(self._known, _key(each), best)

    # For whoever runs it

    @property
    def has_work(self) -> bool:
        return self.state != "absent" and bool(self._owed())

    def next_task(self) -> Task | None:
        """The most urgent task, which now counts as under way; `None` if there is none."""
        owed = self._running = next(iter(self._owed()), None)
        if owed is None:
            return None
        if isinstance(owed, _Wanted):
            return FindTask(do="find", kind=owed.kind, rules=owed.rules, number=owed.number)
        topic, position, win, _ = owed
        after = {m: self.known(position.play(m)) for m in position.moves if topic == "moves"}
        wins = [(move, *each.line) for move, each in after.items() if each.verdict == "won"]
        return {
            "do": topic,
            "position": plain_position(position),
            "seconds": self._next_seconds(owed),
            "wins": [list(map(str, line)) for line in ([win] if win else wins)],
            "lost": [str(move) for move, each in after.items() if each.verdict == "lost"],
        }

    @property
    def should_stop(self) -> bool:
        """Whether the task under way is no longer wanted, or keeps a quicker one waiting."""
        if self._running is None:
            return False
        owed = self._owed()
        return self._running not in owed or self._rank(self._running) != self._rank(owed[0])

    def finish(self, answer: Answer) -> None:
        """Takes in the worker's answer to the task under way."""
        done, self._running, self._failures = self._running, None, 0
        if isinstance(done, _Question):
            self._take_in(done, answer)
        elif done and not answer.get("cut_short"):
            self._games[done] = read_game(answer["record"]) if "record" in answer else None
            self._asked.pop(done, None)

    def worker_is_ready(self) -> None:
        if self.state == "starting":
            self.state = "ready"

    def worker_has_gone(self, failed: bool) -> None:
        """Forgets the task under way. After too many failures in a row, the solver is given up."""
        self._running = None
        if failed:
            self._failures += 1
        gives_up = self.state == "absent" or self._failures >= _MOST_FAILURES_IN_A_ROW
        self.state = "absent" if gives_up else "starting"

    def do_without_solver(self) -> None:
        self.state = "absent"

    # The questions

    def _ask(self, asker: Hashable, question: _Owed) -> bool:
        """Queues a question unless it is answered or cannot be. Returns whether it was queued."""
        self._asked.pop(asker, None)
        if self.state == "absent" or self._is_answered(question):
            return False
        if len(self._owed()) >= MAX_QUESTIONS:
            # Games that were left must not keep out those that are being played.
            oldest, (_, asked) = next(iter(self._asked.items()))
            if self._clock() - asked < _UNAWAITED_SECONDS:
                raise GapsError("coach-busy")
            del self._asked[oldest]
        self._asked[asker] = question, self._clock()
        return True

    def _owed(self) -> list[_Owed]:
        """The open questions: by their rank, and then the last asked first. Stale ones go."""
        for asker, (question, asked) in list(self._asked.items()):
            if self._is_answered(question) or self._clock() - asked > _STALE_SECONDS:
                del self._asked[asker]
        return sorted((each for each, _ in reversed(self._asked.values())), key=self._rank)

    def _is_answered(self, question: _Owed) -> bool:
        if isinstance(question, _Wanted):
            return question in self._games
        topic, position, win, _ = question
        searches = self.found(topic, position, win).searches
        if position.is_over or searches >= len(self._seconds[topic]):
            return True
        known = self.known(position)
        match topic:
            case "plan":
                return known.is_advice and known.verdict != "unknown"
            case "verdict":
                return known.verdict != "unknown"
            case "moves":
                verdicts = [self.known(position.play(move)).verdict for move in position.moves]
                return known.verdict == "lost" or "unknown" not in verdicts
        return False

    def _next_seconds(self, question: _Question) -> float:
        """How long the next search on this question may take."""
        topic, position, win, _ = question
        turns, searches = self._seconds[topic], self.found(topic, position, win).searches
        # A position on another's line has its quick advice already.
        has_advice = topic == "plan" and self.known(position).is_advice
        turn = max(searches, 1) if has_advice else searches
        return turns[min(turn, len(turns) - 1)]

    def _rank(self, owed: _Owed) -> tuple[bool, bool]:
        """A key that sorts quick questions first, then deep ones, and last those that can wait."""
        if isinstance(owed, _Wanted):
            return False, False
        return owed.can_wait, self._next_seconds(owed) >= _DEEP_SECONDS

    def _take_in(self, question: _Question, answer: Answer) -> None:
        """Records all that an answer proves, and that its search was made."""
        (topic, position, asked_win, _), is_whole = question, not answer.get("cut_short")
        verdict, line = answer.get("verdict", "unknown"), _actions(answer.get("line", ()))
        searches = self._seconds[topic].index(self._next_seconds(question)) + 1
        for win in answer.get("wins", ()):
            self.learn(position, Knowledge("won", _actions(win)))
        for move in answer.get("lost", ()):
            self.learn(position.play(move), Knowledge("lost"))
        is_advice = topic == "plan" and (is_whole or verdict == "won")
        worth_following = line if is_advice or verdict == "won" else ()
        self.learn(position, Knowledge(verdict, worth_following, is_advice))
        if is_whole:
            found = TopicResult(
                searches,
                line,
                answer.get("most_home", 0),
                answer.get("ease", ()),
                answer.get("only_moves", ()),
            )
            # Only the coach's own plan is followed from move to move.
            along = position.along(line)[: len(line)] if topic == "own-plan" else []
            for offset, each in enumerate(along or [position]):
                key = topic, _key(each), asked_win
                remember(self._topic_results, key, found._replace(line=line[offset:]))


def _actions(words: Sequence[str]) -> tuple[Action, ...]:
    return tuple(map(parse_action, words))


def _better(old: Knowledge, new: Knowledge) -> Knowledge:
    """Joins old and new knowledge of one position."""
    is_advice = old.is_advice or new.is_advice
    if wins := [each for each in (old, new) if each.verdict == "won"]:
        # Advice gives way only to a shorter win, so following proven hints cannot circle. A win
        # that another search found will have to do, if the plan found none.
        best = min(wins, key=lambda each: (not each.is_advice, len(each.line)))
        return best._replace(is_advice=is_advice)
    verdict: Verdict = "lost" if "lost" in (old.verdict, new.verdict) else "unknown"
    return Knowledge(verdict, new.line or old.line, is_advice)


def remember(
    memory: OrderedDict[Hashable, _Value], key: Hashable, value: _Value, most: int = _MOST_POSITIONS
) -> None:
    """Stores a value, and forgets the oldest once there are too many."""
    memory[key] = value
    memory.move_to_end(key)
    if len(memory) > most:
        memory.popitem(last=False)


def _key(position: Position) -> Hashable:
    """A key for a position. The position itself would keep its cached moves alive."""
    return position.cells, position.rules, position.suits, position.round, position.resigned
