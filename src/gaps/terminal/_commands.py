"""The commands that both terminal games have, apart from how each is typed or shown."""

from collections.abc import Mapping
from typing import cast

from gaps.i18n import _
from gaps.service.protocol import Command, Start
from gaps.terminal._client import Client
from gaps.terminal._reports import statistics_lines


def game_commands(client: Client) -> dict[str, Command]:
    """All that acts on the present game, by name. `Client.run` carries one out."""
    return {
        **cast(Mapping[str, Command], client.view["commands"]),
        "undo": {"steps": ["undo"]},
        "redo": {"steps": ["redo"]},
        "pause": {"steps": ["resume" if client.view["paused"] else "pause"]},
    }


def start_command(start: Start) -> Command:
    return {"request": {"do": "new", "start": start}}


def pick_command(name: str) -> Command:
    """Starts a deal by its name, such as `easy-12` or `next`."""
    return start_command({"by": "pick", "name": name})


def statistics_report(client: Client) -> list[str]:
    lines = statistics_lines(client.ask({"do": "statistics"})["statistics"])
    return lines or [_("No games yet. A game counts from its first move.")]
