"""What the coach has learned, by position. On a known line, the next hint needs no search."""

from collections import OrderedDict
from collections.abc import Hashable

from gaps.coach._tasks import DEEP_SECONDS, PLAN_SECONDS, PROBE_SECONDS, Finding, Search
from gaps.core import Position
from gaps.table import Knowledge

_MOST_POSITIONS = 20_000


class Memory:
    def __init__(self) -> None:
        self._known: OrderedDict[Hashable, Knowledge] = OrderedDict()

    def recall(self, position: Position) -> Knowledge | None:
        return self._known.get(_key(position, position.cells))

    def next_search(self, position: Position, verdict_only: bool) -> Search | None:
        """The search that is still owed for `position`, if any."""
        known = self.recall(position)
        if verdict_only:
            answered = known and (known.searched or known.verdict != "unknown")
            return None if answered else Search(position, PROBE_SECONDS, True)
        if not (known and known.line):
            return Search(position, PLAN_SECONDS, False)
        return None if known.settled else Search(position, DEEP_SECONDS, False)

    def learn(self, search: Search, finding: Finding) -> None:
        verdict, line, cells_along, cut_short = finding
        if cut_short and verdict == "unknown":
            return
        if not line or (cut_short and verdict == "lost"):
            line, cells_along = (), [search.position.cells]
        for step, cells in enumerate(cells_along):
            exhausted = step == 0 and search.seconds >= DEEP_SECONDS
            settled = bool(line) and (verdict != "unknown" or exhausted)
            knowledge = Knowledge(verdict, line[step:], settled, searched=step == 0)
            self._keep(_key(search.position, cells), knowledge)

    def _keep(self, key: Hashable, new: Knowledge) -> None:
        old = self._known.pop(key, None)
        self._known[key] = _better(old, new) if old else new
        if len(self._known) > _MOST_POSITIONS:
            self._known.popitem(last=False)


def _better(old: Knowledge, new: Knowledge) -> Knowledge:
    # A win gives way only to a shorter one, so following proven hints cannot circle.
    wins = [each for each in (old, new) if each.verdict == "won"]
    if wins:
        return min(wins, key=lambda each: len(each.line))
    lost = "lost" in (old.verdict, new.verdict)
    line = new.line or old.line
    settled = bool(line) and (lost or old.settled or new.settled)
    return Knowledge("lost" if lost else "unknown", line, settled, old.searched or new.searched)


def _key(position: Position, cells: Hashable) -> Hashable:
    return cells, position.rules, position.suits, position.round, position.resigned
