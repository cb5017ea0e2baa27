"""The player's place on the scale of deals, and the deal that suits it.

After each first round without the coach, the level moves by the surprise: up for a win and down for
a loss, and the more so the less that was expected.
"""

from copy import deepcopy
from typing import Final

from gaps.core import Rules
from gaps.deals import GRADED, RUNGS, DealName, chance_to_win, rungs_of
from gaps.i18n import Message, message
from gaps.service._games.kinds import kind_of
from gaps.service._games.saved import SavedGame
from gaps.service._results.totals import Totals, series_key

FIRST_LEVEL: Final = 3.0

_FIRST_RATE: Final = 3.0
_LEAST_RATE: Final = 0.6
_RATE_SHRINKS_BY: Final = 0.9


def levels(totals: Totals, rules: Rules) -> list[float]:
    """The player's level before the first game that bears on it, and after each.

    The list is empty if the rules have no scale.
    """
    history, rate = [FIRST_LEVEL] if rungs_of(rules) else [], _FIRST_RATE
    for _, rung, is_won in _rated_games(totals, rules):
        level = history[-1] + rate * (is_won - chance_to_win(history[-1], rung))
        history.append(min(max(level, RUNGS[0]), RUNGS[-1]))
        rate = max(_LEAST_RATE, rate * _RATE_SHRINKS_BY)
    return history


def _rated_games(totals: Totals, rules: Rules) -> list[tuple[float, int, bool]]:
    """For each game that bears on the level: when it began, its rung, and if round 1 was won."""
    return sorted(
        (began, rungs[int(number) - 1], is_won)
        for series, rungs in rungs_of(rules).items()
        for number, (began, is_won) in totals.first_rounds.get(
            series_key(series, rules), {}
        ).items()
        if int(number) <= len(rungs)
    )


def level_news(totals: Totals, game: SavedGame) -> list[Message]:
    """Says how this game's first round has changed the level that the player sees, if it has."""
    rules, name = Rules.parse(game.rules), kind_of(game).name
    rated = totals.first_rounds.get(series_key(name.series, rules), {}) if name else {}
    began, is_won = rated.get(str(name and name.number), (None, False))
    if not (name and began == game.created and name.series in rungs_of(rules)):
        return []
    without = deepcopy(totals.first_rounds)
    del without[series_key(name.series, rules)][str(name.number)]
    before = round(levels(Totals(first_rounds=without), rules)[-1])
    now = round(levels(totals, rules)[-1])
    if now == before:
        return []
    return [message("level-up" if is_won else "level-down", level=now)]


def suited_deal(totals: Totals, rules: Rules) -> DealName | None:
    """The deal nearest to the player's level, of those not begun.

    Returns `None` if the rules have no scale, or no deal is left.
    """
    if not (history := levels(totals, rules)):
        return None
    fresh = []
    for series, rungs in rungs_of(rules).items():
        begun = set(totals.begun.get(series_key(series, rules), ()))
        # The other lists were not made for the scale, so models agree less about their deals.
        penalty = 0 if series == GRADED else 1
        fresh += [
            (abs(rung - history[-1]) + penalty, DealName(series, number))
            for number, rung in enumerate(rungs, 1)
            if number not in begun
        ]
    return min(fresh)[-1] if fresh else None
