"""The full-screen table: what it shows, and how the cursor, the mouse and typed cards move."""

from collections.abc import Iterator
from contextlib import contextmanager

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from gaps.i18n import _, clock_text, say
from gaps.terminal._aids import Finder, neighbours, next_gap
from gaps.terminal._board import Board, Picture, gap_labels, run_looks
from gaps.terminal._coaching import Coaching
from gaps.terminal._commands import COMMANDS, ON_THE_BAR
from gaps.terminal._dialogs import button
from gaps.terminal._picking import Picker
from gaps.terminal._reports import game_title, progress_line, situation
from gaps.terminal._seat import RefusedError, Seat

_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
_POLL_SECONDS = 0.15
_SYNC_SECONDS = 2.0


class TableScreen(Screen[None]):
    DEFAULT_CSS = """
    TableScreen { background: #0f5c3f; color: white; align-horizontal: center; }
    TableScreen > Static { width: 80; padding: 0 2; height: 1; }
    TableScreen #title { text-style: bold; }
    TableScreen #progress { margin-bottom: 1; }
    TableScreen #remark { height: 1fr; max-height: 5; padding: 0 1; }
    TableScreen > Horizontal { width: 80; height: 1; }
    TableScreen Button { min-width: 4; margin-right: 1; }
    """

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat
        self.coaching = Coaching(seat)
        self.remark = say(seat.opening_note) if seat.opening_note else ""
        self._cursor = 0
        self._picker = Picker()
        self._finder = Finder()

    def compose(self) -> ComposeResult:
        yield Static(id="title", markup=False)
        yield Static(id="progress", markup=False)
        yield Board()
        yield Static(id="remark", markup=False)
        with Horizontal():
            for name in ON_THE_BAR:
                key, label = COMMANDS[name]
                control = button(f"{key}:{_(label)}", name)
                control.can_focus = False
                yield control

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)
        self.set_interval(_SYNC_SECONDS, self._sync)
        self.draw()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Shows a refusal, and forgets what belonged to the old position."""
        before = self.seat.view
        try:
            yield
        except RefusedError as refusal:
            self.coaching.watching = False
            self.remark = say(refusal.message)
        if self.seat.view is not before:
            self._picker.clear()
            self._finder.clear()
            self.coaching.position_changed()
            self._cursor = min(self._cursor, len(self.seat.view["cells"]) - 1)
        self.draw()

    def _poll(self) -> None:
        if self.is_active:
            with self.acting():
                self.coaching.poll()

    def _sync(self) -> None:
        with self.acting():
            if self.seat.sync():
                self.remark = ""

    def on_board_pointed(self, event: Board.Pointed) -> None:
        self._cursor = event.index
        # The second half of a double click would land on the new gap.
        if event.clicks == 1:
            self._pick()
        self.draw()

    def on_key(self, event: events.Key) -> None:
        width, cells = self.seat.view["rules"]["ranks"], self.seat.view["cells"]
        if event.key in _ARROWS:
            (row, column), (down, across) = divmod(self._cursor, width), _ARROWS[event.key]
            self._cursor = (row + down) % 4 * width + (column + across) % width
            self.remark = ""
        elif event.key in ("tab", "shift+tab"):
            self._to_next_choice(backwards=event.key != "tab")
        elif event.key in ("enter", "space"):
            self._pick()
        elif event.key == "escape":
            self._picker.clear()
            self._finder.clear()
            self.remark = ""
        elif self.seat.settings["type_to_find"] and self._finder.take(
            (event.character or "").lower()
        ):
            if len(found := self._finder.found(cells)) == 1:
                self._cursor = found[0]
        else:
            return
        event.stop()
        event.prevent_default()
        self.draw()

    def _to_next_choice(self, backwards: bool) -> None:
        cells = self.seat.view["cells"]
        playable = {cells.index(move["card"]) for move in self.seat.node["moves"]}
        step = -1 if backwards else 1
        self._cursor = min(
            self._picker.lit[1:] or playable,
            key=lambda index: (step * (index - self._cursor) - 1) % len(cells),
            default=self._cursor,
        )

    def _pick(self) -> None:
        self.coaching.watching = False
        self.seat.pause(False)
        outcome = self._picker.pick(self.seat.view, self._cursor)
        self.remark = say(outcome) if isinstance(outcome, dict) else ""
        if isinstance(outcome, str):
            with self.acting():
                self.seat.play(outcome)

    def draw(self) -> None:
        seat, view, settings = self.seat, self.seat.view, self.seat.settings
        labels = gap_labels(seat.node, settings["show_wanted"])
        picture = Picture(
            view["cells"],
            view["suits"],
            self._looks(),
            labels,
            self._cursor,
            settings["four_colours"],
        )
        if picture != (board := self.query_one(Board)).picture:
            board.show(picture)
        clock = _("Paused") if seat.paused else clock_text(seat.seconds)
        self._write("#title", game_title(view))
        self._write("#progress", progress_line(view) + f" · {clock}" * settings["show_clock"])
        self._write("#remark", "\n".join(filter(None, self._remarks())))

    def _write(self, selector: str, text: str) -> None:
        if (line := self.query_one(selector, Static)).content != text:
            line.update(text)

    def _remarks(self) -> list[str]:
        view, settings, outlook = self.seat.view, self.seat.settings, self.coaching.outlook
        lines = [say(notice) for notice in self.seat.notices]
        lines.append(self.remark or self.coaching.remark() or situation(view, self.seat.seconds))
        offers = {
            "finish": view["finish"],
            "play_on": self.seat.node["status"] == "lost",
            "review": self.seat.is_over,
        }
        if settings["show_outlook"] and outlook:
            lines.append(say({"code": f"outlook-{outlook['answer']}"}))
            offers["rescue"] = outlook["back_to"] is not None
        offered = [COMMANDS[name] for name, holds in offers.items() if holds]
        lines.append("  ".join(f"{key}:{_(label)}" for key, label in offered))
        return [*lines, next_gap(view, self._cursor) if settings["show_next_gap"] else ""]

    def _looks(self) -> dict[int, str]:
        view, node, settings = self.seat.view, self.seat.node, self.seat.settings
        looks = neighbours(view, self._cursor) if settings["show_neighbours"] else {}
        if settings["show_playable"]:
            free = [move["card"] for move in node["moves"] if not move["leaves_run"]]
            looks |= {view["cells"].index(card): "playable" for card in free}
        chosen = [*self._finder.found(view["cells"]), *self.coaching.lit(), *self._picker.lit]
        runs = run_looks(node["runs"], view["rules"]["ranks"])
        return runs | looks | dict.fromkeys(chosen, "chosen")
