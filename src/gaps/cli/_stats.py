"""`gaps stats`: reports the player's results, and exports and imports their games."""

from typing import TYPE_CHECKING

import click

from gaps.cli._command import Command
from gaps.cli._files import output_file
from gaps.cli._options import force_option, json_option
from gaps.cli._output import json_result, note, result
from gaps.cli._sources import read_bytes
from gaps.core import GapsError
from gaps.i18n import N_, _, ngettext

if TYPE_CHECKING:
    from gaps.service import Service
    from gaps.service.protocol import Reply


@click.command(
    "stats",
    cls=Command,
    help=N_("Show your results, or carry your games to another computer."),
    epilog="gaps stats\ngaps stats --export games.jsonl\ngaps stats --import games.jsonl",
)
@json_option
@click.option(
    "--csv",
    "csv_name",
    is_flag=False,
    flag_value="-",
    metavar="[FILE]",
    help=N_("Write the results for a spreadsheet."),
)
@click.option("--games", is_flag=True, help=N_("List each game in place of the totals."))
@click.option("--export", "export_name", metavar="FILE", help=N_("Write all games to a file."))
@click.option("--import", "import_name", metavar="FILE", help=N_("Add the games from such a file."))
@force_option
def command(
    as_json: bool,
    csv_name: str | None,
    games: bool,
    export_name: str | None,
    import_name: str | None,
    force: bool,
) -> None:
    from gaps.cli._wiring import open_service
    from gaps.i18n import say

    with open_service() as service:
        try:
            if import_name:
                _import(service, import_name)
            if export_name:
                _export(service, export_name, force)
            if not (import_name or export_name):
                _report(service, games, as_json, csv_name, force)
        finally:
            for notice in service.handle({"do": "rules"})["notices"]:
                note(say(notice))


def _ask(service: "Service", **request: object) -> "Reply":
    """Sends a request, and sees any transfer through to its end. A refusal is raised."""
    reply = service.handle(request)
    while "transfer" in reply:
        reply = service.handle({"do": "continue", "transfer": reply["transfer"]["id"]})
    if "error" in reply:
        raise GapsError(**reply["error"])
    return reply


def _import(service: "Service", name: str) -> None:
    from gaps.formats import decode
    from gaps.i18n import say
    from gaps.service.protocol import MAX_IMPORT_BYTES

    text = decode(read_bytes(name, MAX_IMPORT_BYTES), MAX_IMPORT_BYTES)
    reply = _ask(service, do="import", text=text)["imported"]
    note(say({"code": "imported", "count": reply["count"] + reply["exercises"]}))
    if reply["faults"]:
        *others, last = reply["faults"]
        for fault in others:
            note(say(fault))
        raise GapsError(**last)


def _export(service: "Service", name: str, force: bool) -> None:
    reply = _ask(service, do="export")["export"]
    with output_file(name, force) as file:
        file.write(reply["text"])
    count = reply["count"] + reply["exercises"]
    note(ngettext("{count} game was exported.", "{count} games were exported.", count))


def _report(
    service: "Service", games: bool, as_json: bool, csv_name: str | None, force: bool
) -> None:
    from gaps.terminal import game_line, game_row, statistics_lines, statistics_row, write_csv

    if games:
        entries = _ask(service, do="games", everything=True)["games"]
        rows, lines = [game_row(each) for each in entries], [game_line(each) for each in entries]
    else:
        statistics = _ask(service, do="statistics")["statistics"]
        rows, lines = [statistics_row(each) for each in statistics], statistics_lines(statistics)
    if csv_name:
        with output_file(csv_name, force) as file:
            write_csv(rows, file)
    if as_json:
        for row in rows:
            json_result(row)
    elif not csv_name:
        result("\n".join(lines) or _("No games yet. A game counts from its first move."))
