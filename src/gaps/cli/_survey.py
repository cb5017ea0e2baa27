"""`gaps survey`: solves or plays many deals, and reports on them."""

import os
from functools import partial
from pathlib import Path
from tempfile import mkstemp
from typing import TYPE_CHECKING, Any, BinaryIO

import click
from click.core import ParameterSource

from gaps.cli._command import Command
from gaps.cli._csv_losses import check_columns, read_csv
from gaps.cli._files import LossCheck, check_output, output_file
from gaps.cli._options import (
    all_cores,
    chosen_rules,
    json_option,
    memory_option,
    nodes_option,
    rule_changes,
    seconds_option,
    start_solver,
)
from gaps.cli._output import json_result, note, result
from gaps.cli._sources import number_range
from gaps.core import MAX_DEAL, GapsError
from gaps.i18n import N_, ngettext, say_title

if TYPE_CHECKING:
    from gaps.survey import ChartSubject, Results, Study

_FOR_READING = ("out", "verify", "csv", "plot", "as_json", "force")
_LARGEST_CHART_BYTES = 1 << 26


@click.command(
    "survey",
    cls=Command,
    help=N_("Solve or play many deals, and report how often they are won."),
    epilog="gaps survey --deal 1-100 --game fixed-suit\n"
    "gaps survey --deal 1-10 --play --out played.sqlite3 --verify\n"
    "gaps survey --deal 1-10 --player greedy --player looks-3",
)
@click.option("--deal", metavar="A-B", help=N_("The range of deal numbers."))
@click.option(
    "--game", metavar="NAME", multiple=True, help=N_("A named game. Give several to compare them.")
)
@rule_changes
@click.option("--play", is_flag=True, help=N_("Have the coach play whole games."))
@click.option(
    "--player",
    metavar="P",
    multiple=True,
    help=N_(
        "Who plays instead of the coach: greedy, random, looks-N, follows-chains, "
        "works-backwards, or your own module:function. Give several to compare them."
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
@click.option(
    "--resume",
    is_flag=True,
    help=N_("Go on with the stored games of your own function, which has not changed."),
)
@click.option("--verify", is_flag=True, help=N_("Replay every stored win."))
@click.option("--csv", metavar="FILE", help=N_("Write a row for each deal."))
@click.option("--plot", metavar="FILE", help=N_("Draw a chart: .png, .svg or .pdf."))
@json_option
@click.option(
    "--force",
    is_flag=True,
    help=N_("Replace an output file. In --out, start again only the games that cannot go on."),
)
def command(**options: Any) -> None:
    from gaps.survey import open_results

    out = Path(options["out"]) if options["out"] else None
    deals = None if options["deal"] is None else number_range(options["deal"])
    if not deals:
        _check_reading(out, options)
    studies = _studies(options)
    _check_outputs(options, studies, deals)
    with open_results(
        out, studies if deals else [], resume=options["resume"], force=options["force"]
    ) as all_results:
        if deals:
            for study, results in zip(studies, all_results, strict=True):
                _run(study, deals, results, options)
        if deals or options["as_json"] or options["csv"] or options["plot"]:
            _report(deals or all_results[0].all_deals(), all_results, options)
        if options["verify"]:
            wins = sum(results.verify() for results in all_results)
            note(ngettext("{count} stored win replays.", "{count} stored wins replay.", wins))


def _check_reading(out: Path | None, options: dict[str, Any]) -> None:
    """Checks a command without deals, which can only verify and report on a stored survey."""
    if not (options["verify"] and out):
        raise GapsError("survey-needs-deals")
    if not out.is_file():
        raise GapsError("no-such-file", path=out)
    given = click.get_current_context().get_parameter_source
    for name in options:
        if name not in _FOR_READING and given(name) is ParameterSource.COMMANDLINE:
            raise GapsError("verify-ignores", option=f"--{name.replace('_', '-')}")


def _studies(options: dict[str, Any]) -> list["Study"]:
    from gaps.survey import studies_of

    against_nodes = (("nodes", other) for other in ("seconds", "play", "player"))
    for one, other in (*against_nodes, ("workers", "scheduler")):
        if options[one] and options[other]:
            raise GapsError("conflict", option=f"--{one}", another=f"--{other}")
    games = [chosen_rules({**options, "game": game}) for game in options["game"] or [None]]
    players = options["player"] or (["coach"] if options["play"] else [])
    return studies_of(games, players, options["seconds"], options["nodes"], options["memory"])


def _check_outputs(options: dict[str, Any], studies: list["Study"], deals: range | None) -> None:
    """Refuses output files that cannot or must not be written, before hours of work."""
    from gaps.survey import ChartSubject, chart_format, table_columns

    # The results' own file knows which studies it may go on with.
    checks: dict[str, LossCheck] = {}
    if deals:
        subject = ChartSubject.of(deals, [(str(each.rules), each.player_name) for each in studies])
        checks["plot"] = partial(_check_chart, subject)
        checks["csv"] = partial(_check_csv, table_columns(len(studies)), deals)
    if options["plot"]:
        chart_format(options["plot"])
    flags: dict[Path, str] = {}
    for flag in filter(options.get, ("out", "csv", "plot")):
        name = options[flag]
        if (other := flags.setdefault(Path(name).resolve(), flag)) != flag:
            raise GapsError("same-file", option=f"--{other}", another=f"--{flag}")
        check_output(name, options["force"], checks.get(flag))


def _check_chart(subject: "ChartSubject", name: str, old: BinaryIO) -> None:
    """Refuses to replace a file, unless it is a chart of no more than the new one shows."""
    from gaps.survey import subject_of_chart

    if (shown := subject_of_chart(old.read(_LARGEST_CHART_BYTES))) is None:
        raise GapsError("other-kind-of-file", path=name)
    if not subject.covers(shown):
        raise GapsError("would-lose-chart", path=name)


def _check_csv(new_columns: list[str], deals: range, name: str, old: BinaryIO) -> None:
    """Refuses to replace a CSV file that would lose rows, as far as can be told beforehand."""
    columns, rows = read_csv(old)
    check_columns(columns, new_columns)

    def is_planned(row: list[str]) -> bool:
        deal = row[columns.index("deal")] if len(row) == len(columns) and "deal" in columns else ""
        return deal.isdecimal() and len(deal) <= len(str(MAX_DEAL)) and int(deal) in deals

    if count := sum(not is_planned(row) for row in rows):
        raise GapsError("would-lose-rows", path=name, count=count)


def _run(study: "Study", deals: range, results: "Results", options: dict[str, Any]) -> None:
    from gaps.survey import progress_display, run_survey, workers_for

    if next(results.pending(study, deals), None) is None:
        return
    if not (options["scheduler"] or study.player):
        start_solver()
    workers = workers_for(study, options["scheduler"], options["workers"], all_cores())
    with progress_display() as show:
        run_survey(study, deals, results, workers, show)


def _report(deals: range, all_results: list["Results"], options: dict[str, Any]) -> None:
    from gaps import survey
    from gaps.service import rules_title

    held = [each for each in all_results if next(each.outcomes(deals), None)]
    found = survey.Survey.of(held, deals)
    first, *others = found.rows
    if options["as_json"]:
        for row in found.rows:
            json_result(row)
    elif others:
        result(str(found))
    else:
        result(
            "\n".join([say_title(rules_title(held[0].study()[0])), *survey.summary_lines(first)])
        )
    if unknown := sum(row["unknown"] for row in found.rows if row["scope"] == "game"):
        stopped = ngettext(
            "{count} game had not ended after {most} actions, and counts as unknown.",
            "{count} games had not ended after {most} actions, and count as unknown.",
            unknown,
            most=survey.MOST_ACTIONS,
        )
        note(stopped)
    if options["plot"]:
        chart = found.chart() if others else survey.single_chart(first, held[0].outcomes(deals))
        subject = survey.ChartSubject.of(deals, [(r["game"], r["player"]) for r in found.rows])
        with output_file(options["plot"], options["force"], partial(_check_chart, subject)) as file:
            file.buffer.write(survey.chart_file(chart, subject, options["plot"]))
    if options["csv"]:
        _write_csv(list(zip(found.rows, held, strict=True)), deals, options)


def _write_csv(
    studies: list[tuple[dict[str, Any], "Results"]], deals: range, options: dict[str, Any]
) -> None:
    """Writes the CSV file. If the old one must stay, the results are written beside it."""
    from gaps.survey import write_table

    def write(name: str) -> None:
        with output_file(name, options["force"]) as file:
            write_table(file, [(summary, results.outcomes(deals)) for summary, results in studies])

    try:
        write(options["csv"])
    except GapsError as refusal:
        if refusal.code != "would-lose-rows" or options["out"]:
            raise
        # Only the finished games showed that they differ, and nothing else keeps them.
        path = Path(options["csv"])
        descriptor, beside = mkstemp(path.suffix, f"{path.stem}-", path.parent)
        os.close(descriptor)
        write(beside)
        raise GapsError("written-beside", path=path, another=beside) from None
