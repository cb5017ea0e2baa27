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
from gaps.service._views.level_changes import level_change
from gaps.service.protocol import Advice, AdviceRequest, Mark, Offer, Situation
from gaps.solver import Verdict

OUTLOOKS: Final[dict[Verdict | None, Literal["yes", "no", "unknown", "thinking"]]] = {
    "won": "yes",
    "lost": "no",
    "unknown": "unknown",
    None: "thinking",
}
_AIDS: Final = ("show_outlook", "show_safe_moves")


class Draft:
    """Holds a request's game and settings, and the `advice` that each writer adds to."""

    def __init__(
        self, opened: OpenGame, request: AdviceRequest, library: Library, coach: Coach
    ) -> None:
        self.opened, self.request, self.library, self.coach = opened, request, library, coach
        self.kind = kind_of(opened.saved)
        settings = library.settings.current()
        aids = request.get("aids", [name for name in _AIDS if settings[name]])
        self.aids = aids if self.kind.shows_aids else []
        """The coach's switches that are on."""
        self.is_study = "line" in request
        self.game = opened.along(request["line"]) if "line" in request else opened.game
        self.asker = f"{opened.saved.id}/study" if self.is_study else opened.saved.id
        self.situation: Situation = {"words": [], "offers": []}
        """What the game itself says. A study says nothing."""
        if not self.is_study:
            self.situation = situation(opened, level_change(library, opened))
        self.is_seeking_way_back = False
        self.advice = Advice(
            revision=opened.saved.stamp,
            words=[],
            offers=list(self.situation["offers"]),
            action=None,
            marks=[],
            outlook=None,
            has_plan=False,
            ways={},
            step=None,
            request=None,
            improving=False,
        )

    @property
    def is_help(self) -> bool:
        """Whether answering counts as the coach's help."""
        return bool(self.aids) or self.is_study or self.request["want"] != "aids"

    def say(self, *words: Message, offers: Sequence[Offer] | None = None) -> None:
        """Sets the advice's words, and its offers if any are given."""
        self.advice["words"] = list(words)
        if offers is not None:
            self.advice["offers"] = list(offers)

    def hide_aids(self) -> None:
        """Takes away what would give an answer away."""
        self.advice["marks"], self.advice["outlook"] = [], None

    def verdict(self) -> tuple[Verdict | None, int | None]:
        """Whether the round can be won, and the last winnable cursor if it cannot.

        The verdict is `None` while the coach thinks.
        """
        verdict, back_to, improving = outlook_so_far(self.game, self.coach, self.asker)
        self.advice["improving"] |= improving
        self.is_seeking_way_back = improving and verdict == "lost"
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
