"""Finds a layout in free text, or everything that is wrong with it.

A whole layout is its own checksum: four rows of one width that hold each card once. So no rule
says which lines are titles, or what a label, a remark or a gap looks like. Each plausible way to
choose the lines, cut them into cells and trim their margins is a reading. A text is accepted if
its whole readings agree, and otherwise the reading with the fewest faults is reported.

Aces weaken that checksum, since they may be the gaps, or stand before the rows, or be cards. So a
reading must also account for the aces and blank cells that the text has.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import combinations, islice, pairwise, product, zip_longest
from typing import NamedTuple

from gaps.core import (
    ACE,
    MAX_RANKS,
    MIN_RANKS,
    ROWS,
    Card,
    Cell,
    GapsError,
    LayoutError,
    NotationError,
    Position,
    Rules,
    deck,
    layout_faults,
)
from gaps.formats._spelling import (
    SEPARATORS,
    Word,
    card_named,
    greek,
    has_greek_suit,
    is_gap,
    is_unknown,
    nearest_card,
    suit_of_label,
    without_shared_affixes,
    words_of,
)

Row = list[str]
"""A row's words. An empty string is a blank cell, which may be a gap or a margin."""
Grid = list[Row]
Words = tuple[tuple[str, ...], ...]

_COMMENT = re.compile(r"#|//")
# The comma after a list, or the stop after a sentence.
_LAST_MARK = re.compile(rf"(?:(?<=[\])}}])[,;]|(?<=[^\s.{SEPARATORS}])\.)\s*+$")
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_BLANKS = ("", '""', "''")
_BULLETS = ("-", "–", "—", "·")
# These bound the number of readings, so that time stays linear in the text.
_LONGEST_LINE = 4000
_MOST_LINES_WITH_CELLS = 10_000
_MOST_LEADING_COLUMNS = 8
_MOST_TITLES = 2
_MOST_WORDS_IN_A_ROW = 100
_MOST_LINES_TO_CHOOSE_FROM = 2 * ROWS - 1


@dataclass(frozen=True)
class Reading:
    """One way to take the words: rows of `ranks` cells, and the suits that aces gave them."""

    words: Words
    ranks: int
    suits: str | None = None
    is_cut_by_guess: bool = False
    """One list had too few or too many cells, so nothing shows where its rows end."""

    @property
    def cards(self) -> list[list[Card | None]]:
        return [[card_named(word) for word in row] for row in self.words]

    @property
    def unknown_words(self) -> list[tuple[str, Cell]]:
        """The words that are neither a card nor a gap, each with its cell."""
        return [
            (word, Cell(row, column))
            for row, words in enumerate(self.words, 1)
            for column, word in enumerate(words, 1)
            if is_unknown(word)
        ]

    @property
    def cells(self) -> tuple[Card | None, ...]:
        return tuple(c if c and c.rank != ACE else None for row in self.cards for c in row)

    @property
    def suits_of_aces(self) -> str | None:
        """The rows' suits, from the aces before the rows or else from the aces that stand for gaps."""
        return self.suits or _four_aces([word for row in self.words for word in row])

    @property
    def has_aces_for_gaps(self) -> bool:
        return not self.suits and self.suits_of_aces is not None

    def count_faults(self) -> int:
        """How wrong the reading is; 0 if it is whole.

        Faults are counted in cells, so that a reading gains nothing by dropping the words that it
        cannot read.
        """
        faults = layout_faults(self.cards, self.ranks)
        others = (each for each in faults if each.code != "row-length")
        odd_cells = sum(abs(len(row) - self.ranks) for row in self.words) + len(self.unknown_words)
        # One that is too high also speaks against the width.
        too_high = sum(each.code == "card-too-high" for each in faults)
        return odd_cells + too_high + sum(len(each.data.get("cards", [each])) for each in others)

    def faults(self) -> list[GapsError]:
        """Everything that is wrong with the reading, with cards spelled as the user spells them."""
        faults = layout_faults(self.cards, self.ranks)
        if self.is_cut_by_guess:
            count = sum(map(len, self.words))
            faults = [
                GapsError("cell-count", count=count, expected=ROWS * self.ranks),
                *(fault for fault in faults if fault.code != "row-length"),
            ]
        missing = [card for fault in faults for card in fault.data.get("cards", ())]
        unknown = []
        for word, cell in self.unknown_words:
            nearest = nearest_card(word, missing)
            unknown.append(
                GapsError("unknown-word-near", word=word, cell=cell, card=nearest)
                if nearest
                else GapsError("unknown-word", word=word, cell=cell)
            )
        for fault in unknown + faults:
            cards = fault.data.get("cards") or [fault.data.get("card")]
            if names := ", ".join(map(self._spelled_as_typed, filter(None, cards))):
                fault.data["name"] = names
        return unknown + faults

    def _spelled_as_typed(self, card: Card) -> str:
        in_greek = sum(has_greek_suit(word) for row in self.words for word in row)
        return greek(card) if in_greek > self.ranks else str(card)

    def position(self, rules: Rules, suits: str | None) -> Position:
        """The position under `rules`, with the reading's own width. Raises if it is not whole."""
        if faults := self.faults():
            raise LayoutError(faults=faults)
        rules = replace(rules, ranks=self.ranks)
        if self.suits:
            rules = with_suits(rules, suits or self.suits)
        elif rules.first_deal != "column-one" and _four_aces([row[0] for row in self.words]):
            # More likely than four gaps in column 1 is that the real gaps were left out.
            raise NotationError("aces-or-gaps")
        return Position.from_rows(self.cards, rules, suits or self.suits)


def with_suits(rules: Rules, suits: str) -> Rules:
    """The least change to `rules` that lets the rows have these suits."""
    return replace(rules, suits=suits) if rules.suits else replace(rules, aces=True)


class _Line(NamedTuple):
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


def read_text(text: str) -> Reading:
    """The only whole reading or, if there is none, the one with the fewest faults."""
    lines = list(
        islice(_lines_with_cells(without_shared_affixes(text)), _MOST_LINES_WITH_CELLS + 1)
    )
    if len(lines) > _MOST_LINES_WITH_CELLS:
        raise NotationError("too-many-lines", most=_MOST_LINES_WITH_CELLS)
    rows = _likely_rows(lines)
    choices = _choices_of_four(rows)
    grids = [[line.row for line in choice] for choice in choices]
    in_one_list = len(rows) != ROWS and not _looks_upright(lines)
    stream = [word for line in lines for word in line.row] if in_one_list else []
    with_blanks = _lists_with_blanks(lines) if in_one_list else []
    # From the most literal: a later method overlooks something that an earlier one heeds.
    methods: list[Iterable[Grid]] = [
        (turned for grid in _upright_grids(lines) for turned in _turned(grid)),
        (grid for choice in choices for grid in _cut_at_separators(choice)),
        grids,
        (grid for choice in choices for grid in _cut_by_alignment(choice)),
        (grid for cells in with_blanks for grid in _cut_in_four(cells)),
        _cut_in_four(stream),
        (_without_unknown_words(grid) for grid in grids),
        (grid for cells in with_blanks for grid in _cut_in_four(_known_words(cells))),
        _cut_in_four(_known_words(stream)),
    ]
    best = _best_reading(methods)
    if best and not best.count_faults():
        _check_aces(best, lines)
        return best
    _check_for_lost_ace(lines)
    candidates = [best, *map(_cut_by_guess, [*with_blanks, stream])]
    best = min(filter(None, candidates), key=Reading.count_faults, default=None)
    if best and (len(rows) in (1, ROWS) or best.count_faults() <= ROWS):
        return best
    if not rows:
        raise NotationError("no-layout")
    raise LayoutError(faults=[GapsError("row-count", count=len(rows))])


def read_grid(grid: Grid) -> Reading:
    """`read_text` for rows that are already cut into cells."""
    if best := _best_reading([[grid] if len(grid) == ROWS else _turned(grid)]):
        return best
    raise LayoutError(faults=[GapsError("row-count", count=len(grid))])


def _best_reading(methods: Iterable[Iterable[Grid]]) -> Reading | None:
    """The first whole reading that a method gives, or else the one with the fewest faults.

    Each method is a series of grids. Whole readings of one method must agree.
    """
    faulty: dict[Reading, int] = {}
    # It stands only if no later method finds four gaps besides the aces.
    aces_for_gaps: Reading | None = None
    for grids in map(list, methods):
        readings = dict.fromkeys(each for grid in grids for each in _readings(grid))
        counts = {each: each.count_faults() for each in readings if each not in faulty}
        faulty |= {reading: count for reading, count in counts.items() if count}
        whole = [reading for reading, count in counts.items() if count == 0]
        if aces_for_gaps:
            whole = [reading for reading in whole if reading.suits]
        if len({reading.cells for reading in whole}) > 1:
            raise NotationError("two-readings")
        found = max(whole, key=lambda reading: reading.suits is not None, default=None)
        if found and aces_for_gaps and not any(row[-1] for row in found.cards):
            # Blanks at the ends of the rows show nothing either way.
            raise NotationError("aces-or-gaps")
        if found and not found.has_aces_for_gaps:
            return found
        if any(map(_has_aces_that_move, grids)):
            raise NotationError("aces-move")
        aces_for_gaps = aces_for_gaps or found
    return aces_for_gaps or min(faulty, key=faulty.__getitem__, default=None)


# Accounting for the aces


def _has_aces_that_move(grid: Grid) -> bool:
    """Whether it is a whole table of a game that has every card, aces too, and four gaps."""
    cards = [card for row in grid for word in row if (card := card_named(word))]
    ranks = max((card.rank for card in cards), default=0)
    if len(set(map(len, grid))) > 1 or not len(cards) == len(set(cards)) == ROWS * ranks:
        return False
    # Labels and margins are the columns at either side that hold no card.
    columns = list(zip(*grid, strict=True))
    filled = [at for at, column in enumerate(columns) if any(map(card_named, column))]
    if len(filled) != ranks + 1 or any(map(_four_aces, columns)):
        return False
    # Words before or after all the cards of one list are a title or a remark.
    cells = [card_named(row[at]) for row in grid for at in filled]
    places = [at for at, card in enumerate(cells) if card]
    return places[-1] - places[0] >= len(places)


def _check_aces(whole: Reading, lines: list[_Line]) -> None:
    """Refuses a whole reading that passes over the text's aces, or over its real gaps."""
    if whole.suits:
        return
    if whole.has_aces_for_gaps and _shows_further_gaps(lines, whole.ranks):
        raise NotationError("aces-or-gaps")
    heads = {row[0] for row in whole.cards if row[0] and row[0].rank == ACE}
    if len(heads) == ROWS - 1 and not whole.has_aces_for_gaps:
        # The fourth row may have lost its ace.
        raise NotationError("aces-or-gaps")
    named = (card_named(word.removesuffix(":")) for line in lines for word in line.row)
    left_out = {card for card in named if card and card.rank == ACE}.difference(*whole.cards)
    # A title or a remark may name an ace or two.
    if len(left_out) >= ROWS - 1:
        raise NotationError("aces-astray")


def _check_for_lost_ace(lines: list[_Line]) -> None:
    """Reports an ace that is the only card missing.

    One mistyped ace hides the aces' column, so every reading's faults would mislead.
    """
    cards = [card for line in lines for card in line.cards]
    ranks = max((card.rank for card in cards), default=0)
    missing = list(set(deck(max(ranks, MIN_RANKS))).difference(cards))
    if len(missing) == 1 and missing[0].rank == cards[0].rank == ACE:
        raise LayoutError(faults=[GapsError("missing", cards=missing, name=str(missing[0]))])


def _shows_further_gaps(lines: list[_Line], ranks: int) -> bool:
    """Whether the text seems to have gaps besides its aces.

    It does if, at a few places, more lies between two cards than does elsewhere.
    """
    *between, after_last = _text_after_each_card(lines)
    in_rows = [text for number, text in enumerate(between, 1) if number % ranks]
    opens_with_ace = next(card for line in lines for card in line.cards).rank == ACE
    if opens_with_ace:
        # Labels and remarks are alike in every row, and gaps at the rows' ends are not.
        row_ends = {_count_marks(text) for text in between[ranks - 1 :: ranks]}
        if len(row_ends) > 1 or _count_marks(after_last) > max(1, *row_ends):
            return True
    # People type stray spaces, so those count only where an ace could head a row.
    widths = Counter(map(len if opens_with_ace else _count_marks, in_rows))
    ((usual, _),) = widths.most_common(1)
    return 0 < sum(count for width, count in widths.items() if width > usual) <= ROWS + 1


def _text_after_each_card(lines: list[_Line]) -> list[str]:
    """For each card, the text between it and the next card, or the end."""
    pieces = [""]
    for line in lines:
        end = 0
        for word in line.words:
            if card_named(word.text):
                pieces[-1] += line.text[end : word.start]
                pieces.append("")
                end = word.end
        pieces[-1] += line.text[end:]
    return pieces[1:]


def _count_marks(text: str) -> int:
    """How many characters are not spaces."""
    return len(text) - text.count(" ")


# Choosing the lines


def _lines_with_cells(text: str) -> Iterator[_Line]:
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
        if cards or only_gaps or (not words and _count_separators(line) == MIN_RANKS - 1):
            yield _Line(line, words, cards, is_trimmed and number == 0)


def _count_separators(line: str) -> int:
    """How often the line's commonest separator occurs."""
    return max(map(line.count, SEPARATORS))


def _likely_rows(lines: list[_Line]) -> list[_Line]:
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


def _is_mostly_cards(line: _Line) -> bool:
    known = len(line.cards) + sum(is_gap(word.text) for word in line.words)
    cells = max(len(line.words), _count_separators(line.text) + 1)
    return len(line.cards) >= MIN_RANKS or (
        bool(line.cards) and cells >= MIN_RANKS - 1 and 2 * known > len(line.words)
    )


def _choices_of_four(lines: list[_Line]) -> list[tuple[_Line, ...]]:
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


def _is_wrapped_list(lines: list[_Line]) -> bool:
    """Whether the lines are one list, in which each but the last ends with a comma."""
    runs_on = [line.text.rstrip().endswith(",") for line in lines]
    return all(runs_on[:-1]) and not any(runs_on[-1:])


def _looks_upright(lines: list[_Line]) -> bool:
    """Whether most lines have four cells, as when the rows run down the page.

    A flaw must not make such a layout pass for one long list.
    """
    fours = sum(len(_known_words(line.row)) == ROWS for line in lines)
    return 2 * fours > len(lines) and not _is_wrapped_list(lines)


def _upright_grids(lines: list[_Line]) -> Iterator[Grid]:
    """The ways to cut the lines into cells, if the layout has a row in each of its columns."""
    if _is_wrapped_list(lines):
        return
    for above, below in product(range(_MOST_TITLES + 1), repeat=2):
        chosen = lines[above : len(lines) - below]
        if ROWS < len(chosen) <= MAX_RANKS + 1 and all(len(each.cards) <= ROWS for each in chosen):
            yield from _cut_at_separators(chosen)
            yield [line.row for line in chosen]
            yield from _cut_by_alignment(chosen)


def _turned(grid: Grid) -> Iterator[Grid]:
    """Each four neighbouring columns that hold all the cards, as rows."""
    columns = [list(column) for column in zip(*grid, strict=False)][:_MOST_LEADING_COLUMNS]
    cards = _count_cards(grid)
    for start in range(len(columns) - ROWS + 1):
        rows = columns[start : start + ROWS]
        beyond = (word for row in grid for word in row[start + ROWS :][:1])
        if _count_cards(rows) == cards and not any(word and is_gap(word) for word in beyond):
            yield rows


def _count_cards(grid: Grid) -> int:
    return sum(card_named(word) is not None for row in grid for word in row)


# Cutting them into cells


def _cut_at_separators(lines: Sequence[_Line]) -> Iterator[Grid]:
    """Cuts each line at its commas, tabs or bars. An empty field is a blank cell."""
    texts = [line.text for line in lines]
    if all(len(text := each.strip()) > 1 and text[0] == text[-1] in "|│" for each in texts):
        texts = [text.strip()[1:-1] for text in texts]  # These are the borders of a drawn grid.
    fields = [
        [
            [word.text for word in words_of(field)]
            for field in text.split(max(SEPARATORS, key=text.count), _MOST_WORDS_IN_A_ROW)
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


def _cut_by_alignment(lines: Sequence[_Line]) -> Iterator[Grid]:
    """Cuts the lines into the columns that their words stand in.

    A row with no word in a column has a blank there.
    """
    # No editor strips commas, so a row that has fewer of them than the others lacks a cell.
    commas = {_count_separators(line.text.replace("\t", "")) for line in lines}
    if len(commas) > 1 and min(commas) >= MIN_RANKS - 1:
        return
    placed = [
        (word, row) for row, line in enumerate(lines) for word in line.words[:_MOST_WORDS_IN_A_ROW]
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
    if _spells_a_gap(grid) or not (keeps_blanks or any("" in _unpadded(row, 0) for row in grid)):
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
    return any(is_gap(word) and word not in _BULLETS for row in grid for word in row)


def _shows_no_blank(grid: Grid) -> bool:
    """Whether the rows are of one length and every cell has a word."""
    return len(set(map(len, grid))) == 1 and all(map(all, grid))


def _lists_with_blanks(lines: list[_Line]) -> list[Row]:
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


def _cut_by_guess(words: Row) -> Reading | None:
    """Cuts a list of the wrong length into rows, so that its missing and doubled cards can be
    named.
    """
    cells = _known_words(words)
    ranks = max((card.rank for word in cells if (card := card_named(word))), default=0)
    if _four_aces(cells) and not all(map(card_named, cells)):
        cells = [word for word in cells if not suit_of_label(word)]
    if ranks < MIN_RANKS or not 0 < abs(len(cells) - ROWS * ranks) <= ROWS:
        return None
    edges = [*range(0, ROWS * ranks, ranks), None]
    rows = tuple(tuple(cells[start:end]) for start, end in pairwise(edges))
    return Reading(rows, ranks, is_cut_by_guess=True)


def _cut_in_four(words: Row) -> Iterator[Grid]:
    """Yields the list as four equal rows, if its length allows that."""
    width, left_over = divmod(len(words), ROWS)
    if not left_over and MIN_RANKS <= width <= MAX_RANKS + 1:
        yield [words[start : start + width] for start in range(0, len(words), width)]


def _without_unknown_words(grid: Grid) -> Grid:
    """Only the cards, gaps and blanks of each row. Bullets go too, or they would pass for gaps."""
    start = 1 if _is_bulleted(grid) else 0
    return [_known_words(row[start:]) for row in grid]


def _known_words(row: Row) -> Row:
    return [word for word in row if not is_unknown(word)]


# Trimming the margins


def _readings(grid: Grid) -> Iterator[Reading]:
    """Yields a reading for each plausible left margin and width of the grid."""
    grid = [row[:_MOST_WORDS_IN_A_ROW] for row in grid]
    for start in range(min(_MOST_LEADING_COLUMNS, *map(len, grid)) + 1):
        columns = list(zip(*(row[:start] for row in grid), strict=True))
        if not _is_left_margin(columns):
            continue
        suits = next(filter(None, map(_four_suits, reversed(columns))), None)
        rows = [row[start:] for row in grid]
        # Dashes down column 1 may be bullets, and then what looks like remarks may be the gaps.
        trim = _unpadded if _is_bulleted(rows) else _without_right_margin
        for ranks in _likely_ranks(rows):
            words = tuple(trim(row, ranks) for row in rows)
            yield Reading(_with_own_marks_for_gaps(words, ranks), ranks, suits)


def _is_left_margin(columns: Sequence[Sequence[str]]) -> bool:
    """Whether these columns may be a margin.

    That is blanks, bullets and aces, as far out as a label. What precedes a label is part of it.
    """
    for column in reversed(columns):
        if _four_aces(column) or set(column) <= set(_BLANKS) or _is_bullets(column):
            continue
        return any(map(is_unknown, column)) and not any(map(card_named, column))
    return True


def _is_bullets(column: Sequence[str]) -> bool:
    return len(set(column)) == 1 and column[0] in _BULLETS


def _is_bulleted(grid: Grid) -> bool:
    return all(grid) and _is_bullets([row[0] for row in grid])


def _without_right_margin(row: Row, width: int) -> tuple[str, ...]:
    """The row without the blanks or the remark at its end.

    A further card or gap stays, and makes the row too long.
    """
    first = next((word for word in row[width:] if word and not is_gap(word)), "")
    return tuple(row[:width]) if is_unknown(first) else _unpadded(row, width)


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


def _four_aces(words: Sequence[str]) -> str | None:
    """The suits of the aces in order, if the words hold each ace just once."""
    suits = "".join(c.suit for word in words if (c := card_named(word)) and c.rank == ACE)
    return suits if len(set(suits)) == len(suits) == ROWS else None


def _four_suits(column: Sequence[str]) -> str | None:
    """The suits that a column of labels gives the rows, if it names all four."""
    suits = "".join(filter(None, map(suit_of_label, column)))
    return suits if len(set(suits)) == ROWS else None


def _unpadded(row: Row, width: int) -> tuple[str, ...]:
    """The row without the blanks at its end, but no shorter than `width`."""
    end = len(row)
    while end > width and row[end - 1] in _BLANKS:
        end -= 1
    return tuple(row[:end])
