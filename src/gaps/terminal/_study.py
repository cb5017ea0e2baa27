"""The study screen: goes through a game and its branches, with the coach's word on each."""

from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Button, Static

from gaps.i18n import _, say
from gaps.service.protocol import Advice, Review, StudyView, Want
from gaps.terminal._board import Board, Picture, advice_looks, run_looks
from gaps.terminal._client import Client, RefusedError, position_at
from gaps.terminal._dialogs import button
from gaps.terminal._reports import action_name, sentences
from gaps.terminal._waiting import SCREEN_POLL_SECONDS

_TIMELINE_WIDTH = 78
_WAYS = ("yours", "better")
_SIGNS = {"won": ("+", "green"), "lost": ("-", "red"), "unknown": ("?", "grey62")}


class StudyScreen(Screen[None]):
    DEFAULT_CSS = """
    StudyScreen { align-horizontal: center; }
    StudyScreen > Static, StudyScreen > Horizontal { width: 80; padding: 0 1; }
    StudyScreen #findings { height: 1fr; overflow-y: auto; }
    StudyScreen > Horizontal { height: 1; }
    StudyScreen Button { margin-right: 1; min-width: 3; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss"),
        ("left", "go(-1)"),
        ("right", "go(1)"),
        ("home", "go(-20000)"),
        ("end", "go(20000)"),
    ]

    def __init__(self, client: Client, study: StudyView) -> None:
        super().__init__()
        self._client, self._study = client, study
        self._line, self._cursor = study["lines"][0], 0
        self._has_stepped = False
        self._want: Want = "aids"
        self._review: Review | None = None
        self._advice: Advice | None = None

    def compose(self) -> ComposeResult:
        yield Board()
        yield Static(id="timeline")
        yield Static(id="findings", markup=False)
        with Horizontal():
            yield from (button("<", "back"), button(">", "forward"))
            yield button(_("Turning point"), "turning-point")
            yield button(_("Tell me"), "tell")
            if len(self._study["lines"]) > 1:
                yield button(_("Next branch"), "branch")
            yield button(_("Back to my game"), "close")

    def on_mount(self) -> None:
        self._poll()
        self.set_interval(SCREEN_POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        """Asks again for the review and the advice while they can improve, and draws."""
        game = self._study["game"]
        with suppress(RefusedError):
            if self._review is None or self._review["improving"]:
                self._review = self._client.ask({"do": "review", "game": game})["review"]
                self._advice = None
                if not (self._has_stepped or self._review["improving"]):
                    lost = (each["turning_point"] for each in self._review["rounds"])
                    self._cursor = max((at for at in lost if at is not None), default=0)
            if self._advice is None or self._advice["improving"]:
                line = " ".join(self._line["actions"].split()[: self._cursor])
                self._advice = self._client.advice(self._want, game=game, line=line)
        self._draw()

    @property
    def _turning_points(self) -> list[int]:
        rounds = self._review["rounds"] if self._review else []
        lost = [at for each in rounds if (at := each["turning_point"]) is not None]
        return [*lost, *(at for each in rounds for at in each["only_moves"])]

    def action_go(self, distance: int, want: Want | None = None) -> None:
        # The moves that show a reason keep their words while they are stepped through.
        want = want or (self._want if self._want in _WAYS else "aids")
        self._cursor = min(max(self._cursor + distance, 0), len(self._line["actions"].split()))
        self._want, self._advice, self._has_stepped = want, None, True
        self._poll()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        lines = self._study["lines"]
        match event.button.name:
            case "back" | "forward":
                self.action_go(1 if event.button.name == "forward" else -1)
            case "tell":
                self._tell()
            case "turning-point":
                cursors, self._line = self._turning_points, lines[0]
                later = [cursor for cursor in cursors if cursor > self._cursor]
                self.action_go((later or cursors or [self._cursor])[0] - self._cursor, "aids")
            case "branch":
                shown = lines.index(self._line) if self._line in lines else 0
                self._line = lines[(shown + 1) % len(lines)]
                self.action_go(self._line["fork"] - self._cursor, "aids")
            case _:
                self.dismiss(None)

    def _tell(self) -> None:
        """Gives the reason. Pressed again, it shows each of the two ways in turn."""
        want: Want = "better" if self._want == "yours" else "yours"
        if not (way := self._advice and self._advice["ways"].get(want)):
            self.action_go(0, "tell")
            return
        own = self._study["lines"][0]
        self._line = {**own, "actions": way["actions"], "fork": way["fork"]}
        self.action_go(way["fork"] - self._cursor, want)

    def _draw(self) -> None:
        actions = self._line["actions"].split()
        position = position_at(self._study, self._line, self._cursor)
        looks, numbers = advice_looks(position, self._advice)
        self.query_one(Board).show(Picture(position, run_looks(position) | looks, numbers=numbers))
        self.query_one("#timeline", Static).update(self._timeline(len(actions)))
        place = _("Move {number} of {total}", number=self._cursor, total=len(actions))
        played = f": {action_name(actions[self._cursor - 1])}" if self._cursor else ""
        title = f"{say(self._line['name'])} · {say(self._line['ending'])} · {place}{played}"
        has_ways = self._advice and self._advice["ways"]
        lines = [
            title if self._line in self._study["lines"] else f"{place}{played}",
            sentences(self._advice["words"] if self._advice else []),
            _("“Tell me” again shows each of the two ways. Step through it with >.")
            if has_ways
            else "",
            sentences(self._review["words"] if self._review else []),
        ]
        self.query_one("#findings", Static).update("\n".join(filter(None, lines)))

    def _timeline(self, length: int) -> Text:
        """A sign for each verdict, with a pointer below. A branch has none beyond its fork."""
        width, signs = min(_TIMELINE_WIDTH, length + 1), Text()
        known = self._review["verdicts"][: self._line["fork"] + 1] if self._review else []
        for column in range(width):
            at = column * length // max(width - 1, 1)
            signs.append(*_SIGNS[known[at] if at < len(known) else "unknown"])
        return signs.append("\n" + " " * (self._cursor * (width - 1) // max(length, 1)) + "^")
