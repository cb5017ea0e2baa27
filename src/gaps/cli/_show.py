"""`gaps show`: prints a position, a record or a link."""

import sys
from typing import Any

import click

from gaps.cli._options import json_option
from gaps.cli._output import json_result, note, result
from gaps.cli._sources import SourceCommand, one_source, source_options
from gaps.core import Position
from gaps.formats import (
    is_numbered_deal,
    position_as_json,
    write_game_link,
    write_layout,
    write_record,
)
from gaps.i18n import N_, _

_STATUS_WORDS = {
    "playing": N_("Moves: {moves}"),
    "stuck": N_("No moves are left. Redeal to go on."),
    "won": N_("The game is won."),
    "lost": N_("The game is lost."),
}


@click.command(
    "show",
    cls=SourceCommand,
    help=N_("Print a position."),
    epilog='gaps show --deal 1\ngaps show --deal 1 --then "JH@1.7" --format record',
)
@source_options
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "greek", "solvitaire", "record", "link"]),
    default="text",
    help=N_("The notation to print in."),
)
@json_option
def command(style: Any, as_json: bool, **options: Any) -> None:
    source = one_source(options)
    game = source.game
    if as_json:
        # The seed is given as text, since many readers of JSON would round so large a number.
        json_result({**position_as_json(game.position), "seed": str(game.seed)})
        return
    if style == "link":
        name = source.link_name or ("deal" if is_numbered_deal(game) else "layout")
        result(source.link if source.link and game.cursor else write_game_link(game, name))
        return
    result(write_record(game) if style == "record" else write_layout(game.position, style))
    if sys.stdout.isatty() and style in ("text", "greek"):
        _describe(game.position)


def _describe(position: Position) -> None:
    runs = ", ".join(map(str, position.runs))
    note("\n" + _("Round {round}. Runs: {runs}.", round=position.round, runs=runs))
    note(_(_STATUS_WORDS[position.status], moves=" ".join(map(str, position.moves))))
