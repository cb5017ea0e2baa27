"""What the coach asks of a worker, as JSON, and how any worker does it: a slice at a time."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict

from gaps import solver
from gaps.coach._deal_search import DealSearch
from gaps.coach._human_plans import HumanPlanner
from gaps.coach._judging import Judge, ease_of_moves, only_moves
from gaps.coach.planner import moves_in
from gaps.core import Card, Move, Position, Rules, parse_action
from gaps.formats import write_record
from gaps.solver import Clock, Job, Steps, Verdict

Topic: TypeAlias = Literal["plan", "own-plan", "verdict", "fullest", "moves", "ease", "only-moves"]
"""What would help a person; what the solver itself would play; whether the round can be won; the
way to most cards; which moves keep the win; how well model players do after each; where no other
move than that of a given win keeps it."""


class PlainPosition(TypedDict):
    """A position as JSON. It has no seed, so a worker cannot see a redeal to come."""

    rules: str
    cells: list[str | None]
    suits: str | None
    round: int


class SearchTask(TypedDict):
    do: Topic
    position: PlainPosition
    seconds: float
    wins: list[list[str]]
    lost: list[str]
    """For `moves`, with `wins`: what is proven already. For `only-moves`, `wins` has the win."""


class FindTask(TypedDict):
    do: Literal["find"]
    kind: str
    rules: str
    number: int


Task: TypeAlias = SearchTask | FindTask


class Answer(TypedDict, total=False):
    """What a worker found. Which fields it has depends on the task."""

    verdict: Verdict
    line: list[str]
    most_home: int
    wins: list[list[str]]
    lost: list[str]
    ease: list[float]
    only_moves: list[int]
    record: str
    """The game that was found."""
    cut_short: bool


def plain_position(position: Position) -> PlainPosition:
    return {
        "rules": str(position.rules),
        "cells": [str(card) if card else None for card in position.cells],
        "suits": position.suits,
        "round": position.round,
    }


def _position(plain: PlainPosition) -> Position:
    cells = tuple(Card.parse(name) if name else None for name in plain["cells"])
    return Position(Rules.parse(plain["rules"]), cells, plain["suits"], plain["round"])


class Work:
    """A task under way. It can be left between slices, and ended at any time."""

    def __init__(self, task: Task, threads: int = 1) -> None:
        clock = Clock()
        self._job = Job(clock, _steps(task, clock, threads))
        self._is_finished = False

    def advance(self) -> bool:
        """Works for a few milliseconds. Returns whether the task is done."""
        self._is_finished = self._job.advance()
        return self._is_finished

    def answer(self) -> Answer:
        return {**self._job.result(), "cut_short": not self._is_finished}


def _steps(task: Task, clock: Clock, threads: int) -> Steps[Answer]:
    """Does a task as a generator, which yields wherever it can be left."""
    if task["do"] == "find":
        rules = Rules.parse(task["rules"])
        game = yield from DealSearch(clock).game(task["kind"], rules, task["number"])
        return {"record": write_record(game)} if game else {}
    position, seconds, memory = _position(task["position"]), task["seconds"], solver.DEFAULT_MEMORY
    match task["do"]:
        case "verdict":
            solution = yield from solver.verdict_steps(clock, position, seconds, memory, threads)
            return {"verdict": solution.verdict, "line": _words(solution.moves)}
        case "ease":
            return {"ease": (yield from ease_of_moves(clock, position))}
        case "only-moves":
            win = _moves(task["wins"][0])
            return {"only_moves": (yield from only_moves(clock, position, win, seconds))}
        case "moves":
            judge = Judge(clock, position, threads, map(_moves, task["wins"]), _moves(task["lost"]))
            yield from judge.run(seconds)
            wins, lost = list(map(_words, judge.wins.values())), _words(judge.lost)
            is_lost = len(lost) == len(position.moves)
            return {"verdict": "lost" if is_lost else "unknown", "wins": wins, "lost": lost}
    planner = HumanPlanner(clock, memory, threads)
    plans = {"plan": planner.advice, "own-plan": planner.own_plan, "fullest": planner.fullest}
    plan = yield from plans[task["do"]](position, seconds)
    return {"verdict": plan.verdict, "line": _words(plan.actions), "most_home": plan.most_home}


def _words(line: Iterable[object]) -> list[str]:
    return list(map(str, line))


def _moves(words: list[str]) -> tuple[Move, ...]:
    return moves_in(map(parse_action, words))
