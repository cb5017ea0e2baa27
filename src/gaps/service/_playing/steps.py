"""Takes the steps that a front end has shown, however late or often they come."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from gaps.core import GapsError, Rules
from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.saved import DeletedGameError, leads_on
from gaps.service._keeping.library import Library
from gaps.service._keeping.rows import read_backup
from gaps.service._playing.starting import FIRST_GAME
from gaps.service.protocol import PlayRequest


def take_steps(
    library: Library, request: PlayRequest, now: float
) -> tuple[OpenGame, Message | None]:
    """Returns the game as it then stands, and what the player should know of that."""
    shown, present = _shown_game(library, request, now)
    steps = request["steps"]
    if present and present is not shown and present.saved.stamp != shown.parent:
        shown, steps = _caught_up(library, shown, present, steps, now)
    branches, was_started = shown.saved.branches, shown.saved.started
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
    if shown.saved.started and not was_started:
        day = request.get("day", str(date.fromtimestamp(now)))
        shown.saved = replace(shown.saved, first_move_day=day)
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
    game_id = request["game"]
    if "backup" in request:
        present = _at_hand(library, game_id)
        return read_backup(request["backup"], game_id, now, present), present
    try:
        present = library.open(game_id)
    except GapsError as error:
        if error.code != "no-such-game" or request.get("cursor") != 0:
            raise
        # Release 2 showed a new player's first deal before it had stored that game.
        first = OpenGame.begin(FIRST_GAME.game(Rules()), "level", str(FIRST_GAME), now)
        first.saved = replace(first.saved, id=game_id)
        return first, None
    if (cursor := request.get("cursor", present.game.cursor)) == present.game.cursor:
        return present, present
    earlier = replace(present.saved, cursor=cursor, jumps=(), result=None)
    return OpenGame(earlier, present.game.until(cursor)), present


def _at_hand(library: Library, game_id: str) -> OpenGame | None:
    """`None` for a game that the table does not know, or cannot read now."""
    try:
        return library.open(game_id)
    except DeletedGameError:
        raise
    except GapsError:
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
