"""Takes the steps that a front end has shown, however late or often they come."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gaps.core import GapsError
from gaps.i18n import Message, message
from gaps.table._games.history import OpenGame
from gaps.table._games.saved import leads_on
from gaps.table._keeping.library import Library
from gaps.table._keeping.rows import read_backup
from gaps.table.protocol import PlayRequest


def take_steps(
    library: Library, request: PlayRequest, now: float
) -> tuple[OpenGame, Message | None]:
    """Returns the game as it then stands, and what the player should know of that."""
    shown, present = _shown_game(library, request, now)
    steps = request["steps"]
    if present and present is not shown and present.saved.stamp != shown.parent:
        shown, steps = _caught_up(library, shown, present, steps, now)
    branches = shown.saved.branches
    try:
        shown.saved = shown.saved.noted(request.get("seconds", 0))
        for step in steps:
            if (following := shown.take(step, now)) is not shown:
                shown.revise(now)
                library.save(shown)
            shown = following
    except GapsError:
        library.forget(shown.saved.id)
        raise
    if steps:
        shown.revise(now)
    own_line, has_attempt = " ".join(shown.actions), shown.saved.branches != branches
    stands = library.save(shown, as_current=bool(steps) or not shown.is_saved)
    if not leads_on(" ".join(stands.actions), own_line):
        return stands, message("moves-kept-apart")
    return stands, message("attempt-kept") if has_attempt else None


def _shown_game(
    library: Library, request: PlayRequest, now: float
) -> tuple[OpenGame, OpenGame | None]:
    """The game that the steps were taken on, and the one that the table has."""
    if "backup" in request:
        present = _at_hand(library, request["game"])
        return read_backup(request["backup"], request["game"], now, present), present
    present = library.open(request["game"])
    if request.get("revision", present.saved.stamp) != present.saved.stamp:
        raise GapsError("stale")
    if (cursor := request.get("cursor", present.game.cursor)) == present.game.cursor:
        return present, present
    earlier = replace(present.saved, cursor=cursor, jumps=(), result=None)
    return OpenGame(earlier, present.game.until(cursor)), present


def _at_hand(library: Library, game_id: str) -> OpenGame | None:
    with suppress(GapsError):
        return library.open(game_id)
    return None


def _caught_up(
    library: Library, shown: OpenGame, present: OpenGame | None, steps: Sequence[str], now: float
) -> tuple[OpenGame, list[str]]:
    """If the table has been where these steps passed, they go on from there: only the reply was
    lost. Otherwise they are taken on a copy, which is merged as it is saved."""
    start, meeting = OpenGame(shown.saved, shown.game.until(shown.game.length)), None
    start.game.seek(shown.game.cursor)
    for done in range(len(steps) + 1):
        if present and (present.game.cursor, present.actions) == (shown.game.cursor, shown.actions):
            meeting = present, list(steps[done:])
        if done < len(steps) and (following := shown.take(steps[done], now)) is not shown:
            shown, present = following, _at_hand(library, following.saved.id)
    return meeting or (start, list(steps))
