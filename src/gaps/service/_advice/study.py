"""What the coach says of a position in a study. At a turning point it first asks, then tells."""

from contextlib import suppress

from gaps.coach import Demonstration, Mistake, RoundReview, name_move, review_so_far
from gaps.core import ROWS, GapsError, Move, Position
from gaps.i18n import message
from gaps.service._advice.draft import OUTLOOKS, Draft, mark_of, numbered_marks
from gaps.service._playing.turning_points import as_turning_point
from gaps.service._views.standings import friend_result
from gaps.service.protocol import Offer


def comment_on_study(draft: Draft) -> bool:
    """Says what the review knows of the position shown, once its round has been gone through."""
    if not draft.is_study:
        return False
    if 1 <= (friend := draft.request.get("friend", 0)) <= len(draft.opened.saved.rivals):
        # The review is of the player's own moves, so it says nothing here.
        draft.say(*friend_result(draft.opened, friend))
        return True
    game, (review, fork) = draft.game, _reviewed_round(draft)
    at = review.last_winnable
    if not review.is_settled:
        draft.advice["improving"] = True
        draft.hide_aids()
        draft.say(message("review-thinking"))
    elif at is not None and at <= fork and _comment_on_turning_point(draft, review, at):
        pass
    elif fork == game.cursor:
        _comment_on_own_move(draft, review)
    elif game.position.status == "won":
        draft.say(message("study-won", round=game.position.round))
    else:
        draft.say(message(f"outlook-{OUTLOOKS[draft.verdict()[0]]}"), offers=_watch(draft))
    return True


def move_spoken_of(draft: Draft) -> Move | None:
    """The next move of the line that the review has spoken of, if the study is on that line."""
    review, fork = _reviewed_round(draft)
    if review.explained and review.last_winnable is not None:
        start, line = review.last_winnable, review.explained.reason.win
    elif review.is_settled and review.last_winnable is None and review.possible > review.kept:
        start, line = review.start, review.line
    else:
        return None
    played = draft.game.actions[start:]
    is_on_it = start <= fork and len(played) < len(line) and line[: len(played)] == tuple(played)
    return line[len(played)] if is_on_it else None


def _reviewed_round(draft: Draft) -> tuple[RoundReview, int]:
    """The round in which the shown line last is the game's own, and the cursor of that place."""
    own = draft.opened.whole
    pairs = enumerate(zip([*draft.game.actions, None], [*own.actions, ""], strict=False))
    fork = next(at for at, (shown, played) in pairs if shown != played)
    rounds = review_so_far(own, draft.coach, draft.opened.saved.id).rounds
    return next(each for each in reversed(rounds) if each.start <= fork), fork


def _watch(draft: Draft) -> list[Offer]:
    return [] if draft.game.position.is_over else ["watch"]


def _comment_on_own_move(draft: Draft, review: RoundReview) -> None:
    """The round's summary or, in a win, what hung on the next move."""
    position, cursor, places = draft.game.position, draft.game.cursor, review.only_moves
    onward: list[Offer] = ["next_place"] if set(places) - {cursor} else []
    if cursor not in places:
        is_won = review.kept == len(position.cells) - ROWS and draft.coach.state != "absent"
        count = [message("only-moves", count=len(places))] if is_won else []
        draft.say(*filter(None, [review.summary]), *count, offers=onward or _watch(draft))
        return
    played = draft.opened.whole.action_at(cursor)
    draft.advice["marks"] = []
    for move in position.moves:
        named, sign = name_move(position, move), "won" if move == played else "lost"
        draft.advice["marks"].append(
            mark_of(position, move, sign, message(f"safe-{sign}", move=named))
        )
        if move == played:
            draft.say(message("only-move", move=named), offers=onward)


def _comment_on_turning_point(draft: Draft, review: RoundReview, at: int) -> bool:
    """Speaks at the turning point, one move after it, or on one of its ways. Returns if it did."""
    want, played, mistake = draft.request["want"], draft.game.actions[at:], review.explained
    if mistake is None:
        if not played:
            draft.say(*review.mistake, offers=_watch(draft))
        return not played
    shown = _demonstrations(mistake).get(want)
    if shown and shown.moves[: len(played)] == tuple(played):
        _demonstrate(draft, shown, len(played))
    elif not played and want == "tell":
        _explain(draft, mistake)
    elif not played:
        draft.hide_aids()
        draft.say(message("mistake-task"), offers=["tell"])
        return True
    elif len(played) == 1 and isinstance(played[0], Move):
        _judge_try(draft, mistake.position, is_fatal=played[0] == mistake.fatal)
        return True
    else:
        return False
    for name, way in _demonstrations(mistake).items():
        actions = [*draft.opened.actions[:at], *map(str, way.moves)]
        draft.advice["ways"][name] = {"actions": " ".join(actions), "fork": at}
    return True


def _demonstrations(mistake: Mistake) -> dict[str, Demonstration]:
    _, _, led_to, allows = mistake.reason
    return {"yours": led_to, "better": allows} if led_to and allows else {}


def _explain(draft: Draft, mistake: Mistake) -> None:
    """Gives the reason, and marks the move that lost the round and the start of the win."""
    position, reason = mistake.position, mistake.reason
    lost = message("safe-lost", move=name_move(position, mistake.fatal))
    better = numbered_marks(position, reason.win[:1], 0)
    draft.hide_aids()
    draft.advice["marks"] = [mark_of(position, mistake.fatal, "lost", lost), *better]
    draft.say(*reason.words, offers=["yours", "better"] if reason.allows else ["watch"])


def _demonstrate(draft: Draft, shown: Demonstration, played: int) -> None:
    """Points at the next of a few moves, and after the last says what they have shown."""
    want, rest = draft.request["want"], shown.moves[played:]
    heading = message(f"way-{want}")
    draft.hide_aids()
    if rest:
        draft.advice["marks"] = marks = numbered_marks(draft.game.position, rest, played)
        draft.advice["action"] = str(rest[0])
        draft.say(heading, marks[0]["words"], offers=["forward"])
    else:
        draft.say(shown.ending, offers=["better"] if want == "yours" else [*_watch(draft), "yours"])


def _judge_try(draft: Draft, before: Position, is_fatal: bool) -> None:
    """Says whether the move that was tried at a turning point keeps the win."""
    verdict = "lost" if is_fatal else draft.verdict()[0]
    if verdict == "lost":
        draft.say(message("mistake-again" if is_fatal else "win-is-gone"), offers=["undo"])
    elif verdict == "won":
        draft.say(message("mistake-yes"), offers=_watch(draft))
        point = as_turning_point(before, draft.opened.saved).saved
        with suppress(GapsError):
            if not draft.library.open(point.id).saved.solved:
                draft.advice["request"] = {"do": "solved", "game": point.id}
    else:
        draft.say(message("mistake-unknown" if verdict else "mistake-thinking"))
