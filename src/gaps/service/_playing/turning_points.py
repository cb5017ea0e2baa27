"""The player's own puzzles: positions in which they lost a round.

Each is stored as a game that is not begun, and so goes wherever the games go.
"""

from dataclasses import replace
from math import inf

from gaps.coach import Mistake
from gaps.core import Game, Position
from gaps.deals import first_round
from gaps.service._games.history import OpenGame, derived_id
from gaps.service._games.kinds import kind_of
from gaps.service._games.saved import SavedGame
from gaps.service._storage.library import Library


def as_turning_point(position: Position, source: SavedGame) -> OpenGame:
    """Makes a puzzle of a position from the game `source`.

    It has the time of its game, which keeps those of one game together.
    """
    game = Game(replace(position, rules=first_round(position.rules), round=1))
    point = OpenGame.begin(game, "turning-point", "", source.created)
    game_id = derived_id(point.saved.rules, [point.saved.layout])
    point.saved = replace(point.saved, id=game_id, revision=1)
    return point


def keep_mistake(
    library: Library, opened: OpenGame, mistake: Mistake, most_unsolved: float = inf
) -> None:
    """Counts a fatal move with its game, and stores its position as a puzzle."""
    if kind_of(opened.saved).is_exercise:
        return
    known = opened.saved.mistakes
    if mistake.cause:
        digest = derived_id(str(mistake.position), [str(mistake.fatal)])[:8]
        if not any(each.startswith(digest) for each in known):
            library.amend(opened, opened.saved.with_findings([f"{digest} {mistake.cause.kind}"]))
    is_new = opened.saved.mistakes != known
    if most_unsolved == inf or (is_new and len(unsolved_turning_points(library)) < most_unsolved):
        library.add(as_turning_point(mistake.position, opened.saved))


def unsolved_turning_points(library: Library) -> list[SavedGame]:
    """The turning points that are still to be solved, those of the latest game first."""
    games = library.having("kind", "turning-point")
    solved = {(game.rules, game.layout) for game in games if game.solved}
    by_start = {(game.rules, game.layout): game for game in reversed(games)}
    unsolved = [game for start, game in reversed(by_start.items()) if start not in solved]
    return sorted(unsolved, key=lambda game: -game.created)


def next_turning_point(library: Library, after: SavedGame | None) -> Game | None:
    """The unsolved turning point that follows `after`, or `None` if there is no more."""
    unsolved = unsolved_turning_points(library)
    layouts = [game.layout for game in unsolved]
    following = (
        unsolved[layouts.index(after.layout) + 1 :]
        if after and after.layout in layouts
        else unsolved
    )
    return OpenGame.restore(replace(following[0], cursor=0), ()).game if following else None
