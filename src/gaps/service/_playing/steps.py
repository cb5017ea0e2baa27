"""Takes the steps that a front end has shown, however late or often they come."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from gaps.core import GapsError, Rules
from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.saved import DeletedGameError, leads_on
from gaps.service._playing.receiving import has_line, known_game
from gaps.service._playing.starting import FIRST_GAME, Started
from gaps.service._storage.library import Library
from gaps.service._storage.port import StoreError
from gaps.service._storage.rows import read_backup, write_backup
from gaps.service.protocol import PlayRequest


def take_steps(
    library: Library, request: PlayRequest, now: float
) -> tuple[OpenGame, Message | None]:
    """Takes a request's steps on the game that was shown, and saves it.

    Returns the game as it then stands, and what the player should know of that.
    """
    shown, present = _shown_game(library, request, now)
    steps = request["steps"]
    if present and present is not shown and present.saved.stamp != shown.parent:
        shown, steps = _caught_up(library, shown, present, steps, now)
    branches, was_started = shown.saved.branches, shown.saved.started
    try:
        shown.saved = shown.saved.amended(request.get("seconds", 0))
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


def take_steps_on_link(
    library: Library, started: Started, request: PlayRequest, now: float
) -> tuple[OpenGame, Message | None]:
    """Takes steps that were shown on a link's cards. `started` is what that link holds.

    If the player has that game, and it stands elsewhere, the steps become a branch of it.
    """
    linked = started.opened
    # The request's id goes into the game's, so that a repeated request finds the same game.
    tag = linked.saved.tag if linked.actions else ""
    linked.saved = replace(linked.saved, id=tag + request["game"][len(tag) :])
    linked.revise(now)
    known = None
    if not _at_hand(library, linked.saved.id):
        with suppress(StoreError):
            known = known_game(library, linked, started.tag, now)
    own, remark = known or (linked, started.remark)
    if own.saved.result or (own.actions, own.game.cursor) != (linked.actions, linked.game.cursor):
        for step in request["steps"]:
            linked.take(step, now)
        if not has_line(own, line := " ".join(linked.actions)):
            own.saved, remark = own.saved.amended(branches=[line]), message("early-moves-kept")
        return library.save(own), remark
    if known or not request["steps"]:
        own = library.save(own)
    if linked.saved.rivals and request["steps"]:
        # The challenge is told before the first move, and that was made before it could be.
        remark = remark or message("is-a-challenge")
    on_view: PlayRequest = {**request, "game": own.saved.id, "backup": write_backup(own)}
    stands, later_remark = take_steps(library, on_view, now)
    return stands, later_remark or remark


def _shown_game(
    library: Library, request: PlayRequest, now: float
) -> tuple[OpenGame, OpenGame | None]:
    """The game that the steps were taken on, and the one that the service has."""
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
    """Opens a game. Returns `None` if the service does not know it, or cannot read it now."""
    try:
        return library.open(game_id)
    except DeletedGameError:
        raise
    except GapsError:
        return None


def _caught_up(
    library: Library, shown: OpenGame, present: OpenGame | None, steps: Sequence[str], now: float
) -> tuple[OpenGame, list[str]]:
    """Finds the game to go on from, and the steps left to take, when the view was out of date.

    If the service has been where these steps passed, they go on from there: only the reply was
    lost. Otherwise they are taken on a copy, which is merged as it is saved.
    """
    start, meeting = OpenGame(shown.saved, shown.game.until(shown.game.length)), None
    start.game.seek(shown.game.cursor)
    for done in range(len(steps) + 1):
        if present and (present.game.cursor, present.actions) == (shown.game.cursor, shown.actions):
            meeting = present, list(steps[done:])
        if done < len(steps) and (following := shown.take(steps[done], now)) is not shown:
            shown, present = following, _at_hand(library, following.saved.id)
    return meeting or (start, list(steps))
