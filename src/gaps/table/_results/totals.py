"""All that follows from the games, kept up as each begins and ends. It is only a cache."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Final
from zlib import crc32

from gaps.core import Rules
from gaps.deals import LEVELS, first_round, series_length
from gaps.table._games.kinds import kind_of
from gaps.table._games.saved import SavedGame
from gaps.table._results.days import Days
from gaps.table._results.statistics import Tally

_VERSION: Final = 3
"""Totals of another version are counted again."""


def bears_on_totals(before: SavedGame | None, after: SavedGame) -> bool:
    def facts(game: SavedGame | None) -> object:
        return game and game.started and (game.result, game.won_first_round, game.solved)

    return (facts(before) or None) != (facts(after) or None)


@dataclass
class Totals:
    tallies: dict[str, Tally] = field(default_factory=dict)
    """By rules."""
    last_finished: float = -1
    begun: dict[str, list[int]] = field(default_factory=dict)
    """By series and first round, like the next two: the numbers of the deals."""
    won: dict[str, list[int]] = field(default_factory=dict)
    first_rounds: dict[str, dict[str, tuple[float, bool]]] = field(default_factory=dict)
    """For each deal's first game that bears on the level: when it began, and if round 1 was won."""
    days: Days = field(default_factory=Days)

    @staticmethod
    def of(games: Iterable[SavedGame]) -> "Totals":
        totals = Totals()
        # Streaks follow the order in which games ended.
        for game in sorted(games, key=lambda g: (g.result["finished"] if g.result else 0, g.id)):
            totals.last_finished = -1
            totals.count(None, game)
        return totals

    def count(self, before: SavedGame | None, after: SavedGame) -> bool:
        """Takes in what is new. False if it comes out of order, and all must be counted again."""
        kind, is_new_result = kind_of(after), not (before and before.result)
        if not (after.started and (after.counted or kind.is_exercise)):
            return True
        if after.counted:
            tally = self.tallies.setdefault(after.rules, Tally())
            tally.played += not (before and before.started)
            if after.result and is_new_result:
                if after.result["finished"] <= self.last_finished:
                    return False
                self.last_finished = after.result["finished"]
                tally.count(after, after.result, kind.sets_records)
        if (name := kind.name) and name.series == "daily":
            self.days.count(name, after)
        elif name:
            key = series_key(name.series, Rules.parse(after.rules))
            self.begun[key] = sorted({*self.begun.get(key, ()), name.number})
            if after.solved or (after.result and after.result["won"]):
                self.won[key] = sorted({*self.won.get(key, ()), name.number})
            if after.counted and after.won_first_round is not None:
                known = self.first_rounds.setdefault(key, {})
                if after.created <= known.get(str(name.number), (after.created,))[0]:
                    known[str(name.number)] = after.created, after.won_first_round
        return True

    def next_number(self, series: str, rules: Rules, after: int) -> int:
        """The first beyond `after` that is not won. A level passes over those begun, too."""
        key, total = series_key(series, rules), series_length(series, rules)
        won = set(self.won.get(key, ()) if series != "lesson" else ())
        begun = set(self.begun.get(key, ()) if series in LEVELS else ())
        numbers = [(after + step) % total + 1 for step in range(total)]
        return min(numbers, key=lambda each: (each in won, each in begun), default=0)

    def as_text(self) -> str:
        text = json.dumps([_VERSION, asdict(self)])
        return f"{crc32(text.encode())} {text}"

    @staticmethod
    def from_text(stored: str | None) -> "Totals | None":
        """`None` if they are missing, damaged or old."""
        checksum, _, text = (stored or "").partition(" ")
        is_sound = checksum == str(crc32(text.encode(errors="replace")))
        if not (is_sound and text.startswith(f"[{_VERSION},")):
            return None
        fields = json.loads(text)[1]
        tallies = {rules: Tally(**tally) for rules, tally in fields["tallies"].items()}
        return Totals(**fields | {"tallies": tallies, "days": Days(**fields["days"])})


def series_key(series: str, rules: Rules) -> str:
    """The lessons are the same whatever game the player has chosen."""
    return series if series == "lesson" else f"{series} {first_round(rules)}"
