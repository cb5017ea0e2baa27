"""Exports and imports, a slice at a time, so that other requests are answered in between."""

from typing import Final

from gaps.core import GapsError
from gaps.i18n import message
from gaps.service._games.kinds import count_games_and_exercises
from gaps.service._games.saved import SavedGame, WholeGame
from gaps.service._storage.exports import game_line, header_line, open_export, read_game_line
from gaps.service._storage.library import Library
from gaps.service._storage.port import StoreError
from gaps.service.protocol import Reply

_CHARACTERS_A_SLICE: Final = 50_000
"""Replaying so much of an export takes a browser about a fifth of a second."""
_GAMES_A_SLICE: Final = 100
_MOST_FAULTS_NAMED: Final = 20


class ExportTransfer:
    """An export under way."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._ids = library.all_ids()
        self._done = 0
        self._lines: list[str] = []
        self._games: list[SavedGame] = []

    @property
    def share_done(self) -> float:
        return self._done / len(self._ids)

    def advance(self) -> Reply | None:
        """Does one slice. Returns the reply once all is done."""
        ids = self._ids[self._done : self._done + _GAMES_A_SLICE]
        for whole in self._library.sound_games(ids):
            self._games.append(whole[0])
            self._lines.append(game_line(whole))
        self._done += len(ids)
        if self._done < len(self._ids):
            return None
        text = header_line(self._library.settings.stored()) + "".join(self._lines)
        count, exercises = count_games_and_exercises(self._games)
        return {"export": {"text": text, "count": count, "exercises": exercises}}


class ImportTransfer:
    """An import under way.

    It stores nothing before its last slice, so one that is given up changes nothing.
    """

    def __init__(self, library: Library, source: bytes | str) -> None:
        self._library = library
        self._file = open_export(source)
        self._done = 0
        self._games: list[WholeGame] = []
        self._damaged_lines: list[int] = []

    @property
    def share_done(self) -> float:
        return self._done / len(self._file.lines)

    def advance(self) -> Reply | None:
        """Does one slice. Returns the reply once all is done."""
        characters = 0
        while self._done < len(self._file.lines):
            if characters >= _CHARACTERS_A_SLICE:
                return None
            number, line = self._file.lines[self._done]
            try:
                self._games.append(read_game_line(line))
            except GapsError:
                self._damaged_lines.append(number)
            self._done += 1
            characters += len(line)
        return self._store()

    def _store(self) -> Reply:
        """Stores all the games that were read, and reports on them and on the damaged lines."""
        try:
            changed = self._library.take_in(self._games, self._file.settings)
        except StoreError:
            raise StoreError("import-refused") from None
        damaged = self._damaged_lines
        faults = [message("import-line", line=line) for line in damaged[:_MOST_FAULTS_NAMED]]
        if len(damaged) > _MOST_FAULTS_NAMED:
            faults.append(message("import-lines", count=len(damaged)))
        count, exercises = count_games_and_exercises(changed)
        return {
            "imported": {"count": count, "exercises": exercises, "faults": faults},
            "settings": self._library.settings.current(),
        }
