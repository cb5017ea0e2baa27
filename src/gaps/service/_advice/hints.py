"""A hint, and the plan behind it."""

from typing import Final

from gaps.coach import (
    hint_so_far,
)
from gaps.service._advice.draft import Draft, numbered_marks

_PATIENCE_SECONDS: Final = 0.6
"""The solver usually answers sooner, so a simple hint is seldom shown only to be replaced."""


def give_hint(draft: Draft, as_plan: bool) -> None:
    """Points at the next action and says why; or, `as_plan`, numbers the moves to its goal."""
    hint = hint_so_far(draft.game, draft.coach, draft.asker)
    draft.advice["improving"] |= hint.improving
    if hint.is_provisional and draft.request.get("waited", 0) < _PATIENCE_SECONDS:
        return
    draft.advice["action"], draft.advice["has_plan"] = str(hint.action), len(hint.step) > 1
    if not (as_plan and hint.step):
        draft.say(*hint.words)
        return
    marks = numbered_marks(draft.game.position, hint.step, draft.request.get("played", 0))
    draft.advice["marks"] = marks
    draft.say(*filter(None, [hint.goal]), *(mark["words"] for mark in marks))
