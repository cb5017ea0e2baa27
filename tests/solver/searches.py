"""Single searches, each in a block of its own."""

from gaps.solver._beam.search import Beam
from gaps.solver._engines.native import NativeBlock
from gaps.solver._evaluation.data import read_networks
from gaps.solver._positions.search import ALL_PRUNING, new_transpositions
from gaps.solver._problem import decode_move, encode, room_in
from tests.solver.short_games import after

ROOMY = 1 << 26


def new_room(size=3 * ROOMY):
    return room_in(NativeBlock(size), size)


def new_beam(problem, width):
    room = new_room(15 << 20)
    return Beam(problem, room, room.copy_in("h", read_networks()[problem.two_way]), width)


def new_search(search, position, pruning=ALL_PRUNING, *, transpositions=ROOMY, size=ROOMY):
    room = new_room()
    return search(encode(position), room, new_transpositions(room, transpositions), size, pruning)


def prove(search, position, pruning, most=10**7, size=ROOMY):
    """The search, and how many positions it took."""
    proof, nodes = new_search(search, position, pruning, size=size), 0
    while not proof.is_finished and nodes < most:
        nodes += proof.advance(10_000)
    return proof, nodes


def ends_won(position, line):
    return after(position, [decode_move(position, *move) for move in line]).status == "won"
