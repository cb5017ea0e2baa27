"""What the hints do for a model that had no part in their tuning: python -m benchmarks.advice"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, islice, pairwise
from pathlib import Path
from statistics import mean
from typing import Final

from benchmarks._figures import with_interval
from gaps import solver
from gaps.coach import Coach, Hint, hint, hint_so_far
from gaps.coach._engine import Knowledge
from gaps.coach._human_plans import HumanPlanner
from gaps.coach.planner import closing_actions
from gaps.core import GAMES, Card, Game, GapsError, Move, Position, deal
from tools.harness.positions import FIRST_DEAL, JUDGE, NODES, lost_rounds
from tools.results import Result, Results

_FINISHES: Final = 20


def _hinted_line(position: Position, seconds: float) -> list[Move]:
    return list(hint(position, seconds=seconds).line)


def _endings(number: int, position: Position, seconds: float) -> Result:
    """The judge finishes the game after each ending, many times, with the same redeal seeds."""
    planner = HumanPlanner(solver.Clock())
    lines = {
        "its own": JUDGE.moves(position, number),
        "the hints": _hinted_line(position, seconds),
        "most cards": solver.Job(planner.clock, planner.fullest(position, seconds))
        .finish()
        .actions,
    }
    result = {}
    for name, line in lines.items():
        end = position.along(line)[-1]
        games = [Game(end, _FINISHES * number + seed) for seed in range(_FINISHES)]
        for game in games:
            game.play_all(closing_actions(end))
            JUDGE.play(game, game.seed)
        won = mean(100.0 * (game.position.status == "won") for game in games)
        result[name] = {
            "kept": end.home,
            "rounds": mean(g.position.round for g in games),
            "won": won,
        }
    return result


def reason_holds_without_the_move(position: Position, advice: Hint) -> bool:
    """Replays the step without its first move, and looks for what the hint promised."""
    first, *rest = advice.step
    positions = [position]
    for move in rest:
        with suppress(GapsError):
            positions.append(positions[-1].play(move))
    if advice.words[0]["code"] == "hint-move-now":
        return first in positions[-1].moves
    goal = dict(advice.goal or {})
    if not rest or not goal:
        return False
    card, goal_move = Card.parse(str(goal["card"])), rest[-1]
    if not str(goal["code"]).startswith(("goal-clear", "goal-gap", "goal-room")):
        return any(each.card_at(goal_move.cell) == goal_move.card for each in positions)
    gap = position.along([first, *rest])[-2].cell_of(goal_move.card)
    return any(Move(card, gap) in each.moves for each in positions)


def hints_along(position: Position, line: Sequence[Move]) -> Iterator[tuple[Position, Hint]]:
    coach = Coach(has_solver=False)
    coach.learn(position, Knowledge("won", tuple(line), is_advice=True))
    for each in position.along(line)[:-1]:
        yield each, hint_so_far(Game(each), coach, "")


def ease(position: Position, line: Sequence[Move]) -> Result:
    positions = position.along(line)
    homes = [each.home for each in positions[: len(line) // 2 + 1]]
    records = [max(homes[: at + 1]) for at in range(len(homes))]
    return {
        "moves": len(line),
        "half": len(line) // 2,
        "homecomings": sum(after > before for before, after in pairwise(records)),
        "hops": sum(at.is_home(move.card) for at, move in zip(positions, line, strict=False)),
    }


def _win(number: int, seconds: float) -> Result:
    start = deal(number)
    found, hinted = solver.solve(start, nodes=NODES).moves, _hinted_line(start, seconds)
    if not found or start.along(hinted)[-1].status != "won":
        return {}
    hints = list(hints_along(start, hinted))
    return {
        "the solver's first": ease(start, found),
        "the hints": ease(start, hinted),
        "hints": len(hints),
        "without a reason": sum(advice.goal is None for _, advice in hints),
        "idle reasons": sum(reason_holds_without_the_move(*each) for each in hints),
    }


def _report_endings(name: str, figure: str, endings: Sequence[Result]) -> None:
    print(f"{name}: {len(endings)} lost rounds")
    for ending in endings[0]:
        kept, values = (mean(each[ending][key] for each in endings) for key in ("kept", figure))
        change = with_interval([e[ending][figure] - e["its own"][figure] for e in endings])
        print(f"  {ending:12} kept {kept:.1f}, {figure} {values:.2f}, change {change}", flush=True)


def _report_wins(wins: Sequence[Result]) -> None:
    totals = ("hints", "without a reason", "idle reasons")
    print(f"{len(wins)} wins:", ", ".join(f"{sum(w[key] for w in wins)} {key}" for key in totals))
    for name in ("the solver's first", "the hints"):
        total = {key: sum(win[name][key] for win in wins) for key in wins[0][name]}
        print(
            f"  {name:20} {total['moves'] / len(wins):.1f} moves, {total['hops'] / len(wins):.1f} "
            f"hops, {total['half'] / max(1, total['homecomings']):.2f} moves a homecoming"
        )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200, help="of each kind")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each hint")
    parser.add_argument("--results", type=Path, help="keep results here, and resume from them")
    options = parser.parse_args(arguments)
    results, seconds = Results(options.results), options.seconds
    wins = (results.get(f"win|{n}|{seconds}", partial(_win, n, seconds)) for n in count(FIRST_DEAL))
    _report_wins(list(islice(filter(None, wins), options.positions)))
    for name, figure in (("gaps", "rounds"), ("addiction", "won")):
        endings = [
            results.get(f"{name}|{number}|{seconds}", partial(_endings, number, position, seconds))
            for number, position in islice(lost_rounds(GAMES[name]), options.positions)
        ]
        _report_endings(name, figure, endings)


if __name__ == "__main__":
    main()
