"""`gaps autoplay`: has the solver play whole games."""

from textwrap import fill
from time import perf_counter
from typing import Any

import click

from gaps.cli._options import (
    all_cores,
    json_option,
    seconds_option,
    start_solver,
    threads_option,
)
from gaps.cli._output import json_result, result
from gaps.cli._sources import SourceCommand, all_sources, source_options
from gaps.core import REDEAL
from gaps.i18n import N_, _


@click.command(
    "autoplay",
    cls=SourceCommand,
    help=N_("Have the coach play to the end, redeals included."),
    epilog="gaps autoplay --deal 1\ngaps autoplay --deal 1-3 --game montana --json",
)
@source_options
@seconds_option(N_("Seconds for each round. Default: 1."))
@threads_option
@json_option
def command(seconds: float | None, threads: int | None, as_json: bool, **options: Any) -> None:
    from gaps.coach import autoplay, keeps_little

    sources = all_sources(options)
    start_solver()
    for source in sources:
        game, began = source.game, perf_counter()
        already_played = game.cursor
        plans = autoplay(game, seconds or 1.0, threads or all_cores())
        won, rounds = game.position.status == "won", game.position.round
        actions = [str(action) for action in game.actions[already_played:]]
        if as_json:
            took = round(perf_counter() - began, 3)
            outcome = {"won": won, "rounds": rounds, "actions": actions, "seconds": took}
            json_result({**outcome, source.kind: source.name})
            continue
        verdict = (
            N_("{name}: won in round {round}.") if won else N_("{name}: lost in round {round}.")
        )
        result(_(verdict, name=source.label, round=rounds))
        result(fill(" ".join(actions), 79))
        cursor = already_played
        for plan in plans:
            cursor += len(plan.actions)
            end = game.position_at(cursor - 1)
            if plan.actions[-1] == REDEAL and keeps_little(end.home, plan.most_home):
                why = N_(
                    "In round {round} the coach kept {home} of a possible {most}: it wins more "
                    "often with more room. People should keep many cards."
                )
                result(fill(_(why, round=end.round, home=end.home, most=plan.most_home), 79))
