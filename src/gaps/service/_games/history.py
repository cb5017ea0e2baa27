"""A game's history, and the rules that keep it whole.

- A finished game's actions and result never change. Playing on from inside one makes a copy.
  The one exception is an ending that a mistyped table brought to a game with real cards.
- One Undo reverses a jump back.
- A move that would cut off more than a few Undos keeps the old line as a branch.
"""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Final
from uuid import uuid4

from gaps.core import Game, GapsError, NotationError, Rules
from gaps.formats import read_game, write_layout
from gaps.service._games.kinds import KINDS, kind_of
from gaps.service._games.saved import DamagedGameError, KindKey, SavedGame, has_cards_set_by_hand
from gaps.service.protocol import Result

FEW_UNDOS: Final = 9


def derived_id(game_id: str, words: Iterable[str]) -> str:
    """An id that follows from its arguments, so that making the same game twice makes it once."""
    return sha256(" ".join([game_id, *words]).encode()).hexdigest()[:32]


class OpenGame:
    """A game in play, together with what is saved of it."""

    def __init__(self, saved: SavedGame, game: Game, parent: str | None = None) -> None:
        self.saved = saved
        self.game = game
        self.actions = [str(game.action_at(at)) for at in range(game.length)]
        self.parent = parent
        """The stamp of the stored game that this is, or has grown from."""
        self.first_unsaved = 0
        """The number of the first action that the store may not have."""
        self.stored_branches: tuple[str, ...] = ()
        """Those that the store is known to have."""

    @staticmethod
    def begin(game: Game, kind: KindKey, name: str, now: float) -> "OpenGame":
        """Makes a new game, with an id of its own. It is not saved yet."""
        saved = SavedGame(
            id=uuid4().hex,
            kind=kind,
            name=name,
            rules=str(game.start.rules),
            layout=write_layout(game.start),
            seed=str(game.seed),
            created=now,
            updated=now,
            first_round=game.start.round,
            counted=KINDS[kind].is_counted_from(game),
            by_hand=has_cards_set_by_hand(map(str, game.actions)),
        )
        opened = OpenGame(saved, game)
        opened._follow_position(now)
        return opened

    @staticmethod
    def restore(saved: SavedGame, actions: Iterable[str]) -> "OpenGame":
        """Replays a saved game. Raises `DamagedGameError` if that cannot be done."""
        try:
            start = read_game(saved.layout, Rules.parse(saved.rules)).start
            game = Game(replace(start, round=saved.first_round), int(saved.seed))
            game.play_all(actions)
            game.seek(saved.cursor)
        except GapsError:
            raise DamagedGameError(saved.id) from None
        return OpenGame(saved, game)

    @property
    def is_saved(self) -> bool:
        return self.parent == self.saved.stamp

    @property
    def whole(self) -> Game:
        """What a record or a study holds: all of a finished game, and the rest up to its cursor."""
        return self.game.until(self.game.length if self.saved.result else self.game.cursor)

    def along(self, line: str) -> Game:
        """Plays another line from the same start, and leaves this game as it is."""
        actions, shared = line.split(), 0
        while (
            shared < min(len(actions), self.game.length) and actions[shared] == self.actions[shared]
        ):
            shared += 1
        game = self.game.until(shared)
        game.play_all(actions[shared:])
        return game

    def offshoot(self, game: Game, now: float) -> "OpenGame":
        """`game` as a game of its own, outside the statistics, with this one's clock and marks."""
        old, new = self.saved, OpenGame.begin(game, self.saved.kind, self.saved.name, now)
        new.saved = replace(
            new.saved.amended(old.seconds, old.used_coach),
            id=derived_id(old.id, [old.stamp, str(game.start.rules), *new.actions]),
            counted=False,
            used_undo=old.used_undo,
        )
        return new

    def take(self, step: str, now: float) -> "OpenGame":
        """Takes one step, and returns the game that goes on.

        That is this one, except that an action in a finished game is played on a copy.
        """
        cursor, jumps = self.game.cursor, self.saved.jumps
        match step.split():
            case ["pause" | "resume"]:
                self.saved = replace(self.saved, paused=step == "pause")
                return self
            case ["undo"]:
                self._go_to(jumps[-1][0] if jumps and jumps[-1][1] == cursor else cursor - 1)
            case ["redo"]:
                self._go_to(cursor + 1)
            case ["seek", number] if number.isascii() and number.isdigit():
                self._go_to(int(number))
                if int(number) < cursor:
                    self.saved = replace(
                        self.saved, jumps=(*self.saved.jumps, [cursor, int(number)])
                    )
            case [action] if self.saved.result:
                copy = self.offshoot(self.game.until(cursor), now)
                copy.saved = replace(copy.saved, used_undo=True, result=None)
                return copy.take(action, now)
            case [action]:
                self._play(action)
            case _:
                raise NotationError("not-an-action", word=step)
        self._follow_position(now)
        return self

    def undo_ending(self, cursor: int) -> None:
        """Takes the result away, to go on from `cursor`. The line that ended becomes a branch."""
        saved = self.saved.amended(branches=[" ".join(self.actions)])
        self.game.seek(cursor)
        self.saved = replace(
            saved,
            result=None,
            endings_undone=saved.endings_undone + 1,
            won_first_round=saved.won_first_round if saved.round > 1 else None,
            cursor=cursor,
            jumps=(),
        )

    def _play(self, action: str) -> None:
        """Plays an action. If that cuts off a real attempt, the attempt is kept as a branch."""
        game, cursor = self.game, self.game.cursor
        is_attempt = self.saved.jumps or game.length - cursor > FEW_UNDOS
        game.play(action)
        attempts = [" ".join(self.actions)] if is_attempt else []
        self.actions[cursor:] = [str(game.action_at(cursor))]
        self.saved = replace(
            self.saved.amended(branches=attempts),
            jumps=(),
            by_hand=has_cards_set_by_hand(self.actions),
        )
        self.first_unsaved = min(self.first_unsaved, cursor)

    def _go_to(self, cursor: int) -> None:
        """Moves the cursor. Going back in an unfinished game counts as Undo."""
        goes_back, saved = cursor < self.game.cursor, self.saved
        self.game.seek(cursor)
        self.saved = replace(
            saved,
            used_undo=saved.used_undo or (goes_back and not saved.result),
            jumps=tuple(jump for jump in saved.jumps if cursor < jump[0] <= self.game.length),
        )

    def _follow_position(self, now: float) -> None:
        """Brings `saved` up to the present position, with a result if the game is over."""
        game, position, kind = self.game, self.game.position, kind_of(self.saved)
        saved = self.saved = replace(self.saved, cursor=game.cursor, paused=False)
        if saved.result:
            return
        is_won, won_first_round = position.status == "won", saved.won_first_round
        if not saved.used_coach and (position.round > 1 or position.status != "playing"):
            won_first_round = is_won and position.round == 1
        result: Result | None = None
        if kind.ends_at(position):
            result = {
                "won": is_won,
                "rounds": position.round,
                "moves": game.moves_until(game.cursor),
                "seconds": saved.seconds,
                "used_undo": saved.used_undo,
                "used_coach": saved.used_coach,
                "finished": now,
            }
        self.saved = replace(
            saved,
            started=saved.started or game.cursor > 0,
            round=position.round,
            home=position.home,
            won_first_round=won_first_round,
            solved=saved.solved or (kind.is_solved(game) and not saved.by_hand),
            result=result,
        )

    def revise(self, now: float) -> None:
        """Gives the game a new revision, so that the store and other windows see the change."""
        self.saved = replace(self.saved, revision=self.saved.revision + 1, updated=now)
