"""What shows unasked: whether the round can be won, and which moves are safe. Also the way back."""

from contextlib import suppress

from gaps.coach import (
    analysis_so_far,
    name_move,
)
from gaps.core import GapsError
from gaps.i18n import message
from gaps.service._advice.draft import OUTLOOKS, Draft, mark_of
from gaps.service._playing.turning_points import unsolved_turning_points
from gaps.service.protocol import Offer


def show_outlook(draft: Draft) -> None:
    """Says whether the round can be won, and lets an exercise judge the last move."""
    game, (verdict, back_to) = draft.game, draft.verdict()
    if draft.settings["show_outlook"]:
        draft.advice["outlook"] = OUTLOOKS[verdict]
        if verdict == "lost" and game.position.moves:
            draft.say(message("outlook-no"))
        if back_to is not None:
            draft.advice["offers"] = [*draft.advice["offers"], "rescue"]
    if judged := draft.kind.judgement(game, verdict):
        is_last_move = back_to in (game.cursor - 1, None)
        offers: list[Offer] = [
            "undo" if each == "rescue" and is_last_move else each for each in judged["offers"]
        ]
        draft.say(*judged["words"], offers=offers)
    if draft.kind.is_solved(game, verdict) and not draft.opened.saved.by_hand:
        if not draft.opened.saved.solved:
            draft.advice["request"] = {"do": "solved", "game": draft.opened.saved.id}
        with suppress(GapsError):
            layouts = {each.layout for each in unsolved_turning_points(draft.library)}
            if not layouts - {draft.opened.saved.layout}:
                draft.advice["offers"] = [o for o in draft.advice["offers"] if o != "next"]


def mark_safe_moves(draft: Draft) -> None:
    """Marks each legal move with whether it keeps the win."""
    position = draft.game.position
    analysis = analysis_so_far(draft.game, draft.coach, draft.asker)
    draft.advice["improving"] |= analysis.improving
    if analysis.verdict == "lost":
        # No move keeps a win or loses one, so none is marked.
        if position.moves:
            draft.say(message("outlook-no"))
        else:
            draft.say()
        return
    for move, verdict in analysis.moves.items():
        sign = "easiest" if move == analysis.easiest else verdict
        words = message(f"safe-{sign}", move=name_move(position, move))
        draft.advice["marks"].append(mark_of(position, move, sign, words))


def rescue(draft: Draft) -> None:
    """Gives the step back to the last winnable position, once that is known."""
    verdict, back_to = draft.verdict()
    if draft.advice["improving"]:
        draft.say(message("rescue-thinking"))
    elif back_to is None:
        draft.say(message("outlook-yes" if verdict == "won" else "nothing-to-rescue"))
    else:
        draft.advice["step"] = f"seek {back_to}"
