"""`gaps hint`: prints the coach's next action, and the reason for it."""

from typing import Any

import click

from gaps.cli._options import all_cores, json_option, seconds_option, start_solver, threads_option
from gaps.cli._output import json_result, result
from gaps.cli._sources import SourceCommand, one_source, source_options
from gaps.i18n import N_


@click.command(
    "hint",
    cls=SourceCommand,
    help=N_("Ask the coach for the next action."),
    epilog='gaps hint --deal 1\ngaps hint --deal 1 --then "JH@1.7" --json',
)
@source_options
@seconds_option(N_("Seconds to think. Default: 1."))
@threads_option
@json_option
def command(seconds: float | None, threads: int | None, as_json: bool, **options: Any) -> None:
    from gaps import coach, solver
    from gaps.i18n import say

    game = one_source(options).game
    if solver.is_available() and not game.position.is_over:
        start_solver()
    hint = coach.hint(game, seconds=seconds or 1.0, threads=threads or all_cores())
    if as_json:
        facts = {"action": hint.action and str(hint.action), "proven": hint.proven}
        line, step = list(map(str, hint.line)), list(map(str, hint.step))
        json_result({**facts, "line": line, "keeps": hint.keeps, "step": step})
        return
    result(f"{hint.action}\n{hint.text}" if hint.action else hint.text)
    if len(hint.step) > 1:
        for words, move in zip(coach.numbered(game.position, hint.step), hint.step, strict=True):
            result(f"  {say(words)} ({move})".replace("\u00a0", " "))
