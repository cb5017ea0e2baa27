from typing import TYPE_CHECKING, Any

import click

from gaps.cli._command import Command, version_option
from gaps.cli._output import note
from gaps.cli._rule_options import chosen_rules, rule_options
from gaps.cli._searching import (
    all_cores,
    json_option,
    memory_option,
    nodes_option,
    seconds_option,
    start_solver,
)
from gaps.cli._sources import number_range
from gaps.core import GapsError
from gaps.i18n import N_, ngettext

if TYPE_CHECKING:
    from gaps.survey._results import Results
    from gaps.survey._work import Study


@click.command(
    "survey",
    cls=Command,
    help=N_("Solve or play many deals, and report how often they are won."),
    epilog="gaps survey --deal 1-100 --game fixed-suit\n"
    "gaps survey --deal 1-10 --play --out played.sqlite3 --verify",
)
@click.option("--deal", metavar="A-B", help=N_("The range of deal numbers."))
@rule_options
@click.option("--play", is_flag=True, help=N_("Have the coach play whole games."))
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
@version_option
def command(**options: Any) -> None:
    from pathlib import Path

    from gaps.cli._survey_report import check_outputs, report
    from gaps.survey._results import open_results

    out = Path(options["out"]) if options["out"] else None
    if options["deal"] is None and not (options["verify"] and out):
        raise GapsError("survey-needs-deals")
    if out and options["deal"] is None and not out.is_file():
        raise GapsError("no-such-file", path=out)
    deals = None if options["deal"] is None else number_range(options["deal"])
    study = _study(options)
    check_outputs(options)
    with open_results(out) as results:
        if deals:
            results.claim(study)
            _run(study, deals, results, options)
            report(study, deals, results, options)
        if options["verify"]:
            wins = results.verify()
            note(ngettext("{count} stored win replays.", "{count} stored wins replay.", wins))


def _study(options: dict[str, Any]) -> "Study":
    from gaps.survey._work import Study

    for one, other in (("nodes", "seconds"), ("nodes", "play"), ("workers", "scheduler")):
        if options[one] and options[other]:
            raise GapsError("conflict", option=f"--{one}", another=f"--{other}")
    seconds = options["seconds"] or (1.0 if options["play"] else 10.0)
    return Study(
        chosen_rules(options), options["play"], seconds, options["nodes"], options["memory"]
    )


def _run(study: "Study", deals: range, results: "Results", options: dict[str, Any]) -> None:
    from gaps.cli._survey_progress import progress_bar
    from gaps.survey._cluster import cluster_workers
    from gaps.survey._local import local_workers, workers_that_fit
    from gaps.survey._running import outcomes_of

    settled = results.settled(study, deals)
    if settled.total() == len(deals):
        return
    if options["scheduler"]:
        workers = cluster_workers(options["scheduler"])
    else:
        start_solver()
        workers = local_workers(options["workers"] or workers_that_fit(all_cores(), study.memory))
    with workers as (executor, count), progress_bar(len(deals), settled) as advance:
        for outcomes in outcomes_of(study, results.pending(study, deals), executor, count):
            results.keep(study, outcomes)
            advance(outcomes)
