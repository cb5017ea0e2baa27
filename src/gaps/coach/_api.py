"""The coach for programs and commands: the same engine, with its tasks done on the spot."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Protocol, TypeVar

from gaps import solver
from gaps.coach._engine import SECONDS, Coach
from gaps.coach._hints import Hint, hint_so_far, seen_this_round
from gaps.coach._review import RoundReview, review_so_far
from gaps.coach._tasks import Topic, Work
from gaps.coach._verdicts import Analysis, analysis_so_far
from gaps.core import Game, GapsError, Move, Position
from gaps.solver import Verdict


class _Improvable(Protocol):
    @property
    def improving(self) -> bool: ...


_Answer = TypeVar("_Answer", bound=_Improvable)


def hint(game: Game | Position, *, seconds: float = 1.0, threads: int = 1) -> Hint:
    """The next action, with the reason for it and the line that it begins.

    Given a game, it does not lead back to a position of the same round.
    """
    game = _as_game(game)

    def think(about: Game) -> tuple[Hint, Coach]:
        coach = _coach({"plan": seconds}, solver.is_available())
        return _settled(hint_so_far, about, coach, threads), coach

    found, deadline = think(game)[0], monotonic() + 2 * seconds
    if not (found.proven and _leads_back(game, found.line)):
        return found
    # Searching afresh at each step could go in circles, so an earlier hint's win goes on.
    for cursor in reversed(range(game.round_start, game.cursor)):
        if monotonic() > deadline:
            break
        earlier, coach = think(game.until(cursor))
        is_on_it = earlier.proven and coach.known(game.position).verdict == "won"
        if is_on_it and not _leads_back(game.until(cursor), earlier.line):
            return hint_so_far(game, coach, "")
    return found


def analyse(
    game: Game | Position, *, seconds: float = 10.0, threads: int = 1
) -> dict[Move, Verdict]:
    """The round's verdict after each legal move, within `seconds` in all."""
    coach = _coach({"moves": seconds, "ease": None})
    return _settled(analysis_so_far, _as_game(game), coach, threads).moves


def analyse_fully(game: Game, seconds: float, threads: int) -> Analysis:
    """As `analyse`, with the round's own verdict and the ease of each move."""
    return _settled(analysis_so_far, game, _coach({"moves": seconds}), threads)


def review(game: Game, *, seconds: float = 2.0) -> list[RoundReview]:
    """Reviews each round up to the game's cursor. `seconds` is for each search."""
    if not isinstance(game, Game):
        raise TypeError(f"review takes a Game, with the moves to review, not {type(game).__name__}")
    coach = _coach(
        {
            "verdict": seconds,
            "plan": seconds / 2,
            "fullest": seconds / 4,
            "moves": seconds / 4,
            "only-moves": None,
        }
    )
    return _settled(review_so_far, game, coach, threads=1).rounds


def _as_game(game: Game | Position) -> Game:
    return game if isinstance(game, Game) else Game(game)


def _coach(seconds: dict[Topic, float | None], has_solver: bool = True) -> Coach:
    """A coach that makes one search of each topic given, and none of a topic that has `None`."""
    if not all(each is None or each >= 0 for each in seconds.values()):
        raise GapsError("bad-limit", name="seconds", least=0)
    if has_solver:
        solver.prepare()
    turns = {topic: () if each is None else (each,) for topic, each in seconds.items()}
    return Coach(has_solver, lambda: 0, {**SECONDS, **turns})


def _settled(
    ask: Callable[[Game, Coach, str], _Answer], game: Game, coach: Coach, threads: int
) -> _Answer:
    """Asks, and does the coach's tasks, until the answer cannot improve."""
    while (answer := ask(game, coach, "")).improving:
        if task := coach.next_task():
            work = Work(task, threads)
            while not work.advance():
                pass
            coach.finish(work.answer())
    return answer


def _leads_back(game: Game, line: Sequence[Move]) -> bool:
    """Whether `line` passes a position that this round has seen already."""
    seen = seen_this_round(game)
    return any(each.cells in seen for each in game.position.along(line)[1:])
