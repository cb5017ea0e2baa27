"""A name for this version of the code, so that no version's results pass for another's."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import gaps

_DECISIVE = (".py", ".json", ".gz")


@cache
def build_name() -> str:
    """The version, with a digest of the code that decides verdicts."""
    digest = sha256()
    package = Path(gaps.__file__).parent
    for folder in ("core", "solver", "coach", "survey"):
        files = (each for each in (package / folder).rglob("*") if each.suffix in _DECISIVE)
        for path in sorted(files, key=Path.as_posix):
            # Git may check the same file out with either line ending.
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{gaps.__version__}+{digest.hexdigest()[:8]}"
