"""The folder that holds a player's games, and which only that player may read."""

import os
import sys
from contextlib import suppress
from pathlib import Path

FILE_NAME = "gaps.sqlite3"
LOG_NAME = "gaps.log"


def data_folder() -> Path:
    """The folder for the player's games. On macOS, games in the old place are moved there."""
    from platformdirs import user_data_path

    if override := os.environ.get("GAPS_HOME"):
        return Path(override).expanduser()
    folder = user_data_path("gaps", appauthor=False)
    # Older versions of platformdirs passed over XDG_DATA_HOME on macOS.
    old = Path.home() / "Library/Application Support/gaps"
    if (
        sys.platform == "darwin"
        and (old / FILE_NAME).exists()
        and not (folder / FILE_NAME).exists()
    ):
        import shutil

        folder.mkdir(parents=True, exist_ok=True)
        for file in sorted(old.iterdir(), key=lambda file: file.name == FILE_NAME):
            shutil.move(file, folder)
    return folder


def make_private(file: Path) -> None:
    """Creates a file if need be, and lets only its owner read it and Gaps' other files.

    The folder is closed to others too, unless `GAPS_HOME` names one that holds other things.
    """
    folder = file.parent
    folder.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(OSError):
        os.close(os.open(file, os.O_CREAT | os.O_EXCL, 0o600))
    with suppress(OSError):
        own = [*folder.glob("gaps*.sqlite3*"), *folder.glob("token"), *folder.glob(f"{LOG_NAME}*")]
        for path in [*own, folder] if len(own) == len([*folder.iterdir()]) else own:
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & ~0o077)
