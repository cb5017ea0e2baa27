"""Adds what the shipped files lack. Seeds and counted budgets decide everything."""

from collections import Counter
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import median_low
from textwrap import wrap
from typing import Final

from gaps.coach import ModelPlayer
from gaps.core import ACE, SUITS, Card, Game, Position, Rules, deck
from gaps.deals._lists import (
    DIGITS,
    GRADED,
    LEVELS,
    LISTS_FILE,
    MORE_PARS_FILE,
    PARS_FILE,
    PLACEMENTS,
    daily_deals,
    shipped_lists,
)
from gaps.deals._scale import RUNGS, SCALE_FILE, rungs_of
from tools.deal_lists.levels import easy_layout, hard_deal, medium_layout
from tools.deal_lists.measures import listed, makers_share
from tools.deal_lists.puzzles import difficulty, endgames, ladder, shortest_win
from tools.deal_lists.scale import rung_layout, rung_of

SIZES: Final = {
    "one-deal": (300, 230),
    "one-deal ranks=7": (100, 30),
    "one-deal two-way": (100, 27),
    "fixed-suit": (30, 41),
    "one-deal no-hops": (30, 51),
    "one-deal ranks=10": (30, 66),
    "one-deal aces": (30, 49),
    "red-moon rounds=1 no-early-redeal": (30, 50),
    "galary rounds=1": (30, 53),
}
"""For each kind of first round: the deals of a level, and the puzzles."""
LADDERS: Final = {"one-deal": range(5, 51), "one-deal ranks=7": range(5, 20)}
"""Where puzzles are spread evenly over these lengths."""

_SCALED: Final = "one-deal"
_DEALS_A_RUNG: Final = 50
_PAR_MODEL: Final = ModelPlayer.named("looks-3")
_PAR_GAMES: Final = 7
_ROUNDS_WITH_PAR: Final = 4
_PARS_A_LINE: Final = 100
_ORDERING_ROUNDS: Final = 50


def make(most: int | None) -> None:
    """Fills each list up to its size, or to `most` entries.

    It saves each list as it is done, so it can be stopped and run again.
    """
    LISTS_FILE.touch()
    lists = shipped_lists()
    for name, (deals, puzzles) in SIZES.items():
        graded = [(GRADED, _DEALS_A_RUNG * len(RUNGS))] if name == _SCALED else []
        for kind, size in (*((level, deals) for level in LEVELS), ("puzzle", puzzles), *graded):
            entries = lists.get((name, kind), [])
            if missing := range(size)[len(entries) : most]:
                lists[name, kind] = entries + new_entries(kind, Rules.parse(name), missing)
                lines = (f"{key[0]}\t{key[1]}\t{' '.join(each)}\n" for key, each in lists.items())
                LISTS_FILE.write_text("".join(lines), "ascii", newline="\n")
                print(f"{name}, {kind}: {len(missing)} added", flush=True)
    make_pars(most)
    make_more_pars(most)
    make_scale()


def make_scale() -> None:
    """Measures the rung of each listed deal that has none yet."""
    rules, digits = Rules.parse(_SCALED), "0123456789ab"
    SCALE_FILE.touch()
    rungs = {kind: [*rungs_of(rules).get(kind, ())] for kind in (GRADED, *LEVELS)}
    for kind, known in rungs.items():
        known += map(rung_of, listed(kind, rules)[len(known) :])
    lines = (f"{kind}\t{''.join(digits[at] for at in each)}\n" for kind, each in rungs.items())
    SCALE_FILE.write_text("".join(lines), "ascii", newline="\n")


def make_pars(most: int | None) -> None:
    PARS_FILE.touch()
    pars = "".join(PARS_FILE.read_text("ascii").split())
    if numbers := daily_deals()[len(pars) : most]:
        pars += "".join("0123456789abcdefghijklmnopqrstuvwxyz"[par(each)] for each in numbers)
        PARS_FILE.write_text("\n".join(wrap(pars, _PARS_A_LINE)) + "\n", "ascii", newline="\n")
        print(f"pars: {len(numbers)} added", flush=True)


def make_more_pars(most: int | None) -> None:
    MORE_PARS_FILE.touch()
    done = len(MORE_PARS_FILE.read_text("ascii").splitlines())
    with MORE_PARS_FILE.open("a", encoding="ascii", newline="\n") as file:
        for number in daily_deals()[done:most]:
            print(*(par_word(number, Rules(gaps=each)) for each in PLACEMENTS), file=file)


def par_word(number: int, rules: Rules) -> str:
    """A deal's word in more-pars.txt: the median rounds, and cards home after each early round."""
    results = []
    for game in _par_games(number, rules):
        homes = game.homes_by_round
        early = (homes.get(each, game.position.home) for each in range(1, _ROUNDS_WITH_PAR + 1))
        results.append((min(game.position.round, len(DIGITS) - 1), *early))
    return "".join(DIGITS[median_low(column)] for column in zip(*results, strict=True))


def par(number: int) -> int:
    """The median of the rounds that the model needs for a standard deal."""
    return median_low(game.position.round for game in _par_games(number, Rules()))


def _par_games(number: int, rules: Rules) -> list[Game]:
    games = [Game.from_deal(number, rules) for _ in range(_PAR_GAMES)]
    for seed, game in enumerate(games):
        _PAR_MODEL.play(game, seed)
    return games


def new_entries(kind: str, rules: Rules, places: range) -> list[str]:
    """Makes the entries for these places of a list.

    They are put in order among themselves only: the entries before them keep their numbers.
    """
    if kind == "puzzle":
        return _new_puzzles(rules, places)
    chances = (Random(f"{rules}/{kind}/{place}") for place in places)
    if kind == GRADED:
        rungs = (RUNGS[place % len(RUNGS)] for place in places)
        return list(map(write_layout, map(partial(rung_layout, rules), rungs, chances)))
    if kind == "hard":
        return [f"#{hard_deal(rules, chance)}" for chance in chances]
    if kind == "medium":
        return [write_layout(medium_layout(rules, chance)) for chance in chances]
    layouts = [easy_layout(rules, chance) for chance in chances]
    layouts.sort(key=lambda layout: -makers_share(layout, _ORDERING_ROUNDS))
    if str(rules) == "one-deal" and places.start == 0:
        # It is every new player's first game.
        first = max(layouts, key=suits_the_lesson)
        layouts.sort(key=lambda layout: layout != first)
    return list(map(write_layout, layouts))


def suits_the_lesson(start: Position) -> bool:
    """Whether it has four live gaps, one in column 1: all that the first lesson shows."""
    live = {move.cell for move in start.moves}
    return len(live) == 4 and sum(gap.column == 1 for gap in live) == 1


def _new_puzzles(rules: Rules, places: range) -> list[str]:
    if lengths := LADDERS.get(str(rules)):
        wanted = Counter(islice(cycle(lengths), places.start, places.stop))
        puzzles = ladder(rules, wanted, Random(f"{rules}/puzzle/{places.start}"))
    else:
        puzzles = islice(endgames(rules), places.start, places.stop)
    found = [(puzzle, len(shortest_win(puzzle))) for puzzle in puzzles]
    found.sort(key=lambda each: difficulty(*each))
    return [f"{length}:{write_layout(puzzle)}" for puzzle, length in found]


def write_layout(position: Position) -> str:
    """Encodes a position as `read_layout` reads it."""
    ranks, aces = position.rules.ranks, (Card(ACE, suit) for suit in position.suits or SUITS)
    left, code, weight = deck(ranks), 0, 1
    for row, run in zip(position.rows, position.runs, strict=True):
        followers = max(run - 1, 0)
        code, weight = code + weight * followers, weight * ranks
        for column, card in enumerate(row):
            choice = left.index(card or next(aces))
            if not 0 < column <= followers:
                code, weight = code + weight * choice, weight * len(left)
            del left[choice]
    return "".join(DIGITS[code >> shift & 63] for shift in range(0, code.bit_length() or 1, 6))
