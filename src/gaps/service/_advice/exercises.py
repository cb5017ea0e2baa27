"""The coach in an exercise: it judges a puzzle's moves, and tells a lesson's when asked."""

from gaps.coach import mistake_so_far
from gaps.core import Move
from gaps.i18n import message
from gaps.service._advice.draft import Draft
from gaps.service.protocol import Offer


def tell_answer(draft: Draft) -> bool:
    """In a lesson the coach has no ideas of its own. Returns whether this is one."""
    if (answer := draft.kind.answer(draft.game)) is None:
        return False
    draft.say(*answer.words, offers=[] if answer.move else None)
    if answer.move:
        draft.advice["action"] = str(answer.move)
        draft.advice["step"] = str(answer.move) if draft.request["want"] == "watch" else None
    return True


def judge_exercise(draft: Draft) -> bool:
    """Says what the last move has done, and names the kind of a mistake that was just made."""
    if not draft.kind.is_judged:
        return False
    game, (verdict, back_to) = draft.game, draft.verdict()
    if (judged := draft.kind.judgement(game, verdict)) is None:
        return False
    if verdict == "lost" and draft.is_seeking_way_back:
        return True
    words, last = judged["words"], game.action_at(game.cursor - 1)
    if back_to == game.cursor - 1 and isinstance(last, Move):
        mistake = mistake_so_far(game.position_at(back_to), last, draft.coach, f"{draft.asker}/why")
        if mistake is None:
            draft.advice["improving"] = True
            return True
        if mistake.cause:
            words = [message("kind-named", kind=message(f"kind-{mistake.cause.kind}")), *words]
    is_last_move = back_to in (game.cursor - 1, None)
    offers: list[Offer] = [
        "undo" if each == "rescue" and is_last_move else each for each in judged["offers"]
    ]
    draft.say(*words, offers=offers)
    return True


def note_if_solved(draft: Draft) -> None:
    """Hands out the request that ticks an exercise which only the coach can tell is solved."""
    saved = draft.opened.saved
    is_open = draft.kind.is_judged and not (draft.is_study or saved.solved or saved.by_hand)
    if is_open and draft.kind.is_solved(draft.game, draft.verdict()[0]):
        draft.advice["request"] = {"do": "solved", "game": saved.id}
