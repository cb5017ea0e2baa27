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
    rules: Rules
    play: bool
    seconds: float
    nodes: int | None
    memory: int
    player: str | None = None
    """`None` for the coach."""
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
    """One for each game and player. A wrong name is refused before any file is made."""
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


class Outcome(NamedTuple):
    deal: int
    verdict: str
    rounds: int | None
    seconds: float
    nodes: int | None
    actions: str


def run_batch(study: Study, deals: Sequence[int], expected_build: str) -> list[Outcome]:
    # Checked with every batch, since a worker can join a cluster at any time.
    if build_name() != expected_build:
        raise GapsError("worker-version", theirs=build_name(), ours=expected_build)
    if study.player:
        player = player_named(study.player, study.seconds, study.function)
        return [_play(study, number, player) for number in deals]
    solver.prepare()
    coach = partial(autoplay, seconds=study.seconds, threads=1, memory=study.memory)
    return [_play(study, each, coach) if study.play else _solve(study, each) for each in deals]


def _solve(study: Study, number: int) -> Outcome:
    start = Game.from_deal(number, study.rules).start
    found = solver.solve(
        start, seconds=study.seconds, nodes=study.nodes, memory=study.memory, threads=1
    )
    moves = " ".join(map(str, found.moves))
    return Outcome(number, found.verdict, None, found.seconds, found.nodes, moves)


def _play(study: Study, number: int, player: Callable[[Game], object]) -> Outcome:
    game = Game.from_deal(number, study.rules)
    began = perf_counter()
    player(game)
    end, actions = game.position, " ".join(map(str, game.actions))
    verdict = end.status if end.is_over else "unknown"
    return Outcome(number, verdict, end.round, perf_counter() - began, None, actions)
