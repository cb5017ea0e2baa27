"""Small reads and writes that the other storage modules share. Call them inside a transaction."""

from gaps.service._games.saved import DeletedGameError, SavedGame
from gaps.service._results.totals import Totals
from gaps.service._storage.port import Store
from gaps.service._storage.rows import from_row


def find_game(store: Store, game_id: str) -> SavedGame | None:
    row = store.read_row(game_id)
    return from_row(row) if row else None


def refuse_if_deleted(store: Store, game_id: str) -> None:
    """A deleted game leaves a mark, since a window that was open may hand it in again."""
    if store.read_value(f"deleted/{game_id}"):
        raise DeletedGameError


def read_totals(store: Store) -> Totals | None:
    """The stored totals, or `None` if they must be counted again."""
    return Totals.from_text(store.read_value("totals"))


def recount_totals(store: Store) -> Totals:
    """Counts the totals afresh from every game, and stores them."""
    totals = Totals.of(map(from_row, store.all_rows()))
    store.write_value("totals", totals.as_text())
    return totals
