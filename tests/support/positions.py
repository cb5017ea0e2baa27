"""Positions and games that many tests need."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from gaps.coach.players import greedy_action
from gaps.core import GAMES, RANK_NAMES, Card, Game, Position, Rules

STANDARD_VARIANTS = [
    Rules(two_way=t, gaps=g) for t in (False, True) for g in ("after-run", "random")
]
ALL_RULES = list(dict.fromkeys([*STANDARD_VARIANTS, *GAMES.values()]))

custom_rules = st.builds(
    Rules,
    rounds=st.none() | st.integers(1, 5),
    two_way=st.booleans(),
    gaps=st.sampled_from(["after-run", "random", "last-column"]),
    early_redeal=st.booleans(),
    suits=st.none() | st.permutations("CDHS").map("".join),
    aces=st.booleans(),
    hops=st.booleans(),
    first_deal=st.sampled_from(["plain", "column-one"]),
    ranks=st.integers(4, 13),
)

# Stuck, with runs 3, 0, 1, 0, and 5H 6H 7H in the middle of a row.
STUCK = """\
2C 3C 4C KC -- 5H 6H 7H 9C 10C JC QC 5C
3D 2D 4D 5D 6D 7D 8D 9D 10D JD KD -- --
2S 4S 3S 5S 6S 7S 8S 9S 10S JS QS KS --
3H 2H 4H 8H 9H 10H JH QH KH 6C 7C 8C QD"""

WORKED_EXAMPLE = """\
2κα 3κα 4κα 5κα 6κα 9κα 10κα Jκα Qκα Kκα (κενο) 8μπ 9μπ
2σπ 3σπ 7κα 8κα 2κο 3κο 6κο 5κο 4κο Kμπ (κενο) 7κο 8κο
10μπ Qμπ 4σπ 6σπ 5σπ 7σπ 9κο 10κο Jκο Qκο Kκο (κενο) Jμπ
2μπ 3μπ 4μπ 5μπ 6μπ 7μπ 8σπ 9σπ 10σπ Jσπ Qσπ Kσπ (κενο)"""


def position(text, rules=GAMES["gaps"], suits=None):
    rows = [
        [None if w == "--" else Card.parse(w) for w in row.split()] for row in text.splitlines()
    ]
    return Position.from_rows(rows, replace(rules, ranks=len(rows[0])), suits)


def nearly_won(rules=GAMES["gaps"]):
    """Each row's highest card stands one cell too far right: four moves win."""
    *lower, top = RANK_NAMES[2 : rules.ranks + 1]
    suits = rules.suits or "HCDS"
    rows = [" ".join([*(rank + suit for rank in lower), "--", top + suit]) for suit in suits]
    return position("\n".join(rows), rules, suits)


def wander(game, seed, steps):
    """Plays random legal actions, and yields each with the position before it."""
    chance = Random(seed)
    for _ in range(steps):
        before = game.position
        if before.is_over:
            return
        redeals = before.can_redeal and (not before.moves or chance.random() < 0.04)
        action = "redeal" if redeals else chance.choice(before.moves)
        game.play(action)
        yield before, action


def greedy_game(number, rules=GAMES["gaps"]):
    game, seen = Game.from_deal(number, rules), set()
    while action := greedy_action(game.position, seen):
        seen.add(game.position.cells)
        game.play(action)
    return game
