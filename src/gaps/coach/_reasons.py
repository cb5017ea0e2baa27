"""A fatal move's reason in a player's words, with a few moves that show it on the table.

There are three short reasons: the move spoils one that a win needs soon; its rival for the same gap
frees a card that stays stuck after it; or the round soon comes to a stop, whatever is played.
"""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from gaps.coach._causes import Cause, brought_forward, prerequisites
from gaps.coach._goals import name_move
from gaps.coach._judging import moved_up
from gaps.core import Card, Move, Position, chain_from
from gaps.i18n import Message, message

MOST_MOVES_SHOWN: Final = 6


class Demonstration(NamedTuple):
    """A few moves from just before the fatal one, and what is true after them."""

    moves: tuple[Move, ...]
    ending: Message


class Reason(NamedTuple):
    words: list[Message]
    win: tuple[Move, ...]
    """The win that it speaks of. `allows` is its start."""
    led_to: Demonstration | None = None
    """It starts with the fatal move. Like `allows`, it is `None` if no short reason is true."""
    allows: Demonstration | None = None


def reason_for(
    position: Position, fatal: Move, cause: Cause | None, wins: Sequence[tuple[Move, ...]]
) -> Reason:
    """`wins` are the known ones from `position`. There is at least one."""
    future = _Future(position, fatal)
    reason = cause and (
        _spoiled_move(position, fatal, cause) or _freed_card(position, fatal, wins, future)
    )
    win = reason.win if reason else cause.line if cause else wins[0]
    better = name_move(position, win[0])
    if last_moves := future.longest_line:
        stop = message("why-stuck", card=fatal.card, count=len(last_moves) - 1)
        led_to = Demonstration(last_moves, message("shown-stuck"))
        if reason:
            reason = reason._replace(words=[*reason.words, stop], led_to=led_to)
        else:
            allows = _start_of(win, MOST_MOVES_SHOWN, message("shown-winnable"))
            reason = Reason([stop, message("why-keeps-going", move=better)], win, led_to, allows)
    reason = reason or Reason(
        [message("why-not-short"), message("review-better", move=better)], win
    )
    named = [message("kind-named", kind=message(f"kind-{cause.kind}"))] if cause else []
    return reason._replace(words=[*named, *reason.words])


class _Future:
    """All that can be played in the first moves from the fatal one on."""

    def __init__(self, position: Position, fatal: Move) -> None:
        self.movable: set[Card] = set()
        """The cards that can move at some time in those moves, or just after them."""
        self.longest_line: tuple[Move, ...] | None = None
        """If the round comes to a stop in those moves whatever is played: the longest way there."""
        lines: dict[Position, tuple[Move, ...]] = {position.play(fatal): (fatal,)}
        for length in range(1, MOST_MOVES_SHOWN + 1):
            onward = [(each, move) for each in lines for move in each.moves]
            self.movable.update(move.card for _, move in onward)
            if not onward:
                self.longest_line = next(iter(lines.values()))
                break
            if length < MOST_MOVES_SHOWN:
                lines = {each.play(move): (*lines[each], move) for each, move in onward}


def _spoiled_move(position: Position, fatal: Move, cause: Cause) -> Reason | None:
    """The cause itself, if it comes soon, and is more than a rival of the fatal move."""
    if cause.clash >= MOST_MOVES_SHOWN:
        return None
    setup, spoiled = cause.line[: cause.clash], cause.move
    if position.along(setup)[-1].lead_of(spoiled) == fatal.card:
        how = "followed" if fatal.card < spoiled.card else "preceded"
    elif spoiled in position.moves:
        return None
    else:
        how = "gap" if spoiled.cell == fatal.cell else "row"
    names = {"card": spoiled.card, "other": fatal.card}
    return Reason(
        [message(f"why-{how}", **names)],
        cause.line,
        Demonstration(tuple(moved_up(position, fatal, setup)), message(f"shown-{how}", **names)),
        _start_of(cause.line, cause.clash + 1, message("shown-moved", card=spoiled.card)),
    )


def _freed_card(
    position: Position, fatal: Move, wins: Iterable[tuple[Move, ...]], future: _Future
) -> Reason | None:
    """A card that a rival of the fatal move soon frees, and that stays stuck after that one."""
    rivals = {m for m in position.moves if m.cell == fatal.cell or m.card == fatal.card} - {fatal}
    # To free a card that is home, or one of the rivals themselves, would explain nothing.
    no_news = {*future.movable, *(move.card for move in rivals | {fatal})}
    found = []
    for win in wins:
        for needed in prerequisites(position, win):
            *before, freed = (win[at] for at in sorted(needed))
            rival = next((move for move in before if move in rivals), None)
            is_news = not (freed.card in no_news or position.is_home(freed.card))
            if rival and is_news and len(needed) <= MOST_MOVES_SHOWN:
                found.append((len(needed), rival, freed.card, brought_forward(win, needed)))
    if not found:
        return None
    length, rival, card, win = min(found)
    chain = tuple(chain_from(position, fatal).moves[:MOST_MOVES_SHOWN])
    return Reason(
        [message("why-frees", move=name_move(position, rival), card=card)],
        win,
        Demonstration(chain, message("shown-still-stuck", card=card)),
        _start_of(win, length, message("shown-moved", card=card)),
    )


def _start_of(win: tuple[Move, ...], length: int, ending: Message) -> Demonstration:
    return Demonstration(win[:length], ending if length < len(win) else message("chain-won"))
