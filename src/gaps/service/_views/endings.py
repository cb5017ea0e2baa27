"""How a game stands against par, a friend and the player's bests, and what is shared of it."""

from datetime import date

from gaps.formats import Claims, write_game_link, write_record
from gaps.i18n import message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._games.rule_words import rules_title
from gaps.service._games.saved import SavedGame
from gaps.service._results.days import DayResult, day_result, is_on_time
from gaps.service._results.totals import Totals
from gaps.service._views.standings import comparison, standing
from gaps.service.protocol import Ending, Result, Share


def ending_view(opened: OpenGame, result: Result, totals: Totals | None, today: date) -> Ending:
    """What is shown when a game is over. Without `totals`, it leaves out streaks and bests."""
    saved, kind, day = opened.saved, kind_of(opened.saved), _result_of_day(opened.saved)
    words, streak = [day.words] if day else [], 0
    if day and day.medal and kind.name:
        if not is_on_time(kind.name, saved):
            words.append(message("day-late"))
        elif totals and (today - kind.name.day).days <= 1:
            streak = totals.days_under(opened.game.start.rules).streaks(today)[0]
    if result["used_coach"]:
        words.append(message("with-the-coach"))
    if saved.by_hand:
        words.append(message("no-records-by-hand"))
    if saved.rivals:
        words += comparison(opened, result)
    elif totals and kind.earns_results and saved.rules in totals.tallies:
        words += totals.tallies[saved.rules].against_bests(saved, result)
    else:
        words += kind.statistics_remarks()
    return {
        "title": kind.ending_title(result["won"]),
        "won": result["won"],
        "medal": day.medal if day else None,
        "streak": streak,
        "words": words,
        "friends": len(saved.rivals),
    }


def _result_of_day(saved: SavedGame) -> DayResult | None:
    """The game's result against par, if it is a deal of the day."""
    name = kind_of(saved).day
    return day_result(name, saved) if name else None


def _claims(opened: OpenGame) -> Claims:
    """What a link says of the game's time and help.

    Only a game under way is tagged: any other link starts a game of the friend's own.
    """
    saved = opened.saved
    if saved.result:
        return Claims(int(saved.seconds), saved.used_undo, saved.used_coach)
    if not opened.game.cursor:
        return Claims()
    return Claims(int(saved.seconds), saved.used_undo, saved.used_coach, saved.tag)


def share_view(opened: OpenGame) -> Share:
    """A game's record and links, and the words to send with a finished one."""
    saved, game, kind, words = opened.saved, opened.whole, kind_of(opened.saved), []
    if result := saved.result:
        day, (named, *changes) = _result_of_day(saved), rules_title(game.start.rules)
        words = [
            message("share-title", game=named, title=kind.title),
            *changes,
            day.words if day else standing(result["won"], result["rounds"], saved.home, "none"),
            message("with-the-coach" if result["used_coach"] else "without-the-coach"),
            message("share-rounds", homes=" → ".join(map(str, game.homes_by_round.values()))),
        ]
        if saved.by_hand:
            words.append(message("set-by-hand"))
    return {
        "file_name": f"gaps-{saved.name or saved.seed}.txt",
        "record": write_record(game) + "\n",
        "deal_link": write_game_link(game.until(0), kind.link_name),
        "game_link": write_game_link(game, kind.link_name, _claims(opened)),
        "words": words,
        "is_answer": bool(saved.result and saved.rivals),
    }
