"""Draws the cards of a deck that nobody has seen, in one of the styles that real decks have."""

from random import Random
from typing import Final, Literal

from PIL import Image, ImageDraw, ImageOps

from tools.picture_training.symbols import any_font, own_mask, suit_masks, text_mask

Colour = tuple[int, int, int]
Style = Literal["printed", "screen", "narrow", "stacked", "strip"]

_RANKS: Final = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
_OTHER_LETTERS: Final = [{1: "1", 11: "V", 12: "D", 13: "R"}, {11: "B", 12: "D"}]
"""French and German decks name their courts otherwise."""
_HEIGHTS: Final[dict[Style, tuple[float, float]]] = {
    "printed": (1.25, 1.62),
    "screen": (1.1, 1.7),
    "narrow": (1.6, 3.2),
    "stacked": (1.2, 3.3),
    "strip": (0.3, 0.9),
}
"""The least and the most height of a card, in widths."""
_SIDE_PIPS: Final = {4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4}
_MIDDLE_PIPS: Final = {
    2: (0, 1),
    3: (0, 0.5, 1),
    5: (0.5,),
    7: (0.25,),
    8: (0.25, 0.75),
    9: (0.5,),
    10: (0.17, 0.83),
}
_OTHER_PATTERNS: Final[dict[int, tuple[int, tuple[float, ...]]]] = {
    7: (3, (0.5,)),
    8: (4, ()),
    9: (4, (0.17,)),
    10: (4, (0.33, 0.67)),
}
"""Many decks lay these ranks out otherwise: the pips on each side, and those in the middle."""


def any_colour(chance: Random, least: int = 0, most: int = 255) -> Colour:
    red, green, blue = (chance.randint(least, most) for _ in range(3))
    return red, green, blue


def _near(chance: Random, colour: Colour, spread: int) -> Colour:
    red, green, blue = (min(255, max(0, c + chance.randint(-spread, spread))) for c in colour)
    return red, green, blue


def _pips(rank: int, side: float, is_other_pattern: bool) -> list[tuple[float, float]]:
    """Their places, from 0 to 1 each way."""
    count, middle = _SIDE_PIPS.get(rank, 0), _MIDDLE_PIPS.get(rank, ())
    if is_other_pattern:
        count, middle = _OTHER_PATTERNS.get(rank, (count, middle))
    pips = [(x, row / (count - 1)) for row in range(count) for x in (side, 1 - side)]
    return [*pips, *((0.5, down) for down in middle)]


class Deck:
    """`area` is the square root of a card's area, in pixels. Lengths below are in card widths."""

    def __init__(self, chance: Random, area: float) -> None:
        self._chance = chance
        styles: list[Style] = ["printed", "screen", "narrow", "stacked", "strip"]
        self.style = chance.choices(styles, [53, 23, 3, 8, 13])[0]
        self._height = chance.uniform(*_HEIGHTS[self.style])
        self.size = (round(area / self._height**0.5), round(area * self._height**0.5))
        self._font = any_font(chance)
        self._weight = chance.choice([0, 0, 0, 1, 1, 2])
        self._stretch = chance.uniform(0.65, 1.2)
        self._ten_width = chance.uniform(0.7, 1.3)
        self._letters = chance.choice(_OTHER_LETTERS) if chance.random() < 0.06 else {}
        self._is_own = chance.random() < (0.4 if self.style in ("stacked", "strip") else 0.06)
        self._suits = {s: own_mask(s) for s in "CDHS"} if self._is_own else suit_masks(chance)
        self._suit_width = chance.uniform(0.72, 1.1)
        self._choose_colours()
        self._choose_index()
        self._corner = chance.uniform(0.02, 0.12) * self.size[0]
        self._other_patterns = [rank for rank in _OTHER_PATTERNS if chance.random() < 0.4]
        self._pip = chance.uniform(0.15, 0.3)
        self._pip_margin = (chance.uniform(0.24, 0.36), chance.uniform(0.14, 0.3))
        is_plain = self.style == "printed" and chance.random() < 0.85
        self._middle = (
            "pips"
            if is_plain
            else chance.choice(["suit"] * 4 + ["pips", "panel", "panel", "rank", ""])
        )
        self._has_courts = self.style == "printed" or chance.random() < 0.7
        self._frame = any_colour(chance) if chance.random() < 0.12 else None
        self._court_look = chance.choice(["bright", "bright", "bright", "engraved", "painted"])

    def _choose_colours(self) -> None:
        chance = self._chance
        self._paper = _near(chance, (255, 255, 252), 8)
        if chance.random() < 0.25:
            self._paper = _near(chance, (238, 228, 205), 16)
        red, black = _near(chance, (205, 20, 28), 45), any_colour(chance, 0, 45)
        self._inks = {"C": black, "D": red, "H": red, "S": black}
        if chance.random() < (0.06 if self.style == "printed" else 0.3):
            diamonds = chance.choice([(30, 70, 210), (30, 70, 210), (225, 125, 10)])
            self._inks |= {"C": _near(chance, (25, 125, 40), 25), "D": _near(chance, diamonds, 25)}
        if chance.random() < 0.03:
            self._inks = {suit: any_colour(chance, 0, 190) for suit in "CDHS"}
        if chance.random() < 0.04:
            self._paper = any_colour(chance, 150, 255)
        self._edge_width = (
            chance.randint(2, 2 + self.size[0] // 20) if chance.random() < 0.08 else 1
        )
        self._edge = any_colour(chance, 0, 60) if chance.random() < 0.4 else (185, 185, 185)

    def _choose_index(self) -> None:
        """Sets the height and the middle of the rank and of the suit."""
        chance, height = self._chance, self._height
        margin = chance.uniform(0.02, 0.08)
        is_beside = self.style == "strip" or (self.style == "screen" and chance.random() < 0.7)
        if self.style == "strip":
            rank = min(0.42, height * chance.uniform(0.5, 0.85))
            margin = min(chance.uniform(0.02, 0.1), (height - rank) / 2)
            x = chance.uniform(0.2, 0.32)
        elif self.style == "narrow":
            rank, x = chance.uniform(0.45, 0.75), 0.5
        else:
            is_large = self.style == "screen" or chance.random() < 0.2
            rank = chance.uniform(0.2, 0.48) if is_large else chance.uniform(0.1, 0.21)
            x = chance.uniform(0.01, 0.06) + rank * 0.45
        suit = rank * chance.uniform(0.6, 1.1)
        self._rank_at = (x, margin + rank / 2, rank)
        self._suit_at = (x, margin + rank * chance.uniform(1.08, 1.3) + suit / 2, suit)
        if self.style == "stacked":
            rank = min(1.5, height * chance.uniform(0.28, 0.42))
            suit = min(0.8, height * chance.uniform(0.3, 0.42))
            space = (height - rank - suit) * chance.uniform(0.25, 0.38)
            self._rank_at = (0.5, space + rank / 2, rank)
            self._suit_at = (0.5, height - space - suit / 2, suit)
        if is_beside:
            suit = rank * chance.uniform(0.75, 1.15)
            nearest, furthest = x + rank * 0.55 + suit / 2, 0.96 - suit / 2
            suit_x = chance.choice([furthest, chance.uniform(min(nearest, furthest), furthest)])
            self._suit_at = (suit_x, margin + rank / 2, suit)
        self.has_two_indices = chance.random() < {"printed": 0.97, "screen": 0.2}.get(self.style, 0)
        sides = [["left"], ["left", "right"], ["right"]]
        self._sides = chance.choices(sides, [72, 20 if self.style == "printed" else 0, 8])[0]
        if self.style in ("stacked", "strip"):
            self._sides = ["left"]
        self._shows_small_suit = self.style != "screen" or chance.random() < 0.88

    def face(self, rank: int, suit: str) -> Image.Image:
        """Rank 1 is the ace."""
        card = self._blank(self._paper)
        if self.style in ("stacked", "strip"):
            self._draw_index(card, rank, suit)
            return card
        if self._frame:
            self._draw_frame(card, self._frame, None)
        if rank > 10 and self._has_courts:
            self._draw_court(card, suit)
        else:
            self._draw_middle(card, rank, suit)
        self._draw_index(card, rank, suit)
        if self.has_two_indices:
            card = card.rotate(180)
            self._draw_index(card, rank, suit)
        return card

    def stray(self) -> Image.Image:
        """A joker, or the back of a card."""
        chance, card = self._chance, self._blank(self._paper)
        if chance.random() < 0.4:
            self._draw_frame(card, self._edge, any_colour(chance, 0, 200))
            self._scribble(card, (0.1, 0.1, 0.9, self._height - 0.1), 30)
            return card
        self._scribble(card, (0.22, 0.25, 0.78, self._height - 0.25), 30)
        ink, step = self._inks[chance.choice("HS")], chance.uniform(0.08, 0.12)
        for _ in range(2):
            for place, letter in enumerate("JOKER"):
                mask = text_mask(self._font, letter, self._weight)
                self._stamp(card, mask, ink, (0.09, 0.1 + place * step * 1.15, step))
            card = card.rotate(180)
        return card

    def slot(self, look: int, rank: int, suit: str) -> Image.Image:
        """A gap as programs draw it. It may show the card that it takes, and is the same for the
        same `look`."""
        chance = Random(look)
        slot = Image.new("RGBA", self.size)
        box = (1, 1, self.size[0] - 2, self.size[1] - 2)
        fill = chance.choice([(0, 0, 0, 90), (255, 255, 255, 50), (0, 0, 0, 0), (255,) * 4])
        if self._chance.random() < 0.1:
            fill = (*any_colour(self._chance, 0, 170), 255)
        line = (*any_colour(chance), chance.randint(60, 255))
        ImageDraw.Draw(slot).rounded_rectangle(box, self._corner, fill, line, chance.randint(1, 3))
        if fill == (255,) * 4 or self._chance.random() < 0.4:
            return slot
        if chance.random() < 0.25:
            return Image.blend(slot, self.face(rank, suit), chance.uniform(0.1, 0.3))
        ink = any_colour(self._chance, 170, 255)
        tall = min(0.45, self._height * 0.55) * chance.uniform(0.6, 1)
        across, down = (0.17, 0.0) if self._height < 1 or chance.random() < 0.4 else (0.0, 0.26)
        middle = self._height / 2
        self._stamp(slot, self._rank_mask(rank), ink, (0.5 - across, middle - down, tall), 0.4)
        if chance.random() < 0.8:
            self._stamp(slot, self._suits[suit], ink, (0.5 + across, middle + down, tall * 0.9))
        return slot

    def _blank(self, paper: Colour) -> Image.Image:
        """A strip's lower corners are under the next card, so they are square."""
        card = Image.new("RGBA", self.size, (*self._edge, 0))
        bottom = self.size[1] - 1 + (self._corner if self.style == "strip" else 0)
        box = (0, 0, self.size[0] - 1, bottom)
        ImageDraw.Draw(card).rounded_rectangle(
            box, self._corner, paper, self._edge, self._edge_width
        )
        return card

    def _rank_mask(self, rank: int) -> Image.Image:
        if self._is_own:
            return own_mask(_RANKS[rank - 1], self._weight)
        return text_mask(self._font, self._letters.get(rank, _RANKS[rank - 1]), self._weight)

    def _stamp(
        self,
        card: Image.Image,
        mask: Image.Image,
        ink: Colour,
        place: tuple[float, float, float],
        widest: float = 9,
    ) -> None:
        """`place` is the middle of the mask, and its height."""
        x, y, height = (length * self.size[0] for length in place)
        width = min(height * mask.width / mask.height, widest * self.size[0])
        scaled = mask.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BOX)
        card.paste((*ink, 255), (round(x - width / 2), round(y - height / 2)), scaled)

    def _draw_suit(
        self, card: Image.Image, suit: str, place: tuple[float, float, float], flipped: bool = False
    ) -> None:
        mask = ImageOps.flip(self._suits[suit]) if flipped else self._suits[suit]
        self._stamp(card, mask, self._inks[suit], place, place[2] * self._suit_width)

    def _draw_index(self, card: Image.Image, rank: int, suit: str) -> None:
        mask = self._rank_mask(rank)
        x, y, height = self._rank_at
        widest = height * min(mask.width / mask.height * self._stretch, self._ten_width)
        suit_x, suit_y, suit_height = self._suit_at
        for side in self._sides:
            rank_x, under_x = (x, suit_x) if side == "left" else (1 - x, 1 - suit_x)
            self._stamp(card, mask, self._inks[suit], (rank_x, y, height), min(widest, 1.9 * x))
            if self._shows_small_suit or self._middle != "suit" or (rank > 10 and self._has_courts):
                self._draw_suit(card, suit, (under_x, suit_y, suit_height))

    def _free_space(self) -> tuple[float, float]:
        """Where the room under the index starts, and its height."""
        top = max(y + height / 2 for _, y, height in (self._rank_at, self._suit_at))
        if self.has_two_indices:
            return self._height * 0.3, self._height * 0.4
        return top + 0.05, max(0.1, self._height - top - 0.12)

    def _draw_middle(self, card: Image.Image, rank: int, suit: str) -> None:
        top, room = self._free_space()
        place = (0.5, top + room / 2, min(room, 0.55 + self._pip))
        if self._middle == "panel":
            self._draw_panel(card, rank, suit)
        elif self._middle == "rank":
            self._stamp(card, self._rank_mask(rank), self._inks[suit], place, 0.7)
        elif self._middle == "suit" or (self._middle and rank not in range(2, 11)):
            shrunk = self._chance.uniform(0.35, 1) if self.style == "printed" else 1
            self._draw_suit(card, suit, (*place[:2], place[2] * shrunk))
        elif self._middle:
            self._draw_pips(card, rank, suit)

    def _draw_panel(self, card: Image.Image, rank: int, suit: str) -> None:
        """A frame under the index, with small pips in it. A court gets only the frame."""
        top, room = self._free_space()
        box = [length * self.size[0] for length in (0.08, top, 0.92, top + room)]
        ImageDraw.Draw(card).rectangle(box, None, self._inks[suit], self._edge_width)
        for x, down in _pips(rank, 0.33, rank in self._other_patterns):
            self._draw_suit(card, suit, (x, top + room * (0.17 + 0.66 * down), room / 5))

    def _draw_pips(self, card: Image.Image, rank: int, suit: str) -> None:
        side, top = self._pip_margin
        bottom, size = self._height - top, self._pip
        if self._rank_at[2] > 0.2:
            side, top, size = 0.38, top + 0.22, size * 0.7
            bottom = self._height - (top if self.has_two_indices else 0.2)
        for x, down in _pips(rank, side, rank in self._other_patterns):
            self._draw_suit(card, suit, (x, top + down * (bottom - top), size), down > 0.5)

    def _draw_frame(self, card: Image.Image, line: Colour, fill: Colour | None) -> None:
        inset = self._pip_margin[1] * self.size[0] * (0.3 if fill else 0.8)
        box = (inset, inset, self.size[0] - inset, max(inset, self.size[1] - inset))
        ImageDraw.Draw(card).rectangle(box, fill, line)

    def _draw_court(self, card: Image.Image, suit: str) -> None:
        chance = self._chance
        if self.style != "printed":
            top, room = self._free_space()
            self._scribble(card, (0.1, top, 0.9, top + room), 24)
            if self._middle == "panel":
                self._draw_panel(card, 13, suit)
            return
        side = min(0.3, self._rank_at[0] * chance.uniform(1.5, 2.1))
        top = chance.uniform(0.06, 0.2)
        box = (side, top, 1 - side, self._height - top)
        if chance.random() < 0.7:
            ImageDraw.Draw(card).rectangle([v * self.size[0] for v in box], None, self._edge)
        self._scribble(card, box, 44, self._inks[suit])
        if chance.random() < 0.85:
            x = chance.choice([side + 0.12, side + 0.12, 0.88 - side])
            for y in (top + 0.14, self._height - top - 0.14):
                is_lower = y > self._height / 2
                self._draw_suit(card, suit, (1 - x if is_lower else x, y, self._pip), is_lower)

    def _scribble(
        self,
        card: Image.Image,
        box: tuple[float, float, float, float],
        strokes: int,
        ink: Colour = (15, 15, 15),
    ) -> None:
        """Stands in for a court's picture, which says nothing that can be relied on."""
        chance, draw = self._chance, ImageDraw.Draw(card)
        left, top, right, bottom = (length * self.size[0] for length in box)
        inks = [(200, 30, 30), (235, 190, 40), (40, 60, 160), (15, 15, 15), any_colour(chance)]
        reach, filled = (right - left) * 0.3, 0.5
        if self._court_look == "engraved":
            inks, filled = [ink], 0.12
        elif self._court_look == "painted":
            inks, filled = [any_colour(chance, 20, 240) for _ in range(5)], 0.9
        for _ in range(strokes):
            x, y = chance.uniform(left, right), chance.uniform(top, bottom)
            points = [
                (
                    min(right, max(left, x + chance.uniform(-reach, reach))),
                    min(bottom, max(top, y + chance.uniform(-reach, reach))),
                )
                for _ in range(4)
            ]
            if chance.random() < filled:
                draw.polygon(points, chance.choice([*inks, self._paper]))
            else:
                draw.line(points, chance.choice(inks))
