"""Trims labels, bullets and remarks off a grid, which leaves its readings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from gaps.core import (
    ACE,
    MAX_RANKS,
    MIN_RANKS,
    ROWS,
)
from gaps.formats._layout.reading import Grid, Reading, Row, Words, four_aces
from gaps.formats._spelling import (
    card_named,
    is_gap,
    is_unknown,
    suit_of_label,
)

_BLANKS = ("", '""', "''")
BULLETS = ("-", "–", "—", "·")
# These bound the number of readings, so that time stays linear in the text.
MOST_LEADING_COLUMNS = 8
MOST_WORDS_IN_A_ROW = 100


def readings_of(grid: Grid) -> Iterator[Reading]:
    """Yields a reading for each plausible left margin and width of the grid."""
    grid = [row[:MOST_WORDS_IN_A_ROW] for row in grid]
    for start in range(min(MOST_LEADING_COLUMNS, *map(len, grid)) + 1):
        columns = list(zip(*(row[:start] for row in grid), strict=True))
        if not _is_left_margin(columns):
            continue
        suits = next(filter(None, map(_four_suits, reversed(columns))), None)
        rows = [row[start:] for row in grid]
        # Dashes down column 1 may be bullets, and then what looks like remarks may be the gaps.
        trim = unpadded if is_bulleted(rows) else _without_right_margin
        for ranks in _likely_ranks(rows):
            words = tuple(trim(row, ranks) for row in rows)
            yield Reading(_with_own_marks_for_gaps(words, ranks), ranks, suits)


def _is_left_margin(columns: Sequence[Sequence[str]]) -> bool:
    """Whether these columns may be a margin.

    That is blanks, bullets and aces, as far out as a label. What precedes a label is part of it.
    """
    for column in reversed(columns):
        if four_aces(column) or set(column) <= set(_BLANKS) or _is_bullets(column):
            continue
        return any(map(is_unknown, column)) and not any(map(card_named, column))
    return True


def _is_bullets(column: Sequence[str]) -> bool:
    return len(set(column)) == 1 and column[0] in BULLETS


def is_bulleted(grid: Grid) -> bool:
    return all(grid) and _is_bullets([row[0] for row in grid])


def _without_right_margin(row: Row, width: int) -> tuple[str, ...]:
    """The row without the blanks or the remark at its end.

    A further card or gap stays, and makes the row too long.
    """
    first = next((word for word in row[width:] if word and not is_gap(word)), "")
    return tuple(row[:width]) if is_unknown(first) else unpadded(row, width)


def _with_own_marks_for_gaps(words: Words, ranks: int) -> Words:
    """Rewrites the user's own marks for gaps as `--`.

    Where just four cells hold no card, those are the gaps, however they are marked.

    At a row's end, a word could be a label or a remark. There the four may differ in one letter.
    """
    marks = [
        (word, column)
        for row in words
        for column, word in enumerate(row, 1)
        if not (card := card_named(word)) or card.rank == ACE
    ]
    unknown = Counter(word.casefold() for word, _ in marks if is_unknown(word))
    if len(marks) == ROWS:
        letters = zip_longest(*(word for word, _ in marks))
        are_alike = sum(len(set(each)) > 1 for each in letters) <= 1
        is_at_end = any(is_unknown(word) and column in (1, ranks) for word, column in marks)
        gaps = set(unknown) if are_alike or not is_at_end else set()
    else:
        # The layout is faulty. Its gaps should not be listed among the faults.
        gaps = {word for word, count in unknown.items() if count == ROWS}
    if any(all(row and row[at].casefold() in gaps for row in words) for at in (0, -1)):
        return words
    return tuple(tuple("--" if word.casefold() in gaps else word for word in row) for row in words)


def _likely_ranks(rows: Grid) -> list[int]:
    """The widths worth trying, the greatest first."""
    ranks = Counter(card.rank for row in rows for word in row if (card := card_named(word)))
    # A remark may name a card that is higher than any in play, but hardly all four.
    common = (rank for rank, count in ranks.items() if count >= ROWS)
    widths = {max(ranks, default=0), max(common, default=0), *map(len, rows)}
    return sorted({min(max(width, MIN_RANKS), MAX_RANKS) for width in widths}, reverse=True)


def _four_suits(column: Sequence[str]) -> str | None:
    """The suits that a column of labels gives the rows, if it names all four."""
    suits = "".join(filter(None, map(suit_of_label, column)))
    return suits if len(set(suits)) == ROWS else None


def unpadded(row: Row, width: int) -> tuple[str, ...]:
    """The row without the blanks at its end, but no shorter than `width`."""
    end = len(row)
    while end > width and row[end - 1] in _BLANKS:
        end -= 1
    return tuple(row[:end])
