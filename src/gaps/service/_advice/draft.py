"""The advice that is being put together for one request, and what its writers need to know."""

from collections.abc import Sequence
from typing import Final, Literal

from gaps.coach import (
    Coach,
    numbered,
    outlook_so_far,
)
from gaps.core import Move, Position
from gaps.i18n import Message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._storage.library import Library
from gaps.service._views.game import situation
from gaps.service.protocol import Advice, AdviceRequest, Mark, Offer
from gaps.solver import Verdict

OUTLOOKS: Final[dict[Verdict | None, Literal["yes", "no", "unknown", "thinking"]]] = {
    "won": "yes",
    "lost": "no",
    "unknown": "unknown",
    None: "thinking",
}


class Draft:
    """Holds a request's game and settings, and the `advice` that each writer adds to."""

    def __init__(
        self, opened: OpenGame, request: AdviceRequest, library: Library, coach: Coach
    ) -> None:
        self.opened, self.request, self.library, self.coach = opened, request, library, coach
        self.settings = library.settings.current()
        for aid in request.get("aids", ()):
            self.settings[aid] = True
        self.kind = kind_of(opened.saved)
        self.is_study = "line" in request
        self.game = opened.along(request["line"]) if "line" in request else opened.game
        self.asker = f"{opened.saved.id}/study" if self.is_study else opened.saved.id
        self.advice = Advice(
            revision=opened.saved.stamp,
            words=[],
            offers=[] if self.is_study else situation(opened)["offers"],
            action=None,
            marks=[],
            outlook=None,
            has_plan=False,
            step=None,
            request=None,
            improving=False,
        )

    @property
    def is_help(self) -> bool:
        """Whether answering counts as the coach's help."""
        aids = self.settings["show_outlook"] or self.settings["show_safe_moves"]
        return bool(aids) or self.is_study or self.request["want"] != "aids"

    def say(self, *words: Message, offers: Sequence[Offer] | None = None) -> None:
        """Sets the advice's words, and its offers if any are given, in place of earlier ones."""
        self.advice["words"] = list(words)
        if offers is not None:
            self.advice["offers"] = list(offers)

    def verdict(self) -> tuple[Verdict | None, int | None]:
        """Whether the round can be won, and the last winnable cursor if it cannot.

        The verdict is `None` while the coach thinks.
        """
        verdict, back_to, improving = outlook_so_far(self.game, self.coach, self.asker)
        self.advice["improving"] |= improving
        return None if improving and verdict == "unknown" else verdict, back_to


def mark_of(position: Position, move: Move, sign: str, words: Message) -> Mark:
    return {
        "card": str(move.card),
        "to": position.index_of(move.cell),
        "sign": sign,
        "words": words,
    }


def numbered_marks(position: Position, moves: Sequence[Move], played: int) -> list[Mark]:
    """A numbered mark for each move of a plan, of which `played` moves came before."""
    pairs = enumerate(zip(moves, numbered(position, moves, played + 1), strict=True), played + 1)
    return [mark_of(position, move, str(number), words) for number, (move, words) in pairs]
