"""The export file: a header line with the settings, and then one game a line."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Final, NamedTuple

from gaps.core import GapsError, NotationError
from gaps.formats import decode, is_record, load_json, read_link
from gaps.service._games.saved import WholeGame, leads_on
from gaps.service._storage.merging import merged
from gaps.service._storage.rows import replayed, whole_game
from gaps.service.protocol import MAX_IMPORT_BYTES

_FORMAT: Final = "gaps-games"
_VERSION: Final = 3
_HEADER_WITHIN: Final = 10_000
"""A pasted export may come after a few words, such as a chat's name and time."""
_HEADER: Final = re.compile(r'\{[^{}\n]{0,200}"format": ?"gaps-games"')
_JOINED_LINES: Final = re.compile(r'(?<=\}) *+(?=\{"id": )')


class ExportFile(NamedTuple):
    settings: Mapping[str, object]
    lines: list[tuple[int, str]]
    """The games' lines, still unread, each with its number in the file."""


def header_line(settings: Mapping[str, object]) -> str:
    return json.dumps({"format": _FORMAT, "version": _VERSION, "settings": settings}) + "\n"


def game_line(whole: WholeGame) -> str:
    game, actions = whole
    return json.dumps({**vars(game), "actions": " ".join(actions)}) + "\n"


def write_export(games: Iterable[WholeGame], settings: Mapping[str, object]) -> str:
    return header_line(settings) + "".join(map(game_line, games))


def export_header(text: str) -> Mapping[str, object] | None:
    """The header of an export, or `None` if the text is no export."""
    if not (found := _HEADER.search(text, 0, _HEADER_WITHIN)):
        return None
    lines = _JOINED_LINES.sub("\n", text[found.start() :][:_HEADER_WITHIN]).splitlines()
    try:
        header = load_json(lines[0])
    except GapsError:
        return None
    return header if isinstance(header, dict) else None


def open_export(source: bytes | str) -> ExportFile:
    """Checks the header, and cuts the rest into lines."""
    text = decode(source, MAX_IMPORT_BYTES)
    if (header := export_header(text)) is None:
        raise NotationError("one-game-file" if _is_one_game(text) else "not-an-archive")
    if header.get("version") not in range(1, _VERSION + 1):
        raise NotationError("archive-version")
    lines = list(enumerate(_JOINED_LINES.sub("\n", text).splitlines(), 1))
    header_number = next(number for number, line in lines if _HEADER.search(line))
    settings = header.get("settings")
    return ExportFile(
        settings if isinstance(settings, dict) else {},
        [(number, line) for number, line in lines[header_number:] if line.strip()],
    )


def read_game_line(line: str) -> WholeGame:
    """Reads and replays one game of an export. Raises `GapsError` if it is damaged."""
    return replayed(*whole_game(load_json(line)))


def count_lost_games(old: bytes, new: bytes) -> int:
    """How many games of the export `old` hold something that the export `new` lacks.

    A damaged line may yet be mended, so it counts. Raises `GapsError` if either is no export.
    """
    kept = {copy[0].id: copy for copy in _games_of(new) if copy}
    return sum(not (copy and _holds(kept.get(copy[0].id), copy)) for copy in _games_of(old))


def _games_of(source: bytes) -> Iterator[WholeGame | None]:
    """Each game of an export, or `None` for a damaged line. Nothing is replayed."""
    for _, line in open_export(source).lines:
        try:
            yield whole_game(load_json(line))
        except GapsError:
            yield None


def _holds(kept: WholeGame | None, copy: WholeGame) -> bool:
    """Whether `kept` has every line of `copy`, its friends' games, and a result as good."""
    if kept is None or not kept[0].has_start_of(copy[0]):
        return False
    (game, actions), (both, _) = kept, merged(kept, copy)
    lines = [" ".join(actions), *game.branches]
    wanted = [" ".join(copy[1]), *copy[0].branches]
    return (
        all(any(leads_on(line, each) for line in lines) for each in wanted)
        and (both.result, both.solved) == (game.result, game.solved)
        and len(both.rivals) == len(game.rivals)
    )


def _is_one_game(text: str) -> bool:
    """Whether the text is a record or a link, which a player may take for an export."""
    opening = text[:_HEADER_WITHIN]
    try:
        return is_record(opening) or read_link(opening) is not None
    except GapsError:
        return False
