"""Layouts in JSON: Solvitaire's deals, and what `gaps show --json` prints."""

import re

from gaps.core import NotationError, Position
from gaps.formats._decoding import load_json
from gaps.formats._rows import Row

_JSON_START = re.compile(r"\s*+(\{|\[\s*+\[)")


def is_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def read_json_rows(text: str) -> tuple[list[Row], str | None]:
    """The rows, and their suits if the document states them."""
    document = load_json(text)
    rows, suits = document, None
    if isinstance(document, dict):
        rows, suits = document.get("sequences", document.get("layout")), document.get("suits")
    if not (
        isinstance(rows, list)
        and all(isinstance(row, list) for row in rows)
        and all(cell is None or isinstance(cell, str) for row in rows for cell in row)
        and (suits is None or isinstance(suits, str))
    ):
        raise NotationError("json-without-layout")
    return [[(cell or "").strip() or "--" for cell in row] for row in rows], suits


def layout_as_lists(position: Position) -> list[list[str | None]]:
    return [[str(card) if card else None for card in row] for row in position.rows]


def write_solvitaire(position: Position) -> str:
    # Solvitaire spells every gap as the ace of spades.
    rows = [", ".join(f'"{card or "AS"}"' for card in row) for row in position.rows]
    return '{"sequences": [\n  [' + "],\n  [".join(rows) + "]\n]}"
