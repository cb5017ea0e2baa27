"""Views in words, for both terminal games and for `gaps stats`."""

import csv
from collections.abc import Sequence
from datetime import datetime
from typing import TextIO

from gaps.i18n import _, card_symbol, clock_text, say, say_title
from gaps.table import Data

_BAR_WIDTH = 30


def deal_name(game: Data) -> str:
    return say({"code": f"origin-{game['origin']}", "number": game["seed"]})


def game_title(view: Data) -> str:
    return f"{say_title(view['rules']['title'])} · {deal_name(view)}"


def progress_line(view: Data) -> str:
    parts = [_("Round {round}", round=view["round"])]
    if view["redeals_left"] is not None:
        parts.append(_("Redeals left: {count}", count=view["redeals_left"]))
    parts.append(_("Home: {home} of {cards}", home=view["home"], cards=len(view["cells"]) - 4))
    return " · ".join([*parts, _("Moves: {moves}", moves=view["moves"])])


def situation(view: Data, seconds: float) -> str:
    """What the player should know about the position, if anything."""
    status = view["nodes"][0]["status"]
    if status == "won":
        time = clock_text(seconds)
        return say({"code": "won", "rounds": view["round"], "moves": view["moves"], "time": time})
    conditions = {
        "resigned": view["resigned"],
        "lost": status == "lost",
        "round-over": status == "stuck",
        "can-finish": view["finish"],
        "only-repetitions": view["only_repetitions"],
        "puzzle": view["origin"] == "puzzle",
        "outside-statistics": not view["counted"] or view["result"],
    }
    code = next((code for code, holds in conditions.items() if holds), None)
    return say({"code": code, "count": view["home"]}) if code else ""


def cell_name(index: int, width: int) -> str:
    return f"{index // width + 1}.{index % width + 1}"


def action_in_words(action: str) -> str:
    card, _at, cell = action.partition("@")
    move = {"code": "action-move", "card": card, "cell": cell}
    return say(move if cell else {"code": f"action-{action}"})


def action_name(action: str) -> str:
    card, _at, cell = action.partition("@")
    return f"{card_symbol(card)} → {cell}" if cell else action_in_words(action)


def review_lines(review: Data) -> list[str]:
    lines = [
        say(
            {
                "code": "review-mistake" if point["proven"] else "review-doubt",
                "round": point["round"],
                "number": point["cursor"] + 1,
                "action": action_in_words(point["action"]),
            }
        )
        for point in review["turning_points"]
    ]
    if review["improving"]:
        return [*lines, say({"code": "review-thinking"})]
    return lines or [say({"code": "no-solver" if review["coach"] == "absent" else "review-clean"})]


def statistics_lines(entries: Sequence[Data]) -> list[str]:
    lines = []
    for entry in entries:
        lines += ["", say_title(entry["title"])]
        lines.append("  " + _("Played: {played}. Won: {won}. Lost: {lost}.", **entry))
        if entry["won"]:
            lines += ["  " + line for line in _about_wins(entry)]
    return lines[1:]


def _about_wins(entry: Data) -> list[str]:
    best, average = clock_text(entry["best_seconds"]), clock_text(entry["average_seconds"])
    most = max(entry["rounds"].values())
    return [
        _(
            "Unaided: {won_unaided}. With undo: {won_with_undo}. With the coach: {won_with_coach}.",
            **entry,
        ),
        _("Best time: {best}. Average time: {average}.", best=best, average=average),
        _("Wins in a row: {streak}. Most in a row: {best_streak}.", **entry),
        _("Rounds needed") + ":",
        *(
            f"{rounds:>4} {'█' * max(1, _BAR_WIDTH * wins // most)} {wins}"
            for rounds, wins in entry["rounds"].items()
        ),
    ]


def game_line(entry: Data) -> str:
    when = f"{datetime.fromtimestamp(entry['updated']):%Y-%m-%d %H:%M}"
    return f"{when}  {say_title(entry['title'])} · {deal_name(entry)} · {say(entry['standing'])}"


def game_row(entry: Data) -> Data:
    ending = entry["result"] or {}
    return {
        "game": entry["rules"],
        "origin": entry["origin"],
        "seed": entry["seed"],
        "updated": datetime.fromtimestamp(entry["updated"]).astimezone().isoformat("T", "seconds"),
        "result": ("won" if ending["won"] else "lost") if ending else "unfinished",
        "rounds": ending.get("rounds", entry["round"]),
        "moves": ending.get("moves"),
        "seconds": round((ending or entry)["seconds"], 1),
        "used_undo": ending.get("used_undo"),
        "used_coach": ending.get("used_coach"),
        "counted": entry["counted"],
    }


def write_csv(rows: Sequence[Data], file: TextIO) -> None:
    """No cell holds a player's own text: rules and numbers are rewritten when they are read."""
    writer = csv.DictWriter(file, list(rows[0]) if rows else ["game", "played", "won"])
    writer.writeheader()
    for row in rows:
        if isinstance(row["rounds"], dict):
            # Not "1:2", which a spreadsheet would take for a time.
            row = {**row, "rounds": " ".join(f"{n}x{wins}" for n, wins in row["rounds"].items())}
        writer.writerow(row)
