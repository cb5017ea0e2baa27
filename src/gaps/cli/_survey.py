from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from gaps.cli._command import Command
from gaps.cli._files import check_output, output_file
from gaps.cli._options import (
    all_cores,
    chosen_rules,
    force_option,
    json_option,
    memory_option,
    nodes_option,
    rule_options,
    seconds_option,
    start_solver,
)
from gaps.cli._output import json_result, note, result
from gaps.cli._sources import number_range
from gaps.core import GapsError
from gaps.i18n import N_, _, clock_text, ngettext, say_title

if TYPE_CHECKING:
    from gaps.survey import Progress, Results, Study

_LOG_SECONDS = 10.0
_FOR_READING = ("out", "verify", "csv", "plot", "as_json", "force")


@click.command(
    "survey",
    cls=Command,
    help=N_("Solve or play many deals, and report how often they are won."),
    epilog="gaps survey --deal 1-100 --game fixed-suit\n"
    "gaps survey --deal 1-10 --play --out played.sqlite3 --verify\n"
    "gaps survey --deal 1-10 --play --player looks-3",
)
@click.option("--deal", metavar="A-B", help=N_("The range of deal numbers."))
@rule_options
@click.option("--play", is_flag=True, help=N_("Have the coach play whole games."))
@click.option(
    "--player",
    metavar="P",
    help=N_(
        "Who plays instead of the coach: greedy, random, looks-N, follows-chains, "
        "works-backwards, or your own module:function."
    ),
)
@seconds_option(N_("Seconds for each deal (default: 10), or for each round with --play (1)."))
@nodes_option
@memory_option
@click.option(
    "--workers",
    type=click.IntRange(1, 1024),
    metavar="N",
    help=N_("Worker processes. Default: all cores that memory allows."),
)
@click.option("--scheduler", metavar="ADDRESS", help=N_("Run on this Dask cluster."))
@click.option("--out", metavar="FILE", help=N_("Keep each result here, and go on from it."))
@click.option("--verify", is_flag=True, help=N_("Replay every stored win."))
@click.option("--csv", metavar="FILE", help=N_("Write a row for each deal."))
@click.option("--plot", metavar="FILE", help=N_("Draw a chart: .png, .svg or .pdf."))
@json_option
@force_option
def command(**options: Any) -> None:
    from gaps.survey import open_results

    out = Path(options["out"]) if options["out"] else None
    deals = None if options["deal"] is None else number_range(options["deal"])
    if not deals:
        _check_reading(out, options)
    study = _study(options)
    _check_outputs(options)
    with open_results(out, study if deals else None, options["force"]) as results:
        if deals:
            _run(study, deals, results, options)
        if deals or options["as_json"] or options["csv"] or options["plot"]:
            _report(deals or results.all_deals(), results, options)
        if options["verify"]:
            wins = results.verify()
            note(ngettext("{count} stored win replays.", "{count} stored wins replay.", wins))


def _check_reading(out: Path | None, options: dict[str, Any]) -> None:
    if not (options["verify"] and out):
        raise GapsError("survey-needs-deals")
    if not out.is_file():
        raise GapsError("no-such-file", path=out)
    given = click.get_current_context().get_parameter_source
    for name in options:
        if name not in _FOR_READING and given(name) is ParameterSource.COMMANDLINE:
            raise GapsError("verify-ignores", option=f"--{name.replace('_', '-')}")


def _study(options: dict[str, Any]) -> "Study":
    from gaps.survey import Study, check_player

    against_nodes = (("nodes", other) for other in ("seconds", "play", "player"))
    for one, other in (*against_nodes, ("workers", "scheduler")):
        if options[one] and options[other]:
            raise GapsError("conflict", option=f"--{one}", another=f"--{other}")
    plays, player = options["play"] or options["player"] is not None, options["player"]
    seconds = options["seconds"] or (1.0 if plays else 10.0)
    if player == "coach":
        player = None
    elif player is not None:
        check_player(player)  # A wrong name is refused before any file is made.
    return Study(chosen_rules(options), plays, seconds, options["nodes"], options["memory"], player)


def _check_outputs(options: dict[str, Any]) -> None:
    """Before the work, not hours later."""
    from gaps.survey import TABLE_OPENING, chart_opening

    flags: dict[Path, str] = {}
    for flag in filter(options.get, ("out", "csv", "plot")):
        name = options[flag]
        if (other := flags.setdefault(Path(name).resolve(), flag)) != flag:
            raise GapsError("same-file", option=f"--{other}", another=f"--{flag}")
        opening = chart_opening(name) if flag == "plot" else TABLE_OPENING
        # The results' own file knows which studies it may go on with.
        check_output(name, options["force"] or flag == "out", opening)


def _run(study: "Study", deals: range, results: "Results", options: dict[str, Any]) -> None:
    from gaps.survey import run_survey, workers_for

    if next(results.pending(study, deals), None) is None:
        return
    if not (options["scheduler"] or study.player):
        start_solver()
    workers = workers_for(study, options["scheduler"], options["workers"], all_cores())
    with _progress_display() as show:
        run_survey(study, deals, results, workers, show)


@contextmanager
def _progress_display() -> Iterator[Callable[["Progress"], None]]:
    """A bar on a terminal, a line now and then in a log."""
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    logged = monotonic()
    columns = (bars.BarColumn(bar_width=20), bars.TextColumn("{task.description}", markup=False))
    with bars.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)

        def show(progress: "Progress") -> None:
            nonlocal logged
            rate = f"{progress.verdicts['won'] / progress.done:.1%}"
            text = _(
                "{done} of {total}, {rate} won, {time} left",
                done=progress.done,
                total=progress.total,
                rate=rate,
                time="-:--" if progress.seconds_left is None else clock_text(progress.seconds_left),
            )
            bar.update(task, total=progress.total, completed=progress.done, description=text)
            if not console.is_terminal and monotonic() - logged >= _LOG_SECONDS:
                logged = monotonic()
                note(text)

        yield show


def _report(deals: range, results: "Results", options: dict[str, Any]) -> None:
    from gaps.survey import MOST_ACTIONS, draw_chart, summarise, summary_lines, write_table
    from gaps.table import rules_title

    rules, play_seconds = results.study()
    summary = summarise(rules, results.player(), results.outcomes(deals))
    if options["as_json"]:
        json_result(summary)
    else:
        result("\n".join([say_title(rules_title(rules)), *summary_lines(summary)]))
    if play_seconds is not None and summary["unknown"]:
        stopped = ngettext(
            "{count} game had not ended after {most} actions, and counts as unknown.",
            "{count} games had not ended after {most} actions, and count as unknown.",
            summary["unknown"],
            most=MOST_ACTIONS,
        )
        note(stopped)
    if options["csv"]:
        with output_file(options["csv"], options["force"]) as file:
            write_table(file, results.outcomes(deals))
    if options["plot"]:
        with output_file(options["plot"], options["force"]) as file:
            draw_chart(file.buffer, options["plot"], summary, results.outcomes(deals))
