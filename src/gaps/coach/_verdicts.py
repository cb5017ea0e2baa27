"""Can the round still be won: now, after each legal move, and where in its past?

Every position before a winnable one is winnable, and every one after a lost one is lost. So a
few searches, by bisection, decide a whole round. Each call reports what is proven so far, and
sets the coach the next question.
"""

from typing import Final, NamedTuple

from gaps.coach._engine import Coach, Knowledge
from gaps.coach._judging import moved_up
from gaps.coach.planner import moves_in
from gaps.core import Correction, Game, Move, Position
from gaps.solver import Verdict

_MOST_UNDECIDED_PROBES: Final = 6


class RoundVerdicts(NamedTuple):
    """Where a round is known to turn from winnable to lost, as cursors."""

    last_winnable: int | None
    first_lost: int | None
    next_probe: Position | None
    """The position whose verdict would tell most; `None` when there is no more to learn."""

    def at(self, cursor: int) -> Verdict:
        if self.last_winnable is not None and cursor <= self.last_winnable:
            return "won"
        return "lost" if self.first_lost is not None and cursor >= self.first_lost else "unknown"


def round_verdicts(
    game: Game, cursors: range, coach: Coach, most_undecided: int = _MOST_UNDECIDED_PROBES
) -> RoundVerdicts:
    """What is proven about the positions at `cursors`, which lie in one round."""
    winnable, lost, undecided = cursors.start - 1, cursors.stop, []
    for cursor in cursors:
        verdict = coach.known(position := game.position_at(cursor)).verdict
        if verdict == "won":
            winnable = cursor
        elif verdict == "lost":
            lost = cursor
            break
        elif coach.found("verdict", position).searches:
            undecided.append(cursor)
    undecided = [cursor for cursor in undecided if cursor > winnable]
    # Beside undecided positions, work inwards from both proven ends.
    spans = [(winnable, lost)]
    if undecided:
        spans = [(winnable, undecided[0]), (undecided[-1], lost)]
    low, high = max(spans, key=lambda span: span[1] - span[0])
    probe = None
    if high - low > 1 and len(undecided) < most_undecided:
        probe = game.position_at((low + high) // 2)
    return RoundVerdicts(
        winnable if winnable in cursors else None, lost if lost in cursors else None, probe
    )


class Outlook(NamedTuple):
    verdict: Verdict
    back_to: int | None
    """The last cursor that is known to be winnable, once the round is not."""
    improving: bool


def outlook_so_far(game: Game, coach: Coach, asker: str) -> Outlook:
    """Whether the round can be won from the present position, as far as is known now."""
    # Asked first, so that a verdict which comes in meanwhile is not taken for "unknown".
    is_thinking = coach.think(asker, "plan", game.position)
    verdicts = round_verdicts(game, range(game.round_start, game.cursor + 1), coach)
    if (verdict := verdicts.at(game.cursor)) != "lost":
        return Outlook(verdict, None, is_thinking and verdict == "unknown")
    if verdicts.next_probe:
        coach.think(f"{asker}/back", "verdict", verdicts.next_probe)
    improving = coach.state != "absent" and verdicts.next_probe is not None
    return Outlook(verdict, verdicts.last_winnable, improving)


def hindsight_so_far(game: Game, coach: Coach, asker: str) -> Verdict | None:
    """Whether the present round could have been won. `None` while the coach thinks."""
    first = game.round_start
    verdict = round_verdicts(game, range(first, game.cursor + 1), coach).at(first)
    if verdict == "unknown" and coach.think(asker, "verdict", game.position_at(first)):
        return None
    # A search that ended meanwhile may have decided it.
    verdict = coach.known(game.position_at(first)).verdict if verdict == "unknown" else verdict
    # A corrected table that is lost says nothing of the moves before it.
    is_corrected = first > 0 and isinstance(game.action_at(first - 1), Correction)
    return "unknown" if verdict == "lost" and is_corrected else verdict


class Analysis(NamedTuple):
    verdict: Verdict
    moves: dict[Move, Verdict]
    ease: dict[Move, float]
    """Empty until it is measured."""
    improving: bool

    @property
    def easiest(self) -> Move | None:
        """The easiest of the safe moves, if there are two or more."""
        safe = [move for move in self.ease if self.moves[move] == "won"]
        return max(safe, key=self.ease.__getitem__) if len(safe) > 1 else None


def analysis_so_far(game: Game, coach: Coach, asker: str) -> Analysis:
    """The verdict and the ease of each legal move, as far as they are known now."""
    position = game.position
    if not coach.found("moves", position).searches and game.cursor > game.round_start:
        _carry_over(game.position_at(game.cursor - 1), game.actions[-1], coach)
    is_measuring = coach.think(f"{asker}/ease", "ease", position)
    is_judging = coach.think(f"{asker}/moves", "moves", position)
    whole = coach.known(position).verdict
    moves = {
        move: whole if whole == "lost" else coach.known(position.play(move)).verdict
        for move in position.moves
    }
    if moves and ("won" in moves.values() or set(moves.values()) == {"lost"}):
        whole = "won" if "won" in moves.values() else "lost"
    ease = dict(zip(position.moves, coach.found("ease", position).ease, strict=False))
    return Analysis(whole, moves, ease, is_measuring or is_judging)


def _carry_over(before: Position, played: object, coach: Coach) -> None:
    """Carries verdicts from the position before the last move to the one after it.

    What was proven of another move still holds, if the two can be played in either order.
    """
    if not isinstance(played, Move):
        return
    now = before.play(played)
    if coach.known(before).verdict == "lost":
        coach.learn(now, Knowledge("lost"))
    for move in set(before.moves) & set(now.moves):
        other, both = before.play(move), now.play(move)
        if coach.known(both).verdict != "unknown" or played not in other.moves:
            continue
        if other.play(played) != both:
            continue
        verdict, win, _ = coach.known(other)
        if verdict == "won":
            line = moved_up(other, played, moves_in(win))[1:]
            if both.along(line)[-1].status == "won":
                coach.learn(now, Knowledge("won", (move, *line)))
        elif verdict == "lost":
            coach.learn(both, Knowledge("lost"))
