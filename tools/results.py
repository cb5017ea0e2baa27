"""A file of results that grows a line at a time, so that a long measurement can be resumed."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gaps.survey import build_name

Result = dict[str, Any]


class Results:
    """Named results, each measured once. Without a `path`, nothing is kept between runs."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_text("utf-8").splitlines() if path and path.exists() else []
        self._known: dict[str, Result] = dict(map(json.loads, lines))

    def get(self, name: str, measure: Callable[[], Result]) -> Result:
        """The result called `name`, measured now unless the file has it from this very code."""
        name = f"{build_name()}|{name}"
        if name not in self._known:
            self._known[name] = measure()
            if self._path:
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(json.dumps([name, self._known[name]]) + "\n")
        return self._known[name]
