"""All that the coach shows on a position: words, marks and offers."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final, Literal

from gaps.coach import (
    Coach,
    analysis_so_far,
    hint_so_far,
    name_move,
    numbered,
    outlook_so_far,
    review_so_far,
    watched_hint,
)
from gaps.core import RESIGN, GapsError, Move, Position
from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._playing.turning_points import as_turning_point, unsolved_turning_points
from gaps.service._storage.library import Library
from gaps.service._views.game import situation
from gaps.service._views.standings import friend_result
from gaps.service.protocol import Advice, AdviceRequest, Mark, Offer
from gaps.solver import Verdict

_PATIENCE_SECONDS: Final = 0.6
"""The solver usually answers sooner, so a simple hint is seldom shown only to be replaced."""
_READING_SECONDS: Final = 2.5
_LONGEST_CAUSE_SHOWN: Final = 6
_ANSWERS: Final[dict[Verdict | None, Literal["yes", "no", "unknown", "thinking"]]] = {
    "won": "yes",
    "lost": "no",
    "unknown": "unknown",
    None: "thinking",
}


class Adviser:
    """Answers one request. Each part adds to `advice`; later words take the place of earlier."""

    def __init__(
        self, opened: OpenGame, request: AdviceRequest, library: Library, coach: Coach
    ) -> None:
        self._opened, self._request, self._library, self._coach = opened, request, library, coach
        self._settings = library.settings()
        for aid in request.get("aids", ()):
            self._settings[aid] = True
        self._kind = kind_of(opened.saved)
        self._is_study = "line" in request
        self._game = opened.along(request["line"]) if "line" in request else opened.game
        self._asker = opened.saved.id + "/study" * self._is_study
        self.advice = Advice(
            revision=opened.saved.stamp,
            words=[],
            offers=[] if self._is_study else situation(opened)["offers"],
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
        aids = self._settings["show_outlook"] or self._settings["show_safe_moves"]
        return bool(aids) or self._is_study or self._request["want"] != "aids"

    def advise(self) -> Advice:
        want, position = self._request["want"], self._game.position
        is_asking = self._is_study and self._study()
        if position.status != "won" and not is_asking:
            if self._settings["show_safe_moves"] and want in ("aids", "hint"):
                self._safe_moves()
            if not self._is_study and (self._settings["show_outlook"] or self._kind.is_judged):
                self._outlook()
        if want == "rescue":
            self._rescue()
        elif want in ("hint", "plan", "watch") and position.is_over:
            self._say(message("game-over"))
        elif want in ("hint", "plan", "watch") and not self._lesson():
            self._watch() if want == "watch" else self._hint(as_plan=want == "plan")
        return self.advice

    def _say(self, *words: Message, offers: Sequence[Offer] | None = None) -> None:
        self.advice["words"] = list(words)
        if offers is not None:
            self.advice["offers"] = list(offers)

    def _verdict(self) -> tuple[Verdict | None, int | None]:
        """`None` while the coach thinks; and the last winnable cursor of a round that is lost."""
        verdict, back_to, improving = outlook_so_far(self._game, self._coach, self._asker)
        self.advice["improving"] |= improving
        return None if improving and verdict == "unknown" else verdict, back_to

    def _outlook(self) -> None:
        game, (verdict, back_to) = self._game, self._verdict()
        if self._settings["show_outlook"]:
            self.advice["outlook"] = _ANSWERS[verdict]
            if verdict == "lost" and game.position.moves:
                self._say(message("outlook-no"))
            if back_to is not None:
                self.advice["offers"] = [*self.advice["offers"], "rescue"]
        if judged := self._kind.judgement(game, verdict):
            is_last_move = back_to in (game.cursor - 1, None)
            offers: list[Offer] = [
                "undo" if each == "rescue" and is_last_move else each for each in judged["offers"]
            ]
            self._say(*judged["words"], offers=offers)
        if self._kind.is_solved(game, verdict):
            if not self._opened.saved.solved:
                self.advice["request"] = {"do": "solved", "game": self._opened.saved.id}
            with suppress(GapsError):
                layouts = {each.layout for each in unsolved_turning_points(self._library)}
                if not layouts - {self._opened.saved.layout}:
                    self.advice["offers"] = [o for o in self.advice["offers"] if o != "next"]

    def _safe_moves(self) -> None:
        position = self._game.position
        analysis = analysis_so_far(self._game, self._coach, self._asker)
        self.advice["improving"] |= analysis.improving
        if analysis.verdict == "lost":
            # No move keeps a win or loses one, so none is marked.
            self._say(*[message("outlook-no")] * bool(position.moves))
            return
        for move, verdict in analysis.moves.items():
            sign = "easiest" if move == analysis.easiest else verdict
            words = message(f"safe-{sign}", move=name_move(position, move))
            self.advice["marks"].append(_mark(position, move, sign, words))

    def _rescue(self) -> None:
        verdict, back_to = self._verdict()
        if self.advice["improving"]:
            self._say(message("rescue-thinking"))
        elif back_to is None:
            self._say(message("outlook-yes" if verdict == "won" else "nothing-to-rescue"))
        else:
            self.advice["step"] = f"seek {back_to}"

    def _lesson(self) -> bool:
        """In a lesson, the coach has no ideas of its own."""
        task, move = self._kind.task(self._game), self._kind.suggested(self._game)
        if task and move:
            self._say(*task["words"])
            self.advice["action"] = str(move)
            self.advice["step"] = str(move) if self._request["want"] == "watch" else None
        return bool(move)

    def _hint(self, as_plan: bool) -> None:
        hint = hint_so_far(self._game, self._coach, self._asker)
        self.advice["improving"] |= hint.improving
        if hint.is_provisional and self._request.get("waited", 0) < _PATIENCE_SECONDS:
            return
        self.advice["action"], self.advice["has_plan"] = str(hint.action), len(hint.step) > 1
        if not (as_plan and hint.step):
            self._say(*hint.words)
            return
        marks = _numbered(self._game.position, hint.step, self._request.get("played", 0))
        self.advice["marks"] = marks
        self._say(*filter(None, [hint.goal]), *(mark["words"] for mark in marks))

    def _watch(self) -> None:
        if self._kind.has_real_cards and not self._is_study:
            # A person plays the next round, so the coach must not play this one for itself.
            hint, keeps_little = hint_so_far(self._game, self._coach, self._asker), False
        else:
            hint, keeps_little = watched_hint(self._game, self._coach, self._asker)
        if hint.is_provisional:
            self.advice["improving"] = True
            self._say(
                message("coach-starting" if self._coach.state == "starting" else "coach-watching")
            )
            return
        self.advice["improving"] = False
        if isinstance(hint.action, Move):
            self._say(message("coach-keeps-little" if keeps_little else "coach-watching"))
            self.advice["action"] = self.advice["step"] = str(hint.action)
            if self._kind.has_real_cards:
                self._say(*hint.words)
        elif hint.action == RESIGN or (self._kind.has_real_cards and not self._is_study):
            # Only the player may give up, or shuffle real cards.
            self._say(*hint.words)
            self.advice["action"] = str(hint.action)
        else:
            self._say(message("coach-redeals", count=self._game.position.home))
            # It is said first, and left on the table for long enough to be read.
            is_read = self._request.get("waited", _READING_SECONDS) >= _READING_SECONDS
            self.advice["step"] = str(hint.action) if is_read else None
            self.advice["improving"] = not is_read

    def _study(self) -> bool:
        """Mistakes first ask, then tell. Returns whether the answer must stay hidden."""
        game, own = self._game, self._opened.whole
        if 1 <= (friend := self._request.get("friend", 0)) <= len(self._opened.saved.rivals):
            # The review is of the player's own moves, so it says nothing here.
            self._say(*friend_result(self._opened, friend))
            return False
        review = review_so_far(own, self._coach, self._opened.saved.id)
        is_own = game.actions == own.actions[: game.cursor]
        watch: list[Offer] = [] if game.position.is_over else ["watch"]
        for each in review.rounds:
            at = each.last_winnable
            if (
                at is None
                or game.cursor - at not in (0, 1)
                or game.actions[:at] != own.actions[:at]
            ):
                continue
            fatal = own.action_at(at)
            if not (each.fatal and isinstance(fatal, Move)):
                if game.cursor == at:
                    self._say(*each.mistake, offers=watch)
                    return False
            elif game.cursor > at:
                self._judge_try(own.position_at(at), is_own, watch)
                return False
            elif self._request["want"] != "tell":
                self._say(message("mistake-task"), offers=["tell"])
                return True
            else:
                self.advice["improving"] |= review.improving
                position, cause = game.position, each.cause
                self._say(*each.mistake, offers=watch)
                words = message("safe-lost", move=name_move(position, fatal))
                self.advice["marks"] = [_mark(position, fatal, "lost", words)]
                if cause:
                    marks = _numbered(position, cause.line[: cause.clash + 1], 0)
                    is_short = len(marks) <= _LONGEST_CAUSE_SHOWN
                    self.advice["marks"] += marks if is_short else [marks[0], marks[-1]]
                return True
        if is_own:
            self.advice["improving"] |= review.improving
            summary = review.rounds[game.position.round - own.start.round].summary
            self._say(*filter(None, [summary]), offers=watch)
        elif game.position.status == "won":
            self._say(message("study-won", round=game.position.round))
        else:
            self._say(message(f"outlook-{_ANSWERS[self._verdict()[0]]}"), offers=watch)
        return False

    def _judge_try(self, before: Position, is_fatal: bool, watch: list[Offer]) -> None:
        verdict = "lost" if is_fatal else self._verdict()[0]
        if verdict == "lost":
            self._say(message("mistake-again" if is_fatal else "win-is-gone"), offers=["undo"])
        elif verdict == "won":
            self._say(message("mistake-yes"), offers=watch)
            point = as_turning_point(before, self._opened.saved).saved
            with suppress(GapsError):
                if not self._library.open(point.id).saved.solved:
                    self.advice["request"] = {"do": "solved", "game": point.id}
        else:
            self._say(message("mistake-unknown" if verdict else "mistake-thinking"))


def _mark(position: Position, move: Move, sign: str, words: Message) -> Mark:
    return {
        "card": str(move.card),
        "to": position.index_of(move.cell),
        "sign": sign,
        "words": words,
    }


def _numbered(position: Position, moves: Sequence[Move], played: int) -> list[Mark]:
    steps = enumerate(zip(moves, numbered(position, moves, played + 1), strict=True), played + 1)
    return [_mark(position, move, str(number), words) for number, (move, words) in steps]
