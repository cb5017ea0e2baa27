"""Writes the page's types from the table's protocol: python -m tools.page_types"""

import json
import subprocess
from pathlib import Path
from typing import Final

import gaps
from gaps.service import protocol

TYPES_FILE: Final = Path(gaps.__file__).parent / "page/js/types.d.ts"

_GENERATOR: Final = Path(__file__).parents[1] / "node_modules/json-schema-to-typescript"
_BANNER: Final = (
    "// Made from gaps/service/protocol.py by `python -m tools.page_types`. Do not edit."
)
_NAMED: Final = ("Request", "Reply", "Start", "Cells", "Offer", "Want")


def page_types() -> str:
    shapes = protocol.SCHEMAS
    named = {name: {**shapes.schema(getattr(protocol, name)), "title": name} for name in _NAMED}
    schema = {
        "title": "Protocol",
        "properties": named,
        "components": {"schemas": shapes.definitions},
    }
    command = ["node", str(_GENERATOR / "dist/src/cli.js"), "--ignoreMinAndMaxItems"]
    return subprocess.check_output(
        [*command, "--bannerComment", _BANNER], input=json.dumps(schema), encoding="utf-8"
    )


if __name__ == "__main__":
    TYPES_FILE.write_text(page_types(), encoding="utf-8", newline="\n")
