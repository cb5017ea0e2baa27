"""The player's games, on top of a store that may fail at any call.

A store that cannot be read is never taken for an empty one: what needs it is refused, and play goes
on in memory. That memory is only a cache. The front end keeps and resends each unsaved game.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Final, Literal, TypeVar, cast

from gaps.core import GapsError
from gaps.formats import load_json
from gaps.i18n import Message, as_message
from gaps.service._games.history import OpenGame, derived_id
from gaps.service._games.saved import (
    DamagedGameError,
    DeletedGameError,
    SavedGame,
    WholeGame,
    has_cards_set_by_hand,
)
from gaps.service._results.totals import Totals, bears_on_totals
from gaps.service._storage.merging import merged, with_facts_of
from gaps.service._storage.port import RESCUED, Store, StoreError, StoreReplacedError
from gaps.service._storage.rows import as_row, checksum, from_row, replayed
from gaps.service._storage.settings import (
    DEFAULT_SETTINGS,
    read_settings,
    sound_settings,
    write_settings,
)
from gaps.service._storage.upgrades import attempts_among, upgrade_settings
from gaps.service.protocol import Settings

T = TypeVar("T")

_VERSION: Final = "4"
_MOST_OPEN: Final = 32
_MOST_REPLACEMENTS: Final = 4


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, OpenGame] = {}
        """The recent ones, so that a move never replays its game."""
        self._values: dict[str, str | None] = {}
        """As last read or written, for when the store fails."""
        self._chosen: dict[str, object] = {}
        self._unsaved_settings: dict[str, object] = {}
        self._damaged: set[str] = set()
        self._failures: dict[bool, StoreError] = {}
        """The last, of writing and of reading, until such a transaction works again."""

    def notices(self) -> list[Message]:
        return [*map(as_message, self._failures.values()), *self._store.notices()]

    def _atomically(self, work: Callable[[], T], writes: bool = False) -> T:
        """Runs `work` in one transaction, and again once any damage is set aside."""
        replacements, is_prepared = 0, False
        while replacements < _MOST_REPLACEMENTS:
            try:
                if is_prepared:
                    self._prepare(must=writes)
                with self._store.transaction(writes=writes):
                    if is_prepared or self._store.read_value("version") == _VERSION:
                        result = work()
                        break
                is_prepared = True
            except StoreError as failure:
                self._failures[writes] = failure
                raise
            except StoreReplacedError:
                replacements += 1
            except DamagedGameError as damage:
                replacements += damage.game_id in self._damaged
                self._damaged.add(damage.game_id)
                self._store.set_aside(damage.game_id)
        else:
            raise StoreError("store-failed")
        self._failures.pop(False, None)
        self._failures.pop(writes, None)
        return result

    def _prepare(self, must: bool) -> None:
        """Brings what an earlier release stored, or a rescue left, up to date."""
        try:
            with self._store.transaction(writes=True):
                if self._store.read_value("version") != _VERSION:
                    self._upgrade()
        except StoreError:
            # Old rows can be read as they are, but rescued games are not among them yet.
            with self._store.transaction(writes=False):
                if must or self._store.read_value(RESCUED):
                    raise

    def _upgrade(self) -> None:
        store, games = self._store, list(map(from_row, self._store.all_rows()))
        for game in games:
            by_hand = has_cards_set_by_hand(store.read_actions(game.id))
            store.write_row(as_row(replace(game, by_hand=by_hand), None))
        rescued = []
        for row, actions in load_json(store.read_value(RESCUED) or "[]"):
            with suppress(DamagedGameError):
                rescued.append(replayed(from_row(row), actions))
        self._merge(rescued)
        seeds = {game.seed for game in games if not game.counted}
        for game, (attempt, actions) in attempts_among(
            (game, store.read_actions(game.id)) for game in games if game.seed in seeds
        ):
            is_in_play = attempt.id == store.read_value("current")
            if (owner := self._find(game.id)) and not is_in_play:
                branches = [" ".join(actions), *(self._find(attempt.id) or attempt).branches]
                store.write_row(as_row(owner.noted(branches=branches), None))
                store.delete(attempt.id)
        if store.read_value("version") is None:
            upgrade_settings(store, [*games, *(game for game, _ in rescued)])
        if games or rescued:
            # Whoever has played before knows the table only with its rows lying across.
            store.write_value("setting/tell_of_columns", "true")
        store.write_value(RESCUED, None)
        store.write_value("version", _VERSION)
        self._recount()

    # Small values

    def value(self, name: Literal["current", "left"]) -> str | None:
        """The game on the table, or the one that was left for an exercise."""
        with suppress(StoreError):
            stored = self._atomically(lambda: self._store.read_value(name))
            kept = self._open.get(self._values.get(name) or "")
            if not (kept and not kept.is_saved):
                self._values[name] = stored
        return self._values.get(name)

    def set_value(self, name: Literal["current", "left"], game_id: str | None) -> None:
        if self.value(name) != game_id:
            with suppress(StoreError):
                self._atomically(lambda: self._store.write_value(name, game_id), writes=True)
        self._values[name] = game_id

    def settings(self) -> Settings:
        with suppress(StoreError):
            self._chosen = self._atomically(lambda: read_settings(self._store))
        return cast(Settings, {**DEFAULT_SETTINGS, **self._chosen, **self._unsaved_settings})

    def chosen_settings(self) -> Mapping[str, object]:
        """Only those that the player has changed."""
        return self._atomically(lambda: read_settings(self._store))

    def change_settings(self, changes: Mapping[str, object]) -> bool:
        """Says whether they are saved, with any that could not be before."""
        if not (unsaved := {**self._unsaved_settings, **changes}):
            return True
        self._unsaved_settings = unsaved
        with suppress(StoreError):
            self._atomically(lambda: write_settings(self._store, unsaved), writes=True)
            self._chosen, self._unsaved_settings = self._chosen | unsaved, {}
        return not self._unsaved_settings

    # One game

    def _find(self, game_id: str) -> SavedGame | None:
        row = self._store.read_row(game_id)
        return from_row(row) if row else None

    def _refuse_if_deleted(self, game_id: str) -> None:
        """A deleted game leaves a mark, since a window that was open may hand it in again."""
        if self._store.read_value(f"deleted/{game_id}"):
            raise DeletedGameError

    def open(self, game_id: str) -> OpenGame:
        """Raises `no-such-game`, `DeletedGameError`, or `StoreError` for one not at hand."""
        kept = self._open.pop(game_id, None)

        def work() -> OpenGame | None:
            if (stored := self._find(game_id)) is None:
                self._refuse_if_deleted(game_id)
                return kept if kept and not kept.is_saved else None
            if kept and kept.parent == stored.stamp:
                kept.saved = with_facts_of(kept.saved, stored)
                kept.stored_branches = stored.branches
                return kept
            return self._restored((stored, self._store.read_actions(game_id)))

        try:
            opened = self._atomically(work)
        except StoreError:
            if (opened := kept) is None:
                raise
        if opened is None:
            raise GapsError("game-damaged" if game_id in self._damaged else "no-such-game")
        return self._kept_open(opened)

    def _restored(self, whole: WholeGame) -> OpenGame:
        opened = OpenGame.restore(*whole)
        opened.parent, opened.first_unsaved = opened.saved.stamp, opened.game.length
        opened.stored_branches = opened.saved.branches
        return opened

    def _kept_open(self, opened: OpenGame) -> OpenGame:
        self._open[opened.saved.id] = opened
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]
        return opened

    def forget(self, game_id: str) -> None:
        """For an open game that was changed in part."""
        self._open.pop(game_id, None)

    def save(self, opened: OpenGame, as_current: bool = True) -> OpenGame:
        """Returns the game as it then stands: merged, if another writer came first."""

        def work() -> WholeGame:
            before = self._find(opened.saved.id)
            game, actions, first = opened.saved, opened.actions, opened.first_unsaved
            if before is None:
                self._refuse_if_deleted(game.id)
            elif before.stamp == opened.parent:
                game = with_facts_of(game, before)
            else:
                stored = before, self._store.read_actions(before.id)
                (game, actions), first = merged(stored, (game, actions)), 0
            if game != before:
                self._write(before, game, actions, first if before else 0)
            if as_current:
                self._store.write_value("current", game.id)
            return game, actions

        with suppress(StoreError):
            game, actions = self._atomically(work, writes=True)
            if game.stamp == opened.saved.stamp and actions == opened.actions:
                opened.saved, opened.parent, opened.first_unsaved = game, game.stamp, len(actions)
                opened.stored_branches = game.branches
            else:
                opened = self._restored((game, actions))
        if as_current:
            self._values["current"] = opened.saved.id
        return self._kept_open(opened)

    def _write(
        self, before: SavedGame | None, game: SavedGame, actions: list[str], first: int
    ) -> None:
        totals = self._totals() if bears_on_totals(before, game) else None
        self._store.write_row(as_row(game, actions))
        self._store.write_actions(game.id, first, actions[first:])
        if totals and totals.count(before, game):
            self._store.write_value("totals", totals.as_text())
        elif totals:
            self._recount()

    def add(self, opened: OpenGame) -> None:
        """Stores a new exercise, unless it is there already. Its id follows from its cards, so
        it may be that of one which was deleted long ago."""

        def work() -> None:
            if not self._find(opened.saved.id):
                self._store.write_value(f"deleted/{opened.saved.id}", None)
                self._write(None, opened.saved, opened.actions, 0)

        with suppress(StoreError):
            self._atomically(work, writes=True)

    def note(self, opened: OpenGame, noted: SavedGame) -> None:
        """Saves a later clock, a mark or a branch."""
        if noted != opened.saved:
            opened.saved = noted
            self.save(opened, as_current=False)

    def delete(self, game_id: str | None) -> None:
        """Deletes one game, or with `None` all that the table has seen."""

        def work() -> None:
            for each in [game_id] if game_id else self._all_ids():
                self._store.delete(each)
                self._store.write_value(f"deleted/{each}", "true")
            for name in ("current", "left"):
                if game_id in (None, self._store.read_value(name)):
                    self._store.write_value(name, None)
            self._recount()

        self._atomically(work, writes=True)
        self._open = {key: each for key, each in self._open.items() if game_id not in (None, key)}

    # Many games

    def listed(self, offset: int, limit: int) -> list[SavedGame]:
        """Newest first."""
        return self._atomically(lambda: list(map(from_row, self._store.listed_rows(offset, limit))))

    def all_ids(self) -> list[str]:
        """Of the stored games, and of those that could not be stored yet."""
        return self._atomically(self._all_ids)

    def _all_ids(self) -> list[str]:
        stored = [str(row["id"]) for row in self._store.all_rows()]
        unsaved = [game_id for game_id, opened in self._open.items() if not opened.is_saved]
        return list(dict.fromkeys([*stored, *unsaved]))

    def all_saved(self) -> list[SavedGame]:
        return self._atomically(lambda: list(map(from_row, self._store.all_rows())))

    def having(self, field: Literal["seed", "kind"], value: str) -> list[SavedGame]:
        return self._atomically(lambda: list(map(from_row, self._store.rows_with(field, value))))

    def actions_of(self, game_id: str) -> WholeGame | None:
        def work() -> WholeGame | None:
            saved = self._find(game_id)
            return (saved, self._store.read_actions(game_id)) if saved else None

        return self._atomically(work)

    def totals(self) -> Totals:
        stored = self._atomically(lambda: Totals.from_text(self._store.read_value("totals")))
        with suppress(StoreError):
            stored = stored or self._atomically(self._recount, writes=True)
        return stored or Totals.of(self.all_saved())

    def _totals(self) -> Totals:
        return Totals.from_text(self._store.read_value("totals")) or self._recount()

    def _recount(self) -> Totals:
        totals = Totals.of(map(from_row, self._store.all_rows()))
        self._store.write_value("totals", totals.as_text())
        return totals

    # To and from elsewhere

    def sound_games(self, ids: list[str]) -> list[WholeGame]:
        """Those of the games that are still there. A damaged one is set aside, not passed on."""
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
            for game_id, opened in self._open.items():
                is_deleted = self._store.read_value(f"deleted/{game_id}")
                if game_id in ids and not (opened.is_saved or is_deleted):
                    own = opened.saved, opened.actions
                    games[game_id] = merged(games.get(game_id, own), own)
            return list(games.values())

        def remember_checksums() -> None:
            for game, actions in games:
                if game.id in replayed_ids and self._find(game.id) == game:
                    self._store.write_row(as_row(game, actions))

        games = self._atomically(work)
        if replayed_ids:
            with suppress(StoreError):
                self._atomically(remember_checksums, writes=True)
        return games

    def take_in(self, games: list[WholeGame], settings: Mapping[str, object]) -> list[SavedGame]:
        """Whole, or not at all. Returns the games that changed: a second time, none does."""

        def work() -> list[SavedGame]:
            own = read_settings(self._store)
            write_settings(self._store, sound_settings(settings) | own)
            if changed := self._merge(games):
                self._recount()
            return changed

        return self._atomically(work, writes=True)

    def _merge(self, games: Iterable[WholeGame]) -> list[SavedGame]:
        whole, changed = list(games), {}
        attempts = {each[0].id: (game, each[1]) for game, each in attempts_among(whole)}
        branches: dict[str, list[str]] = {}
        for game, actions in attempts.values():
            while game.id in attempts:
                game = attempts[game.id][0]
            branches.setdefault(game.id, []).append(" ".join(actions))
        for game, actions in (each for each in whole if each[0].id not in attempts):
            game, before = game.noted(branches=branches.get(game.id, ())), self._find(game.id)
            if before and not before.has_start_of(game):
                # Only an edited file gives another deal this id, and their moves must not mix.
                game = replace(game, id=derived_id(game.id, [game.rules, game.layout, game.seed]))
                before = self._find(game.id)
            if before:
                stored = before, self._store.read_actions(game.id)
                game, actions = merged(stored, (game, actions))
            else:
                self._store.write_value(f"deleted/{game.id}", None)
            if game != before:
                self._store.write_row(as_row(game, actions))
                self._store.write_actions(game.id, 0, actions)
                changed[game.id] = game
        return list(changed.values())
