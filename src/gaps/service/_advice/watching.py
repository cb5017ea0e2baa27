"""The coach plays while the player watches."""

from typing import Final

from gaps.core import RESIGN, Move
from gaps.i18n import message
from gaps.service._advice.draft import Draft
from gaps.service._advice.study import move_spoken_of
from gaps.service._games.kinds import Deal

_READING_SECONDS: Final = 2.5


def play_for_watcher(draft: Draft) -> None:
    """Gives the coach's next action as a step for the front end to take, once it is sure of it."""
    if draft.is_study and (move := move_spoken_of(draft)):
        draft.say(message("coach-watching"))
        draft.advice["action"] = draft.advice["step"] = str(move)
        return
    # A study is on the screen, even if its game was played with real cards.
    kind = Deal(draft.opened.saved) if draft.is_study else draft.kind
    hint, keeps_little = kind.hint_to_watch(draft.game, draft.coach, draft.asker)
    draft.advice["improving"] = hint.is_provisional
    if hint.is_provisional:
        is_starting = draft.coach.state == "starting"
        draft.say(message("coach-starting" if is_starting else "coach-watching"))
    elif isinstance(hint.action, Move):
        draft.say(*draft.kind.watched_move_words(hint, keeps_little))
        draft.advice["action"] = draft.advice["step"] = str(hint.action)
    elif hint.action != RESIGN and (words := kind.watched_redeal_words(draft.game.position)):
        # It is said first, and left on the screen for long enough to be read.
        draft.say(words)
        is_read = draft.request.get("waited", _READING_SECONDS) >= _READING_SECONDS
        draft.advice["step"] = str(hint.action) if is_read else None
        draft.advice["improving"] = not is_read
    else:
        # Only the player may give up, or shuffle real cards.
        draft.say(*hint.words)
        draft.advice["action"] = str(hint.action)
