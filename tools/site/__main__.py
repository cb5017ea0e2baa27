"""Builds the static app: python -m tools.site [FOLDER]"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from typing import Final

import gaps
from gaps.app import MemoryStore
from gaps.coach import Coach
from gaps.i18n import PHRASES, catalog_for_page, languages
from gaps.i18n._phrases_app import APP
from gaps.i18n._phrases_play import PLAY
from gaps.i18n._phrases_rules import RULES
from gaps.service import Service
from tools.wasm import compiled_kernels

MARK: Final = "service-worker.js"
"""A folder that has this file and a manifest is an earlier build."""

_PACKAGE: Final = Path(gaps.__file__).parent
_PACKAGES: Final = (
    "app",
    "coach",
    "core",
    "deals",
    "formats",
    "i18n",
    "pictures",
    "service",
    "solver",
)
_LIBRARIES: Final = {
    "beautifulsoup4": "bs4",
    "pysol-cards": "pysol_cards",
    "typing-extensions": "typing_extensions",
}
_LOADED_LATER: Final = {"dialogs", "transfers.js", "installing.js", "offline.js"}
_TWO_WAY_DEAL: Final = {"by": "deal", "number": "1", "rules": "gaps two-way"}


def _first_screen() -> dict[str, object]:
    """What the page needs before Python has started: the table's own replies."""
    table = Service(MemoryStore(), Coach(has_solver=False), lambda: 0)
    first = {
        # The page gives it an id. The same source must give the same files, or every build would
        # be an update.
        "view": {**table.handle({"do": "open"})["view"], "game": ""},
        "settings": table.handle({"do": "settings"})["settings"],
        "games": table.handle({"do": "rules"})["rules"],
        "widestFits": table.handle({"do": "new", "start": _TWO_WAY_DEAL})["view"]["fits"],
    }
    return {
        "catalogs": {each: _words(each, is_early=True) for each in languages()},
        "builtIn": first,
    }


def _words(language: str, is_early: bool) -> dict[str, object]:
    """Those that the first screen may need, or the rest. None that only a terminal would say."""
    early = {*APP, *PLAY, *(code for code in RULES if not code.startswith("about-"))}
    phrases = {code: each for code, each in PHRASES.items() if (code in early) == is_early}
    sentences = {each if isinstance(each, str) else each[0] for each in phrases.values()}
    scripts = "".join(
        path.read_text("utf-8")
        for path in (_PACKAGE).rglob("*.js")
        if _LOADED_LATER.isdisjoint(path.relative_to(_PACKAGE).parts) == is_early
    )
    catalog = catalog_for_page(language)
    assert isinstance(catalog["messages"], dict)
    said = {
        message: forms
        for message, forms in catalog["messages"].items()
        if message in sentences or json.dumps(message, ensure_ascii=False) in scripts
    }
    return {**catalog, "phrases": phrases, "messages": said}


def _copy_python(folder: Path) -> dict[str, str]:
    """Returns the licence of each library."""
    unwanted = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.po", "py.typed")
    for name in _PACKAGES:
        shutil.copytree(_PACKAGE / name, folder / "gaps" / name, ignore=unwanted)
    shutil.copy(_PACKAGE / "__init__.py", folder / "gaps")
    licences = {}
    for library, module in _LIBRARIES.items():
        spec, installed = find_spec(module), distribution(library)
        assert spec and spec.origin
        if spec.submodule_search_locations:
            shutil.copytree(Path(spec.origin).parent, folder / module, ignore=unwanted)
        else:
            shutil.copy(spec.origin, folder)
        files = [each for each in installed.files or () if each.name.startswith("LICEN")]
        licences[f"{library} {installed.version}"] = files[0].read_text("utf-8")
    return licences


def build(site: Path) -> None:
    """An earlier build in `site` is replaced only once the new one is whole."""
    is_ours = (site / MARK).exists() and (site / "manifest.webmanifest").exists()
    if site.exists() and not is_ours and (not site.is_dir() or any(site.iterdir())):
        sys.exit(f"{site} holds other files. Choose an empty folder, or a new one.")
    with tempfile.TemporaryDirectory() as temporary:
        parts = Path(temporary)
        licences = _copy_python(parts / "python")
        shutil.copy(compiled_kernels(), parts / "kernels.wasm")
        shutil.copy(compiled_kernels("pictures"), parts / "pictures.wasm")
        facts = {
            "page": _first_screen(),
            "later_words": {each: _words(each, is_early=False) for each in languages()},
            "licences": licences,
            "source": str(_PACKAGE),
        }
        (parts / "facts.json").write_text(json.dumps(facts), "utf-8")
        bundler = Path(__file__).with_name("bundle.js")
        subprocess.run(["node", bundler, parts, parts / "site"], check=True)
        for old in _files_of_the_build(site) if is_ours else ():
            old.unlink(missing_ok=True)
        shutil.copytree(parts / "site", site, dirs_exist_ok=True)


def _files_of_the_build(site: Path) -> list[Path]:
    """Others stay, such as a host's own CNAME."""
    listed = (
        (site / "files.txt").read_text("utf-8").split() if (site / "files.txt").exists() else []
    )
    return [
        site / name for name in listed if (site / name).resolve().is_relative_to(site.resolve())
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("site"))
    folder = parser.parse_args(arguments).folder
    build(folder)
    print(f"The app is in {folder}. Any static host can serve that folder.")


if __name__ == "__main__":
    main()
