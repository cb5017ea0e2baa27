"""One class for each kind of game. The rest of the service asks it to act, never which it is.

To add a kind, subclass `Deal` or `Exercise`, and enter it in `KINDS` and in `saved.KindKey`. Its
title is the phrase `origin-KEY`. `is_counted_from` decides the statistics, and `is_listed`
decides My games.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Final

from gaps.coach import Coach, Hint, hint_so_far, watched_hint
from gaps.core import ROWS, Game, GapsError, Position, Rules, gathering
from gaps.deals import LESSONS, DealName, latest_day, puzzle_length, series_length
from gaps.deals import Lesson as LessonPlan
from gaps.i18n import Message, message
from gaps.service._games.lesson_words import Answer, lesson_answer, lesson_task
from gaps.service._games.rule_words import rules_title
from gaps.service._games.saved import KindKey, SavedGame, cell_names
from gaps.service.protocol import Command, Gathering, Offer, Situation
from gaps.solver import Verdict


def refusal(code: str) -> Command:
    """A command that cannot be carried out now, with the reason."""
    return {"refusal": message(code)}


def _says(code: str, *offers: Offer) -> Situation:
    """A situation of one sentence, with these buttons."""
    return {"words": [message(code)], "offers": list(offers)}


@dataclass(frozen=True)
class Deal:
    """A numbered deal. Every other kind says only how it differs."""

    saved: SavedGame

    origin: ClassVar[str] = "deal"
    """As `gaps stats --games` calls it. Links use it too, unless `link_name` is overridden."""
    is_exercise: ClassVar[bool] = False
    """Front ends are told this, and `has_real_cards`. The service calls the methods instead."""
    is_judged: ClassVar[bool] = False
    """The coach says unasked what each move has done."""
    shows_aids: ClassVar[bool] = True
    """Whether the coach's switches apply to it."""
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
        """Its name on a list of deals, such as `easy-12`, if it is on one."""
        return DealName.parse(self.saved.name) if self.saved.name else None

    @property
    def earns_results(self) -> bool:
        """Whether it can set a record, win a medal or move the level."""
        return self.saved.counted and self.is_dealt_by_chance and not self.saved.by_hand

    @property
    def link_name(self) -> str:
        """What a link calls its start. It must be a name that links already know."""
        return self.saved.name or self.origin

    @property
    def next_series(self) -> str:
        """Where the game after this one comes from."""
        return "next"

    def task(self, game: Game) -> Situation | None:
        """What to say in place of the position's own situation."""
        return None

    def answer(self, game: Game) -> Answer | None:
        """What is told in place of a hint, where one move is being taught."""
        return None

    def judgement(self, game: Game, verdict: Verdict | None) -> Situation | None:
        """What to say unasked about the last move. `verdict` is `None` while the coach thinks."""
        return None

    def is_solved(self, game: Game, verdict: Verdict | None = None) -> bool:
        """Whether the player has done what an exercise asks."""
        return False

    @classmethod
    def is_counted_from(cls, game: Game) -> bool:
        """Whether a game that begins as `game` stands goes into the statistics."""
        return game.cursor == 0 and game.start.round == 1

    @classmethod
    def check_available(cls, name: DealName, now: float) -> None:
        """Raises `GapsError` if the deal of that name cannot be played yet."""

    @property
    def day(self) -> DealName | None:
        """Its name, if it is a deal of the day."""
        return None

    @property
    def is_tracked(self) -> bool:
        """Whether the player's progress takes it in, and picking its deal again resumes it."""
        return self.saved.counted

    @property
    def asks_before_study(self) -> bool:
        """Whether a study would be the coach's first help, so that the player must agree to it."""
        return not (self.saved.result or self.saved.used_coach)

    @property
    def return_point(self) -> str | None:
        """The game to come back to, if the player goes from this one to an exercise."""
        return self.saved.id

    def ends_at(self, position: Position) -> bool:
        """Whether reaching `position` gives the game its result."""
        return position.is_over

    def may_be_known(self, game: Game) -> bool:
        """Whether `game`, read from a record, may be one that the player has already."""
        return game.cursor > 0

    def rules_of_next(self, chosen: Rules) -> Rules:
        """The rules for the game after this one, given those that the player has chosen."""
        return chosen

    def rules_title(self, rules: Rules) -> list[Message]:
        return rules_title(rules)

    def ending_title(self, is_won: bool) -> Message:
        return message("ending-won" if is_won else "ending-lost")

    def unfinished_standing(self, rules: Rules) -> Message:
        """How it stands in a list of games, while it has no result."""
        total = ROWS * (rules.ranks - 1)
        return message(
            "standing-unfinished", round=self.saved.round, home=self.saved.home, total=total
        )

    def statistics_remarks(self) -> list[Message]:
        """Tells a player who would expect it to count that it does not."""
        return [] if self.saved.counted else [message("outside-statistics")]

    def play_on_command(self, position: Position) -> Command:
        if position.status != "lost":
            return refusal("not-lost")
        return {"request": {"do": "new", "start": {"by": "play-on", "game": self.saved.id}}}

    def leave_command(self) -> Command:
        return refusal("in-own-game")

    def gathering(self, position: Position) -> Gathering | None:
        """How the player is to redeal by hand, or `None` if Gaps redeals."""
        return None

    def hint_to_watch(self, game: Game, coach: Coach, asker: str) -> tuple[Hint, bool]:
        """What the watched coach plays next, and whether a person should keep more cards."""
        return watched_hint(game, coach, asker)

    def watched_move_words(self, hint: Hint, keeps_little: bool) -> Sequence[Message]:
        return [message("coach-keeps-little" if keeps_little else "coach-watching")]

    def watched_redeal_words(self, position: Position) -> Message | None:
        """What the watched coach says before it redeals, or `None` if the player must do that."""
        return message("coach-redeals", count=position.home)


class PysolDeal(Deal):
    origin = "pysol"


class OwnLayout(Deal):
    """Cards that the player typed in."""

    origin = "layout"
    is_dealt_by_chance = False
    is_kept_unplayed = True


class OwnCards(OwnLayout):
    """A game that is played with real cards, which the player shuffles."""

    has_real_cards = True

    @property
    def link_name(self) -> str:
        return "cards"

    def may_be_known(self, game: Game) -> bool:
        # Its seed is its own, so it can be recognised even before its first move.
        return True

    def gathering(self, position: Position) -> Gathering | None:
        if not position.can_redeal:
            return None
        redeal = gathering(position)
        return {
            "kept": cell_names(redeal.kept),
            "cards": list(map(str, redeal.cards)),
            "places": redeal.places,
        }

    def hint_to_watch(self, game: Game, coach: Coach, asker: str) -> tuple[Hint, bool]:
        # A person plays the next round, so the coach must not play this one for itself.
        return hint_so_far(game, coach, asker), False

    def watched_move_words(self, hint: Hint, keeps_little: bool) -> Sequence[Message]:
        return hint.words

    def watched_redeal_words(self, position: Position) -> Message | None:
        return None


class Level(Deal):
    """A deal from a graded list, such as `easy-12`."""

    @property
    def title(self) -> Message:
        series, number = DealName.parse(self.saved.name)
        return message(f"pick-{series}", number=number)


class Day(Deal):
    """A deal of the day."""

    origin = "daily"
    aids_off = ("show_safe_moves", "show_outlook")

    @property
    def title(self) -> Message:
        return message("origin-daily", date=DealName.parse(self.saved.name).day)

    @classmethod
    def check_available(cls, name: DealName, now: float) -> None:
        # A friend in another time zone may be a day ahead.
        if name.day > latest_day(now):
            raise GapsError("day-to-come", date=name.day)

    @property
    def day(self) -> DealName | None:
        return self.name


class Exercise(Deal):
    """One round for practice. It is not listed or counted, and cannot be lost."""

    is_exercise = True

    @classmethod
    def is_counted_from(cls, game: Game) -> bool:
        return False

    @property
    def is_tracked(self) -> bool:
        return True

    @property
    def asks_before_study(self) -> bool:
        return False

    @property
    def return_point(self) -> str | None:
        return None

    def ends_at(self, position: Position) -> bool:
        return position.status == "won"

    def rules_of_next(self, chosen: Rules) -> Rules:
        return Rules.parse(self.saved.rules)

    def rules_title(self, rules: Rules) -> list[Message]:
        """It has one round whatever the game, so its title names only how cards move."""
        title = rules_title(replace(rules, rounds=None, early_redeal=False))
        about_rounds = ("with-rounds-unlimited", "with-no-early-redeal")
        return [part for part in title if part["code"] not in about_rounds]

    def ending_title(self, is_won: bool) -> Message:
        return message("ending-solved")

    def unfinished_standing(self, rules: Rules) -> Message:
        return message("standing-exercise")

    def statistics_remarks(self) -> list[Message]:
        return []

    def play_on_command(self, position: Position) -> Command:
        return refusal("not-lost")

    def leave_command(self) -> Command:
        return {"request": {"do": "leave"}}


class Puzzle(Exercise):
    """An endgame in which the obvious move loses."""

    origin = "puzzle"
    is_judged = True
    aids_off: ClassVar[tuple[str, ...]] = ("show_safe_moves",)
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
        return "practice"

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

    def rules_of_next(self, chosen: Rules) -> Rules:
        return chosen

    def judgement(self, game: Game, verdict: Verdict | None) -> Situation | None:
        if game.cursor != 1 or verdict == "lost":
            return super().judgement(game, verdict)
        if verdict == "won":
            return _says("mistake-yes", "next", "leave")
        return _says("mistake-unknown" if verdict else "mistake-thinking")

    def is_solved(self, game: Game, verdict: Verdict | None = None) -> bool:
        return game.cursor > 0 and (verdict == "won" or game.position.status == "won")


class Lesson(Puzzle):
    """A position that teaches one idea, move by move."""

    is_judged = False
    shows_aids = False
    aids_off = ()

    @property
    def next_series(self) -> str:
        return "lesson"

    @property
    def _lesson(self) -> LessonPlan:
        return LESSONS[min(DealName.parse(self.saved.name).number, len(LESSONS)) - 1]

    def task(self, game: Game) -> Situation | None:
        return lesson_task(self._lesson, game)

    def answer(self, game: Game) -> Answer | None:
        return lesson_answer(self._lesson, game)

    def judgement(self, game: Game, verdict: Verdict | None) -> Situation | None:
        return None

    def is_solved(self, game: Game, verdict: Verdict | None = None) -> bool:
        return self._lesson.is_done(game)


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
    """The kind of game that a named deal makes."""
    return _OF_SERIES.get(name.series, "level")


def is_listed(saved: SavedGame) -> bool:
    """Whether the game is shown under My games."""
    kind = KINDS[saved.kind]
    return (saved.started or kind.is_kept_unplayed) and not kind.is_exercise


def count_games_and_exercises(games: Sequence[SavedGame]) -> tuple[int, int]:
    """Counts them as the player sees them: a deal that was only looked at is neither."""
    exercises = sum(game.started and kind_of(game).is_exercise for game in games)
    return sum(map(is_listed, games)), exercises
