"""Where the numbers of each family of features start. `feature` makes one from its parts."""

from itertools import accumulate
from typing import Final

from gaps.solver._jit import step

# The size of a family is the number of its kinds; each kind has 16 by 16 features.
_KINDS: Final = (1, 2, 1, 4, 1, 1, 1, 2, 1, 1, 8, 1, 1, 2, 5, 5, 2, 2, 4, 4, 1, 2, 1)
(
    GAME,
    CARD_PLACE,
    NEIGHBOURS,
    CARD_NEED,
    RUN_BLOCKER,
    BLOCKER_LEAVES,
    BLOCKERS_BLOCKER,
    BEHIND_BLOCKER,
    WANTED_LEFT,
    WANTED_COLUMN,
    CHAIN_MOVE,
    CHAIN_COLUMN,
    CHAIN_SOURCE,
    CHAIN_TARGET,
    CHAIN_END,
    CHAIN_REVIVAL,
    CHAIN_END_ROW,
    GAP_PLACE,
    GAP_ROW,
    GAP_CONTEST,
    GAP_SLEEP,
    GAP_TWO,
    GAP_SIDES,
    FEATURES,
) = (256 * start for start in accumulate(_KINDS, initial=0))


@step
def feature(family: int, kind: int, first: int, second: int) -> int:
    """`first` and `second` count modulo 16, so a piece gives its rank and a cell its column."""
    return family + 256 * kind + 16 * (first & 15) + (second & 15)
