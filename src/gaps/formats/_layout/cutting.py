"""Cuts lines into a grid of cells: at separators, by alignment, upright, or as one list."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from gaps.core import (
    MAX_RANKS,
    MIN_RANKS,
    ROWS,
)
from gaps.formats._layout.lines import Line, count_separators, is_wrapped_list
from gaps.formats._layout.margins import (
    BULLETS,
    MOST_LEADING_COLUMNS,
    MOST_WORDS_IN_A_ROW,
    is_bulleted,
    unpadded,
)
from gaps.formats._layout.reading import Grid, Reading, Row, four_aces
from gaps.formats._spelling import (
    SEPARATORS,
    Word,
    card_named,
    is_gap,
    is_unknown,
    suit_of_label,
    words_of,
)

_SEPARATOR = re.compile(f"[{SEPARATORS}]")
# This bounds the number of readings, so that time stays linear in the text.
_MOST_TITLES = 2


def looks_upright(lines: list[Line]) -> bool:
    """Whether most lines have four cells, as when the rows run down the page.

    A flaw must not make such a layout pass for one long list.
    """
    fours = sum(len(known_words(line.row)) == ROWS for line in lines)
    return 2 * fours > len(lines) and not is_wrapped_list(lines)


def upright_grids(lines: list[Line]) -> Iterator[Grid]:
    """The ways to cut the lines into cells, if the layout has a row in each of its columns."""
    if is_wrapped_list(lines):
        return
    for above, below in product(range(_MOST_TITLES + 1), repeat=2):
        chosen = lines[above : len(lines) - below]
        if ROWS < len(chosen) <= MAX_RANKS + 1 and all(len(each.cards) <= ROWS for each in chosen):
            yield from cut_at_separators(chosen)
            yield [line.row for line in chosen]
            yield from cut_by_alignment(chosen)


def turned_to_rows(grid: Grid) -> Iterator[Grid]:
    """Each four neighbouring columns that hold all the cards, as rows."""
    columns = [list(column) for column in zip(*grid, strict=False)][:MOST_LEADING_COLUMNS]
    cards = _count_cards(grid)
    for start in range(len(columns) - ROWS + 1):
        rows = columns[start : start + ROWS]
        beyond = (word for row in grid for word in row[start + ROWS :][:1])
        if _count_cards(rows) == cards and not any(word and is_gap(word) for word in beyond):
            yield rows


def _count_cards(grid: Grid) -> int:
    return sum(card_named(word) is not None for row in grid for word in row)


def cut_at_separators(lines: Sequence[Line]) -> Iterator[Grid]:
    """Cuts each line at its commas, tabs or bars. An empty field is a blank cell."""
    texts = [line.text for line in lines]
    if all(len(text := each.strip()) > 1 and text[0] == text[-1] in "|│" for each in texts):
        texts = [text.strip()[1:-1] for text in texts]  # These are the borders of a drawn grid.
    fields = [
        [
            [word.text for word in words_of(field)]
            for field in text.split(max(SEPARATORS, key=text.count), MOST_WORDS_IN_A_ROW)
        ]
        for text in texts
    ]
    # A label may share a field with the first cell. Alone there, it stands before a blank.
    firsts = [row[0] for row in fields if len(row) >= MIN_RANKS]
    shared = max((len(words) for words in firsts if any(map(card_named, words[-1:]))), default=0)
    for words in firsts:
        if len(words) == shared - 1:
            words.append("")
    grid = [[word for words in row for word in words or [""]] for row in fields]
    yield grid
    # Editors strip the tabs that end a line.
    if all("\t" in text for text in texts) and not _spells_a_gap(grid):
        width = max(map(len, grid))
        if _shows_no_blank(grid):
            # All four gaps may have been in the last column.
            width += 1
        padded = [row + [""] * (width - len(row)) for row in grid]
        yield padded
        if lines[0].may_be_trimmed and padded[1:-1] == grid[1:-1]:
            yield [[""] * (width - len(grid[0])) + grid[0], *padded[1:]]


def cut_by_alignment(lines: Sequence[Line]) -> Iterator[Grid]:
    """Cuts the lines into the columns that their words stand in.

    A row with no word in a column has a blank there.
    """
    # No editor strips commas, so a row that has fewer of them than the others lacks a cell.
    commas = {count_separators(line.text.replace("\t", "")) for line in lines}
    if len(commas) > 1 and min(commas) >= MIN_RANKS - 1:
        return
    placed = [
        (word, row) for row, line in enumerate(lines) for word in line.words[:MOST_WORDS_IN_A_ROW]
    ]
    columns: list[dict[int, Word]] = []
    for word, row in sorted(placed, key=lambda each: each[0].start):
        if not columns or all(word.start >= other.end for other in columns[-1].values()):
            columns.append({})
        if row in columns[-1] or not all(_are_aligned(word, each) for each in columns[-1].values()):
            return
        columns[-1][row] = word
    rows = range(len(lines))
    grid = [[each[row].text if row in each else "" for each in columns] for row in rows]
    # Where blanks were squeezed out, short rows prove nothing.
    keeps_blanks = any("  " in line.text.strip() for line in lines)
    if _spells_a_gap(grid) or not (keeps_blanks or any("" in unpadded(row, 0) for row in grid)):
        return
    yield grid
    if _shows_no_blank(grid) and _hide_no_column(columns):
        yield [[*row, ""] for row in grid]


def _hide_no_column(columns: list[dict[int, Word]]) -> bool:
    """Whether the columns are spaced so evenly that none can be missing.

    A column of four blanks would show as a long distance, or as a margin.
    """
    starts = [min(word.start for word in column.values()) for column in columns]
    distances = [after - before for before, after in pairwise(starts)]
    if not distances:
        return False
    return starts[0] < min(distances) - 1 and max(distances) < 2 * min(distances) - 1


def _are_aligned(one: Word, other: Word) -> bool:
    """Whether two words share their left edge, their right edge or their middle."""
    left, right = one.start - other.start, one.end - other.end
    return left == 0 or right == 0 or abs(left + right) <= 1


def _spells_a_gap(grid: Grid) -> bool:
    """Whether any gap is written out.

    If so, a short row does not end in blanks: it lacks a gap, at a place unknown.
    """
    return any(is_gap(word) and word not in BULLETS for row in grid for word in row)


def _shows_no_blank(grid: Grid) -> bool:
    """Whether the rows are of one length and every cell has a word."""
    return len(set(map(len, grid))) == 1 and all(map(all, grid))


def lists_with_blanks(lines: list[Line]) -> list[Row]:
    """The text as one list of cells, blank ones too.

    A separator at either end may or may not mean a blank, so there can be several lists.
    """
    cells: Row = []
    for line in lines:
        fields = _SEPARATOR.split(line.text)
        if line is not lines[-1] and not words_of(fields[-1]):
            fields.pop()  # The list runs on in the next line.
        cells += [word for field in fields for word in [w.text for w in words_of(field)] or [""]]
    if all(cells):
        return []
    starts, ends = {0, int(not cells[0])}, {len(cells), len(cells) - (not cells[-1])}
    return [cells[start:end] for start in sorted(starts) for end in sorted(ends, reverse=True)]


def cut_by_guess(words: Row) -> Reading | None:
    """Cuts a list of the wrong length into rows, so that its missing and doubled cards can be
    named.
    """
    cells = known_words(words)
    ranks = max((card.rank for word in cells if (card := card_named(word))), default=0)
    if four_aces(cells) and not all(map(card_named, cells)):
        cells = [word for word in cells if not suit_of_label(word)]
    if ranks < MIN_RANKS or not 0 < abs(len(cells) - ROWS * ranks) <= ROWS:
        return None
    edges = [*range(0, ROWS * ranks, ranks), None]
    rows = tuple(tuple(cells[start:end]) for start, end in pairwise(edges))
    return Reading(rows, ranks, is_cut_by_guess=True)


def cut_in_four(words: Row) -> Iterator[Grid]:
    """Yields the list as four equal rows, if its length allows that."""
    width, left_over = divmod(len(words), ROWS)
    if not left_over and MIN_RANKS <= width <= MAX_RANKS + 1:
        yield [words[start : start + width] for start in range(0, len(words), width)]


def without_unknown_words(grid: Grid) -> Grid:
    """Only the cards, gaps and blanks of each row. Bullets go too, or they would pass for gaps."""
    start = 1 if is_bulleted(grid) else 0
    return [known_words(row[start:]) for row in grid]


def known_words(row: Row) -> Row:
    return [word for word in row if not is_unknown(word)]
