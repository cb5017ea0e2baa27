"""The kernels' rules against `gaps.core` and against Solvitaire's corpus."""

import json
from dataclasses import replace

import numpy as np
import pytest

from gaps.compiling import kernel
from gaps.core import GAMES, Game
from gaps.solver import solve
from gaps.solver._machine.block import LANES
from gaps.solver._machine.intrinsics import lowest_bit
from gaps.solver._machine.jit import dtype_of
from gaps.solver._moves import card_of, cell_of, gap_of, legal_moves, run_lengths, swap
from gaps.solver._problem import BOARD, RULES, decode_move, encode, zobrist_keys
from tests.solver.searches import new_beam
from tests.support.positions import ALL_RULES, wander
from tools.harness.positions import read_layouts


def records(position):
    """Its board and its rules."""
    problem = encode(position)
    rules = tuple(getattr(problem, name) for name in RULES.fields)
    board = np.frombuffer(bytearray(problem.board), dtype_of(BOARD))
    return board[0], np.array([rules], dtype_of(RULES))[0]


@kernel
def list_moves(board, rules, out):
    moves, count = legal_moves(board, rules), 0
    for move in range(16):
        if moves >> move & 1:
            out[count, 0], out[count, 1] = card_of(board, move), cell_of(board, gap_of(move))
            count += 1
    return count, run_lengths(board, rules)


@kernel
def count_positions(board, rules, zobrist, seen, stack):
    """A plain depth-first search whose table forgets nothing."""
    key, count, depth = 1, 0, 0
    while True:
        slot = key >> 8 & len(seen) - 1
        while seen[slot] and seen[slot] != key:
            slot = slot + 1 & len(seen) - 1
        count += not seen[slot]
        stack[depth, 0], stack[depth, 1] = 0 if seen[slot] else legal_moves(board, rules), key
        seen[slot] = key
        while not stack[depth, 0]:
            if depth == 0:
                return count
            depth -= 1
            swap(board, stack[depth, 2], stack[depth, 3])
        move = lowest_bit(stack[depth, 0])
        card, gap = card_of(board, move), gap_of(move)
        stack[depth, 0] ^= 1 << move
        stack[depth, 2], stack[depth, 3] = card, gap
        key = zobrist[card, cell_of(board, card), 0] ^ zobrist[card, cell_of(board, gap), 0]
        key ^= stack[depth, 1]
        swap(board, card, gap)
        depth += 1


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_moves_and_runs_equal_those_of_the_core(rules):
    out = np.empty((16, 2), np.int64)
    for ranks in (4, 7, rules.ranks):
        for position, _ in wander(Game.from_deal(ranks, replace(rules, ranks=ranks)), 1, 150):
            count, runs = list_moves(*records(position), out)
            moves = [decode_move(position, *move) for move in out[:count].tolist()]
            assert sorted(moves) == sorted(position.moves)
            assert tuple(runs >> shift & 15 for shift in (0, 4, 8, 12)) == position.runs


@pytest.mark.parametrize("name", ["gaps", "red-moon", "free-parking", "house-of-commons"])
def test_sums_kept_from_move_to_move_equal_fresh_ones(name):
    def read(beam, array, size, place):
        return beam.state.block.read(beam.state.part(array)["at"] + size * place, size)

    problem = encode(Game.from_deal(3, GAMES[name]).position)
    beam, compared = new_beam(problem, 20), 0
    while not beam.is_finished:
        beam.advance(7)
        place = beam.state["depth"] & 1
        board = read(beam, "boards", BOARD.size, place)
        fresh = new_beam(problem._replace(pieces=board[:64], cells=board[64:]), 1)
        fresh.advance(1)
        if fresh.state["depth"] == 0:
            assert read(beam, "sums", 4 * LANES, place) == read(fresh, "sums", 4 * LANES, 0)
            compared += 1
    assert compared > 20


def corpus(shared, game):
    path = shared / "corpus" / f"{game}.jsonl"
    entries = map(json.loads, path.read_text("utf-8").splitlines())
    return list(zip(read_layouts(path, GAMES[game]), entries, strict=True))


@pytest.mark.shared
@pytest.mark.parametrize("game", ["one-deal", "fixed-suit"])
def test_a_plain_search_reaches_exactly_the_positions_of_the_corpus(shared, game):
    stack = np.empty((10_000, 4), np.int64)
    zobrist = np.frombuffer(zobrist_keys(), np.int64).reshape(64, 64, 2)
    lost = [pair for pair in corpus(shared, game) if pair[1]["verdict"] == "lost"]
    assert lost
    for position, entry in lost:
        seen = np.zeros(2 << entry["positions"].bit_length(), np.int64)
        assert count_positions(*records(position), zobrist, seen, stack) == entry["positions"]


@pytest.mark.shared
@pytest.mark.parametrize("game", ["one-deal", "fixed-suit"])
def test_every_verdict_of_the_corpus_is_confirmed(shared, game):
    decided = [pair for pair in corpus(shared, game) if pair[1]["verdict"] != "unknown"]
    verdicts = [solve(position, nodes=10**8).verdict for position, _ in decided]
    assert verdicts == [entry["verdict"] for _, entry in decided]
