"""Draws the table, and says which cell the mouse is on."""

from dataclasses import dataclass, field

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from gaps.core import Card, Position
from gaps.i18n import _, card_symbol
from gaps.service.protocol import Advice

_CARD_WIDTH, _PITCH_X, _PITCH_Y, _MARGIN = 5, 6, 4, 2
_FELT = "#0f5c3f"
_TWO_COLOURS = {"C": "#111111", "S": "#111111", "D": "#b00020", "H": "#b00020"}
_FOUR_COLOURS = {**_TWO_COLOURS, "C": "#00591f", "D": "#0040b0"}
# Each look has a sign as well as a colour, for NO_COLOR and for colour-blind players.
_LOOKS = {
    "plain": ("#e9e6dc", " "),
    "run": ("#b5e3c0", "="),
    "playable": ("#ffe27a", "*"),
    "chain": ("#a9d4ff", "~"),
    "chosen": ("#ffb066", "!"),
    "won": ("#8cf0b0", "✓"),
    "easiest": ("#8cf0b0", "★"),
    "lost": ("#ffb3ab", "✕"),
    "unknown": ("#ffe27a", "?"),
}


@dataclass
class Picture:
    """All that the board draws. `looks` has a key of `_LOOKS` for each cell that is not plain."""

    position: Position
    looks: dict[int, str] = field(default_factory=dict)
    shows_wanted: bool = True
    cursor: int | None = None
    four_colours: bool = False
    numbers: dict[int, str] = field(default_factory=dict)
    """The order of a plan's moves, or of a chain's cards."""


def run_looks(position: Position) -> dict[int, str]:
    cells = enumerate(position.cells)
    return {index: "run" for index, card in cells if card and position.is_home(card)}


def advice_looks(
    position: Position, advice: Advice | None
) -> tuple[dict[int, str], dict[int, str]]:
    """The looks of cells, and their numbers. A card with a choice shows its best move."""
    looks: dict[int, str] = {}
    numbers: dict[int, str] = {}
    worst_first = ("lost", "unknown", "won", "easiest")
    marks = advice["marks"] if advice else []
    for mark in sorted(marks, key=lambda m: (*worst_first, m["sign"]).index(m["sign"])):
        index, sign = position.cells.index(Card.parse(mark["card"])), mark["sign"]
        looks[index] = sign if sign in worst_first else "chosen"
        if sign not in worst_first:
            numbers[index] = f"{numbers[index]},{sign}" if index in numbers else sign
    return looks | move_looks(position, advice and advice["action"]), numbers


def move_looks(position: Position, action: str | None) -> dict[int, str]:
    moves = [move for move in position.moves if str(move) == action]
    cells = [at for m in moves for at in (position.cells.index(m.card), position.index_of(m.cell))]
    return dict.fromkeys(cells, "chosen")


def _gap_label(picture: Picture, index: int) -> str:
    """What a gap shows: the cards that it takes, or a cross if it is dead."""
    gap = picture.position.cell_at(index)
    cards = [card_symbol(str(move.card)) for move in picture.position.moves if move.cell == gap]
    if picture.position.gap_rule(gap).code.startswith("dead-after-top"):
        return "×"
    if not (cards and picture.shows_wanted):
        return ""
    return "2" if gap.column == 1 and cards[1:] else " ".join(cards)


def legend() -> str:
    return _("* can move  = home  1 2 3 chain  ! chosen  × dead gap")


class Board(Widget):
    DEFAULT_CSS = f"Board {{ width: 80; height: 15; background: {_FELT}; }}"
    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        index: int
        clicks: int
        """0 for a mouse that only passes over."""

    picture: Picture | None = None

    def show(self, picture: Picture) -> None:
        self.picture = picture
        self.refresh()

    def render(self) -> Text:
        text = Text(no_wrap=True)
        if not (picture := self.picture):
            return text
        width, suits = picture.position.rules.ranks, picture.position.suits
        for row in range(4):
            faces = [self._face(picture, row * width + column) for column in range(width)]
            for line in range(3):
                text.append(card_symbol(f"A{suits[row]}") if suits and line == 1 else "  ", "white")
                for lines, style in faces:
                    text.append(lines[line], style)
                    text.append(" ")
                text.append("\n")
            text.append("\n" if row < 3 else "")
        return text

    def _face(self, picture: Picture, index: int) -> tuple[list[str], str]:
        """The three lines of a cell, and their style."""
        card, look = picture.position.cells[index], picture.looks.get(index, "plain")
        background, sign = _LOOKS[look]
        if card:
            colours = _FOUR_COLOURS if picture.four_colours else _TWO_COLOURS
            lines, style = (
                ["", card_symbol(str(card)), picture.numbers.get(index, sign * 3)],
                f"bold {colours[card.suit]} on {background}",
            )
        else:
            first, _space, second = _gap_label(picture, index).partition(" ")
            dead = first == "×"
            lines = ["", first, second or sign * 3]
            if not dead:
                lines[1] = f"({first:^3})"
            style = "#8fb5a3 on #0a3a29" if dead else "#d6f2e2 on #1c7a56"
            if look != "plain":
                style = f"#111111 on {background}"
        lines = [line.center(_CARD_WIDTH) for line in lines]
        if index == picture.cursor:
            # A gap keeps its brackets, or the card that it takes would seem to lie there.
            middle = lines[1] if lines[1].startswith("(") else f"┃{lines[1][1:-1]}┃"
            lines = ["┏━━━┓", middle, f"┗{lines[2][1:-1].replace(' ', '━')}┛"]
        return lines, style

    def on_click(self, event: events.Click) -> None:
        self._point(event, event.chain)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event, 0)

    def _point(self, event: events.MouseEvent, clicks: int) -> None:
        width = self.picture.position.rules.ranks if self.picture else 0
        column, row = (event.x - _MARGIN) // _PITCH_X, event.y // _PITCH_Y
        if 0 <= column < width and 0 <= row < 4:
            self.post_message(self.Pointed(row * width + column, clicks))
