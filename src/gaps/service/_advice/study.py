"""What the coach says of a position in a study. At a turning point it first asks, then tells."""

from contextlib import suppress
from typing import Final

from gaps.coach import (
    RoundReview,
    name_move,
    review_so_far,
)
from gaps.core import GapsError, Move, Position
from gaps.i18n import message
from gaps.service._advice.draft import OUTLOOKS, Draft, mark_of, numbered_marks
from gaps.service._playing.turning_points import as_turning_point
from gaps.service._views.standings import friend_result
from gaps.service.protocol import Offer

_LONGEST_CAUSE_SHOWN: Final = 6


def comment_on_study(draft: Draft) -> bool:
    """Says what the review knows of the position shown.

    Returns True at a turning point, where other aids would give the answer away.
    """
    game, own = draft.game, draft.opened.whole
    if 1 <= (friend := draft.request.get("friend", 0)) <= len(draft.opened.saved.rivals):
        # The review is of the player's own moves, so it says nothing here.
        draft.say(*friend_result(draft.opened, friend))
        return False
    review = review_so_far(own, draft.coach, draft.opened.saved.id)
    is_own = game.actions == own.actions[: game.cursor]
    watch: list[Offer] = [] if game.position.is_over else ["watch"]
    for each in review.rounds:
        at = each.last_winnable
        if at is None or game.cursor - at not in (0, 1) or game.actions[:at] != own.actions[:at]:
            continue
        fatal = own.action_at(at)
        if not (each.fatal and isinstance(fatal, Move)):
            if game.cursor == at:
                draft.say(*each.mistake, offers=watch)
                return False
        elif game.cursor > at:
            _judge_try(draft, own.position_at(at), is_own, watch)
            return False
        elif draft.request["want"] != "tell":
            draft.say(message("mistake-task"), offers=["tell"])
            return True
        else:
            draft.advice["improving"] |= review.improving
            _explain_mistake(draft, each, fatal, watch)
            return True
    if is_own:
        draft.advice["improving"] |= review.improving
        summary = next(each for each in review.rounds if each.start == game.round_start).summary
        draft.say(*filter(None, [summary]), offers=watch)
    elif game.position.status == "won":
        draft.say(message("study-won", round=game.position.round))
    else:
        draft.say(message(f"outlook-{OUTLOOKS[draft.verdict()[0]]}"), offers=watch)
    return False


def _explain_mistake(draft: Draft, review: RoundReview, fatal: Move, watch: list[Offer]) -> None:
    """Marks the move that lost the round, and the winning moves that it ruled out."""
    position = draft.game.position
    draft.say(*review.mistake, offers=watch)
    words = message("safe-lost", move=name_move(position, fatal))
    draft.advice["marks"] = [mark_of(position, fatal, "lost", words)]
    if cause := review.cause:
        marks = numbered_marks(position, cause.line[: cause.clash + 1], 0)
        is_short = len(marks) <= _LONGEST_CAUSE_SHOWN
        draft.advice["marks"] += marks if is_short else [marks[0], marks[-1]]


def _judge_try(draft: Draft, before: Position, is_fatal: bool, watch: list[Offer]) -> None:
    """Says whether the move that was tried at a turning point keeps the win."""
    verdict = "lost" if is_fatal else draft.verdict()[0]
    if verdict == "lost":
        draft.say(message("mistake-again" if is_fatal else "win-is-gone"), offers=["undo"])
    elif verdict == "won":
        draft.say(message("mistake-yes"), offers=watch)
        point = as_turning_point(before, draft.opened.saved).saved
        with suppress(GapsError):
            if not draft.library.open(point.id).saved.solved:
                draft.advice["request"] = {"do": "solved", "game": point.id}
    else:
        draft.say(message("mistake-unknown" if verdict else "mistake-thinking"))
