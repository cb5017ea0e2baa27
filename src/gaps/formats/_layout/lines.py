"""Chooses the lines of a text that may be the rows of a layout."""

import re
from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from gaps.core import (
    ACE,
    MIN_RANKS,
    ROWS,
    Card,
)
from gaps.formats._layout.reading import Row
from gaps.formats._spelling import (
    SEPARATORS,
    Word,
    card_named,
    is_gap,
    words_of,
)

_COMMENT = re.compile(r"#|//")
# The comma after a list, or the stop after a sentence.
_LAST_MARK = re.compile(rf"(?:(?<=[\])}}])[,;]|(?<=[^\s.{SEPARATORS}])\.)\s*+$")
# These bound the number of readings, so that time stays linear in the text.
_LONGEST_LINE = 4000
_MOST_LINES_TO_CHOOSE_FROM = 2 * ROWS - 1


class Line(NamedTuple):
    """A line of the text that may be a row, with its words and the cards among them."""

    text: str
    words: list[Word]
    cards: list[Card]
    may_be_trimmed: bool
    """It opens a text with no white space at either end, so it may have lost leading blanks."""

    @property
    def row(self) -> Row:
        return [word.text for word in self.words]


def without_comment(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0]


def lines_with_cells(text: str) -> Iterator[Line]:
    """The lines that hold a card, or nothing but gaps, without their comments."""
    is_trimmed = text == text.strip()
    for number, line in enumerate(text.splitlines()):
        if not line:
            continue
        line = _LAST_MARK.sub("", without_comment(line[:_LONGEST_LINE]))
        words = words_of(line)
        cards = [card for word in words if (card := card_named(word.text))]
        gaps = sum(is_gap(word.text) for word in words)
        # One more word may be a label.
        only_gaps = 0 < gaps == len(words) <= ROWS or gaps == len(words) - 1 == ROWS
        if cards or only_gaps or (not words and count_separators(line) == MIN_RANKS - 1):
            yield Line(line, words, cards, is_trimmed and number == 0)


def count_separators(line: str) -> int:
    """How often the line's commonest separator occurs."""
    return max(map(line.count, SEPARATORS))


def likely_rows(lines: list[Line]) -> list[Line]:
    """The lines that look like rows, and not like titles or remarks."""
    rows = [line for line in lines if _is_mostly_cards(line)]
    if len(rows) == ROWS - 1:
        # Only in the shortest game can a row be all gaps; elsewhere that is a ruled line.
        is_shortest = all(len(line.cards) <= MIN_RANKS + 1 for line in rows)
        return [
            line
            for line in lines
            if _is_mostly_cards(line) or (is_shortest and len(line.words) in (0, MIN_RANKS))
        ]
    # Rows differ only by the four gaps, so a line with fewer cards still is a title or a remark.
    fewest = min(nlargest(ROWS, (len(line.cards) for line in rows)), default=0) - ROWS
    return [line for line in rows if len(line.cards) >= fewest]


def _is_mostly_cards(line: Line) -> bool:
    known = len(line.cards) + sum(is_gap(word.text) for word in line.words)
    cells = max(len(line.words), count_separators(line.text) + 1)
    return len(line.cards) >= MIN_RANKS or (
        bool(line.cards) and cells >= MIN_RANKS - 1 and 2 * known > len(line.words)
    )


def choices_of_four(lines: list[Line]) -> list[tuple[Line, ...]]:
    """The sets of four lines that have the most different cards.

    Eight lines may be two layouts, and give none.
    """
    if len(lines) > _MOST_LINES_TO_CHOOSE_FROM:
        return []
    counts = [
        (len({card for line in four for card in line.cards if card.rank != ACE}), four)
        for four in combinations(lines, ROWS)
    ]
    most = max((count for count, _ in counts), default=0)
    return [four for count, four in counts if count == most]


def is_wrapped_list(lines: list[Line]) -> bool:
    """Whether the lines are one list, in which each but the last ends with a comma."""
    runs_on = [line.text.rstrip().endswith(",") for line in lines]
    return all(runs_on[:-1]) and not any(runs_on[-1:])
