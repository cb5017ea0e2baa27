"""A game that comes in a link or a record may be one that the player has already."""

from dataclasses import replace
from typing import NamedTuple

from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.saved import SavedGame, leads_on
from gaps.service._storage.library import Library


class Known(NamedTuple):
    """The player's own game, with what came added to it. It is not saved yet."""

    opened: OpenGame
    remark: Message | None = None


def known_game(library: Library, received: OpenGame, tag: str, now: float) -> Known | None:
    """The game that `received` is, or is to be compared with. `None` if it is new here."""
    start = received.saved
    alike = [game for game in library.having("seed", start.seed) if game.has_start_of(start)]
    if received.actions:
        return _same_game(library, alike, received, tag, now)
    alike = [game for game in alike if game.name == start.name]
    if start.rivals:
        return _challenged_game(library, alike, start, now)
    if not alike:
        return None
    game = max(alike, key=lambda each: (each.started, not each.result, each.updated))
    return Known(_at_its_end(library.open(game.id), now))


def _same_game(
    library: Library, alike: list[SavedGame], received: OpenGame, tag: str, now: float
) -> Known | None:
    """Finds the player's copy of a game that came with moves, and adds to it what is new.

    A link names its game by a tag. A record, or a link without one, has only its moves.
    """
    line = " ".join(received.actions)
    copies = [game for game in alike if received.saved.id.startswith(game.tag)]
    if not copies:
        # A game that first came as a record lacks its sender's tag, and is not counted.
        untagged = [game for game in alike if not (tag and game.counted)]
        copies = [game for game in untagged if has_line(library.open(game.id), line)]
    if not copies:
        return None
    opened = library.open(max(copies, key=lambda game: (game.counted, game.updated)).id)
    if has_line(opened, line):
        return Known(_at_its_end(opened, now))
    if opened.saved.result or not leads_on(line, " ".join(opened.actions)):
        opened.saved = opened.saved.amended(branches=[line])
        return Known(_at_its_end(opened, now), message("received-as-branch"))
    # The game went on elsewhere, so the help that was used there counts here.
    opened.saved = opened.saved.amended_from(received.saved)
    for step in [f"seek {len(opened.actions)}", *received.actions[len(opened.actions) :]]:
        opened.take(step, now)
    opened.revise(now)
    return Known(opened, message("received-went-on"))


def _challenged_game(
    library: Library, alike: list[SavedGame], challenge: SavedGame, now: float
) -> Known | None:
    """Finds the player's game of a friend's deal, and adds the friend to it as a rival.

    If the challenge is the player's own finished game, that is shown as it is.
    """
    (rival,) = challenge.rivals
    for game in alike:
        # A link that a command made from a record has no time.
        if game.result and rival["seconds"] in (0, int(game.seconds)):
            opened = library.open(game.id)
            if " ".join(opened.actions) == rival["actions"]:
                return Known(_at_its_end(opened, now))
    if not alike:
        return None
    best = max(alike, key=lambda game: (bool(game.result), game.counted, game.updated))
    opened = library.open(best.id)
    opened.saved = replace(opened.saved, rivals=opened.saved.rivals_with([rival]))
    return Known(_at_its_end(opened, now))


def has_line(opened: OpenGame, line: str) -> bool:
    """Whether the game or one of its branches begins with `line`."""
    return any(leads_on(own, line) for own in (" ".join(opened.actions), *opened.saved.branches))


def _at_its_end(opened: OpenGame, now: float) -> OpenGame:
    """Moves a finished game to its end, in case the player last looked back through it."""
    if opened.saved.result and opened.game.cursor < opened.game.length:
        opened.take(f"seek {opened.game.length}", now)
        opened.revise(now)
    return opened
