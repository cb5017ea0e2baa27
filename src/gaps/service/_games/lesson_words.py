"""What a lesson says. It asks for each move, tells it on request, and explains a wrong one."""

from typing import NamedTuple

from gaps.core import Game, Move
from gaps.deals import LESSONS, Lesson, first_illegal, king_before
from gaps.i18n import PHRASES, Message, message
from gaps.service.protocol import Situation


class Answer(NamedTuple):
    move: Move | None
    """`None` once the lesson is over, or the player has left it."""
    words: list[Message]


def lesson_task(lesson: Lesson, game: Game) -> Situation:
    left = lesson.moves_left(game)
    if left is None:
        return {"words": [_fault(lesson, game)], "offers": ["undo"]}
    if left:
        code = f"strategy-{lesson.name}-ask{'-next' if game.cursor else ''}"
        return {"words": [message(code, **lesson.values)], "offers": ["tell"]}
    words = [message("strategy-done"), message(f"strategy-{lesson.name}")]
    return {"words": words, "offers": ["leave"] if lesson is LESSONS[-1] else ["next", "leave"]}


def lesson_answer(lesson: Lesson, game: Game) -> Answer:
    if not (left := lesson.moves_left(game)):
        return Answer(None, lesson_task(lesson, game)["words"])
    if game.cursor:
        return Answer(left[0], [message(f"strategy-{lesson.name}-next", card=left[0].card)])
    return Answer(left[0], [message(f"strategy-{lesson.name}-first", **lesson.values)])


def _fault(lesson: Lesson, game: Game) -> Message:
    """Why the last move was wrong, if it is the one that left the lesson."""
    before, move = game.until(game.cursor - 1), game.action_at(game.cursor - 1)
    left = lesson.moves_left(before)
    if not (left and isinstance(move, Move)):
        return message("strategy-astray")
    if king := king_before(before.position, move.card):
        return message("strategy-dead-gap", card=move.card, other=king)
    if move in left and (spoiled := first_illegal(game.position, [m for m in left if m != move])):
        return message("why-followed", card=spoiled.card, other=move.card)
    code = f"strategy-{lesson.name}-wrong"
    if before.cursor and f"{code}-next" in PHRASES:
        code = f"{code}-next"
    goal = {"other": lesson.values["goal"]} if "goal" in lesson.values else {}
    return message(code, **lesson.values | goal | {"card": move.card})
