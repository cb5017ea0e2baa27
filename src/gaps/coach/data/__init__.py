"""The values that ship with the coach. The scripts in tools/ make them."""

from pathlib import Path
from pkgutil import get_data


def shipped(file: Path) -> bytes:
    """Reads a data file, also from the static app's archive, where it has no path of its own."""
    return get_data(__name__, file.name) or b""
