"""How a game stands, in words: by itself, and beside the games of friends."""

from gaps.core import Game
from gaps.i18n import Message, clock_text, message
from gaps.service._games.history import OpenGame
from gaps.service._games.saved import Rival, SavedGame, has_cards_set_by_hand
from gaps.service.protocol import Result


def standing(is_won: bool, rounds: int, home: int, aid: str) -> Message:
    """Says how a game ended. `aid` is as `aid_of` gives it."""
    if not is_won:
        return message("standing-lost", round=rounds, count=home)
    return message("standing-won" if aid == "none" else f"standing-won-with-{aid}", round=rounds)


def aid_of(play: Result | Rival) -> str:
    """The greatest help that was used: `coach`, `undo` or `none`."""
    if play["used_coach"]:
        return "coach"
    return "undo" if play["used_undo"] else "none"


def friend_name(saved: SavedGame, number: int) -> Message:
    """What to call a friend, counted from 1. A single one needs no number."""
    return message("friend-numbered", number=number) if saved.rivals[1:] else message("friend")


def friend_result(opened: OpenGame, number: int) -> list[Message]:
    """Says how the game of the friend with that number ended."""
    rival = opened.saved.rivals[number - 1]
    theirs = opened.along(rival["actions"])
    words = [_result(friend_name(opened.saved, number), theirs, rival)]
    if _is_by_hand(theirs):
        words.append(message("set-by-hand"))
    return words


def comparison(opened: OpenGame, result: Result) -> list[Message]:
    """The player's result, and then each friend's with who did better."""
    words = [_result(message("you"), opened.whole, result)]
    for number, rival in enumerate(opened.saved.rivals, 1):
        words += friend_result(opened, number)
        theirs = opened.along(rival["actions"])
        if not (opened.saved.by_hand or _is_by_hand(theirs)):
            words.append(_verdict(_score(opened.whole, result), _score(theirs, rival)))
    return words


def rival_so_far(opened: OpenGame) -> list[Message]:
    """At the start, the last friend's result; at the end of a round, how they stood then."""
    rivals, game, position = opened.saved.rivals, opened.game, opened.game.position
    has_just_begun = game.cursor == 0 or game.position_at(game.cursor - 1).round < position.round
    is_between_rounds = position.status == "stuck" or has_just_begun
    if not rivals or opened.saved.result or not is_between_rounds:
        return []
    if game.cursor == 0:
        return [message("friend-challenge"), *friend_result(opened, len(rivals))]
    theirs = opened.along(rivals[-1]["actions"])
    ended = position.round if position.status == "stuck" else position.round - 1
    if ended >= theirs.position.round:
        return friend_result(opened, len(rivals))
    if ended not in theirs.homes_by_round:
        # The friend's correction passed over that round.
        return []
    return [message("friend-round", round=ended, count=theirs.homes_by_round[ended])]


def _is_by_hand(game: Game) -> bool:
    return has_cards_set_by_hand(map(str, game.actions))


def _result(who: Message, game: Game, play: Result | Rival) -> Message:
    end = game.position
    return message(
        "result",
        who=who,
        reason=standing(end.status == "won", end.round, end.home, aid_of(play)),
        moves=game.moves_until(game.cursor),
        time=clock_text(play["seconds"]) if play["seconds"] >= 1 else "–",
    )


def _score(game: Game, play: Result | Rival) -> tuple[int, bool, int, bool]:
    """A key for comparing two games of one deal.

    The greater is the better: cards home, then no coach, then few rounds, then no undo.
    """
    end = game.position
    rounds = end.round if end.status == "won" else 0
    return end.home, not play["used_coach"], -rounds, not play["used_undo"]


def _verdict(ours: tuple[int, ...], theirs: tuple[int, ...]) -> Message:
    if ours == theirs:
        return message("friend-tied")
    return message("friend-beaten" if ours > theirs else "friend-ahead")
