"""`gaps play`: opens a game in the terminal."""

import sys
from typing import Any

import click

from gaps.cli._options import chosen_rules, has_rule_flags
from gaps.cli._output import note
from gaps.cli._sources import SourceCommand, one_source, source_options
from gaps.core import GapsError
from gaps.formats import write_record
from gaps.i18n import N_, _, languages, set_language


@click.command(
    "play",
    cls=SourceCommand,
    help=N_("Play in the terminal. With no source, your last game goes on."),
    epilog="gaps play\ngaps play --plain --deal 1",
)
@source_options
@click.option("--plain", is_flag=True, help=N_("Line by line, for screen readers and pipes."))
@click.pass_obj
def command(language: str | None, /, plain: bool, **options: Any) -> None:
    from gaps.cli._wiring import open_service
    from gaps.terminal import Client, play_full_screen, play_plain, wait_for

    opening = _opening_request(options)
    rules = chosen_rules(options) if has_rule_flags(options) else None
    with open_service() as service:
        client = Client(service)
        if language is None and client.settings["language"] in languages():
            set_language(client.settings["language"])
        wait_for(lambda: "waiting" not in client.ask(opening))
        if rules:
            client.change_settings(
                rules=client.view["rules"]["text"] if _is_file(options) else str(rules)
            )
        try:
            if plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
                play_plain(client, sys.stdin, sys.stdout)
            else:
                play_full_screen(client)
        finally:
            for record in client.unsaved_records():
                note(_("This game could not be saved. Keep its record, to play on from it:"))
                note(record)


def _is_file(options: dict[str, Any]) -> bool:
    return any(kind == "file" for kind, _text in options["sources"])


def _opening_request(options: dict[str, Any]) -> dict[str, object]:
    """The request that opens the game which the command line asks for."""
    rules = str(chosen_rules(options)) if has_rule_flags(options) else None
    start: dict[str, str | None]
    if options["sources"]:
        (kind, text), *others = options["sources"]
        if kind == "pick" and not (others or options["then"] or options["seed"]):
            # Without flags, a name means the standard game's, as in every other command.
            start = {
                "by": "pick",
                "name": text,
                "rules": rules or ("" if text == "next" else "gaps"),
            }
        else:
            source = one_source(options)
            start = {"by": "text", "text": source.link or write_record(source.game)}
    elif options["then"] or options["seed"]:
        raise GapsError("no-source")
    elif rules:
        start = {"by": "pick", "name": "random", "rules": rules}
    else:
        return {"do": "open"}
    return {"do": "new", "start": start}
