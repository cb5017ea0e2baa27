"""What the coach's switches show: whether the round can be won, and which moves are safe."""

from gaps.coach import analysis_so_far, name_move, outlook_so_far
from gaps.i18n import message
from gaps.service._advice.draft import OUTLOOKS, Draft, mark_of


def show_aids(draft: Draft) -> None:
    if draft.game.position.status == "won":
        return
    if "show_safe_moves" in draft.aids and draft.request["want"] in ("aids", "hint"):
        _mark_safe_moves(draft)
    if "show_outlook" in draft.aids:
        verdict, back_to = draft.verdict()
        draft.advice["outlook"] = OUTLOOKS[verdict]
        if back_to is not None and not draft.is_study:
            draft.advice["offers"].append("rescue")


def _mark_safe_moves(draft: Draft) -> None:
    position = draft.game.position
    analysis = analysis_so_far(draft.game, draft.coach, draft.asker)
    draft.advice["improving"] |= analysis.improving
    # In a lost round no move keeps a win or loses one, so none is marked.
    for move, verdict in analysis.moves.items() if analysis.verdict != "lost" else ():
        sign = "easiest" if move == analysis.easiest else verdict
        words = message(f"safe-{sign}", move=name_move(position, move))
        draft.advice["marks"].append(mark_of(position, move, sign, words))


def say_if_lost(draft: Draft) -> bool:
    """Tells a player who has a switch on that the round cannot be won."""
    is_lost = bool(draft.aids) and draft.verdict()[0] == "lost"
    if is_lost:
        draft.say(message("outlook-no"))
    return is_lost


def rescue(draft: Draft) -> None:
    """Gives the step back to the last winnable position, once that is known."""
    verdict, back_to, improving = outlook_so_far(draft.game, draft.coach, draft.asker)
    draft.advice["improving"] = improving
    if improving:
        draft.say(message("rescue-thinking"))
    elif back_to is None:
        draft.say(message("outlook-yes" if verdict == "won" else "nothing-to-rescue"))
    else:
        draft.advice["step"] = f"seek {back_to}"
