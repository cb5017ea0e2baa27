"""The player's own puzzles: positions in which they lost a round.

Each is stored as a game that is not begun, and so goes wherever the games go.
"""

from dataclasses import replace

from gaps.coach import RoundReview
from gaps.core import Game, GapsError, Position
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


def keep_turning_points(library: Library, opened: OpenGame, rounds: list[RoundReview]) -> None:
    """Stores a puzzle for each move that a review has proven to lose its round."""
    kind = kind_of(opened.saved)
    for each in rounds:
        if each.fatal and (position := kind.turning_point_before(opened.game, each.fatal)):
            library.add(as_turning_point(position, opened.saved))


def unsolved_turning_points(library: Library) -> list[SavedGame]:
    """The turning points that are still to be solved, those of the latest game first."""
    games = library.having("kind", "turning-point")
    solved = {(game.rules, game.layout) for game in games if game.solved}
    by_start = {(game.rules, game.layout): game for game in reversed(games)}
    unsolved = [game for start, game in reversed(by_start.items()) if start not in solved]
    return sorted(unsolved, key=lambda game: -game.created)


def next_turning_point(library: Library, after: SavedGame | None) -> Game:
    """The unsolved turning point that follows `after`. After the last comes the first again."""
    if not (unsolved := unsolved_turning_points(library)):
        raise GapsError("no-mistakes")
    layouts = [game.layout for game in unsolved]
    place = layouts.index(after.layout) + 1 if after and after.layout in layouts else 0
    return OpenGame.restore(replace(unsolved[place % len(unsolved)], cursor=0), ()).game
