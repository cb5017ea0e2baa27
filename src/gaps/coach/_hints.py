"""A hint: the next action of the coach's line, what is known of it, and a reason that is true."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from gaps.coach._engine import Coach, Knowledge
from gaps.coach._goals import name_move, next_goal
from gaps.coach.planner import moves_in
from gaps.coach.players import Seen, greedy_action
from gaps.core import Action, Game, Move, Position
from gaps.i18n import Message, message, say

_SIMPLE_CLAIMS: Final = {
    "ready": "hint-simple-thinking",
    "starting": "hint-simple-starting",
    "absent": "hint-simple-absent",
}
_FEWER_WORTH_A_WORD: Final = 3


@dataclass(frozen=True)
class Hint:
    """The action that the coach advises, with its line and its words."""

    action: Action | None
    """`None` once the game is over."""
    proven: bool
    """Whether `line` wins the round."""
    line: tuple[Move, ...] = field(repr=False)
    """The plan for the round, without the closing redeal."""
    keeps: int
    """The cards home at its end."""
    step: tuple[Move, ...] = field(repr=False)
    """Its first moves, up to the goal."""
    words: Sequence[Message] = field(repr=False)
    goal: Message | None = field(default=None, repr=False)
    is_provisional: bool = field(default=False, repr=False)
    """It is a simple player's, and the solver's is on its way."""
    improving: bool = field(default=False, repr=False)

    @property
    def text(self) -> str:
        return " ".join(map(say, self.words))


def hint_so_far(game: Game, coach: Coach, asker: str) -> Hint:
    """The best hint for a person that is known now. It never waits for a search."""
    improving = coach.think(asker, "plan", game.position)
    known = coach.known(game.position)
    return _hint(game, known if known.is_advice or not improving else Knowledge(), coach, improving)


def watched_hint(game: Game, coach: Coach, asker: str) -> tuple[Hint, bool]:
    """What the solver itself would play, and whether a person should keep more cards."""
    position = game.position
    if (known := coach.known(position)).verdict == "won":
        return _hint(game, known, coach, improving=False), False
    improving = coach.think(asker, "own-plan", position)
    own, known = coach.found("own-plan", position), coach.known(position)
    line = known.line if known.verdict == "won" else own.line
    hint = _hint(game, Knowledge(known.verdict, line), coach, improving)
    return hint, bool(line) and keeps_little(hint.keeps, own.most_home)


def keeps_little(kept: int, most_home: int) -> bool:
    """Whether a line keeps so many fewer cards than it could that the player should be told."""
    return kept + _FEWER_WORTH_A_WORD <= most_home


def seen_this_round(game: Game) -> Seen:
    return {game.position_at(at).cells for at in range(game.round_start, game.cursor + 1)}


def _hint(game: Game, known: Knowledge, coach: Coach, improving: bool) -> Hint:
    """The coach's line if it has one; otherwise a simple player's action, marked so."""
    position, seen = game.position, seen_this_round(game)
    if known.line and not position.is_over:
        first = known.line[0]
        # A proven line always gets nearer its win; any other must not lead back.
        leads_back = isinstance(first, Move) and position.play(first).cells in seen
        if known.verdict == "won" or not leads_back:
            hint = _worded(position, known.line, _claim(position, known), is_whole=True)
            return replace(hint, proven=known.verdict == "won", improving=improving)
    if (action := greedy_action(position, seen)) is None:
        return Hint(None, False, (), position.home, (), [message("game-over")])
    claim = message("hint-guess" if known.line else _SIMPLE_CLAIMS[coach.state])
    hint = _worded(position, [action], claim, is_whole=False)
    return replace(hint, is_provisional=improving and not known.line, improving=improving)


def _claim(position: Position, known: Knowledge) -> Message:
    """Says what is known of the line: that it wins, is a guess, or what it keeps."""
    if known.verdict == "won":
        return message("hint-wins" if len(known.line) == 1 else "hint-keeps-win")
    if known.verdict == "unknown":
        return message("hint-guess")
    kept = position.along(known.line)[-1].home
    if kept > position.home:
        return message("hint-best-redeal", count=kept)
    if kept and position.redeals_left != 0:
        return message("hint-keeps", count=kept)
    return message("hint-no-win")


def _worded(position: Position, line: Sequence[Action], claim: Message, is_whole: bool) -> Hint:
    """Puts a line's first action into words. Unless it `is_whole`, no goal is claimed for it."""
    moves = moves_in(line)
    if not moves:
        return Hint(line[0], False, (), position.home, (), [message(f"hint-{line[0]}"), claim])
    positions, goal = position.along(moves), next_goal(position, moves)
    what = message("hint-move", move=name_move(position, moves[0]))
    if goal.leaving:
        what = message("hint-move-now", card=moves[0].card, other=goal.leaving)
    reason = goal.words if is_whole or positions[1].home > position.home else _opens(*positions)
    words = [each for each in (what, claim, reason, _broken_run(positions, moves[0])) if each]
    return Hint(moves[0], False, moves, positions[-1].home, tuple(goal.moves), words, reason)


def _opens(before: Position, after: Position) -> Message | None:
    """Names a card that the move from `before` to `after` lets move."""
    # A gap is no news for a card that has one already.
    served = {move.card for move in before.moves}
    cards = [m.card for m in after.moves if m.cell not in before.gaps and m.card not in served]
    return message("reason-opens", card=cards[0]) if cards else None


def _broken_run(positions: Sequence[Position], move: Move) -> Message | None:
    """If the move breaks a run, says what the player gets for that by the end of the line."""
    start, end = positions[0], positions[-1]
    if not start.is_home(move.card):
        return None
    if _run_of_suit(end, move.card.suit) >= _run_of_suit(start, move.card.suit):
        return message("breaks-run-rebuilt")
    if end.home > start.home:
        return message("breaks-run-for-more")
    return message("breaks-run-for-room" if start.redeals_left != 0 else "breaks-run")


def _run_of_suit(position: Position, suit: str) -> int:
    rows = zip(position.rows, position.runs, strict=True)
    return sum(length for row, length in rows if row[0] and row[0].suit == suit)
