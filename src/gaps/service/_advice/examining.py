"""Finds the mistakes in the player's games, a few games at a time, while nothing else is asked."""

from contextlib import suppress
from typing import Final

from gaps.coach import Coach, examine_round, rounds_of
from gaps.core import GapsError
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._games.saved import SavedGame
from gaps.service._playing.turning_points import keep_mistake
from gaps.service._storage.library import Library
from gaps.service._views.round_ends import is_played_out

OLDER_GAMES_AT_A_TIME: Final = 3
_LATEST_GAMES: Final = 200
_MOST_UNSOLVED: Final = 5
"""Turning points that were found unasked must not keep the puzzles out of reach."""


class Examiner:
    def __init__(self, library: Library, coach: Coach) -> None:
        self._library, self._coach = library, coach
        self._due: list[str] = []

    def begin(self, includes_older: bool) -> None:
        current = self._library.value("current")
        due = [current] if current else []
        if includes_older:
            games = self._library.listed(0, _LATEST_GAMES)
            older = [g.id for g in games if g.counted and g.rounds_examined < _rounds_lost(g)]
            due += older[:OLDER_GAMES_AT_A_TIME]
        self._due = list(dict.fromkeys([*due, *self._due]))[: OLDER_GAMES_AT_A_TIME + 1]

    def advance(self) -> bool:
        """Takes in what the coach has found, and asks on. Returns whether there is more to do."""
        if self._due and self._coach.state != "absent":
            is_waiting = False
            # A game may have been deleted meanwhile.
            with suppress(GapsError):
                is_waiting = self._examine(self._library.open(self._due[0]))
            if not is_waiting:
                del self._due[0]
        return bool(self._due) and self._coach.state != "absent"

    def _examine(self, opened: OpenGame) -> bool:
        """Returns whether it waits for the coach."""
        if kind_of(opened.saved).is_exercise:
            return False
        # What was taken back is looked at too, since the player may go back at once.
        game = opened.game.until(opened.game.length)
        rounds = rounds_of(game)
        is_last_over = is_played_out(game.position) or game.position.resigned
        ended = rounds if is_last_over else rounds[:-1]
        # The last round may have been played again since it was examined.
        for cursors in ended[min(opened.saved.rounds_examined, len(ended) - 1) :]:
            mistake, improving = examine_round(game, cursors, self._coach, "examiner")
            if improving:
                return True
            if mistake:
                keep_mistake(self._library, opened, mistake, _MOST_UNSOLVED)
        if self._coach.state != "absent":
            self._library.amend(opened, opened.saved.with_findings((), _rounds_lost(opened.saved)))
        return False


def _rounds_lost(game: SavedGame) -> int:
    """How many of its rounds have ended for good, and without a win."""
    return game.round - game.first_round + bool(game.result and not game.result["won"])
