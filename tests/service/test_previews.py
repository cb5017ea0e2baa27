"""My games and Statistics draw a game from its row, without replaying it."""

import pytest

from gaps.app import MemoryStore
from gaps.service._games.history import OpenGame
from tests.support.positions import greedy_game
from tests.support.tables import Player


@pytest.mark.parametrize("is_imported", [False, True])
def test_pictures_and_the_trend_need_no_replay(player, monkeypatch, is_imported):
    game = greedy_game(1)
    player.deal(1)
    player.play(*game.actions)
    if is_imported:
        text = player.must("export")["export"]["text"]
        player = Player(MemoryStore())
        player.must("import", text=text)
        player.must("games")
    monkeypatch.delattr(OpenGame, "restore")
    later = Player(player.store)
    (entry,) = later.must("games")["games"]
    assert entry["cells"] == [card and str(card) for card in game.position.cells]
    assert [point["home"] for point in later.tally()["trend"]] == [game.homes_by_round[1]]
