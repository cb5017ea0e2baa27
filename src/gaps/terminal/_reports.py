"""Views in words, for both terminal games and for `gaps stats`."""

import csv
from collections.abc import Sequence
from datetime import datetime
from typing import TextIO

from gaps.core import REDEAL, ROWS, TABLE, Position
from gaps.i18n import Message, _, card_symbol, clock_text, say, say_title
from gaps.service.protocol import Calendar, GameEntry, Statistics, View

_BAR_WIDTH = 30
_BARS = "▁▂▃▄▅▆▇█"


def sentences(messages: Sequence[Message]) -> str:
    return " ".join(map(say, messages))


def game_title(view: View) -> str:
    return f"{say_title(view['rules']['title'])} · {say(view['name'])}"


def progress_line(view: View, position: Position) -> str:
    """The round, the redeals left, the cards home and the moves played."""
    parts = [_("Round {round}", round=position.round)]
    if position.redeals_left is not None:
        parts.append(_("Redeals left: {count}", count=position.redeals_left))
    parts.append(_("Home: {home} of {cards}", home=position.home, cards=len(position.cells) - ROWS))
    return " · ".join([*parts, _("Moves: {moves}", moves=view["moves"])])


def situation_words(view: View) -> list[Message]:
    return view["situation"]["words"] + (view["ending"]["words"] if view["ending"] else [])


def action_name(action: str) -> str:
    card, _at, cell = action.partition("@")
    if cell:
        return f"{card_symbol(card)} → {cell}"
    if action.startswith(TABLE):
        return _("Table corrected")
    return _("Redeal") if action.startswith(REDEAL) else _("Give up")


def day_lines(calendar: Calendar) -> dict[str, str]:
    """A line for each day that can be played, by date, the latest first."""
    days = [day for day in reversed(calendar["days"]) if day["start"]]
    return {day["date"]: f"{day['date']}  {sentences(day['words'])}" for day in days}


def streak_line(calendar: Calendar) -> str:
    return _("Days in a row: {streak}. Most in a row: {best_streak}.", **calendar)


def statistics_lines(entries: Sequence[Statistics]) -> list[str]:
    lines = []
    for entry in entries:
        lines += ["", say_title(entry["title"])]
        lines.append("  " + _("Played: {played}. Won: {won}. Lost: {lost}.", **entry))
        if entry["first_rounds"]:
            lines.append(
                "  " + _("First rounds won: {first_rounds_won} of {first_rounds}.", **entry)
            )
        if entry["won"]:
            lines += ["  " + line for line in _about_wins(entry)]
        if entry["levels"]:
            lines.append("  " + _("Your level: {level}", level=entry["levels"][-1]))
        lines += ["  " + say(each) for each in entry["words"]]
        if len(trend := entry["trend"]) > 1:
            rounds = [point["rounds"] for point in trend]
            homes = [point["home"] for point in trend]
            lines.append(f"  {_('Rounds needed, game by game')}: {_sparkline(rounds)}")
            lines.append(f"  {_('Cards home after round 1')}: {_sparkline(homes)}")
    return lines[1:]


def _sparkline(values: Sequence[int | None]) -> str:
    """A chart in one line of characters. A lost game has a dot in place of a bar."""
    most = max(each or 1 for each in values)
    bars = ("·" if each is None else _bar(each, most) for each in values)
    return f"{''.join(bars)} (0–{most})"


def _bar(value: int, most: int) -> str:
    return _BARS[value * (len(_BARS) - 1) // most]


def _about_wins(entry: Statistics) -> list[str]:
    """The lines on a player's wins: their help, times, streaks or rounds, and a bar chart."""
    lines = [
        _(
            "Unaided: {won_unaided}. With undo: {won_with_undo}. With the coach: {won_with_coach}.",
            **entry,
        )
    ]
    if entry["won_with_coach"]:
        lines.append(_("Wins with the coach set no personal best."))
    best, average = entry["best_seconds"], entry["average_seconds"]
    if best is not None and average is not None:
        times = {"best": clock_text(best), "average": clock_text(average)}
        lines.append(_("Best time: {best}. Average time: {average}.", **times))
    if entry["can_be_lost"]:
        lines.append(_("Wins in a row: {streak}. Most in a row: {best_streak}.", **entry))
    else:
        figures = {"best": entry["best_rounds"] or "–", "average": entry["average_rounds"] or "–"}
        lines.append(_("Fewest rounds: {best}. Average rounds: {average}.", **figures))
    if entry["rounds"]:
        lines.append(_("Rounds needed") + ":")
        most = max(entry["rounds"].values())
        for rounds, wins in entry["rounds"].items():
            lines.append(f"{rounds:>4} {'█' * max(1, _BAR_WIDTH * wins // most)} {wins}")
    return lines


def statistics_row(entry: Statistics) -> dict[str, object]:
    """The figures of one set of rules, for JSON and CSV."""
    return {
        key: value
        for key, value in entry.items()
        if key not in ("title", "trend", "can_be_lost", "levels", "words")
    }


def game_line(entry: GameEntry) -> str:
    when = f"{datetime.fromtimestamp(entry['updated']):%Y-%m-%d %H:%M}"
    return f"{when}  {say_title(entry['title'])} · {say(entry['name'])} · {say(entry['standing'])}"


def game_row(entry: GameEntry) -> dict[str, object]:
    """The facts of one game, for JSON and CSV."""
    result = entry["result"]
    return {
        "game": entry["rules"],
        "origin": entry["origin"],
        "seed": entry["seed"],
        "updated": datetime.fromtimestamp(entry["updated"]).astimezone().isoformat("T", "seconds"),
        "result": ("won" if result["won"] else "lost") if result else "unfinished",
        "rounds": result["rounds"] if result else entry["round"],
        "moves": result and result["moves"],
        "seconds": round((result or entry)["seconds"], 1),
        "used_undo": result and result["used_undo"],
        "used_coach": result and result["used_coach"],
        "counted": entry["counted"],
    }


def write_csv(rows: Sequence[dict[str, object]], file: TextIO) -> None:
    """Writes rows for a spreadsheet.

    No cell holds a player's own text: rules and numbers are rewritten when they are read.
    """
    writer = csv.DictWriter(file, list(rows[0]) if rows else ["game", "played", "won"])
    writer.writeheader()
    for row in rows:
        if isinstance(rounds := row["rounds"], dict):
            # Not "1:2", which a spreadsheet would take for a time.
            row = {**row, "rounds": " ".join(f"{n}x{wins}" for n, wins in rounds.items())}
        if isinstance(mistakes := row.get("mistakes"), dict):
            row = {**row, "mistakes": " ".join(f"{kind}={n}" for kind, n in mistakes.items())}
        writer.writerow(row)
