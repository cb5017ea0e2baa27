"""In a lesson the coach has no ideas of its own: it points at the move that is being taught."""

from gaps.service._advice.draft import Draft


def point_at_lesson_move(draft: Draft) -> bool:
    """Points at the move that a lesson teaches. Returns whether there is one."""
    task, move = draft.kind.task(draft.game), draft.kind.suggested(draft.game)
    if task and move:
        draft.say(*task["words"])
        draft.advice["action"] = str(move)
        draft.advice["step"] = str(move) if draft.request["want"] == "watch" else None
    return bool(move)
