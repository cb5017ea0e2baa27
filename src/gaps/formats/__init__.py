"""Layouts and game records, in and out. See docs/formats.md."""

from typing import Literal

from gaps.core import Position
from gaps.formats._json_layout import write_solvitaire
from gaps.formats._reader import read_game
from gaps.formats._record import write_record
from gaps.formats._text import write_text

__all__ = ["read_game", "write_layout", "write_record"]


def write_layout(position: Position, style: Literal["text", "greek", "solvitaire"] = "text") -> str:
    """The layout as text that `read_game` reads back."""
    if style == "solvitaire":
        return write_solvitaire(position)
    return write_text(position, in_greek=style == "greek")
