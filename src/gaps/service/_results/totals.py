"""All that follows from the games, kept up as each begins and ends. It is only a cache."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Final

from gaps.coach import MISTAKE_KINDS
from gaps.core import Rules
from gaps.deals import LEVELS, first_round, series_length
from gaps.service._games.kinds import kind_of
from gaps.service._games.saved import SavedGame
from gaps.service._results.checksums import checked_text, with_checksum
from gaps.service._results.days import Days
from gaps.service._results.statistics import Tally

_VERSION: Final = 5
"""Totals of another version are counted again."""


def bears_on_totals(before: SavedGame | None, after: SavedGame) -> bool:
    """Whether this change to a game changes anything that the totals count."""
    return _facts(before) != _facts(after)


def _facts(game: SavedGame | None) -> object:
    """All that the totals take from a game."""
    if not (game and game.started):
        return None
    return game.result, game.won_first_round, game.solved, game.mistakes, _settled_facts(game)


def _settled_facts(game: SavedGame) -> object:
    """The facts that seldom change once a game is begun."""
    return game.counted, game.by_hand, game.created, game.first_move_day


def _only_adds(before: SavedGame, after: SavedGame) -> bool:
    """Whether all that was counted of `before` is still true of `after`."""
    return (
        _settled_facts(before) == _settled_facts(after)
        and before.result in (None, after.result)
        and (before.won_first_round is None or after.won_first_round is not None)
        and set(before.mistakes) <= set(after.mistakes)
    )


@dataclass
class Totals:
    """The player's statistics and progress, as counted from all the games."""

    tallies: dict[str, Tally] = field(default_factory=dict)
    """The statistics under each set of rules."""
    last_finished: float = -1
    begun: dict[str, list[int]] = field(default_factory=dict)
    """The numbers of the deals that were begun. This and the next two go by `series_key`."""
    won: dict[str, list[int]] = field(default_factory=dict)
    first_rounds: dict[str, dict[str, tuple[float, bool]]] = field(default_factory=dict)
    """For each deal's first game that bears on the level: when it began, and if round 1 was won."""
    days: dict[str, Days] = field(default_factory=dict)
    """The deals of the day under each set of rules."""
    undated_days: list[str] = field(default_factory=list)
    """Those won on time by games that stored no date. One streak then ran through all rules, so
    these count under any."""

    @staticmethod
    def of(games: Iterable[SavedGame]) -> "Totals":
        """Counts the totals from nothing."""
        totals = Totals()
        # Streaks follow the order in which games ended.
        for game in sorted(games, key=lambda g: (g.result["finished"] if g.result else 0, g.id)):
            # Games that ended at the same instant are in order too.
            last_finished, totals.last_finished = totals.last_finished, -1
            totals.count(None, game)
            totals.last_finished = max(last_finished, totals.last_finished)
        return totals

    def count(self, before: SavedGame | None, after: SavedGame) -> bool:
        """Counts what is new in a game. Returns False if all must be counted again instead."""
        if before and before.started and not _only_adds(before, after):
            return False
        kind, is_new_result = kind_of(after), not (before and before.result)
        if not (after.started and kind.is_tracked):
            return True
        if after.counted:
            tally = self.tallies.setdefault(after.rules, Tally())
            if not (before and before.started):
                tally.played += 1
            tally.count_rounds(before if before and before.started else None, after)
            if after.result and is_new_result:
                if after.result["finished"] <= self.last_finished:
                    return False
                self.last_finished = after.result["finished"]
                tally.count(after, after.result, kind.earns_results)
        if name := kind.day:
            days = self.days.setdefault(after.rules, Days())
            if days.count(name, after) and not after.first_move_day:
                self.undated_days = sorted({*self.undated_days, str(name.day)})
        elif name := kind.name:
            key = series_key(name.series, Rules.parse(after.rules))
            self.begun[key] = sorted({*self.begun.get(key, ()), name.number})
            if after.solved or (after.result and after.result["won"] and not after.by_hand):
                self.won[key] = sorted({*self.won.get(key, ()), name.number})
            if kind.earns_results and after.won_first_round is not None:
                known = self.first_rounds.setdefault(key, {})
                if after.created <= known.get(str(name.number), (after.created,))[0]:
                    known[str(name.number)] = after.created, after.won_first_round
        return True

    def days_under(self, rules: Rules) -> Days:
        """The deals of the day under these rules, with the older days that count under any."""
        days = self.days.get(str(rules), Days())
        return Days(days.best, sorted({*days.on_time, *self.undated_days}))

    @property
    def mistakes(self) -> dict[str, int]:
        """The fatal moves under all rules, by their kind."""
        tallies = self.tallies.values()
        return {kind: sum(each.mistakes[kind] for each in tallies) for kind in MISTAKE_KINDS}

    def next_number(self, series: str, rules: Rules, after: int) -> int:
        """The number of the next deal of a series after `after`, going round at its end.

        Deals that are won come last, and in a level so do those that are begun.
        """
        key, total = series_key(series, rules), series_length(series, rules)
        won = set(self.won.get(key, ()) if series != "lesson" else ())
        begun = set(self.begun.get(key, ()) if series in LEVELS else ())
        numbers = [(after + offset) % total + 1 for offset in range(total)]
        return min(numbers, key=lambda each: (each in won, each in begun), default=0)

    def as_text(self) -> str:
        return with_checksum(json.dumps([_VERSION, asdict(self)]))

    @staticmethod
    def from_text(stored: str | None) -> "Totals | None":
        """Reads stored totals. Returns `None` if they are missing, damaged or old."""
        text = checked_text(stored)
        if not text.startswith(f"[{_VERSION},"):
            return None
        fields = json.loads(text)[1]
        tallies = {rules: Tally(**tally) for rules, tally in fields["tallies"].items()}
        days = {rules: Days(**each) for rules, each in fields["days"].items()}
        return Totals(**fields | {"tallies": tallies, "days": days})


def series_key(series: str, rules: Rules) -> str:
    """The key under which the totals keep a series under these rules.

    The lessons are the same whatever game the player has chosen.
    """
    return series if series == "lesson" else f"{series} {first_round(rules)}"
