"""How a game stands against par, a friend and the player's bests, and what is shared of it."""

from datetime import date

from gaps.core import Game
from gaps.formats import Claims, write_deal_link, write_game_link, write_record
from gaps.i18n import Message, clock_text, message
from gaps.table._games.history import OpenGame
from gaps.table._games.kinds import kind_of
from gaps.table._games.saved import Rival, SavedGame
from gaps.table._results.days import Outcome, is_on_time, outcome_of
from gaps.table._results.totals import Totals
from gaps.table._showing.rules import rules_title
from gaps.table.protocol import Ending, Result, Share


def ending_view(opened: OpenGame, result: Result, totals: Totals | None, today: date) -> Ending:
    """Without `totals`, it says only what the game itself shows."""
    saved, kind, day = opened.saved, kind_of(opened.saved), _day_outcome(opened.saved)
    title = (
        "ending-solved" if kind.is_exercise else "ending-won" if result["won"] else "ending-lost"
    )
    words, streak = [day.words] if day else [], 0
    if day and day.medal and kind.name:
        if not is_on_time(kind.name, saved):
            words.append(message("day-late"))
        elif totals and (today - kind.name.day).days <= 1:
            streak = totals.days.streaks(today)[0]
    if result["used_coach"]:
        words.append(message("with-the-coach"))
    if rival := saved.rival:
        own = Rival(**_claims(saved)._asdict(), actions="")  # type: ignore[typeddict-item]
        theirs = opened.along(rival["actions"])
        words += [_result("you", opened.whole, own), _result("friend", theirs, rival)]
        words.append(_against(opened.whole, theirs))
    elif totals and saved.counted and kind.sets_records and saved.rules in totals.tallies:
        words += totals.tallies[saved.rules].against_bests(saved, result)
    elif not (saved.counted or kind.is_exercise):
        words.append(message("outside-statistics"))
    return {
        "title": message(title),
        "won": result["won"],
        "medal": day.medal if day else None,
        "streak": streak,
        "words": words,
    }


def _day_outcome(saved: SavedGame) -> Outcome | None:
    name = kind_of(saved).name
    return outcome_of(name, saved) if name and name.series == "daily" and saved.counted else None


def _claims(saved: SavedGame) -> Claims:
    return Claims(int(saved.seconds), saved.used_undo, saved.used_coach)


def _result(who: str, game: Game, claims: Rival) -> Message:
    end = game.position
    aid = "coach" if claims["used_coach"] else "undo" if claims["used_undo"] else "none"
    return message(
        f"result-{who}",
        reason=standing(end.status == "won", end.round, end.home, aid),
        moves=game.moves_until(game.cursor),
        time=clock_text(claims["seconds"]) if claims["seconds"] else "–",
    )


def standing(is_won: bool, rounds: int, home: int, aid: str) -> Message:
    if not is_won:
        return message("standing-lost", round=rounds, count=home)
    return message("standing-won" if aid == "none" else f"standing-won-with-{aid}", round=rounds)


def _against(own: Game, theirs: Game) -> Message:
    """By cards home and then, between wins, by rounds: all that a replay proves."""
    ours, other = (
        (each.home, -each.round * (each.status == "won"))
        for each in (own.position, theirs.position)
    )
    return message(
        "friend-tied" if ours == other else "friend-beaten" if ours > other else "friend-ahead"
    )


def rival_so_far(opened: OpenGame) -> list[Message]:
    """At the start, the friend's result; at the end of a round, how they stood then."""
    rival, game, position = opened.saved.rival, opened.game, opened.game.position
    is_between = position.status == "stuck" or game.cursor == game.round_start
    if not rival or position.is_over or not is_between:
        return []
    theirs = opened.along(rival["actions"])
    if game.cursor == 0:
        return [message("friend-challenge"), _result("friend", theirs, rival)]
    ended = position.round - (position.status != "stuck")
    if ended >= theirs.position.round:
        return [_result("friend", theirs, rival)]
    return [message("friend-round", round=ended, count=theirs.homes_by_round[ended])]


def share_view(opened: OpenGame) -> Share:
    saved, game, kind, words = opened.saved, opened.whole, kind_of(opened.saved), []
    if result := saved.result:
        day, (named, *changes) = _day_outcome(saved), rules_title(game.start.rules)
        words = [
            message("share-title", game=named, title=kind.title),
            *changes,
            day.words if day else standing(result["won"], result["rounds"], saved.home, "none"),
            message("with-the-coach" if result["used_coach"] else "without-the-coach"),
            message("share-rounds", homes=" → ".join(map(str, game.homes_by_round.values()))),
        ]
    return {
        "file_name": f"gaps-{saved.name or saved.seed}.txt",
        "record": write_record(game) + "\n",
        "deal_link": write_deal_link(game, kind.link_name),
        "game_link": write_game_link(game, kind.link_name, _claims(saved)),
        "words": words,
    }
