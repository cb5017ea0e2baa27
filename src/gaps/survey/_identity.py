"""Names for versions of code, so that no version's results pass for another's."""

import ast
import sys
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.metadata import packages_distributions, version
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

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


def function_digest(name: str) -> str:
    """Of the module of `module:function`, and of all that it imports, however late."""
    digest = sha256()
    packages = [name.partition(":")[0].partition(".")[0]]
    for package in packages:
        for content in _contents_of(package, is_own=package == packages[0]):
            digest.update(content)
            packages += sorted(_imports_of(content) - {*packages, *sys.stdlib_module_names})
    return digest.hexdigest()[:8]


def object_digest(player: object) -> str:
    """Of a function that may have no file: its code, and all that this names or closes over."""
    parts, digest = [player], sha256()
    for part in parts:
        found: list[object] = []
        if isinstance(part, FunctionType):
            codes = [part.__code__]
            for code in codes:
                codes += [each for each in code.co_consts if isinstance(each, CodeType)]
                plain = [each for each in code.co_consts if not isinstance(each, CodeType)]
                digest.update(code.co_code + repr([code.co_names, plain]).encode())
                found += [part.__globals__[n] for n in code.co_names if n in part.__globals__]
            found += [*(cell.cell_contents for cell in part.__closure__ or ()), part.__defaults__]
        elif isinstance(part, ModuleType):
            digest.update(function_digest(part.__name__).encode())
        else:
            # An object that shows only its address never matches, so its survey starts again.
            digest.update(repr(part).encode())
        parts += [each for each in found if not any(each is known for known in parts)]
    return digest.hexdigest()[:8]


def _contents_of(package: str, is_own: bool) -> Iterator[bytes]:
    if package == gaps.__name__:
        yield build_name().encode()
    elif spec := find_spec(package):
        places = spec.submodule_search_locations or [spec.origin or ""]
        if not is_own and all("-packages" in place for place in places):
            yield str([version(each) for each in _distributions().get(package, ())]).encode()
            return
        for place in map(Path, places):
            files = [place] if place.is_file() else sorted(place.rglob("*.py"))
            yield from map(Path.read_bytes, files)


_distributions = cache(packages_distributions)


def _imports_of(source: bytes) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return set()
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    return {name.partition(".")[0] for name in names}
