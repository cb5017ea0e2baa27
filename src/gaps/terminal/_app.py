"""The full-screen game: carries out its commands."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Button

from gaps.i18n import _, current_language, languages, say, set_language
from gaps.service.protocol import Command, NumberStart, PickStart, Start
from gaps.terminal._client import Client
from gaps.terminal._commands import game_commands, pick_command, start_command, statistics_report
from gaps.terminal._dialogs import Menu, NewGameDialog, Notice, Question, SettingsDialog
from gaps.terminal._keys import COMMANDS, command_for
from gaps.terminal._reports import day_lines, game_line, streak_line
from gaps.terminal._study import StudyScreen
from gaps.terminal._table_screen import TableScreen
from gaps.terminal._waiting import SCREEN_POLL_SECONDS

T = TypeVar("T")


class GapsApp(App[str]):
    TITLE = "Gaps"
    ENABLE_COMMAND_PALETTE = False
    # Textual reads Ctrl-C as a key, and by default only prints a reminder.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self.table_screen = TableScreen(client)

    def get_default_screen(self) -> Screen[None]:
        return self.table_screen

    def action_interrupt(self) -> None:
        self.exit("interrupted")

    def on_key(self, event: events.Key) -> None:
        name = {"ctrl+z": "undo", "ctrl+y": "redo"}.get(event.key)
        if self.screen is self.table_screen:
            self._obey(name or command_for((event.character or "").lower()))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._obey(event.button.name)

    def _obey(self, name: str | None) -> None:
        """Carries out the command of that name in `COMMANDS`."""
        if name is None:
            return
        if name not in ("watch", "step", "pause"):
            self.table_screen.coaching.stand_back()
        self.table_screen.remark = ""
        with self.table_screen.acting():
            if command := game_commands(self.client).get(name):
                self._run(name, command)
            else:
                self._commands()[name]()

    def _commands(self) -> dict[str, Callable[[], object]]:
        """The commands that open a screen or ask the coach. The rest are `game_commands`."""
        client, coaching = self.client, self.table_screen.coaching
        return {
            "new": lambda: self._open(NewGameDialog(client.settings["rules"]), self._choose),
            "own_redeal": self._own_redeal,
            "hint": lambda: coaching.ask("hint"),
            "watch": lambda: coaching.ask("watch", goes_on=True),
            "step": lambda: coaching.ask("watch"),
            "rescue": lambda: coaching.ask("rescue"),
            "study": lambda: self._study(client.view["game"]),
            "strategy": self._strategy,
            "days": self._days,
            "practice": lambda: self._pick("practice"),
            "statistics": lambda: self.push_screen(
                Notice(_("Statistics"), statistics_report(client))
            ),
            "games": self._games,
            "settings": lambda: self.push_screen(SettingsDialog(client)),
            "language": self._next_language,
            "how_to_play": self._how_to_play,
            "menu": self._menu,
            "quit": self.exit,
        }

    def _open(self, screen: Screen[T], then: Callable[[T], object]) -> None:
        """Shows a dialog, and passes its answer to `then` unless it was closed without one."""

        def answered(answer: T | None) -> None:
            with self.table_screen.acting():
                if answer is not None:
                    then(answer)

        self.push_screen(screen, answered)

    def _run(self, name: str, command: Command) -> None:
        if "confirm" in command:
            self._confirm(
                _(COMMANDS[name][1]), say(command["confirm"]), lambda: self._carry_out(command)
            )
        else:
            self._carry_out(command)

    def _confirm(self, label: str, question: str, then: Callable[[], object]) -> None:
        self._open(Notice(label, [question], label), lambda _yes: then())

    def _carry_out(self, command: Command) -> None:
        """Runs a command, and again from a timer while the coach looks for a deal."""
        with self.table_screen.acting():
            is_done = self.client.run(command)
            self.table_screen.remark = "" if is_done else say({"code": "coach-looking"})
            if not is_done:
                self.set_timer(SCREEN_POLL_SECONDS, lambda: self._carry_out(command))

    def _start(self, start: Start) -> None:
        self._carry_out(start_command(start))

    def _pick(self, name: str) -> None:
        self._carry_out(pick_command(name))

    def _choose(self, start: PickStart | NumberStart) -> None:
        self.client.change_settings(rules=start["rules"])
        self._start(start)

    def _own_redeal(self) -> None:
        question = Question(_(COMMANDS["own_redeal"][1]), say({"code": "redeal-notation"}))
        self._open(question, lambda text: self.client.take(f"redeal:{text.split(':')[-1].strip()}"))

    def _study(self, game: str, is_agreed: bool = False) -> None:
        reply = self.client.ask({"do": "study", "game": game, "is_agreed": is_agreed})
        if "confirm" in reply:
            self._confirm(
                _("Study this game"), say(reply["confirm"]), lambda: self._study(game, True)
            )
        else:
            self.push_screen(StudyScreen(self.client, reply["study"]))

    def _strategy(self) -> None:
        lessons = {e["pick"]: e for e in self.client.progress()["lessons"]}

        def explain(name: str) -> None:
            title, words = say(lessons[name]["title"]), say(lessons[name]["words"])
            self._open(Notice(title, [words], _("Try it")), lambda _yes: self._pick(name))

        titles = {
            name: say(each["title"]) + (" ✓" if each["is_done"] else "")
            for name, each in lessons.items()
        }
        self._open(Menu(_("Strategy"), titles), explain)

    def _days(self, month: str | None = None) -> None:
        calendar = self.client.progress(month)["calendar"]
        earlier = {"earlier": _("Earlier month")} if calendar["previous"] else {}
        starts = {day["date"]: day["start"] for day in calendar["days"] if day["start"]}
        self._open(
            Menu(streak_line(calendar), day_lines(calendar) | earlier),
            lambda key: (
                self._start(starts[key]) if key in starts else self._days(calendar["previous"])
            ),
        )

    def _games(self, offset: int = 0) -> None:
        page = self.client.ask({"do": "games", "offset": offset})
        games = page["games"]
        choices = {entry["game"]: game_line(entry) for entry in games}
        if page["more"]:
            choices["more"] = _("Older games")
        self._open(
            Menu(_("My games"), choices),
            lambda key: self._games(offset + len(games)) if key == "more" else self._game(key),
        )

    def _game(self, game: str) -> None:
        choices: dict[str, Callable[[], object]] = {
            _("Open"): lambda: self.client.ask({"do": "open", "game": game}),
            _("Study this game"): lambda: self._study(game),
            _("Try again"): lambda: self._start({"by": "again", "game": game}),
            _("Delete"): lambda: self._confirm(
                _("Delete"),
                _("Delete this game? That cannot be undone."),
                lambda: self.client.ask({"do": "delete", "game": game}),
            ),
        }
        self._open(
            Menu(_("My games"), {each: each for each in choices}), lambda key: choices[key]()
        )

    def _next_language(self) -> None:
        known = languages()
        set_language(known[(known.index(current_language()) + 1) % len(known)])
        self.client.change_settings(language=current_language())
        for control in self.table_screen.query(Button):
            key, label = COMMANDS[str(control.name)]
            control.label = f"{key}:{_(label)}"

    def _how_to_play(self) -> None:
        rules = [say(line) for line in self.client.view["rules"]["explanation"]]
        keys = _(
            "Click a card or a gap, or move with the arrows or Tab and press Enter. Type 7h to "
            "find a card. Press m for all commands."
        )
        self.push_screen(Notice(_("How to play"), [*rules, "", keys]))

    def _menu(self) -> None:
        choices = {name: f"{key or ' '}  {_(label)}" for name, (key, label) in COMMANDS.items()}
        del choices["menu"]
        self._open(Menu(_("More"), choices), self._obey)
