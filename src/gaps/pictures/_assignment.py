"""Gives each cell one item at the least total cost, and says how clear each choice was.

SciPy's `linear_sum_assignment` would do the first, but is far too large for the app.
"""

import math
from collections.abc import Sequence

Costs = Sequence[Sequence[float]]


def assign(costs: Costs) -> list[int]:
    """Each cell's item. `costs` is square, with a row for each cell.

    This is the Hungarian method: each cell in turn gets an item by the cheapest chain of swaps.
    """
    size = len(costs)
    holders: list[int | None] = [None] * size
    items = [0] * size
    prices = [0.0] * size
    for newcomer in range(size):
        distances = [cost - price for cost, price in zip(costs[newcomer], prices, strict=True)]
        takers = [newcomer] * size
        unsettled = set(range(size))
        while True:
            item = min(unsettled, key=distances.__getitem__)
            if (holder := holders[item]) is None:
                break
            unsettled.remove(item)
            so_far = distances[item] - costs[holder][item] + prices[item]
            for other in unsettled:
                distance = so_far + costs[holder][other] - prices[other]
                if distance < distances[other]:
                    distances[other], takers[other] = distance, holder
        for settled in set(range(size)) - unsettled:
            prices[settled] += distances[settled] - distances[item]
        while True:
            taker = takers[item]
            holders[item] = taker
            items[taker], item = item, items[taker]
            if taker == newcomer:
                break
    return items


def margins(costs: Costs, items: Sequence[int], names: Sequence[object]) -> list[float]:
    """For each cell, how much more it would cost in all to give it an item of another name."""
    # One cell takes the item of another. Any other assignment is made of cycles of such swaps.
    swaps = [
        [row[item] - row[own] for item in items] for row, own in zip(costs, items, strict=True)
    ]
    paths = [list(row) for row in swaps]
    for via, onward in enumerate(paths):
        for row in paths:
            first = row[via]
            row[:] = [min(old, first + rest) for old, rest in zip(row, onward, strict=True)]
    return [
        min(
            (
                swaps[cell][other] + paths[other][cell]
                for other, item in enumerate(items)
                if names[item] != names[own]
            ),
            default=math.inf,
        )
        for cell, own in enumerate(items)
    ]
