"""Decides which kinds of advice a request gets, and in what order."""

from gaps.i18n import message
from gaps.service._advice.aids import mark_safe_moves, rescue, show_outlook
from gaps.service._advice.draft import OUTLOOKS, Draft
from gaps.service._advice.hints import give_hint
from gaps.service._advice.lessons import point_at_lesson_move
from gaps.service._advice.study import comment_on_study
from gaps.service._advice.watching import play_for_watcher
from gaps.service.protocol import Advice


def advise(draft: Draft) -> Advice:
    """Fills in the draft. What the player asked for comes last, so that its words are shown."""
    want, position = draft.request["want"], draft.game.position
    hides_answer = draft.is_study and comment_on_study(draft)
    if position.status != "won" and not hides_answer:
        if draft.settings["show_safe_moves"] and want in ("aids", "hint"):
            mark_safe_moves(draft)
        if draft.is_study and draft.settings["show_outlook"]:
            draft.advice["outlook"] = OUTLOOKS[draft.verdict()[0]]
        elif not draft.is_study and (draft.settings["show_outlook"] or draft.kind.is_judged):
            show_outlook(draft)
    if want == "rescue":
        rescue(draft)
    elif want in ("hint", "plan", "watch"):
        _suggest_action(draft)
    return draft.advice


def _suggest_action(draft: Draft) -> None:
    if draft.game.position.is_over:
        draft.say(message("game-over"))
    elif point_at_lesson_move(draft):
        return
    elif draft.request["want"] == "watch":
        play_for_watcher(draft)
    else:
        give_hint(draft, as_plan=draft.request["want"] == "plan")
