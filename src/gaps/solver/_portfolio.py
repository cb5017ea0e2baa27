"""Shares the time between beams, which find wins, and complete searches, which also prove losses.

Work is done in slices of a few milliseconds, counted in positions. So Ctrl-C and the clock are
heard promptly, and one thread with a budget of positions always does the same.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from copy import copy
from math import inf
from typing import Final, NamedTuple

from gaps.core import Move, Position
from gaps.solver._beam.detours import detours_from
from gaps.solver._beam.search import Beam, Beams, Objective
from gaps.solver._job import Budget, Steps
from gaps.solver._lines.shorten import shortened
from gaps.solver._lines.tidy import tidy_line
from gaps.solver._machine.block import MEGABYTE, Engine, Region
from gaps.solver._outlines.search import MOST_SEARCHERS, OutlineSearch
from gaps.solver._positions.search import CompleteSearch, PositionSearch, new_transpositions
from gaps.solver._problem import Line, Problem, encode, room_in
from gaps.solver._two_way.search import TwoWaySearch

_BEAM_SLICE: Final = 4_000
_PROOF_SLICE: Final = 6_000
_BEAM_NODE_COST: Final = 6
"""A position in a beam takes about as long as this many in the complete search."""
_COST_OF_SLICE: Final = 400
"""What a slice costs by itself, in positions. Many detours end at once, but each must be set up."""
_MOST_FOR_ONE_WAY_WIN: Final = 80_000
"""How many positions a two-way game is searched as if one-way. Then detours are the better bet."""
_LONGEST_LINE: Final = 600
"""Depth first can wander through a two-way game for ever so long. A beam finds a short win."""

# The complete search's share of the time. The beams have the rest.
_SHARE: Final = 0.85
_SHARE_FOR_OUTLINES: Final = 0.95
_SHARE_AFTER_OUTLINES: Final = 0.65
_SHARE_FOR_ONE_WAY_WIN: Final = 0.4
_SHARE_FOR_LONG_SHOT: Final = 0.05
_MOST_MISSING_LINKS: Final = 32
"""With more, the complete search of a two-way game seldom comes to an end."""

# What a block holds besides the parts that grow with the memory limit.
_FIXED_BYTES: Final = MEGABYTE
"""The keys, the weights, the worth of runs, and the line to tidy."""
_BYTES_PER_SEARCHER: Final = 384 << 10
_BYTES_PER_THREAD: Final = _BYTES_PER_SEARCHER + (32 << 10)


class SearchResult(NamedTuple):
    """What a search found. It may have neither won nor lost."""

    moves: tuple[Move, ...]
    """The moves to the win, or else to the best ending."""
    end: Position
    has_won: bool
    has_lost: bool
    seconds: float


class Workspace:
    """A block for one search, or for several in turn, which then keep each other's proofs.

    Those must be of one round: the same rules, and the same suits in the rows.
    """

    def __init__(self, engine: Engine, memory: int, threads: int, has_proofs: bool = True) -> None:
        self.threads = min(threads, engine.most_threads)
        fixed = _FIXED_BYTES + self.threads * _BYTES_PER_THREAD
        size = max(MEGABYTE, min(memory * MEGABYTE, engine.largest_block() - fixed))
        self.for_beams = size // 4
        for_proofs = size * 11 // 16 if has_proofs else 0
        self.for_searchers = for_proofs // 4
        total = fixed + self.for_beams + for_proofs
        self._block = engine.open(total)
        self.room = room_in(self._block, total)
        self.whole_room = copy(self.room)
        self.transpositions = new_transpositions(self.room, for_proofs * 3 // 4)

    def close(self) -> None:
        self._block.close()


def search(
    space: Workspace,
    position: Position,
    objective: Objective | None,
    budget: Budget,
    shorten: bool = False,
    turn: int = 0,
) -> Steps[SearchResult]:
    """Searches for a win or a proof of loss, and returns the tidied line.

    With an `objective` it looks for the best ending instead of a proof. `turn` is as in a
    `Problem`.
    """
    problem = encode(position)._replace(turn=turn)
    threads = space.threads
    room = copy(space.room)
    # Shortening and tidying come after the searches, so they can reuse that memory. Only a
    # series must keep its transpositions.
    later_room = copy(room if turn else space.whole_room)
    detours = detours_from(position) if problem.two_way and not objective else None
    beams = Beams(problem, objective, budget, room, space.for_beams, threads, detours)
    attempts = [] if objective else _plan_attempts(problem, room, space)
    portfolio = _Portfolio(budget, beams, attempts)
    yield from portfolio.run(threads)
    line = portfolio.line
    if shorten and portfolio.has_won:
        budget.resume()
        line = yield from shortened(problem, line, budget, copy(later_room))
    seconds = budget.elapsed
    moves: tuple[Move, ...] = ()
    end = position
    if line:
        must_be_stuck = objective is not None and objective.must_be_stuck
        moves, end = tidy_line(position, problem, later_room, line, must_be_stuck)
    if portfolio.has_won and end.status != "won":
        raise AssertionError(f"the solver's line does not win:\n{position}")
    return SearchResult(moves, end, portfolio.has_won, portfolio.has_lost, seconds)


class _Attempt(NamedTuple):
    """A complete search, and how much of its thread it may have."""

    search: CompleteSearch
    share: float
    """The share of its thread's time that it gets."""
    tries_every_move: bool
    """If it does not, its loss proves nothing."""
    most_nodes: float = inf

    def is_over(self, nodes: int) -> bool:
        return self.search.is_finished or nodes > self.most_nodes


def _plan_attempts(problem: Problem, room: Region, space: Workspace) -> list[Iterator[_Attempt]]:
    """For each thread that seeks a proof, the complete searches to try in turn.

    The next starts if one ends undecided.
    """
    threads = space.threads
    is_two_way, may_hop = problem.two_way, _may_hop(problem)
    one_way = problem._replace(two_way=False)
    searchers = min(threads, MOST_SEARCHERS) if may_hop and not is_two_way else 1
    known = space.transpositions
    each = space.for_searchers // searchers
    rooms = [room.split(each + _BYTES_PER_SEARCHER) for _ in range(searchers)]
    # Threads without a search of their own run beams, and so take that work off the others.
    relief = threads / searchers
    one_way_share = _SHARE_FOR_OUTLINES if may_hop else _SHARE
    share = relief * (_SHARE_FOR_ONE_WAY_WIN if is_two_way else one_way_share)

    def attempts_of(searcher: int, own: Region) -> Iterator[_Attempt]:
        first = (
            OutlineSearch(one_way, copy(own), known, each, searcher=searcher, grows=searcher == 0)
            if may_hop
            else PositionSearch(one_way, copy(own), known, each)
        )
        if is_two_way:
            yield _Attempt(first, share, False, _MOST_FOR_ONE_WAY_WIN)
            long_shot = relief * _SHARE_FOR_LONG_SHOT
            is_in_reach = problem.missing_links <= _MOST_MISSING_LINKS
            two_way_share = relief * _SHARE if is_in_reach else long_shot
            yield _Attempt(TwoWaySearch(problem, copy(own), known, each), two_way_share, True)
            yield _Attempt(PositionSearch(problem, own, known, each), long_shot, True)
        else:
            yield _Attempt(first, share, True)
            if may_hop and searcher == 0:
                # The order sets have proved too many, but the positions may be few.
                late_share = relief * _SHARE_AFTER_OUTLINES
                yield _Attempt(PositionSearch(problem, own, known, each), late_share, True)

    return [attempts_of(searcher, own) for searcher, own in enumerate(rooms)]


def _may_hop(problem: Problem) -> bool:
    """Whether a 2 may yet move from one row's start to another's.

    Hops end for good once all four 2s stand in column 1.
    """
    first = problem.first_column
    return problem.hops and any(piece & 15 != first + 1 for piece in problem.pieces[first::16])


class _Portfolio:
    """Runs the beams and the complete searches in turns, and keeps the best that they find."""

    def __init__(self, budget: Budget, beams: Beams, attempts: list[Iterator[_Attempt]]) -> None:
        self.has_won = self.has_lost = False
        self.line: Line = []
        """The moves to the win, or else to the best ending."""
        self._worth = -1
        self._budget, self._beams, self._attempts = budget, beams, attempts
        self._beams_are_done = False
        self._lock: AbstractContextManager[object] = nullcontext()

    def run(self, threads: int) -> Steps[None]:
        """Searches until there is a verdict or the budget is spent, yielding after each slice."""
        if threads == 1:
            slices = self._slices(0)
        else:
            from gaps.solver._machine.threads import Team

            team = Team(threads)
            self._lock = team.lock
            slices = team.work(self._slices, self._budget)
        with closing(slices):
            self._budget.poll()
            for _ in slices:
                if not self._budget.is_spent:
                    yield
                self._budget.poll()

    def _slices(self, thread: int) -> Steps[None]:
        """Take turns at the beams and at this thread's complete search, if it has one."""
        attempts = self._attempts[thread] if thread < len(self._attempts) else iter(())
        attempt, beam = next(attempts, None), None
        proof_work = beam_work = 0
        while not self._budget.is_spent:
            if attempt and attempt.is_over(proof_work):
                attempt = next(attempts, None)
                proof_work = beam_work = 0
            if attempt and (
                self._beams_are_done or proof_work < attempt.share * (proof_work + beam_work) + 1
            ):
                proof_work += self._advance_proof(attempt)
            elif self._beams_are_done:
                return
            else:
                beam, nodes = self._advance_beam(thread, beam)
                beam_work += _BEAM_NODE_COST * (nodes + _COST_OF_SLICE)
            yield

    def _advance_proof(self, attempt: _Attempt) -> int:
        """Runs one slice of a complete search, and returns its nodes."""
        proof = attempt.search
        nodes = proof.advance(self._budget.allow(_PROOF_SLICE))
        with self._lock:
            self._budget.nodes += nodes
            if proof.has_lost and attempt.tries_every_move:
                self.has_lost = True
                self._budget.end()
            elif proof.has_won and proof.depth <= _LONGEST_LINE:
                self._record_win(proof.line())
        return nodes

    def _advance_beam(self, thread: int, beam: Beam | None) -> tuple[Beam | None, int]:
        """One slice of `beam`, or of a new one. Returns it unless it is finished, and its nodes."""
        with self._lock:
            beam = beam or self._beams.take(thread)
        nodes = beam.advance(self._budget.allow(_BEAM_SLICE))
        with self._lock:
            self._budget.nodes += nodes
            if beam.has_won:
                self._record_win(beam.line())
            elif beam.best_worth > self._worth and not self.has_won:
                self.line, self._worth = beam.line(), beam.best_worth
            if not beam.is_finished:
                return beam, nodes
            self._beams_are_done |= not beam.was_too_narrow
            self._beams.give_back(thread, beam)
        return None, nodes

    def _record_win(self, line: Line) -> None:
        self.has_won = True
        self.line = line
        self._budget.end()
