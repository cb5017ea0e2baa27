"""Writes a sheet of every screen, in every window and language: python -m tools.screens FOLDER

The pictures are taken by the test that each screen fits, so the status is that test's.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from typing import Final

_TEST: Final = Path(__file__).parents[1] / "tests/browser/test_screens.py"


def sheet(folder: Path) -> str:
    parts = ["<!doctype html><title>Screens</title><style>img { margin: 4px; zoom: 0.6 }</style>"]
    for window in sorted(path for path in folder.iterdir() if path.is_dir()):
        parts.append(f"<h2>{window.name}% text</h2>")
        parts += [
            f'<img loading="lazy" title="{picture.stem}" src="{window.name}/{picture.name}">'
            for picture in sorted(window.glob("*.png"))
        ]
    return "\n".join(parts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "pytest", str(_TEST), "--long", "-q", "-k", "fits and all"]
    status = subprocess.call(command, env={**os.environ, "GAPS_SCREENS": str(folder.resolve())})
    (folder / "index.html").write_text(sheet(folder), encoding="utf-8")
    print(folder / "index.html")
    return status


if __name__ == "__main__":
    sys.exit(main())
