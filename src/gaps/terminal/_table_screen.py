"""The full-screen table: what it shows, and how the cursor, the mouse and typed cards move."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from gaps.core import Move
from gaps.i18n import _, clock_text, say
from gaps.terminal._board import Board, Picture, advice_looks, legend, run_looks
from gaps.terminal._clicks import click_on, look_ahead
from gaps.terminal._client import Client, RefusedError
from gaps.terminal._coaching import Coaching
from gaps.terminal._dialogs import button
from gaps.terminal._keys import COMMANDS, ON_THE_BAR, CardFinder
from gaps.terminal._reports import game_title, progress_line, sentences, situation_words
from gaps.terminal._waiting import SCREEN_POLL_SECONDS

_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
_SYNC_SECONDS = 2.0


class TableScreen(Screen[None]):
    DEFAULT_CSS = """
    TableScreen { background: #0f5c3f; color: white; align-horizontal: center; }
    TableScreen > Static { width: 80; padding: 0 2; height: 1; }
    TableScreen #title { text-style: bold; }
    TableScreen #legend { color: #c6e3d5; }
    TableScreen #remark { height: 1fr; max-height: 5; padding: 0 1; }
    TableScreen > Horizontal { width: 80; height: 1; }
    TableScreen Button { min-width: 4; margin-right: 1; }
    """

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self.coaching = Coaching(client)
        self.remark = say(client.remark) if client.remark else ""
        self._cursor = 0
        self._selected: int | None = None
        self._choices: dict[int, Move] = {}
        self._finder = CardFinder()
        self._examined: object = None
        self._is_examining = False

    def compose(self) -> ComposeResult:
        yield Static(id="title", markup=False)
        yield Static(id="progress", markup=False)
        yield Static(id="legend", markup=False)
        yield Board()
        yield Static(id="remark", markup=False)
        with Horizontal():
            for name in ON_THE_BAR:
                key, label = COMMANDS[name]
                control = button(f"{key}:{_(label)}", name)
                control.can_focus = False
                yield control

    def on_mount(self) -> None:
        self.set_interval(SCREEN_POLL_SECONDS, self._poll)
        self.set_interval(_SYNC_SECONDS, self._sync)
        self.draw()

    def on_screen_suspend(self) -> None:
        self.client.look_away(True)

    def on_screen_resume(self) -> None:
        self.client.look_away(False)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Wraps anything that may change the game, and draws afterwards.

        Shows a refusal, and forgets what belonged to the old position.
        """
        before = self.client.stamp
        try:
            yield
        except RefusedError as refusal:
            self.coaching.stand_back()
            self.remark = say(refusal.message)
        if self.client.stamp != before:
            self._selected, self._choices = None, {}
            self._finder.clear()
            self.coaching.position_changed()
            if self.client.remark:
                self.remark = say(self.client.remark)
            self._cursor = min(self._cursor, len(self.client.position.cells) - 1)
        self.draw()

    def _poll(self) -> None:
        if self.is_active:
            with self.acting():
                self.coaching.poll()
        self._examine()

    def _sync(self) -> None:
        with self.acting():
            if self.client.sync():
                self.remark = ""

    def _examine(self) -> None:
        """Looks for mistakes after each round, and with a finished game in a few older ones."""
        view, position = self.client.view, self.client.position
        ended = view["game"], position.round, bool(position.moves)
        begin = None if ended == self._examined else "older" if view["is_finished"] else "current"
        self._examined = ended
        if begin or self._is_examining:
            with suppress(RefusedError):
                self._is_examining = self.client.examine(begin)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        self._cursor = event.index
        # The second half of a double click would land on the new gap.
        if event.clicks == 1:
            self._pick()
        self.draw()

    def on_key(self, event: events.Key) -> None:
        width, cells = self.client.position.rules.ranks, self.client.position.cells
        if event.key in _ARROWS:
            (row, column), (down, across) = divmod(self._cursor, width), _ARROWS[event.key]
            self._cursor = (row + down) % 4 * width + (column + across) % width
            self.remark = ""
        elif event.key in ("tab", "shift+tab"):
            self._to_next_choice(backwards=event.key != "tab")
        elif event.key in ("enter", "space"):
            self._pick()
        elif event.key == "escape":
            self._selected, self._choices = None, {}
            self._finder.clear()
            self.remark = ""
        elif self._finder.take((event.character or "").lower()):
            if len(found := self._finder.found(cells)) == 1:
                self._cursor = found[0]
        else:
            return
        event.stop()
        event.prevent_default()
        self.draw()

    def _to_next_choice(self, backwards: bool) -> None:
        """Moves the cursor to the next lit choice, or else to the next card that can move."""
        cells = self.client.position.cells
        movable = {cells.index(move.card) for move in self.client.position.moves}
        direction = -1 if backwards else 1
        self._cursor = min(
            [*self._choices] or movable,
            key=lambda index: (direction * (index - self._cursor) - 1) % len(cells),
            default=self._cursor,
        )

    def _pick(self) -> None:
        """Acts on the cell under the cursor, as a click does."""
        self.coaching.stand_back()
        index, click = self._cursor, click_on(self.client.position, self._cursor)
        chosen, is_cancelled = self._choices.get(index), index == self._selected
        self._selected, self._choices, self.remark = None, {}, ""
        with self.acting():
            if self.client.view["paused"]:
                self.client.take("resume")
            if move := chosen or click.move:
                self.client.take(str(move))
            elif not is_cancelled:
                self.remark = sentences(click.words)
                self._selected = index if click.choices else None
                self._choices = click.choices

    def draw(self) -> None:
        client, view, settings = self.client, self.client.view, self.client.settings
        position, advice = client.position, self.coaching.advice
        advised, numbers = advice_looks(position, advice)
        looks, chain_words = run_looks(position), ""
        if settings["show_playable"]:
            movable = (move.card for move in position.moves if not position.is_home(move.card))
            looks |= {position.cells.index(card): "playable" for card in movable}
        card = position.cells[self._cursor]
        if card and not (advised or position.is_home(card)):
            cards, words = look_ahead(position, card)
            numbers = {position.cells.index(each): str(at) for at, each in enumerate(cards, 1)}
            looks, chain_words = dict.fromkeys(numbers, "chain") | looks, sentences(words)
        chosen = [*self._finder.found(position.cells), *self._choices]
        looks |= advised | dict.fromkeys(chosen, "chosen")
        picture = Picture(
            position,
            looks,
            settings["show_wanted"],
            self._cursor,
            settings["four_colours"],
            numbers,
        )
        if picture != (board := self.query_one(Board)).picture:
            board.show(picture)
        clock = _("Paused") if view["paused"] else clock_text(client.seconds)
        is_judged = set(advised.values()) - {"chosen"}
        self._write("#legend", say({"code": "safe-legend"}) if is_judged else legend())
        self._write("#title", game_title(view))
        progress = progress_line(view, position)
        self._write("#progress", f"{progress} · {clock}" if settings["show_clock"] else progress)
        lines = dict.fromkeys([*self._remarks(), chain_words])
        self._write("#remark", "\n".join(filter(None, lines)))

    def _write(self, selector: str, text: str) -> None:
        if (line := self.query_one(selector, Static)).content != text:
            line.update(text)

    def _remarks(self) -> list[str]:
        """The lines below the board: notices, the coach's words, and the keys on offer."""
        view, advice = self.client.view, self.coaching.advice
        lines = [*map(say, self.client.notices), self.remark]
        lines.append(sentences((advice and advice["words"]) or situation_words(view)))
        if advice and advice["outlook"]:
            lines.append(say({"code": f"outlook-{advice['outlook']}"}))
        offers = (advice or view["situation"])["offers"]
        # The comparison with friends needs no key here, since it stands in the words.
        names = ("hint" if name == "tell" else name for name in offers if name != "compare")
        offered = map(COMMANDS.__getitem__, names)
        return [*lines, "  ".join(f"{key or 'm'}:{_(label)}" for key, label in offered)]
