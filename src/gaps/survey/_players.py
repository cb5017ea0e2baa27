"""Who plays a survey's games: a built-in player, or a function of the user's."""

import ctypes
import random
import sys
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import redirect_stdout, suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from traceback import extract_tb
from typing import Final, TypeAlias

from gaps.coach import ModelPlayer
from gaps.core import Correction, Game, GapsError, Move, Position, Shuffle, parse_action

MOST_ACTIONS: Final = 5000
SECONDS_AN_ACTION: Final = 30.0

_LONGEST_QUOTE: Final = 300

Function: TypeAlias = Callable[[Position], object]


def player_named(
    name: str, seconds: float, function: Function | None = None
) -> Callable[[Game], None]:
    """A function that plays a game as the named player, to its end or for `MOST_ACTIONS`."""
    if ":" in name:
        return partial(
            _play_watched, name, function or _function(name), max(SECONDS_AN_ACTION, seconds)
        )
    try:
        model = ModelPlayer.named(name)
    except GapsError:
        raise GapsError("no-such-player", word=name) from None
    return lambda game: model.play(game, game.seed)


def check_player(name: str) -> None:
    """Raises if the name is of no player that can be loaded.

    This is for the machine that starts a survey: on a worker, the current folder means nothing.
    """
    module, colon, attribute = name.partition(":")
    if colon:
        if (bare := Path(module).name.removesuffix(".py")) != module:
            raise GapsError("player-is-a-path", word=f"{bare}:{attribute}")
        own = Path(f"{module}.py")
        found = module.isalnum() and own.is_file() and find_spec(module)
        if found and Path(found.origin or "").resolve() != own.resolve():
            raise GapsError("player-name-taken", word=module)
    player_named(name, 0)


def source_of(name: str) -> Path | None:
    """The file that defines a user's player; `None` for a built-in player."""
    if ":" not in name:
        return None
    _function(name)
    file = getattr(sys.modules[name.partition(":")[0]], "__file__", None)
    return Path(file) if file and Path(file).is_file() else None


def _function(name: str) -> Function:
    """Imports the function that `module:function` names."""
    module, _, attribute = name.partition(":")
    # The current folder goes last, so that a stray file there hides no library.
    here = str(Path.cwd())
    if here not in sys.path:
        sys.path.append(here)
    try:
        with redirect_stdout(sys.stderr):
            function: Function = getattr(import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise GapsError("player-not-loaded", word=name, error=_described(error)) from None
    if not callable(function):
        raise GapsError("player-not-a-function", word=name)
    return function


def _play_watched(name: str, function: Function, seconds: float, game: Game) -> None:
    """Plays a game by a user's function, and raises if an action takes more than `seconds`.

    It plays in a thread, since a Dask worker's task cannot be stopped by a signal.
    """
    ended = Future[None]()

    def play() -> None:
        try:
            _play(name, function, game)
            ended.set_result(None)
        except GapsError as error:
            ended.set_exception(error)

    random.seed(game.seed)
    thread = Thread(target=play, daemon=True)
    played = -1
    # Standard output is for the survey's results.
    with redirect_stdout(sys.stderr):
        thread.start()
        while game.cursor > played:
            played = game.cursor
            if wait([ended], seconds).done:
                return ended.result()
    # The function is stuck, and only an exception raised inside its thread can end it.
    stop = ctypes.py_object(SystemExit)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), stop)
    raise GapsError("player-silent", seconds=f"{seconds:g}", **_place(name, game))


def _play(name: str, function: Function, game: Game) -> None:
    """Plays a game by a user's function, and turns whatever it does wrong into a `GapsError`."""
    while not game.position.is_over and game.cursor < MOST_ACTIONS:
        try:
            action = function(game.position)
        except BaseException as error:
            raise GapsError(
                "player-failed", error=_described(error), **_place(name, game)
            ) from None
        text = (
            str(action) if isinstance(action, Move | Shuffle | Correction | str) else repr(action)
        )
        try:
            if isinstance(parse_action(text), Shuffle | Correction):
                raise GapsError("player-chose-cards")
            game.play(text)
        except GapsError as reason:
            raise GapsError(
                "player-illegal", action=text[:_LONGEST_QUOTE], reason=reason, **_place(name, game)
            ) from None


def _place(name: str, game: Game) -> dict[str, object]:
    """Where a player failed, as the data of an error."""
    return {"word": name, "deal": str(game.seed), "number": game.cursor + 1}


def _described(error: BaseException) -> str:
    """The error in one line, with the last line of the user's own code that it came through."""
    text = f"{type(error).__name__}: {error}"[:_LONGEST_QUOTE].removesuffix(": ")
    frames = extract_tb(error.__traceback__)[1:]
    with suppress(StopIteration):
        own = next(each for each in frames if "importlib" not in each.filename)
        last = [each for each in frames if each.filename == own.filename][-1]
        text += f" ({Path(last.filename).name}:{last.lineno})"
    return text
