"""One small class for each kind of game. The rest of the table never asks which one it has."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Final

from gaps.coach import name_move
from gaps.core import Game, Move, Rules
from gaps.deals import LESSONS, DealName, puzzle_length, series_length
from gaps.i18n import Message, message
from gaps.service._games.saved import KindKey, SavedGame
from gaps.service.protocol import Offer, Situation
from gaps.solver import Verdict


def _says(code: str, *offers: Offer) -> Situation:
    return {"words": [message(code)], "offers": list(offers)}


@dataclass(frozen=True)
class Deal:
    """A numbered deal. Every other kind says only how it differs."""

    saved: SavedGame

    origin: ClassVar[str] = "deal"
    """As `gaps stats --games` calls it."""
    is_exercise: ClassVar[bool] = False
    """It is not listed or counted, cannot be lost, and offers the way back to the player's game."""
    is_judged: ClassVar[bool] = False
    """The coach says unasked what each move has done."""
    is_dealt_by_chance: ClassVar[bool] = True
    has_real_cards: ClassVar[bool] = False
    is_kept_unplayed: ClassVar[bool] = False
    """It is listed before its first move, since it took work to enter."""
    aids_off: ClassVar[tuple[str, ...]] = ()
    """Settings that would give it away, if they were left on from another game."""
    situations: ClassVar[Mapping[str, Situation]] = {
        "playing": {"words": [], "offers": []},
        "stuck": _says("round-over", "redeal"),
        "won": _says("won", "next", "study"),
        "lost": _says("lost", "next", "study", "play_on"),
        "resigned": _says("resigned", "next", "study", "play_on"),
    }

    @property
    def title(self) -> Message:
        return message(f"origin-{self.saved.kind}", number=self.saved.seed)

    @property
    def name(self) -> DealName | None:
        return DealName.parse(self.saved.name) if self.saved.name else None

    @property
    def earns_results(self) -> bool:
        """Whether it can set a record, win a medal or move the level."""
        return self.saved.counted and self.is_dealt_by_chance and not self.saved.by_hand

    @property
    def link_name(self) -> str:
        return self.saved.name or self.origin

    @property
    def next_series(self) -> str:
        """Where the game after this one comes from."""
        return "next"

    def task(self, game: Game) -> Situation | None:
        """What to say in place of the position's own situation."""
        return None

    def suggested(self, game: Game) -> Move | None:
        return None

    def judgement(self, game: Game, verdict: Verdict | None) -> Situation | None:
        """`verdict` is `None` while the coach thinks."""
        return None

    def is_solved(self, game: Game, verdict: Verdict | None = None) -> bool:
        return False


class PysolDeal(Deal):
    origin = "pysol"


class OwnLayout(Deal):
    origin = "layout"
    is_dealt_by_chance = False
    is_kept_unplayed = True


class OwnCards(OwnLayout):
    has_real_cards = True

    @property
    def link_name(self) -> str:
        return "cards"


class Level(Deal):
    @property
    def title(self) -> Message:
        series, number = DealName.parse(self.saved.name)
        return message(f"pick-{series}", number=number)


class Day(Deal):
    origin = "daily"
    aids_off = ("show_safe_moves", "show_outlook")

    @property
    def title(self) -> Message:
        return message("origin-daily", date=DealName.parse(self.saved.name).day)


class Puzzle(Deal):
    origin = "puzzle"
    is_exercise = True
    is_judged = True
    aids_off = ("show_safe_moves",)
    situations: ClassVar[Mapping[str, Situation]] = {
        **Deal.situations,
        "won": _says("solved", "next", "leave"),
        "lost": _says("dead-end", "undo", "restart", "next"),
        "resigned": _says("resigned", "restart", "next"),
    }

    @property
    def title(self) -> Message:
        name = self.name
        return message(f"pick-{name.series}", number=name.number) if name else super().title

    @property
    def next_series(self) -> str:
        return self.saved.kind

    def task(self, game: Game) -> Situation | None:
        if game.cursor:
            return None
        rules = Rules.parse(self.saved.rules)
        if (name := self.name) and 1 <= name.number <= series_length("puzzle", rules):
            count = puzzle_length(name.number, rules)
            return {"words": [message("puzzle-in", count=count)], "offers": []}
        return _says("puzzle")

    def judgement(self, game: Game, verdict: Verdict | None) -> Situation | None:
        is_news = verdict == "lost" and game.cursor and not game.position.is_over
        return _says("win-is-gone", "rescue") if is_news else None


class TurningPoint(Puzzle):
    """A position in which the player lost a round."""

    def task(self, game: Game) -> Situation | None:
        return None if game.cursor else _says("mistake-task")

    def judgement(self, game: Game, verdict: Verdict | None) -> Situation | None:
        if game.cursor != 1 or verdict == "lost":
            return super().judgement(game, verdict)
        if verdict == "won":
            return _says("mistake-yes", "next", "leave")
        return _says("mistake-unknown" if verdict else "mistake-thinking")

    def is_solved(self, game: Game, verdict: Verdict | None = None) -> bool:
        return game.cursor > 0 and (verdict == "won" or game.position.status == "won")


class Lesson(Puzzle):
    is_judged = False

    @property
    def _number(self) -> int:
        return min(DealName.parse(self.saved.name).number, len(LESSONS))

    def task(self, game: Game) -> Situation | None:
        lesson = LESSONS[self._number - 1]
        if lesson.is_done(game):
            words = [message("strategy-done"), message(f"strategy-{lesson.name}")]
            is_last = lesson is LESSONS[-1]
            return {"words": words, "offers": ["leave"] if is_last else ["next", "leave"]}
        if (move := lesson.next_move(game)) is None:
            return _says("strategy-astray", "undo")
        said = message(f"strategy-{lesson.name}-first", **lesson.values)
        if game.cursor:
            named = name_move(game.position, move)
            said = message(f"strategy-{lesson.name}-next", move=named, card=move.card)
        return {"words": [said], "offers": []}

    def suggested(self, game: Game) -> Move | None:
        return LESSONS[self._number - 1].next_move(game)

    def judgement(self, game: Game, verdict: Verdict | None) -> Situation | None:
        return None

    def is_solved(self, game: Game, verdict: Verdict | None = None) -> bool:
        return LESSONS[self._number - 1].is_done(game)


KINDS: Final[Mapping[KindKey, type[Deal]]] = {
    "deal": Deal,
    "pysol": PysolDeal,
    "level": Level,
    "day": Day,
    "layout": OwnLayout,
    "cards": OwnCards,
    "puzzle": Puzzle,
    "lesson": Lesson,
    "turning-point": TurningPoint,
}
_OF_SERIES: Final[Mapping[str, KindKey]] = {"daily": "day", "puzzle": "puzzle", "lesson": "lesson"}


def kind_of(saved: SavedGame) -> Deal:
    return KINDS[saved.kind](saved)


def kind_named(name: DealName) -> KindKey:
    return _OF_SERIES.get(name.series, "level")


def is_listed(saved: SavedGame) -> bool:
    """Under My games."""
    kind = KINDS[saved.kind]
    return (saved.started or kind.is_kept_unplayed) and not kind.is_exercise
