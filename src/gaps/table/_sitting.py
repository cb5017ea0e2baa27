"""A game in play together with what is saved of it."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from uuid import uuid4

from gaps.core import RESIGN, Game, GapsError, Rules
from gaps.formats import read_game, write_layout
from gaps.table._saved import Origin, Result, SavedGame


def round_start(game: Game) -> int:
    """The cursor at which the present round began."""
    return bisect_left(
        range(game.cursor), game.position.round, key=lambda at: game.position_at(at).round
    )


class Sitting:
    def __init__(self, saved: SavedGame, game: Game) -> None:
        self.saved = saved
        self.game = game

    @staticmethod
    def begin(game: Game, origin: Origin, now: float, counted: bool = True) -> "Sitting":
        saved = SavedGame(
            id=uuid4().hex,
            rules=str(game.start.rules),
            layout=write_layout(game.start),
            seed=str(game.seed),
            origin=origin,
            created=now,
            updated=now,
            counted=counted and game.cursor == 0 and origin != "puzzle",
        )
        sitting = Sitting(saved, game)
        sitting.catch_up(now)
        return sitting

    @staticmethod
    def restore(saved: SavedGame, actions: Iterable[str]) -> "Sitting":
        try:
            game = read_game(saved.layout, Rules.parse(saved.rules), seed=int(saved.seed))
            game.play_all(actions)
            game.seek(saved.cursor)
        except (GapsError, ValueError, TypeError):
            raise GapsError("game-damaged") from None
        return Sitting(saved, game)

    @property
    def moves_made(self) -> int:
        position = self.game.position
        return self.game.cursor - (position.round - 1) - position.resigned

    def actions_from(self, first: int) -> list[str]:
        return [str(self.game.action_at(at)) for at in range(first, self.game.length)]

    def seek(self, cursor: int) -> None:
        goes_back = cursor < self.game.cursor
        self.game.seek(cursor)
        if goes_back:
            self.saved = replace(self.saved, used_undo=True)

    def note(self, seconds: float, used_coach: bool) -> None:
        self.saved = replace(
            self.saved,
            seconds=max(seconds, self.saved.seconds),
            used_coach=used_coach or self.saved.used_coach,
        )

    def catch_up(self, now: float) -> None:
        """Make `saved` the next revision, true to the game as it now stands."""
        saved, game, position = self.saved, self.game, self.game.position
        result = saved.result
        if result is None and position.is_over:
            result = Result(
                won=position.status == "won",
                rounds=position.round,
                moves=self.moves_made,
                seconds=saved.seconds,
                used_undo=saved.used_undo,
                used_coach=saved.used_coach,
                finished=now,
            )
        self.saved = replace(
            saved,
            revision=saved.revision + 1,
            updated=now,
            started=saved.started or (game.cursor > 0 and game.action_at(0) != RESIGN),
            cursor=game.cursor,
            round=position.round,
            home=position.home,
            result=result,
        )
