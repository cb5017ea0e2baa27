"""A position as text and as JSON."""

from typing import Literal

from gaps.core import ACE, Card, Position
from gaps.formats._spelling import GREEK_GAP, greek


def write_layout(position: Position, style: Literal["text", "greek", "solvitaire"] = "text") -> str:
    """The layout as text that `read_game` reads back."""
    if style == "solvitaire":
        return _write_solvitaire(position)
    spell, gap = (greek, GREEK_GAP) if style == "greek" else (str, "--")
    lines = [" ".join(spell(card) if card else gap for card in row) for row in position.rows]
    if position.rules.aces and position.suits:
        aces = [spell(Card(ACE, suit)) for suit in position.suits]
        lines = [f"{ace} | {line}" for ace, line in zip(aces, lines, strict=True)]
    return "\n".join(lines)


def _write_solvitaire(position: Position) -> str:
    """The layout as the JSON that the solver Solvitaire reads."""
    # Solvitaire spells every gap as the ace of spades.
    rows = [", ".join(f'"{card or "AS"}"' for card in row) for row in position.rows]
    more = ""
    if position.suits != position.rules.suits:
        # The aces of its first deal gave these suits, and nothing else could tell them.
        more = f', "game": "{position.rules}", "suits": "{position.suits}"'
    return '{"sequences": [\n  [' + "],\n  [".join(rows) + "]\n]" + more + "}"


def layout_as_lists(position: Position) -> list[list[str | None]]:
    return [[str(card) if card else None for card in row] for row in position.rows]


def position_as_json(position: Position) -> dict[str, object]:
    """The position as the commands print it under `--json`."""
    return {
        "layout": layout_as_lists(position),
        "moves": [str(move) for move in position.moves],
        "runs": position.runs,
        "suits": position.suits,
        "round": position.round,
        "can_redeal": position.can_redeal,
        "status": position.status,
        "game": str(position.rules),
        "redeals_left": position.redeals_left,
    }
