"""The game in a terminal: full-screen, or line by line."""

from gaps.terminal._client import Client as Client
from gaps.terminal._plain import play_plain as play_plain
from gaps.terminal._reports import game_line as game_line
from gaps.terminal._reports import game_row as game_row
from gaps.terminal._reports import statistics_lines as statistics_lines
from gaps.terminal._reports import statistics_row as statistics_row
from gaps.terminal._reports import write_csv as write_csv
from gaps.terminal._waiting import wait_for as wait_for


def play_full_screen(client: Client) -> None:
    from gaps.terminal._app import GapsApp  # Textual is slow to import.

    if GapsApp(client).run() == "interrupted":
        raise KeyboardInterrupt
