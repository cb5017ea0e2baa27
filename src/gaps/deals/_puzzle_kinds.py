"""The kind of mistake that each puzzle's obvious move is. tools/deal_lists finds them.

A line of puzzle-kinds.txt has the rules of a list, a tab, and a letter for each of its puzzles.
"""

from functools import cache
from pathlib import Path
from typing import Final

from gaps.core import Rules
from gaps.deals._lists import first_round
from gaps.deals.data import shipped

KINDS_FILE: Final = Path(__file__).with_name("data") / "puzzle-kinds.txt"
KINDS_BY_LETTER: Final = {"w": "wrong-two", "l": "left-early", "g": "gap-spent", "-": None}


def puzzle_kinds(rules: Rules) -> list[str | None]:
    """One for each puzzle of these rules, in their order."""
    return [KINDS_BY_LETTER[letter] for letter in _letters().get(str(first_round(rules)), "")]


@cache
def _letters() -> dict[str, str]:
    return dict(line.split("\t") for line in shipped(KINDS_FILE).decode("ascii").splitlines())
