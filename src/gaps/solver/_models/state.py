"""What a model's kernel and its caller share."""

from typing import Final

from gaps.solver._machine.block import Struct
from gaps.solver._problem import BOARD, RULES

DEEPEST: Final = 12
LONGEST_ROUND: Final = 1000
CERTAIN: Final = 1 << 16
"""A chance of 1, as the kernel counts."""

MODEL: Final = Struct(
    start=BOARD,
    board=BOARD,
    rules=RULES,
    chance="Q",
    looks="q",
    follows="q",
    gap_worth="q",
    works_backwards="q",
    chooses_twos="q",
    hops="q",
    counts_the_ending="q",
    slips="q",
    home="q",  # summed over the rounds
    length="q",
    line=("B", LONGEST_ROUND + DEEPEST, 2),  # of the last round: each card, and its cell
    untried=("q", DEEPEST + 1),
    tried=("q", DEEPEST, 3),  # the line being looked at: each move, its card, and any hop so far
    best=("q", DEEPEST),
)
