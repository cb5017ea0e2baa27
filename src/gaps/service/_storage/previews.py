"""What My games and Statistics draw of a game. Its row keeps it, so that they need no replay."""

import json
from typing import NamedTuple

from gaps.service._games.history import OpenGame
from gaps.service._games.saved import cell_names
from gaps.service._results.checksums import checked_text, with_checksum
from gaps.service.protocol import Cells


class Preview(NamedTuple):
    cells: Cells
    """The table at the end of a finished game, or where an unfinished one stands."""
    home_after_first_round: int

    @staticmethod
    def of(opened: OpenGame) -> "Preview":
        game = opened.game
        homes = game.until(game.length).homes_by_round
        shown = game.position_at(game.length if opened.saved.result else game.cursor)
        return Preview(cell_names(shown.cells), homes[game.start.round])

    def as_text(self) -> str:
        return with_checksum(json.dumps(self, separators=(",", ":")))

    @staticmethod
    def from_text(stored: object) -> "Preview | None":
        """Reads a row's preview. Returns `None` if it is missing or damaged."""
        text = checked_text(stored)
        return Preview(*json.loads(text)) if text else None
