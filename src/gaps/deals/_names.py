"""Names for deals, such as `easy-12`, `puzzle-17` and `daily-2026-12-25`."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Final, NamedTuple

from gaps.core import MAX_DEAL, Game, GapsError, Rules
from gaps.deals._lessons import LESSONS
from gaps.deals._lists import (
    GRADED,
    LEVELS,
    daily_deals,
    has_standard_start,
    list_length,
    listed_position,
)

FIRST_DAY: Final = date(2026, 1, 1)

# Never change these three, but to add a series: they fix the redeals of each named deal.
SERIES: Final = (*LEVELS, "puzzle", "lesson", "turning-point", GRADED)
FIRST_SEED: Final = 10 * MAX_DEAL
SEEDS_A_SERIES: Final = 1_000_000


class DealName(NamedTuple):
    """A deal by its series and its number in that series."""

    series: str
    number: int
    """It counts from 1. For a deal of the day, it is the date's ordinal."""

    def __str__(self) -> str:
        return f"{self.series}-{self.day if self.series == 'daily' else self.number}"

    @staticmethod
    def parse(text: str) -> "DealName":
        plain = text.strip().lower()
        if found := re.fullmatch("(easy|medium|hard|graded|puzzle|lesson)[- ]?([0-9]{1,9})", plain):
            return DealName(found[1], int(found[2]))
        if found := re.fullmatch("daily[- ]([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", plain):
            with suppress(ValueError):
                day = date(*map(int, found.groups()))
                if day < FIRST_DAY:
                    raise GapsError("day-too-early", date=FIRST_DAY)
                return DealName.of_day(day)
        raise GapsError("bad-pick", word=text)

    @staticmethod
    def of_day(day: date) -> "DealName":
        return DealName("daily", day.toordinal())

    @staticmethod
    def of_seed(seed: int) -> "DealName | None":
        """The deal of a series that has this seed, if any series reaches it."""
        index, number = divmod(seed - FIRST_SEED, SEEDS_A_SERIES)
        return DealName(SERIES[index], number) if 0 <= index < len(SERIES) else None

    @property
    def day(self) -> date:
        return date.fromordinal(self.number)

    @property
    def place_of_day(self) -> int:
        """The day's index in `daily_deals`, which begins again when it runs out."""
        return (self.day - FIRST_DAY).days % len(daily_deals())

    def game(self, rules: Rules) -> Game:
        """A new game of this deal. Raises if these rules do not have it."""
        if self.series == "daily":
            if not has_standard_start(rules):
                raise GapsError("no-daily")
            return Game.from_deal(daily_deals()[self.place_of_day], rules)
        length = series_length(self.series, rules)
        if not length:
            raise GapsError("no-list")
        if not 1 <= self.number <= length:
            raise GapsError("no-such-pick", most=length)
        seed = FIRST_SEED + SERIES.index(self.series) * SEEDS_A_SERIES + self.number
        if self.series == "lesson":
            return Game(LESSONS[self.number - 1].start, seed)
        return Game(listed_position(self.series, self.number, rules), seed)


def latest_day(moment: float) -> date:
    """The date in the time zone that is furthest ahead."""
    return (datetime.fromtimestamp(moment, UTC) + timedelta(hours=14)).date()


def series_length(series: str, rules: Rules) -> int:
    """How many deals the series has; 0 if these rules have no such series."""
    return len(LESSONS) if series == "lesson" else list_length(series, rules)
