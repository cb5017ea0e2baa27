"""What a survey's worker does with a batch of deals, on this machine or another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Final, NamedTuple

from gaps import solver
from gaps.coach import autoplay
from gaps.core import Game, GapsError, Rules
from gaps.survey._identity import build_name
from gaps.survey._players import Function, check_player, player_named

SOLVER: Final = "solver"
COACH: Final = "coach"


@dataclass(frozen=True)
class Study:
    """One game and one player, with their limits: a row of a survey's report."""

    rules: Rules
    play: bool
    """Whether whole games are played. If not, the solver searches first rounds."""
    seconds: float
    nodes: int | None
    memory: int
    player: str | None = None
    """The player's name; `None` for the coach and for the solver."""
    function: Function | None = None
    """The player itself, where a program has handed it in."""

    @property
    def is_by_users_function(self) -> bool:
        return ":" in self.player_name

    @property
    def player_name(self) -> str:
        return self.player or (COACH if self.play else SOLVER)


def studies_of(
    games: Sequence[Rules],
    players: Sequence[str | Function],
    seconds: float | None,
    nodes: int | None,
    memory: int,
) -> list[Study]:
    """A study for each game and player. A wrong name is refused before any file is made."""
    if not players:
        return [Study(rules, False, seconds or 10.0, nodes, memory) for rules in games]
    named: list[tuple[str | None, Function | None]] = []
    for player in players:
        if callable(player):
            name = f"function:{getattr(player, '__name__', type(player).__name__)}"
            # Two lambdas, or two functions of one name, are still two players.
            twins = sum(str(other).partition("#")[0] == name for other, _ in named)
            named.append((f"{name}#{twins + 1}" if twins else name, player))
        elif player != COACH:
            check_player(player)
            named.append((player, None))
        else:
            named.append((None, None))
    return [
        Study(rules, True, seconds or 1.0, None, memory, *each) for rules in games for each in named
    ]


class DealResult(NamedTuple):
    """What came of one deal. Its fields are the columns of the results file and of the CSV."""

    deal: int
    verdict: str
    rounds: int | None
    seconds: float
    nodes: int | None
    actions: str


def run_batch(study: Study, deals: Sequence[int], expected_build: str) -> list[DealResult]:
    """Solves or plays each of the deals."""
    # Checked with every batch, since a worker can join a cluster at any time.
    if build_name() != expected_build:
        raise GapsError("worker-version", theirs=build_name(), ours=expected_build)
    if study.player:
        player = player_named(study.player, study.seconds, study.function)
        return [_play(study, number, player) for number in deals]
    solver.prepare()
    coach = partial(autoplay, seconds=study.seconds, threads=1, memory=study.memory)
    return [_play(study, each, coach) if study.play else _solve(study, each) for each in deals]


def _solve(study: Study, number: int) -> DealResult:
    start = Game.from_deal(number, study.rules).start
    found = solver.solve(
        start, seconds=study.seconds, nodes=study.nodes, memory=study.memory, threads=1
    )
    moves = " ".join(map(str, found.moves))
    return DealResult(number, found.verdict, None, found.seconds, found.nodes, moves)


def _play(study: Study, number: int, player: Callable[[Game], object]) -> DealResult:
    game = Game.from_deal(number, study.rules)
    began = perf_counter()
    player(game)
    end, actions = game.position, " ".join(map(str, game.actions))
    verdict = end.status if end.is_over else "unknown"
    return DealResult(number, verdict, end.round, perf_counter() - began, None, actions)
