"""The options that several commands share: the rules, a search's budget, and JSON."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from gaps.cli._command import F, stacked
from gaps.cli._output import note
from gaps.core import GAMES, GapsError, Rules
from gaps.i18n import N_, _

rule_changes = stacked(
    click.option(
        "--two-way", is_flag=True, help=N_("A gap also takes the card below its right neighbour.")
    ),
    click.option("--random-gaps", is_flag=True, help=N_("A redeal leaves the gaps anywhere.")),
    click.option(
        "--gaps",
        type=click.Choice(["after-run", "random", "last-column"]),
        help=N_("Where a redeal leaves the gaps."),
    ),
    click.option("--rounds", metavar="N|unlimited", help=N_("How many rounds there are.")),
    click.option("--early-redeal", is_flag=True, help=N_("Allow a redeal while moves remain.")),
    click.option("--ranks", type=int, metavar="N", help=N_("The highest rank, from 4 to 13.")),
    click.option("--suits", metavar="CDHS", help=N_("Fix the suits of the rows, from the top.")),
)
rule_options = stacked(
    click.option("--game", metavar="NAME", help=N_("A named game; 'gaps rules' lists them.")),
    rule_changes,
)

_FLAGS = ("game", "two_way", "random_gaps", "gaps", "rounds", "early_redeal", "ranks", "suits")


def has_rule_flags(options: dict[str, Any]) -> bool:
    return any(options[flag] is not None and options[flag] is not False for flag in _FLAGS)


def chosen_rules(options: dict[str, Any], base: Rules = GAMES["gaps"]) -> Rules:
    """The rules that the flags choose, as changes to `--game` or else to `base`."""
    if options["random_gaps"] and options["gaps"] not in (None, "random"):
        raise GapsError("conflict", option="--random-gaps", another=f"--gaps {options['gaps']}")
    if options["game"] is not None:
        base = Rules.parse(options["game"])
    changes: dict[str, Any] = {flag: True for flag in ("two_way", "early_redeal") if options[flag]}
    if placement := "random" if options["random_gaps"] else options["gaps"]:
        changes["gaps"] = placement
    if options["rounds"] is not None:
        changes["rounds"] = _rounds(options["rounds"])
    if options["ranks"] is not None:
        changes["ranks"] = options["ranks"]
    if options["suits"] is not None:
        changes["suits"] = options["suits"].upper()
    return replace(base, **changes)


def _rounds(text: str) -> int | None:
    if text.lower() == "unlimited":
        return None
    # Rules refuses 0, in words that give the range.
    return int(text) if text.isdecimal() and len(text) < 10 else 0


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
force_option = click.option(
    "--force", is_flag=True, help=N_("Replace an output file, whatever it holds.")
)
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
    """Loads the solver, and says so if it must be compiled first."""
    from gaps import solver

    solver.prepare(lambda: note(_("Compiling the solver. This happens once, in under a minute.")))
