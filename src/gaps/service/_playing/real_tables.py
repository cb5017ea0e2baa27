"""Brings a game up to the real table that its player has entered. It stays the same game."""

from typing import Final, NamedTuple

from gaps.coach import moves_between
from gaps.core import Cells, Correction, Game, GapsError, Position
from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._playing.steps import take_steps
from gaps.service._playing.typed import real_table
from gaps.service._storage.library import Library
from gaps.service.protocol import CatchUpRequest

_MOST_ROUNDS_OFFERED: Final = 4


class _Way(NamedTuple):
    """How a game gets to the real table."""

    start: int
    """The cursor that the steps are taken from."""
    steps: list[str]
    remark: Message


def catch_up(
    library: Library, request: CatchUpRequest, now: float
) -> tuple[OpenGame, Message] | list[int]:
    """Returns the game at the real table, with a remark on how it got there.

    If the player must first say which round that table is in, it returns the rounds to choose from.
    """
    opened = library.open(request["game"])
    game, has_ended = opened.whole, opened.saved.result is not None
    real = real_table(game.position, request["cells"])
    if real.cells == game.position.cells:
        steps = [] if opened.game.cursor == game.cursor else [f"seek {game.cursor}"]
        way = _Way(game.cursor, steps, message("caught-up", count=0))
    else:
        if has_ended and not _may_be_mistyped(opened, game):
            raise GapsError("game-over")
        # Nothing can follow an ending, so the game goes on from just before it.
        last_open = game.cursor - 1 if has_ended else game.cursor
        found = _to_own_position(opened.game, game.cursor, real.cells)
        found = found or _by_moves(game, last_open, real.cells)
        rounds = real.possible_rounds[:_MOST_ROUNDS_OFFERED]
        if not found and "round" not in request and len(rounds) > 1:
            return list(rounds)
        way = found or _by_correction(game, last_open, real, request.get("round", real.round))
        if has_ended:
            opened.undo_ending(way.start)
    stands, remark = take_steps(
        library, {"do": "play", "game": request["game"], "steps": way.steps}, now
    )
    return stands, remark if remark == message("moves-kept-apart") else way.remark


def _may_be_mistyped(opened: OpenGame, game: Game) -> bool:
    """Whether a finished game's ending can be undone. To give up was the player's own choice."""
    return kind_of(opened.saved).has_real_cards and game.cursor > 0 and not game.position.resigned


def _to_own_position(game: Game, cursor: int, cells: Cells) -> _Way | None:
    """The way to the position of the game that has these cards, and is nearest to `cursor`."""
    alike = [at for at in range(game.length + 1) if game.position_at(at).cells == cells]
    if not alike:
        return None
    target = min(alike, key=lambda at: abs(at - cursor))
    code = "caught-up-back" if target < cursor else "caught-up-forward"
    return _Way(cursor, [f"seek {target}"], message(code))


def _by_moves(game: Game, start: int, cells: Cells) -> _Way | None:
    if (moves := moves_between(game.position_at(start), cells)) is None:
        return None
    # Another move in place of the one that ended the game is an Undo.
    back = [f"seek {start}"] if start < game.cursor else []
    return _Way(game.cursor, [*back, *map(str, moves)], message("caught-up", count=len(moves)))


def _by_correction(game: Game, start: int, real: Position, stated_round: int) -> _Way:
    correction = Correction(stated_round, real.rows)
    # It is tried first, so that one that is refused undoes no ending.
    is_over = game.position_at(start).play(correction).is_over
    remark = message("caught-up-ended") if is_over else message("caught-up-set", round=stated_round)
    return _Way(start, [str(correction)], remark)
