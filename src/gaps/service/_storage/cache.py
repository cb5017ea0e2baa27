"""The games that were used last, kept in memory so that a move never replays its game."""

from typing import Final

from gaps.service._games.history import OpenGame

_MOST_GAMES: Final = 32


class GameCache:
    def __init__(self) -> None:
        self._games: dict[str, OpenGame] = {}

    def put(self, opened: OpenGame) -> None:
        """Keeps a game, and drops the oldest if there are too many."""
        self._games[opened.saved.id] = opened
        if len(self._games) > _MOST_GAMES:
            del self._games[next(iter(self._games))]

    def pop(self, game_id: str) -> OpenGame | None:
        return self._games.pop(game_id, None)

    def clear(self) -> None:
        self._games.clear()

    def unsaved(self) -> dict[str, OpenGame]:
        """The games that have changes which the store lacks, by id."""
        return {game_id: opened for game_id, opened in self._games.items() if not opened.is_saved}
