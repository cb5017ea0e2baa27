"""Deals of the day: medals, each day's best result, and streaks."""

from dataclasses import dataclass, field
from datetime import date
from typing import Final, NamedTuple

from gaps.core import Rules
from gaps.deals import DealName, daily_par, latest_day
from gaps.i18n import Message, message
from gaps.service._games.kinds import kind_of
from gaps.service._games.saved import SavedGame
from gaps.service.protocol import Medal

_ZONES_SECONDS: Final = 26 * 3600
"""From the time zone that is furthest ahead to the one that is furthest behind."""
_MEDALS: Final[tuple[Medal | None, ...]] = (None, "bronze", "silver", "gold")


class DayResult(NamedTuple):
    """The result of a finished deal of the day. Of two, the greater is the better."""

    has_medal: bool
    is_own: bool
    rank: int
    home: int
    fewer_rounds: int
    game: str
    words: Message

    @property
    def medal(self) -> Medal | None:
        return _MEDALS[self.rank]


def day_result(name: DealName, game: SavedGame) -> DayResult | None:
    """Judges a game against its day's par. Returns `None` if it earns no result.

    With few rounds, gold is for a win, silver for the par in cards, and bronze for half of it.
    Otherwise they are for a win in fewer rounds than par, as many, and more.
    """
    result = game.result
    if not (result and kind_of(game).earns_results):
        return None
    rules, rounds = Rules.parse(game.rules), result["rounds"]
    par, home = daily_par(name.place_of_day, rules), game.home
    if par.home is None:
        rank = _MEDALS.index(_medal_for_rounds(result["won"], rounds, par.rounds))
        words = message(f"medal-{_MEDALS[rank] or 'missed'}", count=rounds, par=par.rounds)
    else:
        rank = _MEDALS.index(_medal_for_cards(result["won"], home, par.home))
        words = message(f"medal-home-{_MEDALS[rank] or 'missed'}", count=home, par=par.home)
    return DayResult(rank > 0, not result["used_coach"], rank, home, -rounds, game.id, words)


def _medal_for_rounds(is_won: bool, rounds: int, par: int) -> Medal | None:
    if not is_won:
        return None
    if rounds < par or rounds == 1:
        return "gold"
    return "silver" if rounds == par else "bronze"


def _medal_for_cards(is_won: bool, home: int, par: int) -> Medal | None:
    if is_won:
        return "gold"
    if home == 0 or 2 * home < par:
        return None
    return "silver" if home >= par else "bronze"


def par_words(name: DealName, rules: Rules) -> Message:
    """Says what the par of a day is."""
    rounds, home = daily_par(name.place_of_day, rules)
    return message("par-rounds", count=rounds) if home is None else message("par-home", count=home)


def is_on_time(name: DealName, game: SavedGame) -> bool:
    """Whether its first move was made on its day, by the player's own device."""
    if game.first_move_day:
        return game.first_move_day <= str(name.day)
    # An older game stored no date. It counts if it was opened while it was that day anywhere.
    return latest_day(game.created - _ZONES_SECONDS) <= name.day


@dataclass
class Days:
    """The deals of the day under one set of rules."""

    best: dict[str, DayResult | None] = field(default_factory=dict)
    """By date. `None` for a day that is only begun."""
    on_time: list[str] = field(default_factory=list)
    """The dates that count for a streak."""

    def __post_init__(self) -> None:
        self.best = {day: each and DayResult(*each) for day, each in self.best.items()}

    def count(self, name: DealName, game: SavedGame) -> bool:
        """Takes a game in. Returns whether it counts for the streak."""
        day, result = str(name.day), day_result(name, game)
        results = filter(None, (result, self.best.get(day)))
        self.best[day] = max(results, key=lambda each: each[:-1], default=None)
        is_for_streak = bool(result and result.medal and is_on_time(name, game))
        if is_for_streak:
            self.on_time = sorted({*self.on_time, day})
        return is_for_streak

    def streaks(self, today: date) -> tuple[int, int]:
        """The present streak, which today can still lengthen, and the longest one."""
        length = best = last = 0
        for ordinal in (date.fromisoformat(each).toordinal() for each in self.on_time):
            # A traveller may have played tomorrow's. Any later day came from a wrong clock.
            if ordinal <= today.toordinal() + 1:
                length = length + 1 if ordinal == last + 1 else 1
                last = ordinal
                best = max(best, length)
        return length if last >= today.toordinal() - 1 else 0, best
