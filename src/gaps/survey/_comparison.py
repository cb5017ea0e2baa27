"""Several studies of the same deals, each beside the first."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from importlib.util import find_spec
from math import sqrt
from typing import TYPE_CHECKING

from gaps.core import Rules
from gaps.i18n import _, printable
from gaps.survey._report import GREEN, Summary, Z, new_axes, summarise
from gaps.survey._results import Results
from gaps.survey._work import DealResult

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Interval = tuple[float | None, float | None, float | None]
"""A difference, and the low and high ends of its 95% interval."""


def share_difference(pairs: Counter[tuple[str, str]]) -> Interval:
    """How much more often a study wins than the first. `pairs` counts the pairs of verdicts, with
    the first study's first. An unknown verdict counts both ways.

    This is Bonett and Price's interval, which adds one pair of each discordant kind.
    """
    deals = pairs.total()

    def end(gained: int, dropped: int, side: int) -> float:
        up, down = (gained + 1) / (deals + 2), (dropped + 1) / (deals + 2)
        margin = Z * sqrt((up + down - (up - down) ** 2) / (deals + 2))
        return max(-1.0, min(1.0, up - down + side * margin))

    def discordant(first_wins: Sequence[str], other_wins: Sequence[str]) -> tuple[int, int]:
        kinds = Counter[tuple[bool, bool]]()
        for (first, other), count in pairs.items():
            kinds[first in first_wins, other in other_wins] += count
        return kinds[False, True], kinds[True, False]

    surely, maybe = ["won"], ["won", "unknown"]
    gained, dropped = discordant(surely, surely)
    low, high = end(*discordant(maybe, surely), -1), end(*discordant(surely, maybe), 1)
    return (gained - dropped) / deals, low, high


def mean_difference(differences: Counter[int]) -> Interval:
    """The mean of the counted differences, with Student's paired interval.

    The interval needs three pairs.
    """
    pairs = differences.total()
    if not pairs:
        return None, None, None
    mean = sum(value * count for value, count in differences.items()) / pairs
    if pairs < 3:
        return mean, None, None
    freedom = pairs - 1
    variance = sum((value - mean) ** 2 * count for value, count in differences.items()) / freedom
    # Fisher's expansion of Student's quantile.
    quantile = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    margin = quantile * sqrt(variance / pairs)
    return mean, mean - margin, mean + margin


def _is_in_rounds(row: Summary) -> bool:
    """Whether the row is compared by rounds needed.

    With no limit on rounds, every game is won in the end, so the share won would tell nothing.
    """
    return row["scope"] == "game" and Rules.parse(row["game"]).rounds is None


def _difference(pairs: Iterable[tuple[DealResult, DealResult]], in_rounds: bool) -> Interval:
    if not in_rounds:
        return share_difference(Counter((first.verdict, other.verdict) for first, other in pairs))
    won = (pair for pair in pairs if pair[0].verdict == pair[1].verdict == "won")
    return mean_difference(
        Counter((other.rounds or 0) - (first.rounds or 0) for first, other in won)
    )


@dataclass(frozen=True, repr=False)
class Survey:
    """What a survey found. It prints as a table, and in a notebook it draws its chart too."""

    rows: list[Summary]
    """One for each game and player, with the keys of `gaps survey --json`."""

    @staticmethod
    def of(studies: Sequence[Results], deals: range) -> "Survey":
        """Summarises each study, and compares each later one with the first."""
        rows = [summarise(each.study()[0], each.player(), each.outcomes(deals)) for each in studies]
        for row, results in zip(rows[1:], studies[1:], strict=True):
            in_rounds = _is_in_rounds(rows[0]) and _is_in_rounds(row)
            found = _difference(results.paired_with(studies[0], deals), in_rounds)
            row |= dict(
                zip(("difference", "difference_low", "difference_high"), found, strict=True)
            )
        return Survey(rows)

    def _cells(self) -> list[list[str]]:
        """The text of the printed report, row by row, without the columns that are empty."""
        lines = [[_("Game"), _("Player"), _("Won"), _("Mean rounds"), _("Less the first row")]]
        for row in self.rows:
            won = _with_ends([row["won"] / row["deals"], row["low"], row["high"]], ".1%")
            rounds = _with_ends([row.get(f"mean_rounds{end}") for end in _ENDS], ".2f")
            ends = [row.get(f"difference{end}") for end in _ENDS]
            difference = _with_ends(ends, "+.1%")
            if difference and _is_in_rounds(self.rows[0]) and _is_in_rounds(row):
                difference = _("{difference} rounds", difference=_with_ends(ends, "+.2f"))
            lines.append([row["game"], printable(row["player"]), won, rounds, difference])
        columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
        return [list(row) for row in zip(*columns, strict=True)]

    def _caption(self) -> str:
        scope = _("Whole games.") if self.rows[0]["scope"] == "game" else _("First rounds alone.")
        deals = _("The same {deals} deals in each row, with 95% intervals.", **self.rows[0])
        return f"{scope} {deals}"

    def __repr__(self) -> str:
        cells = self._cells()
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
        return "\n".join([*lines, self._caption()])

    def _repr_html_(self) -> str:
        rows = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in self._cells())
        html = f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table><p>{self._caption()}</p>"
        if find_spec("matplotlib"):
            drawing = io.StringIO()
            self.chart().savefig(drawing, format="svg")
            svg = drawing.getvalue()
            html += svg[svg.index("<svg") :]
        return html

    def chart(self) -> "Figure":
        """A Matplotlib figure: each row's mean rounds or share won, with its interval."""
        figure, axes = new_axes(self._caption())
        in_rounds = all(_is_in_rounds(row) and row["mean_rounds_low"] for row in self.rows)
        for place, row in enumerate(self.rows):
            shares = [100 * each for each in (row["won"] / row["deals"], row["low"], row["high"])]
            value, *ends = [row[f"mean_rounds{end}"] for end in _ENDS] if in_rounds else shares
            axes.plot(ends, [place, place], color=GREEN)
            axes.plot(value, place, "o", color=GREEN)
        names = [f"{row['game']}, {printable(row['player'])}" for row in self.rows]
        axes.set_yticks(range(len(names)), names, parse_math=False)
        axes.set(
            ylim=(len(names) - 0.5, -0.5),
            xlabel=_("Mean rounds") if in_rounds else _("Won") + ", %",
        )
        return figure


_ENDS = ("", "_low", "_high")


def _with_ends(figures: Sequence[float | None], style: str) -> str:
    """A figure with its interval, as far as they are known."""
    value, low, high = figures
    if value is None or low is None or high is None:
        return "" if value is None else format(value, style)
    return _(
        "{value} ({low} to {high})",
        value=format(value, style),
        low=format(low, style),
        high=format(high, style),
    )
