"""The player's games, on top of a store that may fail at any call.

A store that cannot be read is never taken for an empty one: what needs it is refused, and play goes
on in memory. That memory is only a cache. The front end keeps and resends each unsaved game.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

from gaps.core import GapsError
from gaps.i18n import Message
from gaps.service._games.history import OpenGame
from gaps.service._games.saved import (
    DamagedGameError,
    SavedGame,
    WholeGame,
)
from gaps.service._results.totals import Totals, bears_on_totals
from gaps.service._storage.cache import GameCache
from gaps.service._storage.importing import import_games
from gaps.service._storage.merging import merged, with_facts_of
from gaps.service._storage.port import Row, Store, StoreError
from gaps.service._storage.preferences import Preferences
from gaps.service._storage.previews import Preview
from gaps.service._storage.queries import find_game, read_totals, recount_totals, refuse_if_deleted
from gaps.service._storage.rows import as_row, checksum, from_row, replayed
from gaps.service._storage.transactions import Transactions


class Library:
    """Opens, saves, lists and deletes games, and keeps the totals in step with them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._transactions = Transactions(store)
        self._cache = GameCache()
        self._values: dict[str, str | None] = {}
        """As last read or written, for when the store fails."""
        self.settings = Preferences(store, self._transactions)

    def notices(self) -> list[Message]:
        return self._transactions.notices()

    # Small values

    def value(self, name: Literal["current", "left"]) -> str | None:
        """The id of the current game, or of the one that was left for an exercise."""
        with suppress(StoreError):
            stored = self._transactions.run(lambda: self._store.read_value(name))
            # The store cannot know of a game that has not reached it yet.
            if self._values.get(name) not in self._cache.unsaved():
                self._values[name] = stored
        return self._values.get(name)

    def set_value(self, name: Literal["current", "left"], game_id: str | None) -> None:
        """Sets that id. If the store refuses, it is kept in memory."""
        if self.value(name) != game_id:
            with suppress(StoreError):
                self._transactions.run(lambda: self._store.write_value(name, game_id), writes=True)
        self._values[name] = game_id

    # One game

    def open(self, game_id: str) -> OpenGame:
        """Opens a game, from the cache if the store has nothing newer.

        Raises `no-such-game`, `DeletedGameError`, or `StoreError` if it is neither readable nor
        cached.
        """
        kept = self._cache.pop(game_id)

        def work() -> OpenGame | None:
            if (stored := find_game(self._store, game_id)) is None:
                refuse_if_deleted(self._store, game_id)
                return kept if kept and not kept.is_saved else None
            if kept and kept.parent == stored.stamp:
                kept.saved = with_facts_of(kept.saved, stored)
                kept.stored_branches = stored.branches
                return kept
            return self._restored((stored, self._store.read_actions(game_id)))

        try:
            opened = self._transactions.run(work)
        except StoreError:
            if (opened := kept) is None:
                raise
        if opened is None:
            raise GapsError(
                "game-damaged" if game_id in self._transactions.damaged_games else "no-such-game"
            )
        self._cache.put(opened)
        return opened

    def _restored(self, whole: WholeGame) -> OpenGame:
        """Replays a game that the store is known to hold just so."""
        opened = OpenGame.restore(*whole)
        opened.parent, opened.first_unsaved = opened.saved.stamp, opened.game.length
        opened.stored_branches = opened.saved.branches
        return opened

    def forget(self, game_id: str) -> None:
        """Drops a game from the cache, after a change to it has failed half-way."""
        self._cache.pop(game_id)

    def save(self, opened: OpenGame, as_current: bool = True) -> OpenGame:
        """Stores a game, and returns it as it then stands: merged, if another writer came first.

        If the store refuses, the game stays in the cache, and its `is_saved` is false.
        """

        def work() -> WholeGame:
            before = find_game(self._store, opened.saved.id)
            game, actions, first = opened.saved, opened.actions, opened.first_unsaved
            preview: Preview | None = Preview.of(opened)
            if before is None:
                refuse_if_deleted(self._store, game.id)
            elif before.stamp == opened.parent:
                game = with_facts_of(game, before)
            else:
                stored = before, self._store.read_actions(before.id)
                game, actions = merged(stored, (game, actions))
                # The stored line may have won, so nothing that was known of this one holds.
                first = 0
                preview = None
            if game != before:
                self._write(before, game, actions, first if before else 0, preview)
            if as_current:
                self._store.write_value("current", game.id)
            return game, actions

        with suppress(StoreError):
            game, actions = self._transactions.run(work, writes=True)
            if game.stamp == opened.saved.stamp and actions == opened.actions:
                opened.saved, opened.parent, opened.first_unsaved = game, game.stamp, len(actions)
                opened.stored_branches = game.branches
            else:
                opened = self._restored((game, actions))
        if as_current:
            self._values["current"] = opened.saved.id
        self._cache.put(opened)
        return opened

    def _write(
        self,
        before: SavedGame | None,
        game: SavedGame,
        actions: list[str],
        first: int,
        preview: Preview | None,
    ) -> None:
        """Writes a game's row, its actions from number `first` on, and the totals."""
        totals = None
        if bears_on_totals(before, game):
            totals = read_totals(self._store) or recount_totals(self._store)
        self._store.write_row(as_row(game, actions, preview))
        self._store.write_actions(game.id, first, actions[first:])
        if totals and totals.count(before, game):
            self._store.write_value("totals", totals.as_text())
        elif totals:
            recount_totals(self._store)

    def add(self, opened: OpenGame) -> None:
        """Stores a new exercise, unless it is there already. Its id follows from its cards, so
        it may be that of one which was deleted long ago."""

        def work() -> None:
            if not find_game(self._store, opened.saved.id):
                self._store.write_value(f"deleted/{opened.saved.id}", None)
                self._write(None, opened.saved, opened.actions, 0, Preview.of(opened))

        with suppress(StoreError):
            self._transactions.run(work, writes=True)

    def amend(self, opened: OpenGame, amended: SavedGame) -> None:
        """Saves a later clock, a mark or a branch, if `amended` has any that is new."""
        if amended != opened.saved:
            opened.saved = amended
            self.save(opened, as_current=False)

    def delete(self, game_id: str | None) -> None:
        """Deletes one game, or with `None` all that the service has seen."""

        def work() -> None:
            for each in [game_id] if game_id else self._all_ids():
                self._store.delete(each)
                self._store.write_value(f"deleted/{each}", "true")
            for name in ("current", "left"):
                if game_id in (None, self._store.read_value(name)):
                    self._store.write_value(name, None)
            recount_totals(self._store)

        self._transactions.run(work, writes=True)
        if game_id:
            self._cache.pop(game_id)
        else:
            self._cache.clear()

    # Many games

    def listed(self, offset: int, limit: int) -> list[SavedGame]:
        """A page of My games, the newest first."""
        return self._transactions.run(
            lambda: list(map(from_row, self._store.listed_rows(offset, limit)))
        )

    def all_ids(self) -> list[str]:
        """The ids of the stored games, and of those that could not be stored yet."""
        return self._transactions.run(self._all_ids)

    def _all_ids(self) -> list[str]:
        stored = [str(row["id"]) for row in self._store.all_rows()]
        return list(dict.fromkeys([*stored, *self._cache.unsaved()]))

    def all_saved(self) -> list[SavedGame]:
        return self._transactions.run(lambda: list(map(from_row, self._store.all_rows())))

    def having(self, field: Literal["seed", "kind"], value: str) -> list[SavedGame]:
        """The stored games whose `field` has this value."""
        return self._transactions.run(
            lambda: list(map(from_row, self._store.rows_with(field, value)))
        )

    def actions_of(self, game_id: str) -> WholeGame | None:
        """A stored game with its actions. They are not replayed."""

        def work() -> WholeGame | None:
            saved = find_game(self._store, game_id)
            return (saved, self._store.read_actions(game_id)) if saved else None

        return self._transactions.run(work)

    def previews(self, ids: list[str]) -> dict[str, tuple[SavedGame, Preview]]:
        """These games with their previews, by id, less any that is gone or does not replay.

        A game that was imported, merged or stored by an earlier release has no preview yet. It is
        replayed once, and its row then keeps the result.
        """
        completed: dict[str, tuple[Row, Preview]] = {}

        def read() -> dict[str, tuple[SavedGame, Preview]]:
            found = {}
            for row in filter(None, map(self._store.read_row, ids)):
                game = from_row(row)
                preview = Preview.from_text(row.get("preview"))
                if preview is None:
                    try:
                        preview = Preview.of(
                            OpenGame.restore(game, self._store.read_actions(game.id))
                        )
                    except DamagedGameError:
                        continue  # It is set aside once the player opens it.
                    completed[game.id] = row, preview
                found[game.id] = game, preview
            return found

        def remember() -> None:
            for game_id, (row, preview) in completed.items():
                if self._store.read_row(game_id) == row:
                    self._store.write_row({**row, "preview": preview.as_text()})

        found = self._transactions.run(read)
        if completed:
            with suppress(StoreError):
                self._transactions.run(remember, writes=True)
        return found

    def totals(self) -> Totals:
        """The totals, counted again if the stored ones are missing or damaged."""
        stored = self._transactions.run(lambda: read_totals(self._store))
        with suppress(StoreError):
            stored = stored or self._transactions.run(
                lambda: recount_totals(self._store), writes=True
            )
        return stored or Totals.of(self.all_saved())

    # To and from elsewhere

    def sound_games(self, ids: list[str]) -> list[WholeGame]:
        """These games with their actions, checked, for an export.

        A game that is gone is left out. A damaged one is set aside, not passed on.
        """
        replayed_ids: list[str] = []

        def read(game_id: str) -> WholeGame | None:
            if (row := self._store.read_row(game_id)) is None:
                return None
            game, actions = from_row(row), self._store.read_actions(game_id)
            if row.get("checksum") == checksum(game, actions):
                return game, actions
            replayed_ids.append(game_id)
            return replayed(game, actions)

        def work() -> list[WholeGame]:
            games = {game_id: whole for game_id in ids if (whole := read(game_id))}
            for game_id, opened in self._cache.unsaved().items():
                is_deleted = self._store.read_value(f"deleted/{game_id}")
                if game_id in ids and not is_deleted:
                    own = opened.saved, opened.actions
                    games[game_id] = merged(games.get(game_id, own), own)
            return list(games.values())

        def remember_checksums() -> None:
            for game, actions in games:
                if game.id in replayed_ids and find_game(self._store, game.id) == game:
                    self._store.write_row(as_row(game, actions))

        games = self._transactions.run(work)
        if replayed_ids:
            with suppress(StoreError):
                self._transactions.run(remember_checksums, writes=True)
        return games

    def take_in(self, games: list[WholeGame], settings: Mapping[str, object]) -> list[SavedGame]:
        """Imports games, all or none. Returns those that changed: a second time, none does."""
        return self._transactions.run(
            lambda: import_games(self._store, games, settings), writes=True
        )
