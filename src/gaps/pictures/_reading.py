"""Reads a table from a picture's pixels: finds the cards, their rows, and what each one is."""

from collections.abc import Callable
from operator import and_, or_
from statistics import median
from typing import Final, NamedTuple

from gaps.core import MIN_RANKS, ROWS, Cells, GapsError
from gaps.pictures._design import Box
from gaps.pictures._evidence import Evidence, are_stacked, find_facing, gap_cost, weigh
from gaps.pictures._finding import find_cards
from gaps.pictures._framing import Fit, Known, best_fit
from gaps.pictures._networks import Kernels, Networks, Picture
from gaps.pictures._rows import Row, find_rows

LONGEST_SIDE: Final = 2048
"""A larger picture is scaled down to this before it is read."""

_SHORTEST_SIDE: Final = 100
_LEAST_CARDS: Final = ROWS * (MIN_RANKS - 1) - 2
_MOST_IN_DOUBT: Final = 0.2
"""With a greater share of the cells in doubt, the others cannot be trusted either."""
_JACK: Final = 11
_SEVERAL_COURTS: Final = 3
_CLEAR_LEAD: Final = 6.0
"""How much better one way round must fit than the other, for it to be taken without asking."""


class Reading(NamedTuple):
    rows: tuple[Cells, ...]
    suits: str | None
    """Those of the aces, if aces head the rows."""
    doubts: list[int]
    """The cells that may be wrong, counted row by row. One that stands for an ace counts too."""
    boxes: list[Box]
    """Where each cell lies in the picture."""
    is_turned: bool
    """The cards lie on their side, or upside down."""
    may_be_reversed: bool
    """The rows run downwards, and nothing tells where they start. They were read from the top."""


def read_table(picture: Picture, kernels: Kernels, known: Known | None = None) -> Reading:
    """Raises a `GapsError` that says what to change, if it finds no table."""
    sides = (picture.width, picture.height)
    if max(sides) > LONGEST_SIDE or len(picture.pixels) != 4 * picture.width * picture.height:
        raise GapsError("picture-damaged")
    if min(sides) < _SHORTEST_SIDE:
        raise GapsError("picture-too-small")
    networks = Networks(picture, kernels)
    found = find_cards(networks)
    if len(found) < _LEAST_CARDS:
        raise GapsError("picture-no-cards")
    quarters, is_two_headed = find_facing(networks, found)
    cards = [card.turned(quarters) for card in found]
    is_stacked = not is_two_headed and are_stacked(networks, cards)
    own_shapes = {card.middle: card for card in cards}
    rows, stands_upright = _rows_either_way(cards)

    weighed: dict[tuple[int, int], Evidence] = {}

    def evidence_of(box: Box) -> Evidence:
        pixel = (round(box.middle.real), round(box.middle.imag))
        if pixel not in weighed:
            card = own_shapes.get(box.middle) or (_transposed(box) if stands_upright else box)
            card = card.lengthened() if is_stacked else card
            weighed[pixel] = weigh(networks, card, box.middle in own_shapes, is_two_headed)
        return weighed[pixel]

    def fit_of(some: list[Row]) -> Fit:
        return best_fit(some, lambda row, place: evidence_of(some[row].box_at(place)), known)

    fit = fit_of(rows)
    along = rows[0].box_at(0).across
    is_unsure = False
    runs_down = abs(along.imag) > abs(along.real)
    if is_two_headed and (runs_down or known):
        # Aces, or the cards that are known, may show that the rows start at their other end.
        reversed_rows = [row.reversed() for row in reversed(rows)]
        other = fit_of(reversed_rows)
        is_unsure = runs_down and other.cost < fit.cost + _CLEAR_LEAD
        if other.cost < fit.cost - _CLEAR_LEAD or (other.frame.has_aces > fit.frame.has_aces):
            fit, rows, is_unsure = other, reversed_rows, False
    if known and _lacks_the_runs(fit, known):
        raise GapsError("picture-other-table")
    is_doubtful = sum(fit.doubts) > _MOST_IN_DOUBT * len(fit.doubts)
    if is_doubtful or _has_column_beside(fit, rows, evidence_of):
        raise GapsError("picture-unclear")
    is_turned = not stands_upright and rows[0].box_at(0).across.real < abs(along.imag)
    return _as_reading(
        _with_courts_in_doubt(fit), rows, is_turned, is_unsure and not fit.frame.has_aces
    )


def _lacks_the_runs(fit: Fit, known: Known) -> bool:
    """Whether many of the cards that stay at a redeal are not seen where they lay."""
    width = fit.frame.ranks + fit.frame.has_aces
    doubts = [each for at, each in enumerate(fit.doubts) if at % width >= fit.frame.has_aces]
    return sum(doubts[cell] for cell in known.fixed) > max(1, len(known.fixed) / 2)


def _has_column_beside(fit: Fit, rows: list[Row], evidence_of: Callable[[Box], Evidence]) -> bool:
    """Whether cards lie just before most rows, or just after each. Stray cards seldom do.

    Those before may be aces that cannot be read. Aces that were put aside after them do no harm.
    """
    frame = fit.frame
    before, after = (
        [
            row.cards[at + offset]
            for row, at in zip(rows, frame.starts, strict=True)
            if at + offset in row.cards
        ]
        for offset in (-1, frame.ranks + frame.has_aces)
    )
    are_aces = all(gap_cost(evidence_of(box)) == 0 for box in after)
    return len(before) >= ROWS - 1 or (len(after) == ROWS and not are_aces)


def _with_courts_in_doubt(fit: Fit) -> Fit:
    """Where several court cards are unclear, the deck may name all of them in its own way."""
    are_courts = [bool(card and card.rank >= _JACK) for card in fit.cards]
    if sum(map(and_, are_courts, fit.doubts)) < _SEVERAL_COURTS:
        return fit
    return fit._replace(doubts=list(map(or_, are_courts, fit.doubts)))


def _transposed(box: Box) -> Box:
    return Box(box.middle, box.down, box.across)


def _rows_either_way(cards: list[Box]) -> tuple[list[Row], bool]:
    """The rows, and whether they run down the cards, as on our own table on an upright phone."""
    lying, standing = find_rows(cards), find_rows(list(map(_transposed, cards)))
    lead = sum(len(row.cards) for row in standing) - sum(len(row.cards) for row in lying)
    are_low = median(abs(card.across) / abs(card.down) for card in cards) > 1
    stands_upright = lead > 2 or (lead >= -2 and are_low)
    rows = standing if stands_upright else lying
    if len(rows) < ROWS:
        raise GapsError("picture-no-rows")
    return rows, stands_upright


def _as_reading(fit: Fit, rows: list[Row], is_turned: bool, may_be_reversed: bool) -> Reading:
    frame = fit.frame
    width = frame.ranks + frame.has_aces
    cells = [at for at in range(len(fit.cards)) if at % width >= frame.has_aces]
    doubts = [
        number
        for number, at in enumerate(cells)
        if fit.doubts[at] or (number % frame.ranks == 0 and fit.doubts[at - frame.has_aces])
    ]
    cards = [fit.cards[at] for at in cells]
    boxes = [rows[row].box_at(place) for row, place in frame.places]
    return Reading(
        rows=tuple(tuple(cards[at : at + frame.ranks]) for at in range(0, len(cards), frame.ranks)),
        suits="".join(ace.suit for ace in fit.cards[::width] if ace) if frame.has_aces else None,
        doubts=doubts,
        boxes=[boxes[at] for at in cells],
        is_turned=is_turned,
        may_be_reversed=may_be_reversed,
    )
