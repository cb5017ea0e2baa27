"""What a survey found: rates with their intervals, as text, as CSV and as a chart."""

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import TYPE_CHECKING, Any, TextIO, TypeAlias

from gaps.core import Rules
from gaps.i18n import _, printable
from gaps.survey._work import SOLVER, DealResult

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Summary: TypeAlias = dict[str, Any]

_POINTS = 400
GREEN = "#17694a"
Z = 1.959963984540054  # Two-sided 95%.


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    centre = successes + Z**2 / 2
    spread = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    scale = trials + Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def summarise(rules: Rules, player: str, outcomes: Iterable[DealResult]) -> Summary:
    """The figures of one study, with the keys of `gaps survey --json`."""
    verdicts: Counter[str] = Counter()
    rounds: Counter[int] = Counter()
    seconds = 0.0
    for each in outcomes:
        verdicts[each.verdict] += 1
        seconds += each.seconds
        if each.rounds and each.verdict == "won":
            rounds[each.rounds] += 1
    deals, played = verdicts.total(), player != SOLVER
    summary = {
        "game": str(rules),
        "scope": "game" if played else "first-round",
        "player": player,
        "deals": deals,
        **{verdict: verdicts[verdict] for verdict in ("won", "lost", "unknown")},
        # The unknown deals count as lost for the low end and as won for the high.
        "low": wilson(verdicts["won"], deals)[0],
        "high": wilson(verdicts["won"] + verdicts["unknown"], deals)[1],
        "seconds": round(seconds, 3),
    }
    return summary | _rounds_summary(rounds) if played else summary


def _rounds_summary(rounds: Counter[int]) -> Summary:
    """The rounds that the won games needed. The interval is the normal one, and needs two games."""
    games = rounds.total()
    mean = low = high = None
    if games:
        mean = sum(number * count for number, count in rounds.items()) / games
    if mean and games > 1:
        variance = sum((n - mean) ** 2 * count for n, count in rounds.items()) / (games - 1)
        margin = Z * sqrt(variance / games)
        low, high = max(1.0, mean - margin), mean + margin
    return {
        "rounds": {str(number): rounds[number] for number in sorted(rounds)},
        "mean_rounds": mean,
        "mean_rounds_low": low,
        "mean_rounds_high": high,
    }


def _scope_of(summary: Summary) -> str:
    if summary["scope"] == "game":
        return _("Whole games, played by: {player}.", player=printable(summary["player"]))
    return _("The first round alone, searched by the solver. No redeal is counted.")


def summary_lines(summary: Summary) -> list[str]:
    """A study's figures as sentences."""
    ends = {end: f"{summary[end]:.2%}" for end in ("low", "high")}
    rate = f"{summary['won'] / summary['deals']:.2%}"
    lines = [
        _scope_of(summary),
        _("Deals: {deals}. Won: {won}. Lost: {lost}. Unknown: {unknown}.", **summary),
        _(
            "Share won: {rate} ({low} to {high}, 95% interval, unknown deals counted both ways).",
            rate=rate,
            **ends,
        ),
    ]
    for number, games in summary.get("rounds", {}).items():
        lines.append("  " + _("Won in round {round}: {games}", round=number, games=games))
    if summary.get("mean_rounds_low"):
        mean, low, high = (f"{summary[f'mean_rounds{end}']:.3f}" for end in ("", "_low", "_high"))
        lines.append(
            _("Mean rounds: {mean} ({low} to {high}, 95% interval).", mean=mean, low=low, high=high)
        )
    return lines


def table_columns(studies: int) -> list[str]:
    """The header of the CSV file.

    With several studies, each row also names its game and its player.
    """
    return [*DealResult._fields, "game", "player"] if studies > 1 else [*DealResult._fields]


def write_table(file: TextIO, studies: Sequence[tuple[Summary, Iterable[DealResult]]]) -> None:
    """Writes a CSV file with a row for each deal of each study."""
    writer, columns = csv.writer(file), table_columns(len(studies))
    keys = columns[len(DealResult._fields) :]
    writer.writerow(columns)
    for summary, outcomes in studies:
        # A spreadsheet would take a name such as `-x:f` for a formula.
        names = [
            name if name[0].isalnum() else f"'{name}" for name in map(summary.__getitem__, keys)
        ]
        writer.writerows([*each, *names] for each in outcomes)


def new_axes(title: str) -> tuple["Figure", "Axes"]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), dpi=120, layout="constrained")
    axes = figure.subplots()
    axes.set_title(title, fontsize="medium", parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def single_chart(summary: Summary, outcomes: Iterable[DealResult]) -> "Figure":
    """The chart of one study: the rounds needed, or else the share won as the deals add up."""
    figure, axes = new_axes(f"{summary['game']}\n{_scope_of(summary)}")
    if "rounds" in summary:
        axes.bar_label(axes.bar(list(summary["rounds"]), summary["rounds"].values(), color=GREEN))
        axes.set(xlabel=_("Rounds needed"), ylabel=_("Games won"))
    else:
        _draw_rate(axes, summary["deals"], outcomes)
    return figure


def _draw_rate(axes: "Axes", deals: int, outcomes: Iterable[DealResult]) -> None:
    points = []
    won = unknown = 0
    for count, each in enumerate(outcomes, 1):
        won += each.verdict == "won"
        unknown += each.verdict == "unknown"
        if count % max(1, deals // _POINTS) == 0 or count == deals:
            low, high = wilson(won, count)[0], wilson(won + unknown, count)[1]
            points.append((count, 100 * low, 100 * won / count, 100 * high))
    counts, lows, rates, highs = zip(*points, strict=True)
    axes.fill_between(counts, lows, highs, color=GREEN, alpha=0.2, label=_("95% interval"))
    axes.plot(counts, rates, color=GREEN, label=_("Proven winnable"))
    axes.set(xlabel=_("Deals"), ylabel="%")
    axes.legend()
