"""`gaps analyse`: says of each legal move whether it keeps the win."""

from typing import Any

import click

from gaps.cli._options import all_cores, json_option, seconds_option, start_solver, threads_option
from gaps.cli._output import json_result, result
from gaps.cli._sources import SourceCommand, one_source, source_options
from gaps.i18n import N_, _

_WORDS = {
    "easiest": N_("keeps the win, and is the easiest"),
    "won": N_("keeps the win"),
    "lost": N_("loses the round"),
    "unknown": N_("not yet known"),
}


@click.command(
    "analyse",
    cls=SourceCommand,
    help=N_("Say of each legal move whether it keeps the win."),
    epilog='gaps analyse --deal 1\ngaps analyse --deal 1 --then "JH@1.7" --json',
)
@source_options
@seconds_option(N_("Seconds for all the moves together. Default: 10."))
@threads_option
@json_option
def command(seconds: float | None, threads: int | None, as_json: bool, **options: Any) -> None:
    from gaps.coach import analyse_fully
    from gaps.i18n import say

    game = one_source(options).game
    start_solver()
    analysis = analyse_fully(game, seconds or 10.0, threads or all_cores())
    whole, verdicts, ease, _improving = analysis
    if as_json:
        moves = [{"move": str(m), "verdict": each, "ease": ease[m]} for m, each in verdicts.items()]
        json_result({"verdict": whole, "moves": moves})
        return
    answer = {"won": "yes", "lost": "no", "unknown": "unknown"}[whole]
    result(say({"code": "game-over" if game.position.is_over else f"outlook-{answer}"}))
    if whole == "lost":
        return
    for move, verdict in verdicts.items():
        result(f"  {move!s:9} {_(_WORDS['easiest' if move == analysis.easiest else verdict])}")
