"""When a change of the player's level is told: at the moment at which the first round ends."""

from contextlib import suppress

from gaps.i18n import Message
from gaps.service._games.history import OpenGame
from gaps.service._results.level import level_news
from gaps.service._storage.library import Library
from gaps.service._storage.port import StoreError


def level_change(library: Library, opened: OpenGame) -> list[Message]:
    saved, game, position = opened.saved, opened.game, opened.game.position
    has_just_ended = position.round == 1 and not position.moves
    if position.round == 2 and game.cursor == game.round_start > 0:
        # A redeal with moves left ends the round too.
        has_just_ended = bool(game.position_at(game.cursor - 1).moves)
    if has_just_ended and opened.is_saved and saved.won_first_round is not None:
        with suppress(StoreError):
            totals = library.totals()
            # An old game that is opened again has no news.
            if not saved.result or saved.result["finished"] == totals.last_finished:
                return level_news(totals, saved)
    return []
