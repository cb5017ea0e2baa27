"""The one rule for two copies of a game: the better one counts, and no line of the other is lost.

The result is the same in either order, and merging either copy into it again changes nothing. So
devices and windows agree, whatever the order in which they hear of each other.
"""

from dataclasses import replace

from gaps.service._games.saved import SavedGame, WholeGame, leads_on


def merged(one: WholeGame, other: WholeGame) -> WholeGame:
    """Joins two copies of a game into one."""
    (loser, lost_actions), (winner, actions) = sorted((one, other), key=_standing)
    game = with_facts_of(winner, loser)
    lost_line = " ".join(lost_actions)
    if not leads_on(" ".join(actions), lost_line):
        game = game.amended(branches=[lost_line])
    return game, actions


def with_facts_of(game: SavedGame, other: SavedGame) -> SavedGame:
    """`game`, with all that another copy of it knows besides its line and its result."""
    if other.endings_undone < game.endings_undone:
        # Its first round may have ended with the ending that was undone.
        other = replace(other, won_first_round=None)
    return replace(
        game.amended_from(other),
        created=min(game.created, other.created),
        counted=game.counted and other.counted,
        started=game.started or other.started,
        first_move_day=_first_move_day(game, other),
        won_first_round=_won_first_round(game, other),
    )


def _standing(copy: WholeGame) -> tuple[object, ...]:
    """A key that sorts the better copy of a game last.

    A win beats a loss, and a loss an unfinished game. But first of all, a copy in which more
    endings were undone beats one that may still have them. No two different copies are level.
    """
    game, actions = copy
    progress: tuple[float, ...] = (0, len(actions))
    if result := game.result:
        progress = (1, game.home, -result["rounds"], -result["finished"], -result["seconds"])
    tie_breaks = game.updated, game.revision, actions, game.cursor, game.jumps, game.paused
    return game.endings_undone, progress, tie_breaks


def _first_move_day(*copies: SavedGame) -> str:
    """The earliest day of a first move. A copy from before days were stored counts as earliest."""
    return min((copy.first_move_day for copy in copies if copy.started), default="")


def _won_first_round(*copies: SavedGame) -> bool | None:
    """Whether round 1 was won unaided. Help on either copy takes such a win away."""
    if any(copy.used_coach and copy.won_first_round is None for copy in copies):
        return None
    outcomes = {copy.won_first_round for copy in copies}
    if True in outcomes and not any(copy.used_coach for copy in copies):
        return True
    return False if False in outcomes else None
