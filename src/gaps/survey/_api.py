"""Surveys for programs. See docs/own-player.md."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from gaps import solver
from gaps.core import MAX_DEAL, GapsError, Position, Rules
from gaps.survey._comparison import Survey
from gaps.survey._local import this_process
from gaps.survey._progress import progress_display
from gaps.survey._results import open_results
from gaps.survey._running import run_survey, workers_for
from gaps.survey._work import studies_of

Player = str | Callable[[Position], object]


def survey(
    deals: range,
    games: str | Rules | Iterable[str | Rules] = "gaps",
    players: Player | Iterable[Player] = (),
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    force: bool = False,
) -> Survey:
    """Plays the same deals under each game, by each player. With none, it solves first rounds.

    If `out` holds games of one of your functions, `resume` goes on with them, and `force` starts
    only them again.
    """
    if not (deals and deals.step == 1 and deals[0] >= 1 and deals[-1] <= MAX_DEAL):
        raise ValueError(
            f"deals must be a range of deal numbers such as range(1, 101), not {deals}"
        )
    all_rules = [
        Rules.parse(str(each)) for each in ([games] if isinstance(games, str | Rules) else games)
    ]
    named = [players] if isinstance(players, str) or callable(players) else list(players)
    if nodes and (named or seconds):
        raise GapsError("conflict", option="nodes", another="players" if named else "seconds")
    studies = studies_of(all_rules, named, seconds, nodes, solver.DEFAULT_MEMORY)
    with open_results(
        Path(out) if out else None, studies, resume=resume, force=force
    ) as all_results:
        for study, results in zip(studies, all_results, strict=True):
            # Another process could not find a function that was typed into a notebook.
            is_here = not scheduler and (workers == 1 or study.function)
            team = this_process() if is_here else workers_for(study, scheduler, workers, workers)
            with progress_display() as show:
                run_survey(study, deals, results, team, show)
        return Survey.of(all_results, deals)
