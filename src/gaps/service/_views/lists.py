"""The player's games, statistics and progress, as lists to show."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date, timedelta
from typing import cast

from gaps.core import Rules
from gaps.deals import FIRST_DAY, LESSONS, LEVELS, DealName, series_length
from gaps.i18n import message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._games.rule_words import describe_rules, rules_title
from gaps.service._games.saved import SavedGame
from gaps.service._playing.starting import daily_remark, daily_rules, unfinished_like
from gaps.service._playing.turning_points import unsolved_turning_points
from gaps.service._results.days import par_words
from gaps.service._results.level import levels
from gaps.service._results.statistics import form, mistake_words
from gaps.service._results.totals import Totals, series_key
from gaps.service._storage.library import Library
from gaps.service._storage.previews import Preview
from gaps.service._views.standings import aid_of, standing
from gaps.service.protocol import (
    Calendar,
    Cells,
    Day,
    GameEntry,
    ProgressView,
    Statistics,
    TrendPoint,
)


def game_entry(saved: SavedGame, cells: Cells) -> GameEntry:
    """A game's line in My games, with `cells` for its picture."""
    rules, result, kind = Rules.parse(saved.rules), saved.result, kind_of(saved)
    if result:
        words = standing(result["won"], result["rounds"], saved.home, aid_of(result))
    else:
        words = kind.unfinished_standing(rules)
    return {
        "game": saved.id,
        "name": kind.title,
        "rules": saved.rules,
        "title": kind.rules_title(rules),
        "standing": words,
        "cells": cells,
        "origin": kind.origin,
        "seed": saved.seed,
        "round": saved.round,
        "seconds": saved.seconds,
        "updated": saved.updated,
        "counted": saved.counted,
        "result": result,
    }


def pictured_entries(library: Library, games: list[SavedGame]) -> list[GameEntry]:
    """The entries of these games, each with its table. A damaged game has no picture."""
    previews = library.previews([game.id for game in games])
    pictures = {game.id: preview.cells for game, preview in previews.values()}
    return [game_entry(game, pictures.get(game.id, [])) for game in games]


def statistics_view(library: Library) -> list[Statistics]:
    """The statistics under each set of rules, the most played first."""
    totals, entries = library.totals(), []
    for name, tally in sorted(totals.tallies.items(), key=lambda each: (-each[1].played, each[0])):
        rules = Rules.parse(name)
        recent = library.previews(tally.recent).values()
        entry = {
            "game": name,
            "title": rules_title(rules),
            **tally.summary(),
            "can_be_lost": rules.rounds is not None,
            "words": [*form([game for game, _ in recent]), *mistake_words(tally.mistakes)],
            "trend": _trend(recent),
            "levels": list(map(round, levels(totals, rules))),
        }
        entries.append(cast(Statistics, entry))
    return entries


def _trend(games: Iterable[tuple[SavedGame, Preview]]) -> list[TrendPoint]:
    """A point for each of these finished games, for the charts in Statistics."""
    return [
        {
            "rounds": game.result["rounds"] if game.result["won"] else None,
            "home": preview.home_after_first_round,
        }
        for game, preview in games
        if game.result
    ]


def progress_view(library: Library, month: date, today: date) -> ProgressView:
    """The player's level, lists, lessons and calendar, under the chosen rules."""
    totals, rules = library.totals(), Rules.parse(library.settings.current()["rules"])
    history, tip = levels(totals, rules), mistake_words(totals.mistakes)
    turning_points = len(unsolved_turning_points(library))
    practice = "practise-own" if turning_points else "practise-kind" if tip else "practise-any"
    return {
        "rules": describe_rules(rules),
        "level": round(history[-1]) if history else None,
        "lists": {
            series: {
                "total": series_length(series, rules),
                "won": totals.won.get(series_key(series, rules), []),
                "next": totals.next_number(series, rules, 0),
            }
            for series in (*LEVELS, "puzzle")
        },
        "turning_points": turning_points,
        "practice": message(practice, count=turning_points),
        "tip": tip[-1:],
        "lessons": [
            {
                "pick": str(DealName("lesson", number)),
                "title": message(f"strategy-{lesson.name}-title"),
                "words": message(f"strategy-{lesson.name}"),
                "is_done": number in totals.won.get("lesson", ()),
            }
            for number, lesson in enumerate(LESSONS, 1)
        ],
        "calendar": _calendar(library, totals, rules, month, today),
    }


def _calendar(
    library: Library, totals: Totals, chosen: Rules, month: date, today: date
) -> Calendar:
    """The deals of the day in `month`, or in the nearest month that has any."""
    rules = daily_rules(chosen)
    days = totals.days_under(rules)

    def day_view(day: date) -> Day:
        name, best = DealName.of_day(day), days.best.get(str(day))
        has_come, unfinished = FIRST_DAY <= day <= today, None
        if has_come and str(day) in days.best:
            unfinished = unfinished_like(
                library, OpenGame.begin(name.game(rules), "day", str(name), 0)
            )
        is_begun = bool(unfinished and unfinished.started)
        is_late = bool(best and best.medal and str(day) not in days.on_time)
        words = [best.words if best else par_words(name, rules)]
        if best and not best.is_own:
            words.append(message("with-the-coach"))
        if is_late:
            words.append(message("day-late"))
        button = "button-resume" if is_begun else "button-again" if best else "button-play"
        return {
            "date": str(day),
            "button": message(button) if has_come else None,
            "start": {"by": "pick", "name": str(name), "rules": str(rules)} if has_come else None,
            "game": best.game if best and has_come else None,
            "is_begun": is_begun,
            "medal": best.medal if best and has_come else None,
            "is_late": is_late,
            "used_coach": bool(best and not best.is_own),
            "words": words if has_come else [],
        }

    first_month = min(FIRST_DAY, today.replace(day=1))
    first = min(max(month.replace(day=1), first_month), today.replace(day=1))
    length = monthrange(first.year, first.month)[1]
    following, (streak, best_streak) = first + timedelta(length), days.streaks(today)
    return {
        "title": rules_title(rules),
        "remark": daily_remark(chosen),
        "month": f"{first:%Y-%m}",
        "previous": f"{first - timedelta(1):%Y-%m}" if first > first_month else None,
        "next": f"{following:%Y-%m}" if following <= today else None,
        "days": [day_view(first + timedelta(each)) for each in range(length)],
        "today": day_view(today),
        "streak": streak,
        "best_streak": best_streak,
    }
