"""The flags that choose and change the rules."""

from dataclasses import replace
from typing import Any

import click

from gaps.cli._command import stacked
from gaps.core import GAMES, GapsError, Rules
from gaps.i18n import N_

rule_options = stacked(
    click.option("--game", metavar="NAME", help=N_("A named game; 'gaps rules' lists them.")),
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

_FLAGS = ("game", "two_way", "random_gaps", "gaps", "rounds", "early_redeal", "ranks", "suits")


def has_rule_flags(options: dict[str, Any]) -> bool:
    return any(options[flag] is not None and options[flag] is not False for flag in _FLAGS)


def chosen_rules(options: dict[str, Any], base: Rules = GAMES["gaps"]) -> Rules:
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
