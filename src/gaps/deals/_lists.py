"""Reads the shipped deals, puzzles and pars. tools/deal_lists makes and proves them.

A line of lists.txt holds three fields between tabs: the rules of a first round, a kind, and the
entries between spaces. An entry is `#` and a deal number, or a layout. A puzzle's layout comes
after the length of its shortest known win and a colon.

A layout is one number, written in `DIGITS` with the lowest digit first. It is a series of choices,
each the remainder of a division by the number of options. For each row from the top:

- how many cards follow on from its first card, out of `ranks` options;
- for each cell but theirs, which of the cards left in `deck(ranks)` it holds.

Aces are gaps. Where they fix the rows' suits, they do so in reading order, as in a deal.

pars.txt has a base-36 digit for each line of daily.txt. Its line breaks mean nothing.
more-pars.txt has a line for each, with a word for each of `PLACEMENTS`. A word's `DIGITS` are the
rounds needed, and the cards home after each of the first four.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from gaps.core import ROWS, Card, Position, Rules, deal, deck
from gaps.deals.data import shipped

LEVELS: Final = ("easy", "medium", "hard")
GRADED: Final = "graded"
"""The list that was made for the scale."""
DIGITS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

# Only ever add to this file: a number means the same cards in every release.
LISTS_FILE: Final = Path(__file__).with_name("data") / "lists.txt"
# Never edit or extend this file: it fixes every date's deal in every release.
DAILY_FILE: Final = LISTS_FILE.with_name("daily.txt")
PARS_FILE: Final = LISTS_FILE.with_name("pars.txt")
MORE_PARS_FILE: Final = LISTS_FILE.with_name("more-pars.txt")
PLACEMENTS: Final = ("after-run", "random", "last-column")


def first_round(rules: Rules) -> Rules:
    """The rules without what only a redeal would show."""
    return replace(rules, rounds=1, gaps="after-run", early_redeal=False)


def has_standard_start(rules: Rules) -> bool:
    """Whether the first round is that of the standard game."""
    return first_round(rules) == first_round(Rules())


def list_length(kind: str, rules: Rules) -> int:
    """How many entries the list has; 0 if these rules have no such list."""
    return len(_entries(kind, rules))


def listed_position(kind: str, number: int, rules: Rules) -> Position:
    """The start of a list's entry.

    Numbers count from 1; any other raises `IndexError`. A puzzle has no redeal.
    """
    entry = _entry(kind, number, rules)
    if entry.startswith("#"):
        return deal(int(entry[1:]), rules)
    return read_layout(entry.rpartition(":")[2], first_round(rules) if kind == "puzzle" else rules)


def puzzle_length(number: int, rules: Rules) -> int:
    """How many moves the puzzle's shortest known win has."""
    return int(_entry("puzzle", number, rules).partition(":")[0])


@cache
def daily_deals() -> list[int]:
    """The deal number of each day, from the first day on."""
    return [int(word) for word in shipped(DAILY_FILE).split()]


class Par(NamedTuple):
    """What a model player does with a deal of the day."""

    rounds: int
    home: int | None
    """Where few rounds are allowed: the cards that it has home at the end."""


def daily_par(index: int, rules: Rules) -> Par:
    """The par of the day at this index of `daily_deals`."""
    digits = _more_pars()[index][PLACEMENTS.index(rules.gaps)]
    rounds, *homes = map(DIGITS.index, digits)
    if rules.gaps == "after-run":
        rounds = int(_pars()[index], 36)
    return Par(rounds, dict(enumerate(homes, 1)).get(rules.rounds or 0))


def read_layout(text: str, rules: Rules) -> Position:
    """Decodes a layout of lists.txt, as the module describes."""
    code = sum(DIGITS.index(digit) << 6 * place for place, digit in enumerate(text))
    left = deck(rules.ranks)
    rows: list[list[Card]] = [[] for _ in range(ROWS)]
    for row in rows:
        code, followers = divmod(code, rules.ranks)
        for column in range(rules.ranks):
            if 0 < column <= followers:
                choice = left.index(Card(row[-1].rank + 1, row[-1].suit))
            else:
                code, choice = divmod(code, len(left))
            row.append(left.pop(choice))
    return Position.from_rows(rows, rules)


@cache
def shipped_lists() -> dict[tuple[str, str], list[str]]:
    """The entries as written, by rules and kind."""
    lines = (line.split("\t") for line in shipped(LISTS_FILE).decode("ascii").splitlines())
    return {(rules, kind): entries.split() for rules, kind, entries in lines}


@cache
def _pars() -> str:
    return "".join(shipped(PARS_FILE).decode("ascii").split())


@cache
def _more_pars() -> list[list[str]]:
    return [line.split() for line in shipped(MORE_PARS_FILE).decode("ascii").splitlines()]


def _entries(kind: str, rules: Rules) -> list[str]:
    return shipped_lists().get((str(first_round(rules)), kind), [])


def _entry(kind: str, number: int, rules: Rules) -> str:
    entries = _entries(kind, rules)
    if not 1 <= number <= len(entries):
        raise IndexError(f"{rules} has no {kind} number {number}")
    return entries[number - 1]
