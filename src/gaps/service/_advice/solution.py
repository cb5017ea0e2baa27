"""Whether the round can be won, with all of the coach's moves as one list."""

from gaps.coach import Coach, hint_so_far
from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service.protocol import Solution


def solution_view(opened: OpenGame, coach: Coach) -> Solution:
    """The moves are given only once they are final, since the player may be copying them."""
    position = opened.game.position
    hint = hint_so_far(opened.game, coach, opened.saved.id)
    if hint.proven:
        words: list[Message] = [message("solution-wins", count=len(hint.line))]
    elif hint.improving and position.moves:
        return {"words": [message("outlook-thinking")], "moves": [], "improving": True}
    elif position.status == "won":
        words = [message("game-over")]
    else:
        is_lost = not position.moves or coach.known(position).verdict == "lost"
        words = [message("outlook-no" if is_lost else "outlook-unknown")]
        if hint.keeps <= position.home:
            return {"words": words, "moves": [], "improving": False}
        words.append(message("solution-keeps", count=hint.keeps))
    return {"words": words, "moves": list(map(str, hint.line)), "improving": False}
