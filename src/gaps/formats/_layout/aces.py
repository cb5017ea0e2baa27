"""Checks that a reading accounts for the text's aces, which may be gaps, labels or cards."""

from collections import Counter

from gaps.core import (
    ACE,
    MIN_RANKS,
    ROWS,
    GapsError,
    LayoutError,
    NotationError,
    deck,
)
from gaps.formats._layout.lines import Line
from gaps.formats._layout.reading import Grid, Reading, four_aces
from gaps.formats._spelling import (
    card_named,
)


def has_aces_that_move(grid: Grid) -> bool:
    """Whether it is a whole table of a game that has every card, aces too, and four gaps."""
    cards = [card for row in grid for word in row if (card := card_named(word))]
    ranks = max((card.rank for card in cards), default=0)
    if len(set(map(len, grid))) > 1 or not len(cards) == len(set(cards)) == ROWS * ranks:
        return False
    # Labels and margins are the columns at either side that hold no card.
    columns = list(zip(*grid, strict=True))
    filled = [at for at, column in enumerate(columns) if any(map(card_named, column))]
    if len(filled) != ranks + 1 or any(map(four_aces, columns)):
        return False
    # Words before or after all the cards of one list are a title or a remark.
    cells = [card_named(row[at]) for row in grid for at in filled]
    places = [at for at, card in enumerate(cells) if card]
    return places[-1] - places[0] >= len(places)


def check_aces(whole: Reading, lines: list[Line]) -> None:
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


def check_for_lost_ace(lines: list[Line]) -> None:
    """Reports an ace that is the only card missing.

    One mistyped ace hides the aces' column, so every reading's faults would mislead.
    """
    cards = [card for line in lines for card in line.cards]
    ranks = max((card.rank for card in cards), default=0)
    missing = list(set(deck(max(ranks, MIN_RANKS))).difference(cards))
    if len(missing) == 1 and missing[0].rank == cards[0].rank == ACE:
        raise LayoutError(faults=[GapsError("missing", cards=missing, name=str(missing[0]))])


def _shows_further_gaps(lines: list[Line], ranks: int) -> bool:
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


def _text_after_each_card(lines: list[Line]) -> list[str]:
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
