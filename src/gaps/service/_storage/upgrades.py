"""Reads a game as an earlier release stored it, and gives it today's fields."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import cache
from typing import Any

from gaps.deals import (
    FIRST_DAY,
    DealName,
    daily_deals,
    latest_day,
)
from gaps.service._games.history import derived_id
from gaps.service._games.kinds import kind_named
from gaps.service._games.saved import SavedGame, WholeGame

_SOLVED_TURNING_POINT = 2


def from_release_3(old: dict[str, Any]) -> dict[str, Any]:
    """Gives a game of release 3 today's fields.

    It kept one friend's game at most. `by_hand` is set once the actions have been read.
    """
    # The database has renamed `rival` to `rivals` already; an export and a browser have not.
    rival = old.get("rival") or old.get("rivals")
    return {
        **{field: value for field, value in old.items() if field != "rival"},
        "rivals": [{**rival, "received": old["created"]}] if rival else [],
        "by_hand": False,
        "first_move_day": "",
        "endings_undone": 0,
        "mistakes": [],
        "rounds_examined": 0,
    }


def from_release_2(old: dict[str, Any]) -> dict[str, Any]:
    """Gives a game of release 1 or 2 the fields of release 3.

    Releases 1 and 2 kept no kind or name: those lay in a game's seed.
    """
    # The database has renamed `origin` to `kind` already; an export and a browser have not.
    origin, seed, result = old.get("origin") or old["kind"], int(old["seed"]), old["result"]
    name = DealName.of_seed(seed)
    kind, is_solved = "deal" if origin == "daily" else origin, False
    if origin == "daily":
        name = _day_of(seed, old["created"])
    elif name and name.series == "turning-point" and origin == "puzzle":
        is_solved = name.number == _SOLVED_TURNING_POINT
        kind, name = name.series, None
    elif name and origin != ("deal" if kind_named(name) == "level" else "puzzle"):
        name = None
    has_ended_round = not old["used_coach"] and (result or old["round"] > 1)
    won_at_once = bool(result and result["won"] and result["rounds"] == 1)
    return {
        "paused": False,
        "jumps": [],
        **{field: value for field, value in old.items() if field != "origin"},
        "kind": kind_named(name) if name else kind,
        "name": str(name or ""),
        "first_round": 1,
        "won_first_round": won_at_once if has_ended_round else None,
        "solved": is_solved,
        "branches": [],
    }


def _day_of(deal: int, begun: float) -> DealName | None:
    """The day whose deal this was.

    The list repeats, so it is the last day with this deal before the game was begun.
    """
    if (place := _places_of_daily_deals().get(deal)) is None:
        return None
    days, length = (latest_day(begun) - FIRST_DAY).days, len(daily_deals())
    return DealName.of_day(FIRST_DAY + timedelta(place + max(0, (days - place) // length) * length))


@cache
def _places_of_daily_deals() -> dict[int, int]:
    return {deal: place for place, deal in enumerate(daily_deals())}


def attempts_among(games: Iterable[WholeGame]) -> Iterator[tuple[SavedGame, WholeGame]]:
    """Finds the earlier attempts that release 2 kept as games. Yields each with its owner."""
    by_start: dict[tuple[str, str], list[WholeGame]] = {}
    for whole in games:
        by_start.setdefault((whole[0].layout, whole[0].seed), []).append(whole)
    for alike in by_start.values():
        for attempt, actions in (each for each in alike if not each[0].counted):
            for game, _ in alike:
                if derived_id(game.id, actions) == attempt.id and not attempt.result:
                    yield game, (attempt, actions)
