"""The one rule for output files: without `--force`, a file is replaced only if it is Gaps' own
and nothing in it would be lost."""

import io
import os
import secrets
import shutil
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO

from gaps.cli._csv_losses import ForeignCsvError, count_lost_rows
from gaps.core import GapsError

LossCheck = Callable[[str, BinaryIO], None]
"""Given a file's name and content, it raises if replacing that file would lose something."""

_EXPORT_OPENING = b'{"format"'


def check_output(name: str, force: bool, check_loss: LossCheck | None = None) -> None:
    """Refuses a place that cannot be written, or a file that must not be replaced."""
    path = Path(name)
    if name == "-":
        return
    if path.is_dir() or not path.resolve().parent.is_dir():
        raise GapsError("cannot-write", path=name)
    if _is_data_file(path):
        raise GapsError("data-file", path=name)
    if force or not (check_loss and path.is_file() and path.stat().st_size):
        return
    try:
        with path.open("rb") as old:
            check_loss(name, old)
    except ForeignCsvError:
        raise GapsError("other-kind-of-file", path=name) from None
    except OSError:
        raise GapsError("cannot-read", path=name) from None


@contextmanager
def output_file(name: str, force: bool, check_loss: LossCheck | None = None) -> Iterator[TextIO]:
    """Opens an output file for writing, under the rule above.

    `-` is standard output. A file is replaced only once its successor is whole.

    An export or a table needs no `check_loss`: it is compared with the file that it replaces.
    """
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
            yield from _successor(name, force, check_loss)
    except OSError:
        raise GapsError("cannot-write", path=name) from None


def _successor(name: str, force: bool, check_loss: LossCheck | None) -> Iterator[TextIO]:
    """Yields a draft file, and puts it in the old one's place once it is whole and checked."""
    path = Path(name).resolve()
    draft = path.with_name(f".gaps-{secrets.token_hex(8)}")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        check_output(name, force, check_loss or partial(_compare, draft))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_data_file(path: Path) -> bool:
    """Whether `path` is the player's database, or a file that belongs to it."""
    from gaps.store import data_folder

    folder, pattern = data_folder().resolve(), "gaps*.sqlite3*"
    if path.resolve().parent == folder and path.resolve().match(pattern):
        return True
    return path.exists() and any(map(path.samefile, folder.glob(pattern)))


def _compare(draft: Path, name: str, old: BinaryIO) -> None:
    """Raises if the old export or CSV file holds anything that the draft lacks."""
    with draft.open("rb") as new:
        if new.read(len(_EXPORT_OPENING)) == _EXPORT_OPENING:
            _compare_exports(name, old, new)
        elif count := count_lost_rows(old, new):
            raise GapsError("would-lose-rows", path=name, count=count)


def _compare_exports(name: str, old: BinaryIO, new: BinaryIO) -> None:
    from gaps.service import count_lost_games
    from gaps.service.protocol import MAX_IMPORT_BYTES

    # A file past the limit is refused, so no more of it is needed.
    held = old.read(MAX_IMPORT_BYTES + 1)
    # An import passes over a note above the header, but here that note would be lost.
    if not held.removeprefix(BOM_UTF8).startswith(_EXPORT_OPENING):
        raise GapsError("other-kind-of-file", path=name)
    new.seek(0)
    try:
        count = count_lost_games(held, new.read())
    except GapsError:
        raise GapsError("other-kind-of-file", path=name) from None
    if count:
        raise GapsError("would-lose-games", path=name, count=count)
