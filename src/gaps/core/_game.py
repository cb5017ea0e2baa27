"""A game: a start, a seed and a list of actions, with a cursor for undo and redo."""

from collections.abc import Iterable
from typing import Final

from gaps.core._cards import REDEAL, Action, Move, Shuffle, lays_out_cards, parse_action
from gaps.core._dealing import MAX_SEED, deal, redeal, redeal_by_hand
from gaps.core._drawing import table_html
from gaps.core._errors import GapsError, IllegalActionError, NotationError
from gaps.core._position import Position
from gaps.core._rules import GAMES, Rules

MAX_ACTIONS: Final = 20_000


class Game:
    """A game in play. `seed` decides its redeals.

    >>> game = Game.from_deal(1)
    >>> game.play(game.position.moves[0])
    >>> game.undo()
    >>> game.position == game.start
    True
    """

    def __init__(self, start: Position, seed: int = 0) -> None:
        if not 0 <= seed <= MAX_SEED:
            raise NotationError("bad-seed")
        self.seed = seed
        self._positions = [start]
        self._actions: list[Action] = []
        self._cursor = 0

    @staticmethod
    def from_deal(number: int, rules: Rules = GAMES["gaps"]) -> "Game":
        return Game(deal(number, rules), seed=number)

    def __repr__(self) -> str:
        return f"<Game: {self._summary}>"

    def _repr_html_(self) -> str:
        position = self.position
        return table_html(position.rows, position.runs, position.suits, self._summary)

    @property
    def _summary(self) -> str:
        return f"{self.position._summary}, seed {self.seed}, cursor {self._cursor}"

    @property
    def start(self) -> Position:
        return self._positions[0]

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def actions(self) -> tuple[Action, ...]:
        """The actions that lead from `start` to `position`."""
        return tuple(self._actions[: self._cursor])

    @property
    def cursor(self) -> int:
        """How many actions lead to `position`."""
        return self._cursor

    @property
    def length(self) -> int:
        """How many actions there are, counting those that `redo` would bring back."""
        return len(self._actions)

    @property
    def round_start(self) -> int:
        """The cursor at which the present round began, or at which its table was last corrected.

        Only moves lead from there to `position`.
        """
        earlier = reversed(range(self._cursor))
        return next((at + 1 for at in earlier if lays_out_cards(self._actions[at])), 0)

    def moves_until(self, cursor: int) -> int:
        """How many cards were moved in the first `cursor` actions.

        Redeals, corrections and giving up are actions, but not moves.
        """
        return sum(isinstance(action, Move) for action in self._actions[:cursor])

    @property
    def homes_by_round(self) -> dict[int, int]:
        """The cards home at the end of each round, and so far in the present one.

        A round that a correction passed over is left out.
        """
        return {each.round: each.home for each in self._positions[: self._cursor + 1]}

    def until(self, cursor: int) -> "Game":
        """A game of its own, with the first `cursor` actions."""
        copy = Game(self.start, self.seed)
        copy._positions, copy._actions = self._positions[: cursor + 1], self._actions[:cursor]
        copy.seek(cursor)
        return copy

    def position_at(self, cursor: int) -> Position:
        """The position after the first `cursor` actions."""
        return self._positions[cursor]

    def action_at(self, cursor: int) -> Action:
        """The action that was played from `position_at(cursor)`."""
        return self._actions[cursor]

    def play(self, action: Action | str) -> None:
        """Play an action, or its notation. What was undone can no longer be redone."""
        action = parse_action(action) if isinstance(action, str) else action
        if self._cursor >= MAX_ACTIONS:
            raise IllegalActionError("too-many-actions", most=MAX_ACTIONS)
        following = self._after(action)
        self._actions[self._cursor :] = [action]
        self._cursor += 1
        self._positions[self._cursor :] = [following]

    def play_all(self, actions: Iterable[Action | str]) -> None:
        """Play actions in turn. A bad one raises code `bad-action`, with its number and reason."""
        for number, action in enumerate(actions, 1):
            try:
                self.play(action)
            except GapsError as reason:
                raise type(reason)(
                    "bad-action", number=number, word=str(action), reason=reason
                ) from None

    def undo(self) -> None:
        if self._cursor == 0:
            raise IllegalActionError("nothing-to-undo")
        self._cursor -= 1

    def redo(self) -> None:
        if self._cursor == self.length:
            raise IllegalActionError("nothing-to-redo")
        self._cursor += 1

    def seek(self, cursor: int) -> None:
        """Undo or redo until `cursor` actions are played."""
        if not 0 <= cursor <= self.length:
            raise IllegalActionError("nothing-to-undo" if cursor < 0 else "nothing-to-redo")
        self._cursor = cursor

    def restart(self) -> None:
        """Go back to the first layout. The actions can still be redone."""
        self._cursor = 0

    def _after(self, action: Action) -> Position:
        if action == REDEAL:
            return redeal(self.position, self.seed)
        if isinstance(action, Shuffle):
            return redeal_by_hand(self.position, action)
        return self.position.play(action)
