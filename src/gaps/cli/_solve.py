"""`gaps solve`: finds out whether a round can be won."""

import sys
from collections.abc import Callable
from textwrap import fill
from typing import Any

import click

from gaps.cli._options import (
    all_cores,
    json_option,
    memory_option,
    nodes_option,
    seconds_option,
    start_solver,
    threads_option,
)
from gaps.cli._output import json_result, note, result
from gaps.cli._sources import SourceCommand, all_sources, source_options
from gaps.core import GapsError
from gaps.i18n import N_, _

_VERDICTS = {
    "won": N_("{name}: won. This round can be won ({seconds} s, {nodes} positions)."),
    "lost": N_("{name}: lost. No order of moves wins this round ({seconds} s, {nodes} positions)."),
    "unknown": N_("{name}: unknown. A longer search may tell ({seconds} s, {nodes} positions)."),
}


@click.command(
    "solve",
    cls=SourceCommand,
    help=N_("Find out whether this round can be won."),
    epilog="gaps solve --deal 1\ngaps solve --deal 1-5 --game fixed-suit --json",
)
@source_options
@seconds_option(N_("Seconds for each position. Default: 10."))
@nodes_option
@memory_option
@threads_option
@click.option(
    "--shorten", is_flag=True, help=N_("Spend the time left after a win on a shorter one.")
)
@json_option
def command(
    seconds: float | None,
    nodes: int | None,
    memory: int,
    threads: int | None,
    shorten: bool,
    as_json: bool,
    **options: Any,
) -> None:
    from gaps.solver import solve

    if seconds and nodes:
        raise GapsError("conflict", option="--seconds", another="--nodes")
    sources = all_sources(options)
    start_solver()
    for source in sources:
        found = solve(
            source.game.position,
            seconds=seconds or 10.0,
            nodes=nodes,
            memory=memory,
            threads=threads or all_cores(),
            progress=_progress_printer(),
            shorten=shorten,
        )
        if sys.stderr.isatty():
            print("\r" + " " * 70 + "\r", end="", file=sys.stderr, flush=True)
        moves = [str(move) for move in found.moves]
        if as_json:
            won = {"moves": moves} if found.verdict == "won" else {}
            measures = {"seconds": round(found.seconds, 6), "nodes": found.nodes}
            json_result({"verdict": found.verdict, **won, **measures, source.kind: source.name})
            continue
        measured = {"seconds": f"{found.seconds:.2f}", "nodes": found.nodes}
        result(_(_VERDICTS[found.verdict], name=source.label, **measured))
        if moves:
            result(fill(" ".join(moves), 79))


def _progress_printer() -> Callable[[float, int], None]:
    """Makes a function that shows progress: on one changing line, or in a log now and then."""
    interval = 0.5 if sys.stderr.isatty() else 5.0
    due = interval

    def show(seconds: float, nodes: int) -> None:
        nonlocal due
        if seconds < due:
            return
        due += interval
        text = _("Searching: {seconds} s, {nodes} positions", seconds=int(seconds), nodes=nodes)
        if sys.stderr.isatty():
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
        else:
            note(text)

    return show
