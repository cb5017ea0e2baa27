"""The one rule for output files: without `--force`, only a file's own successor replaces it."""

import io
import json
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from gaps.core import GapsError

# How a file opens tells its kind: a chart by its format, a table by its first two columns, and an
# export by the name in its header.
_KIND = re.compile(rb'\x89PNG|%PDF|<\?xml|\w+,\w+|\{"format": "[\w-]+"')
_OPENING_BYTES = 200


def check_output(name: str, force: bool, opening: bytes = b"") -> None:
    """Refuses `name` for a file that will open so."""
    path = Path(name)
    if name == "-":
        return
    if path.is_dir() or not path.resolve().parent.is_dir():
        raise GapsError("cannot-write", path=name)
    if _is_data_file(path):
        raise GapsError("data-file", path=name)
    held = not force and path.is_file() and _opening_of(path)
    if held and (_kind(held) is None or _kind(held) != _kind(opening)):
        raise GapsError("other-kind-of-file", path=name)


@contextmanager
def output_file(name: str, force: bool) -> Iterator[TextIO]:
    """`-` is standard output. A file is replaced only once its successor is whole."""
    if name == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            # As in a file: Windows would make a blank row of each CSV line's own ending.
            sys.stdout.reconfigure(newline="")
        yield sys.stdout
        return
    check_output(name, force=True)
    try:
        if Path(name).exists() and not Path(name).is_file():
            with Path(name).open("w", encoding="utf-8", newline="") as device:
                yield device
        else:
            yield from _successor(name, force)
    except OSError:
        raise GapsError("cannot-write", path=name) from None


def _successor(name: str, force: bool) -> Iterator[TextIO]:
    path = Path(name).resolve()
    draft = path.with_name(f".gaps-{secrets.token_hex(8)}")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        check_output(name, force, _opening_of(draft))
        if not force and path.exists() and (count := _count_lost_games(path, draft)):
            raise GapsError("would-lose-games", path=name, count=count)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_data_file(path: Path) -> bool:
    from gaps.store import data_folder

    folder, pattern = data_folder().resolve(), "gaps*.sqlite3*"
    if path.resolve().parent == folder and path.resolve().match(pattern):
        return True
    return path.exists() and any(map(path.samefile, folder.glob(pattern)))


def _opening_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_OPENING_BYTES)


def _kind(opening: bytes) -> bytes | None:
    found = _KIND.match(opening.removeprefix("\ufeff".encode()))
    return found[0] if found else None


def _count_lost_games(old: Path, new: Path) -> int:
    """Of an export. A game is lost too if the new file has only an earlier state of it."""
    if not _opening_of(new).startswith(b"{"):
        return 0
    kept = dict(_revisions(new))
    return sum(kept.get(game, -1) < revision for game, revision in _revisions(old))


def _revisions(export: Path) -> Iterator[tuple[object, int]]:
    """A damaged line may yet be mended, so it counts as a game."""
    with export.open("rb") as lines:
        next(lines, None)
        for line in filter(bytes.strip, lines):
            found: tuple[object, int] = line, 0
            with suppress(ValueError, LookupError, TypeError, RecursionError, OverflowError):
                game = json.loads(line)
                found = str(game["id"]), int(game.get("revision", 0))
            yield found
