"""A table as HTML, for notebooks."""

from collections.abc import Sequence
from html import escape
from typing import Final

from gaps.core._cards import RANK_NAMES, Card

# The selector keeps a suit from being drawn as an emoji.
_SIGNS: Final = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}
# Inline, since notebooks drop style sheets from output that they do not trust.
_FELT: Final = (
    "display:inline-block;padding:6px;border-radius:8px;background:#17694a;color:#fff;"
    "font-family:sans-serif;white-space:nowrap"
)
_CELL: Final = (
    "display:inline-block;width:2.6em;margin:2px;border-radius:4px;line-height:2.8em;"
    "text-align:center;font-weight:bold"
)
_LABEL: Final = "display:inline-block;width:2.6em;margin:0 2px;text-align:center"


def table_html(
    rows: Sequence[Sequence[Card | None]], runs: Sequence[int], suits: str | None, caption: str
) -> str:
    """Draws the cards, with rows and columns numbered as in the notation.

    A row with a fixed suit shows it.
    """
    lines = ["".join(map(_label, ["&nbsp;", *range(1, len(rows[0]) + 1)]))]
    for index, (row, run) in enumerate(zip(rows, runs, strict=True)):
        label = _label(f"{index + 1}{_SIGNS[suits[index]] if suits else ''}")
        lines.append(label + "".join(_cell(card, column < run) for column, card in enumerate(row)))
    content = "".join(f"<div>{line}</div>" for line in [*lines, escape(caption)])
    return f'<div style="{_FELT}">{content}</div>'


def _label(text: object) -> str:
    return f'<span style="{_LABEL}">{text}</span>'


def _cell(card: Card | None, is_home: bool) -> str:
    if card is None:
        return f'<span style="{_CELL};background:#0e4a33">&nbsp;</span>'
    paper = "#c9efcf" if is_home else "#fff"
    ink = "#bf0f2b" if card.suit in "DH" else "#111"
    face = RANK_NAMES[card.rank] + _SIGNS[card.suit]
    return f'<span style="{_CELL};background:{paper};color:{ink}">{face}</span>'
