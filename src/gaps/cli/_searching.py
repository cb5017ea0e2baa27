"""What the solving commands share: their budgets, and starting the solver."""

import os
import sys
from collections.abc import Callable
from typing import Any

import click

from gaps.cli._command import F
from gaps.cli._output import note
from gaps.cli._sources import Source
from gaps.i18n import N_, _, printable


class _Seconds(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        seconds = super().convert(value, param, ctx)
        if seconds != seconds:  # NaN passes every range check.
            self.fail("", param, ctx)
        return seconds


def seconds_option(help_text: str) -> Callable[[F], F]:
    kind = _Seconds(0, 1e7, min_open=True)
    return click.option("--seconds", type=kind, metavar="S", help=help_text)


json_option = click.option("--json", "as_json", is_flag=True, help=N_("Print JSON, for scripts."))
nodes_option = click.option(
    "--nodes",
    type=click.IntRange(1, 10**15),
    metavar="N",
    help=N_("Stop after N positions in place of seconds: repeatable on one thread."),
)
memory_option = click.option(
    "--memory",
    type=click.IntRange(1, 1 << 20),
    default=512,
    metavar="MB",
    help=N_("Memory for each search, in megabytes. Default: 512."),
)
threads_option = click.option(
    "--threads",
    type=click.IntRange(1, 256),
    metavar="N",
    help=N_("Threads to search on, from 1 to 256. Default: all cores."),
)


def all_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_solver() -> None:
    from gaps import solver

    solver.prepare(lambda: note(_("Compiling the solver. This happens once, in under a minute.")))


def label(source: Source) -> str:
    if source.kind == "file":
        return printable(source.name)
    if source.kind == "pysol":
        return _("PySolFC game {number}", number=source.name)
    return _("Deal {number}", number=source.name)
