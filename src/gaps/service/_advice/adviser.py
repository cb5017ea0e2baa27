"""The one place that decides what the player is told. The first voice to speak is heard alone."""

from collections.abc import Callable
from typing import Final

from gaps.i18n import message
from gaps.service._advice.aids import rescue, say_if_lost, show_aids
from gaps.service._advice.draft import Draft
from gaps.service._advice.exercises import judge_exercise, note_if_solved, tell_answer
from gaps.service._advice.hindsight import look_back
from gaps.service._advice.hints import give_hint
from gaps.service._advice.study import comment_on_study
from gaps.service._advice.watching import play_for_watcher
from gaps.service.protocol import Advice


def _answer_request(draft: Draft) -> bool:
    """What the player has asked for."""
    want = draft.request["want"]
    if want == "rescue":
        rescue(draft)
    elif want != "aids" and not draft.is_study and tell_answer(draft):
        pass
    elif want not in ("hint", "plan", "watch"):
        return False
    elif draft.game.position.is_over:
        draft.say(message("game-over"))
    elif want == "watch":
        play_for_watcher(draft)
    else:
        give_hint(draft, as_plan=want == "plan")
    return True


def _leave_to_the_game(draft: Draft) -> bool:
    """The game's own words stand, if they set a task or come with a button."""
    return bool(draft.situation["offers"] or draft.kind.task(draft.game))


VOICES: Final[tuple[Callable[[Draft], bool], ...]] = (
    _answer_request,
    comment_on_study,
    judge_exercise,
    look_back,
    _leave_to_the_game,
    say_if_lost,
)
"""Each returns whether it is its turn. One that waits for a search keeps its turn, in silence."""


def advise(draft: Draft) -> Advice:
    """Fills in the draft. The aids are signs on the table, and leave the words to the voices."""
    show_aids(draft)
    for voice in VOICES:
        if voice(draft):
            break
    note_if_solved(draft)
    return draft.advice
