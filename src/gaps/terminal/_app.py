"""The full-screen game: carries out its commands."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Button

from gaps.i18n import _, current_language, languages, say, set_language
from gaps.table import Data
from gaps.terminal._commands import COMMANDS, command_for
from gaps.terminal._dialogs import Menu, NewGameDialog, Notice, SettingsDialog
from gaps.terminal._reports import game_line, statistics_lines
from gaps.terminal._review import ReviewScreen
from gaps.terminal._seat import RefusedError, Seat
from gaps.terminal._table_screen import TableScreen

T = TypeVar("T")


class GapsApp(App[str]):
    TITLE = "Gaps"
    ENABLE_COMMAND_PALETTE = False
    # Textual reads Ctrl-C as a key, and by default only prints a reminder.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat
        self.table = TableScreen(seat)

    def get_default_screen(self) -> Screen[None]:
        return self.table

    def on_unmount(self) -> None:
        with suppress(RefusedError):
            self.seat.sync()

    def action_interrupt(self) -> None:
        self.exit("interrupted")

    def on_key(self, event: events.Key) -> None:
        name = {"ctrl+z": "undo", "ctrl+y": "redo"}.get(event.key)
        if self.screen is self.table:
            self._obey(name or command_for((event.character or "").lower()))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._obey(event.button.name)

    def _obey(self, name: str | None) -> None:
        if name is None:
            return
        coaching = self.table.coaching
        coaching.watching = name == "watch" and not coaching.watching
        self.table.remark = ""
        with self.table.acting():
            self._commands()[name]()

    def _commands(self) -> dict[str, Callable[[], object]]:
        seat, coaching = self.seat, self.table.coaching
        return {
            "new": lambda: self._open(NewGameDialog(seat.view["rules"]["text"]), self._start),
            "undo": lambda: seat.act("undo"),
            "redo": lambda: seat.act("redo"),
            "redeal": lambda: self._confirm("redeal", seat.redeal_question()),
            "hint": coaching.ask_hint,
            "finish": seat.finish,
            "round_start": seat.back_to_round_start,
            "restart": seat.restart,
            "watch": coaching.position_changed,
            "step": coaching.step,
            "rescue": self._rescue,
            "review": lambda: self._review(seat.view["game"], with_coach=True),
            "resign": lambda: self._confirm("resign", {"code": "confirm-resign"}),
            "play_on": seat.play_on,
            "pause": lambda: seat.pause(not seat.paused),
            "statistics": self._statistics,
            "games": self._games,
            "settings": lambda: self.push_screen(SettingsDialog(seat)),
            "language": self._next_language,
            "how_to_play": self._how_to_play,
            "menu": self._menu,
            "quit": self.exit,
        }

    def _open(self, screen: Screen[T], then: Callable[[T], object]) -> None:
        def answered(answer: T | None) -> None:
            with self.table.acting():
                if answer is not None:
                    then(answer)

        self.push_screen(screen, answered)

    def _confirm(self, action: str, question: Data | None) -> None:
        if question is None:
            self.seat.play(action)
        else:
            label = _(COMMANDS[action][1])
            self._open(Notice(label, [say(question)], label), lambda _yes: self.seat.play(action))

    def _start(self, fields: Data) -> None:
        with self.table.acting():
            waiting = "waiting" in self.seat.ask("new", **fields)
            self.table.remark = say({"code": "coach-looking"}) if waiting else ""
            if waiting:
                self.set_timer(0.2, lambda: self._start(fields))

    def _rescue(self) -> None:
        cursor = self.seat.about_game("outlook")["back_to"]
        if cursor is None:
            raise RefusedError({"code": "nothing-to-rescue"})
        self.seat.act("seek", cursor=cursor)

    def _review(self, game: str, with_coach: bool) -> None:
        def play_from(choice: tuple[int, bool]) -> None:
            self.seat.ask("copy", game=game, cursor=choice[0])
            self.table.coaching.watching = choice[1]

        self._open(ReviewScreen(self.seat, game, with_coach), play_from)

    def _statistics(self) -> None:
        lines = statistics_lines(self.seat.ask("statistics")["statistics"])
        empty = [_("No games yet. A game counts from its first move.")]
        self.push_screen(Notice(_("Statistics"), lines or empty))

    def _games(self, offset: int = 0) -> None:
        page = self.seat.ask("games", offset=offset)
        choices = {entry["game"]: game_line(entry) for entry in page["games"]}
        if page["more"]:
            choices["more"] = _("Older games")
        self._open(
            Menu(_("My games"), choices),
            lambda key: (
                self._games(offset + len(page["games"])) if key == "more" else self._game(key)
            ),
        )

    def _game(self, game: str) -> None:
        choices: dict[str, Callable[[], object]] = {
            _("Resume"): lambda: self.seat.ask("open", game=game),
            _("Replay"): lambda: self._review(game, with_coach=False),
            _("Review"): lambda: self._review(game, with_coach=True),
            _("Try again"): lambda: self.seat.ask("copy", game=game),
        }
        self._open(
            Menu(_("My games"), {each: each for each in choices}), lambda key: choices[key]()
        )

    def _next_language(self) -> None:
        known = languages()
        set_language(known[(known.index(current_language()) + 1) % len(known)])
        self.seat.change_settings(language=current_language())
        for control in self.table.query(Button):
            key, label = COMMANDS[str(control.name)]
            control.label = f"{key}:{_(label)}"

    def _how_to_play(self) -> None:
        rules = [say(line) for line in self.seat.view["rules"]["explanation"]]
        keys = _(
            "Click a card or a gap, or move with the arrows or Tab and press Enter. Type 7h to "
            "find a card. Signs: * can move, = in a run, × dead gap. Press m for all commands."
        )
        self.push_screen(Notice(_("How to play"), [*rules, "", keys]))

    def _menu(self) -> None:
        choices = {name: f"{key or ' '}  {_(label)}" for name, (key, label) in COMMANDS.items()}
        del choices["menu"]
        self._open(Menu(_("More"), choices), self._obey)
