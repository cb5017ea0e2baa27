"""The full-screen game's dialogs."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Checkbox, Input, OptionList, Select, Static
from textual.widgets.option_list import Option

from gaps.core import GAMES
from gaps.i18n import N_, _, say
from gaps.service.protocol import NumberStart, PickStart
from gaps.terminal._client import Client

T = TypeVar("T")

_SETTINGS = {
    "show_playable": N_("Mark the cards that can move"),
    "show_wanted": N_("Show in each gap the card it takes"),
    "show_outlook": N_("Show whether the round can still be won"),
    "show_safe_moves": N_("Mark the moves that keep the win"),
    "show_clock": N_("Show the clock"),
    "four_colours": N_("Four-colour deck"),
}
_PICKS = {
    "next": N_("Play"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "daily": N_("Deal of the day"),
    "practice": N_("Practise"),
    "random": N_("Random deal"),
}


def button(label: str, name: str) -> Button:
    return Button(label, name=name, compact=True)


class Tick(Checkbox):
    """A checkbox that is empty when off.

    Textual's own box shows an X both ways, and tells them apart by colour alone.
    """

    def watch_value(self) -> None:
        self.BUTTON_INNER = "X" if self.value else " "
        super().watch_value()

    def on_mount(self) -> None:
        self.BUTTON_INNER = "X" if self.value else " "


class Dialog(ModalScreen[T]):
    """A box with a heading, a body and buttons.

    Closes with `None` on Escape or on its last button.
    """

    DEFAULT_CSS = """
    Dialog { align: center middle; }
    Dialog > VerticalScroll {
        width: 78; height: auto; max-height: 23; padding: 0 1;
        border: round $primary; background: $surface;
    }
    Dialog .buttons { height: 1; margin-top: 1; }
    Dialog Button { margin-right: 1; min-width: 6; }
    Dialog OptionList { max-height: 18; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]
    AUTO_FOCUS = "OptionList, Checkbox, Button"

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading

    def compose(self) -> ComposeResult:
        with VerticalScroll() as box:
            box.border_title = self._heading
            yield from self.body()
            yield Horizontal(*self.buttons(), button(_("Close"), "close"), classes="buttons")

    def body(self) -> ComposeResult:
        return ()

    def buttons(self) -> Sequence[Button]:
        return ()

    def pressed(self, name: str) -> None:
        """A button other than Close was pressed."""

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if event.button.name == "close":
            self.dismiss(None)
        else:
            self.pressed(event.button.name or "")


class Notice(Dialog[bool]):
    """Lines to read; with `agree`, a question."""

    def __init__(self, heading: str, lines: Sequence[str], agree: str | None = None) -> None:
        super().__init__(heading)
        self._lines, self._agree = lines, agree
        # Long text scrolls with the arrow keys, and opens at its top.
        self.AUTO_FOCUS = "Button" if agree else "VerticalScroll"  # type: ignore[misc]

    def body(self) -> ComposeResult:
        yield Static("\n".join(self._lines), markup=False)

    def buttons(self) -> Sequence[Button]:
        return [button(self._agree, "agree")] if self._agree else []

    def pressed(self, name: str) -> None:
        self.dismiss(True)


class Menu(Dialog[str]):
    """A list of choices. It closes with the key of the one that is chosen."""

    def __init__(self, heading: str, choices: dict[str, str]) -> None:
        super().__init__(heading)
        self._choices = choices

    def body(self) -> ComposeResult:
        options = [Option(label, id=key) for key, label in self._choices.items()]
        yield OptionList(*options, markup=False, compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option.id)


class Question(Dialog[str]):
    """Asks for a line of text."""

    def __init__(self, heading: str, explanation: str) -> None:
        super().__init__(heading)
        self._explanation = explanation
        self.AUTO_FOCUS = "Input"  # type: ignore[misc]

    def body(self) -> ComposeResult:
        yield Static(self._explanation, markup=False)
        yield Input(max_length=250)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value)


class SettingsDialog(Dialog[None]):
    def __init__(self, client: Client) -> None:
        super().__init__(_("Settings"))
        self._client = client

    def body(self) -> ComposeResult:
        for name, label in _SETTINGS.items():
            yield Tick(_(label), bool(self._client.settings.get(name)), name=name, compact=True)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        self._client.change_settings(**{str(event.checkbox.name): event.value})


class NewGameDialog(Dialog[PickStart | NumberStart]):
    def __init__(self, rules_text: str) -> None:
        super().__init__(_("New game"))
        self._game, *self._changes = rules_text.split()

    def body(self) -> ComposeResult:
        yield Tick(_("Two-way"), "two-way" in self._changes, id="two-way", compact=True)
        yield Tick(_("Random gaps"), "gaps=random" in self._changes, id="random", compact=True)
        yield Tick(_("Small table"), "ranks=7" in self._changes, id="small", compact=True)
        games = [(say({"code": f"game-{name}"}), name) for name in GAMES]
        yield Select(games, value=self._game, allow_blank=False, id="game")
        yield Select(
            [(_(text), kind) for kind, text in _PICKS.items()], allow_blank=False, id="pick"
        )
        yield Input(placeholder=_("Deal number"), max_length=30)

    def buttons(self) -> Sequence[Button]:
        return [button(_("Start"), "start")]

    def on_input_changed(self, event: Input.Changed) -> None:
        """A number and a kind of deal exclude each other, so that what is shown is what starts."""
        if event.value:
            self.query_one("#pick", Select).value = "random"

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "pick" and event.value != "random":
            self.query_one(Input).value = ""

    def on_input_submitted(self) -> None:
        self.pressed("start")

    def pressed(self, name: str) -> None:
        game = str(self.query_one("#game", Select).value)
        switches = {"two-way": "#two-way", "gaps=random": "#random", "ranks=7": "#small"}
        # Custom rules from the command line stay until another game is chosen.
        kept = [word for word in self._changes if word not in switches and game == self._game]
        on = [word for word, box in switches.items() if self.query_one(box, Checkbox).value]
        rules = " ".join([game, *kept, *on])
        if number := self.query_one(Input).value.strip():
            self.dismiss(NumberStart(by="deal", number=number, rules=rules))
        else:
            self.dismiss(
                PickStart(by="pick", name=str(self.query_one("#pick", Select).value), rules=rules)
            )
