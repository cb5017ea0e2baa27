"""Runs inside Pyodide, at build time. It packs Gaps, its libraries and the part of the standard
library that they use into one archive, compiled for that very interpreter."""

import ast
import importlib
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_SOURCE = Path("/parts/python")
_ARCHIVE = "/parts/python.zip"
# The standard library imports these only when something goes wrong, or on a first use.
_LATE = ("traceback", "linecache", "warnings", "encodings.ascii", "encodings.cp437")
# These need what a browser lacks, and are imported only by code that it never runs.
_NOT_FOR_BROWSERS = ("gaps.coach._subprocess", "gaps.coach._worker", "gaps.solver._machine.threads")
_UNCHECKED_SOURCE = (1).to_bytes(4, "little") + bytes(8)


def _imports_of(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _use_everything() -> None:
    """Imports all that Gaps may import late, and lets the libraries do the same."""
    from gaps.app import Host
    from gaps.core import Rules, deal
    from gaps.formats import pysol_game, read_game, write_layout

    Host(None).handle(json.dumps({"do": "new", "start": {"by": "pick", "name": "daily"}}))
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1253"):
        read_game(("\ufeff" + write_layout(deal(1), "greek")).encode(encoding, "ignore"))
    pysol_game(10**6, Rules())
    ours = [module for name, module in sys.modules.items() if name.partition(".")[0] == "gaps"]
    late = {name for module in ours for name in _imports_of(Path(module.__file__ or ""))}
    for name in sorted({*late, *_LATE} - {*_NOT_FOR_BROWSERS}):
        with suppress(ImportError):
            importlib.import_module(name)


def _compiled(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + _UNCHECKED_SOURCE + marshal.dumps(code)


def pack() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(_SOURCE))
    _use_everything()
    library = next(each for each in sys.path if each.endswith(".zip"))
    used = sorted(filter(None, (getattr(each, "__file__", None) for each in sys.modules.values())))
    files = {}
    with zipfile.ZipFile(library) as standard:
        for path in used:
            if path.startswith(library):
                name = path.removeprefix(f"{library}/")
                files[name] = standard.read(name)
            elif path.startswith(str(_SOURCE)):
                files[str(Path(path).relative_to(_SOURCE))] = Path(path).read_bytes()
    for data in sorted(_SOURCE.glob("gaps/**/*")):
        if data.is_file() and data.suffix != ".py":
            files[str(data.relative_to(_SOURCE))] = data.read_bytes()
    with zipfile.ZipFile(_ARCHIVE, "w") as archive:
        for name, content in files.items():
            is_code = name.endswith(".py")
            entry = zipfile.ZipInfo(name + "c" * is_code)
            archive.writestr(entry, _compiled(content, name) if is_code else content)


pack()
