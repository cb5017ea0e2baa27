"""Runs a layout through Solvitaire, the solver of Blake and Gent."""

import subprocess
import tempfile
from pathlib import Path
from typing import Final

from gaps.core import Position
from gaps.formats import write_layout
from tools.results import Result

PRESETS: Final = {"one-deal": "gaps-one-deal", "fixed-suit": "gaps-basic-variant"}
_VERDICTS: Final = {"solved": "won", "unsolvable": "lost"}


def run_solvitaire(binary: Path, position: Position, seconds: float) -> Result:
    """The time is Solvitaire's own figure for its search, without its start and its exit."""
    with tempfile.TemporaryDirectory() as folder:
        layout = Path(folder, "layout.json")
        layout.write_text(write_layout(position, "solvitaire"), "ascii")
        options = ["--type", PRESETS[str(position.rules)], "--timeout", str(round(1000 * seconds))]
        command = [str(binary), *options, "--classify", str(layout)]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    _, outcome, milliseconds, nodes, *_ = output.strip().splitlines()[-1].split(", ")
    verdict = _VERDICTS.get(outcome, "unknown")
    return {"verdict": verdict, "seconds": int(milliseconds) / 1000, "nodes": int(nodes)}
