"""Where compiled kernels are kept between runs."""

import getpass
import os
import stat
import tempfile
from functools import cache
from hashlib import sha256
from pathlib import Path

import platformdirs


@cache
def cache_folder() -> Path | None:
    """A writable folder for this version of the solver; `None` if there is none.

    Numba does not notice an edit to a helper in another file, so the folder is named after
    all of the solver's source.
    """
    name = f"kernels-{_source_digest()}"
    for find_parent in (_user_folder, _temporary_folder):
        try:
            folder = find_parent() / name
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except (OSError, KeyError):  # KeyError: a user without a name
            continue
        return folder
    return None


def _source_digest() -> str:
    digest = sha256()
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _user_folder() -> Path:
    return platformdirs.user_cache_path("gaps", appauthor=False)


def _temporary_folder() -> Path:
    owner = os.getuid() if hasattr(os, "getuid") else getpass.getuser()
    folder = Path(tempfile.gettempdir()) / f"gaps-{owner}"
    folder.mkdir(mode=0o700, exist_ok=True)
    # The cache holds code that we run, so nobody else may have been able to put it there.
    status = folder.lstat()
    if isinstance(owner, int) and (status.st_uid != owner or status.st_mode & stat.S_IWOTH):
        raise PermissionError(folder)
    return folder
