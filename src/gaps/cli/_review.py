"""`gaps review`: goes through a game's rounds, and finds the moves that lost them."""

from textwrap import fill
from typing import Any

import click

from gaps.cli._options import json_option, seconds_option, start_solver
from gaps.cli._output import json_result, result
from gaps.cli._sources import SourceCommand, one_source, source_options
from gaps.i18n import N_, _


@click.command(
    "review",
    cls=SourceCommand,
    help=N_("Go through a game: what each round could have kept, and which move lost it."),
    epilog='gaps review game.txt\ngaps review --deal 1 --then "JH@1.7" --json',
)
@source_options
@seconds_option(N_("Seconds for each search. Default: 2."))
@json_option
def command(seconds: float | None, as_json: bool, **options: Any) -> None:
    from gaps.coach import review
    from gaps.i18n import say

    game = one_source(options).game
    start_solver()
    for each in review(game, seconds=seconds or 2.0):
        line, cause = list(map(str, each.line)), each.cause
        if as_json:
            why = cause and {
                "line": list(map(str, cause.line)),
                "move": str(cause.move),
                "kind": cause.kind,
            }
            facts = {"round": each.round, "kept": each.kept, "possible": each.possible}
            json_result({**facts, "line": line, "fatal": each.fatal, "cause": why})
            continue
        in_play = N_("Round {round} is not over: {home} home so far, and {most} were possible.")
        so_far = _(in_play, round=each.round, home=each.kept, most=each.possible)
        result(say(each.summary) if each.summary else so_far)
        findings = [" ".join(map(say, each.mistake))]
        if each.possible > each.kept:
            findings.append(_("The way to them: {moves}", moves=" ".join(line)))
        for finding in filter(None, findings):
            result(fill(finding, 79, initial_indent="  ", subsequent_indent="  "))
