"""Long games and full databases to measure with."""

from dataclasses import replace
from time import time

from gaps.coach import Coach
from gaps.coach.players import greedy_action
from gaps.core import Game, Rules
from gaps.service import Service, Store
from gaps.service._games.history import OpenGame
from gaps.service._storage.exports import write_export


def long_game(actions: int) -> Game:
    """A 2 hops between two rows for as long as it takes, with the same table for any even count."""
    game = Game.from_deal(1, Rules(first_deal="column-one"))
    game.play_all(f"2H@{1 + hop % 2}.1" for hop in range(actions))
    return game


def long_export(games: int, actions: int) -> tuple[str, str]:
    """An export of `games` won games and a long one, and the long one's id."""
    won = []
    for number in range(1, 21):
        game = Game.from_deal(number)
        opened = OpenGame.begin(game, "deal", "", now=0)
        while action := greedy_action(game.position):
            opened.take(str(action), now=number)
        won.append((opened.saved, opened.actions))
    copies = [
        (replace(won[index % 20][0], id=f"{index:032x}", updated=index), won[index % 20][1])
        for index in range(games)
    ]
    long = OpenGame.begin(long_game(actions), "deal", "", now=games)
    return write_export([*copies, (long.saved, long.actions)], {}), long.saved.id


def fill_store(store: Store, games: int, actions: int) -> str:
    """Imports a `long_export` into the store, and returns the long game's id."""
    service = Service(store, Coach(has_solver=False), time)
    text, long_id = long_export(games, actions)
    for request in ({"do": "import", "text": text}, {"do": "open", "game": long_id}):
        reply = service.handle(request)
        while "transfer" in reply:
            reply = service.handle({"do": "continue", "transfer": reply["transfer"]["id"]})
        if "error" in reply:
            raise AssertionError(reply["error"])
    return long_id
