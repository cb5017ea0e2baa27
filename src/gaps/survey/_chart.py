"""A survey's chart: how its rate settled, or the rounds that its games took."""

from collections.abc import Iterable
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gaps.core import GapsError
from gaps.i18n import _
from gaps.survey._summary import wilson
from gaps.survey._work import Outcome
from gaps.table import Data

_POINTS = 400
_GREEN = "#17694a"


def check_chart_name(path: Path) -> None:
    if path.suffix.lower()[1:] not in ("png", "svg", "pdf"):
        raise GapsError("plot-format")


def draw_chart(path: Path, summary: Data, outcomes: Iterable[Outcome]) -> None:
    figure = Figure(figsize=(7, 4), dpi=120, layout="constrained")
    axes = figure.subplots()
    axes.set_title(summary["game"])
    axes.spines[["top", "right"]].set_visible(False)
    if "rounds" in summary:
        axes.bar_label(axes.bar(list(summary["rounds"]), summary["rounds"].values(), color=_GREEN))
        axes.set(xlabel=_("Rounds needed"), ylabel=_("Games won"))
    else:
        _draw_rate(axes, summary["deals"], outcomes)
    figure.savefig(path)


def _draw_rate(axes: Axes, deals: int, outcomes: Iterable[Outcome]) -> None:
    points = []
    won = unknown = 0
    for count, each in enumerate(outcomes, 1):
        won += each.verdict == "won"
        unknown += each.verdict == "unknown"
        if count % max(1, deals // _POINTS) == 0 or count == deals:
            low, high = wilson(won, count)[0], wilson(won + unknown, count)[1]
            points.append((count, 100 * low, 100 * won / count, 100 * high))
    counts, lows, rates, highs = zip(*points, strict=True)
    axes.fill_between(counts, lows, highs, color=_GREEN, alpha=0.2, label=_("95% interval"))
    axes.plot(counts, rates, color=_GREEN, label=_("Proven winnable"))
    axes.set(xlabel=_("Deals"), ylabel="%")
    axes.legend()
