"""Ranks and suits as masks, from installed fonts, from random curves, and from our own cards."""

import math
import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Final

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

_FONTS: Final = Path("/usr/share/fonts")
_OWN_GLYPHS: Final = Path(__file__).parents[2] / "src/gaps/page/js/art/glyphs.js"
_SUIT_SIGNS: Final = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_SIDE: Final = 96
_UNFIT: Final = ("Hairline", "Thin", "Init", "Math", "_I.", "_K.", "Z003", "Symbols", "D050")
"""Parts of the names of fonts that are too faint for a card, or have no plain letters."""


@cache
def fonts_with(characters: str) -> list[list[Path]]:
    """The fonts that can write `characters`, by family."""
    families: dict[Path, list[Path]] = {}
    for path in sorted(_FONTS.rglob("*.[ot]tf")):
        if any(part in path.name for part in _UNFIT):
            continue
        known = TTFont(path, lazy=True).getBestCmap()
        if all(ord(character) in known for character in characters):
            families.setdefault(path.parent, []).append(path)
    return list(families.values())


def any_font(chance: Random) -> Path:
    """Few decks have slanted ranks, so a slanted font is usually drawn again."""
    while True:
        font = chance.choice(chance.choice(fonts_with("0123456789AJQK")))
        is_slanted = any(word in font.name for word in ("Ital", "Obli", "I.otf"))
        if not is_slanted or chance.random() < 0.1:
            return font


@cache
def text_mask(font: Path, text: str, weight: int = 0) -> Image.Image:
    """The text, cut to its ink. `weight` thickens its strokes."""
    mask = Image.new("L", (_SIDE * len(text) + _SIDE, 2 * _SIDE))
    face = ImageFont.truetype(font, 64)
    ImageDraw.Draw(mask).text((16, 32), text, 255, face, stroke_width=weight)
    return mask.crop(mask.getbbox())


@cache
def own_mask(name: str, weight: int = 0) -> Image.Image:
    """A rank or a suit as the page draws it. A rank is a stroke, and a suit is filled."""
    paths = dict(re.findall(r'^  (\w+): "(M.*)",$', _OWN_GLYPHS.read_text("utf-8"), re.MULTILINE))
    pen = RecordingPen()
    parse_path(paths[name], pen)
    lines: list[list[Point]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            lines.append(list(points))
        elif points:
            lines[-1] += _curve(lines[-1][-1], *points)
    if name in _SUIT_SIGNS:
        return _filled([[(x / 11, y / 11) for x, y in line] for line in lines])
    mask = Image.new("L", (2 * _SIDE, 2 * _SIDE))
    radius = 5 + weight
    for line in lines:
        scaled = [(3 * x + 40, 3 * y + 40) for x, y in line]
        ImageDraw.Draw(mask).line(scaled, 255, 2 * radius)
        for point in scaled:
            ImageDraw.Draw(mask).circle(point, radius, 255)
    return mask.crop(mask.getbbox())


def suit_masks(chance: Random) -> dict[str, Image.Image]:
    """The four suits of one deck."""
    if chance.random() < 0.35:
        font = chance.choice(chance.choice(fonts_with("♣♦♥♠")))
        return {suit: text_mask(font, sign) for suit, sign in _SUIT_SIGNS.items()}
    shapes = {
        "C": _club(chance),
        "D": [_diamond(chance)],
        "H": [_heart(chance)],
        "S": _spade(chance),
    }
    return {suit: _filled(outlines) for suit, outlines in shapes.items()}


def _filled(outlines: list[list[Point]]) -> Image.Image:
    """Outlines lie between -1 and 1 each way."""
    mask = Image.new("L", (_SIDE, _SIDE))
    for outline in outlines:
        points = [((x * 0.45 + 0.5) * _SIDE, (y * 0.45 + 0.5) * _SIDE) for x, y in outline]
        ImageDraw.Draw(mask).polygon(points, 255)
    return mask.crop(mask.getbbox())


def _curve(*controls: Point) -> list[Point]:
    """Points along a Bézier curve."""
    degree = len(controls) - 1
    points = []
    for t in (step / 12 for step in range(13)):
        shares = [math.comb(degree, i) * t**i * (1 - t) ** (degree - i) for i in range(degree + 1)]
        x = sum(share * point[0] for share, point in zip(shares, controls, strict=True))
        y = sum(share * point[1] for share, point in zip(shares, controls, strict=True))
        points.append((x, y))
    return points


def _mirrored(half: list[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


def _diamond(chance: Random) -> list[Point]:
    bend = chance.uniform(0.3, 0.56)
    upper = _curve((0, -1), (bend, -bend), (1, 0))
    return _mirrored([*upper, *((x, -y) for x, y in reversed(upper))])


def _heart(chance: Random) -> list[Point]:
    cleft, widest = chance.uniform(-0.7, -0.35), chance.uniform(-0.5, -0.25)
    lobe = _curve((0, cleft), (chance.uniform(0.05, 0.3), -1.15), (1, -1.15), (1, widest))
    waist = (chance.uniform(0.15, 0.5), chance.uniform(0.4, 0.65))
    return _mirrored([*lobe, *_curve((1, widest), (1, 0.1), waist, (0, 1))])


def _stem(chance: Random) -> list[Point]:
    neck, foot = chance.uniform(0.03, 0.12), chance.uniform(0.15, 0.45)
    return _mirrored(_curve((neck, 0), (neck, chance.uniform(0.5, 0.95)), (foot, 1)))


def _spade(chance: Random) -> list[list[Point]]:
    height = chance.uniform(0.75, 0.88)
    return [[(x, (1 - y) * height - 1) for x, y in _heart(chance)], _stem(chance)]


def _club(chance: Random) -> list[list[Point]]:
    radius, level = chance.uniform(0.35, 0.5), chance.uniform(0.1, 0.3)
    leaves = [(0, radius - 1, radius), (1 - radius, level, radius), (radius - 1, level, radius)]
    turns = [step * math.tau / 24 for step in range(24)]
    discs = [
        [(x + size * math.cos(turn), y + size * math.sin(turn)) for turn in turns]
        for x, y, size in [*leaves, (0, 0.1, chance.uniform(0.1, 0.32))]
    ]
    stalks = [[(x, y), (-0.08, 0), (0.08, 0), (0, 0.25)] for x, y, _ in leaves]
    return [*discs, *stalks, _stem(chance)]
