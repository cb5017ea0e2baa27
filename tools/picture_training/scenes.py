"""Lays drawn cards on a cloth, and makes the result look like a screenshot or a photo."""

import cmath
import io
import math
from random import Random
from typing import Final, NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from gaps.pictures._design import Box
from tools.picture_training.decks import Deck, any_colour
from tools.picture_training.symbols import any_font, text_mask

_WORDS: Final = ["Score: 20", "Undo", "0:47", "Round 3", "New game", "Moves 86", "Hint", "2/48"]
_MIDDLE: Final = 0.5 + 0.5j


class Placed(NamedTuple):
    """Something in a scene that has the place of a card."""

    kind: str
    """`card`, `stray` or `gap`."""
    rank: int
    suit: str
    box: Box


class Scene(NamedTuple):
    picture: Image.Image
    deck: Deck
    placed: list[Placed]


def draw_scene(chance: Random, side: int, area: float, drawn_area: float) -> Scene:
    """A square piece of a table, whose cards are `area` pixels across on average.

    Cards are drawn at `drawn_area` and scaled, so that small ones have soft edges.
    """
    deck = Deck(chance, drawn_area)
    is_photo = deck.style == "printed" and chance.random() < 0.75
    is_photo = is_photo or (deck.style == "screen" and chance.random() < 0.15)
    full = round(side * drawn_area / area)
    picture = cloth(chance, full, is_photo)
    placed = _lay_cards(chance, picture, deck, is_photo)
    slant = np.eye(2) * side / full
    if is_photo:
        turn, shear = chance.gauss(0, 0.13), chance.gauss(0, 0.12)
        rotation = np.array([[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]])
        squash = math.exp(chance.uniform(-0.22, 0.1))
        warp = rotation @ np.array([[1 / squash, shear], [0, squash]])
        back = np.linalg.inv(warp)
        shift = full / 2 - back.sum(axis=1) * full / 2
        terms = (*back[0], shift[0], *back[1], shift[1])
        picture = picture.transform(
            picture.size,
            Image.Transform.AFFINE,
            terms,
            Image.Resampling.BILINEAR,
            fillcolor=any_colour(chance),
        )
        slant = slant @ warp
    picture = picture.resize((side, side), Image.Resampling.BILINEAR)
    for at, (kind, rank, suit, box) in enumerate(placed):
        vectors = (box.middle - full * _MIDDLE, box.across, box.down)
        middle, across, down = (complex(*slant @ (each.real, each.imag)) for each in vectors)
        placed[at] = Placed(kind, rank, suit, Box(middle + side * _MIDDLE, across, down))
    if is_photo:
        picture = in_lamplight(chance, picture, area / 100)
    if chance.random() < 0.5:
        picture = compressed(picture, chance.randint(35, 92))
    return Scene(picture, deck, placed)


def _noise(chance: Random, cells: int, size: tuple[int, int], mode: str = "L") -> Image.Image:
    """Random values on a square grid of `cells`, smoothed up to `size`."""
    grid = Image.frombytes(mode, (cells, cells), chance.randbytes(cells * cells * len(mode)))
    return grid.resize(size, Image.Resampling.BILINEAR)


def cloth(chance: Random, side: int, is_photo: bool) -> Image.Image:
    """Plain, white, mottled, striped, checked or flowered, and on a screen with words on it."""
    size = (side, side)
    colours = [any_colour(chance), any_colour(chance, 0, 130), (20, chance.randint(70, 150), 50)]
    colour = chance.choice([*colours, (chance.randint(225, 255),) * 3, (255, 255, 255)])
    ground = Image.new("RGB", size, colour)
    draw = ImageDraw.Draw(ground)
    pattern = chance.choice(["", "", "mottled", "stripes", "flowers"]) if is_photo else ""
    if pattern == "stripes":
        step, lean = chance.randint(max(3, side // 60), side // 5), chance.choice([0, 0, side // 3])
        ink, width = any_colour(chance), chance.randint(1, step // 2 + 1)
        is_checked = chance.random() < 0.6
        for at in range(-side, 2 * side, step):
            draw.line((at, 0, at + lean, side), ink, width)
            if is_checked:
                draw.line((0, at, side, at - lean), ink, width)
    if pattern == "flowers":
        inks = [any_colour(chance) for _ in range(3)]
        for _ in range(chance.randint(20, 150)):
            centre = (chance.uniform(0, side), chance.uniform(0, side))
            radius = chance.uniform(1, side / 16)
            draw.regular_polygon((centre, radius), chance.randint(3, 9), 30, chance.choice(inks))
    if pattern == "mottled" or chance.random() < 0.25:
        spots = _noise(chance, chance.choice([3, 8, 30, 90]), size, chance.choice(["L", "RGB"]))
        ground = Image.blend(ground, spots.convert("RGB"), chance.uniform(0.05, 0.45))
    if not is_photo:
        for _ in range(chance.randint(0, 5)):
            _add_button(chance, ground)
    return ground


def _add_button(chance: Random, ground: Image.Image) -> None:
    mask = text_mask(any_font(chance), chance.choice(_WORDS))
    height = max(4, round(ground.height * chance.uniform(0.03, 0.08)))
    mask = mask.resize((mask.width * height // mask.height, height), Image.Resampling.BOX)
    x, y = (chance.randrange(ground.width) for _ in range(2))
    if chance.random() < 0.5:
        box = (x - height, y - height, x + mask.width + height, y + 2 * height)
        ImageDraw.Draw(ground).rounded_rectangle(box, height / 2, any_colour(chance), "grey")
    ground.paste(chance.choice(["white", "black"]), (x, y), mask)


def _lay_cards(chance: Random, picture: Image.Image, deck: Deck, is_photo: bool) -> list[Placed]:
    width, height = deck.size
    step_x = width * (1 + chance.choice([0.03, 0.1, 0.35]) * chance.random())
    step_y = height * (1 + chance.choice([0.03, 0.15, 0.5]) * chance.random())
    if deck.style == "strip" and chance.random() < 0.8:
        step_y = height
    untidiness = chance.uniform(0.2, 1) if is_photo else 0
    slot_look = chance.getrandbits(32) if not is_photo and chance.random() < 0.8 else None
    # Most pieces of a table show its edge.
    left = chance.uniform(-0.5, 0.5) * width + chance.choice([0, 0, 0, 0.3]) * picture.width
    top = chance.uniform(-0.5, 0.5) * height + chance.choice([0, 0, 0, 0.3]) * picture.height
    right, bottom = (side * chance.choice([1.1, 1.1, 1.1, 0.7]) for side in picture.size)
    placed = []
    for y in np.arange(top, bottom, step_y):
        for x in np.arange(left + chance.gauss(0, 0.2) * untidiness * width, right, step_x):
            kind = chance.choices(["card", "gap", "stray"], [82, 15, 4 if is_photo else 1])[0]
            # A court has no pips to count, so it needs more practice.
            rank, suit = chance.choice([*range(1, 14), 11, 12, 13]), chance.choice("CDHS")
            image = None
            if kind == "card":
                image = deck.face(rank, suit)
                if not is_photo and chance.random() < 0.2:
                    image = _highlighted(chance, image)
            elif kind == "stray" and deck.style != "strip":
                image = deck.stray()
            elif slot_look is not None:
                image = deck.slot(slot_look, rank, suit)
            slip = complex(chance.gauss(0, 0.05), chance.gauss(0, 0.05)) * untidiness * width
            middle = complex(x, y) + slip
            turn = chance.gauss(0, 0.06) * untidiness
            if image:
                lay(picture, image, middle, turn, chance.random() * untidiness)
            box = Box(middle, cmath.rect(width, turn), cmath.rect(height, turn) * 1j)
            placed.append(Placed(kind if image else "gap", rank, suit, box))
    return placed


def _highlighted(chance: Random, card: Image.Image) -> Image.Image:
    """Programs tint, dim or outline the cards that can move, or that are home."""
    tint = chance.choice([any_colour(chance, 120, 255), (chance.randint(110, 200),) * 3])
    card = ImageChops.multiply(card, Image.new("RGBA", card.size, (*tint, 255)))
    if chance.random() < 0.5:
        box, thickness = (0, 0, card.width - 1, card.height - 1), max(1, min(card.size) // 16)
        ImageDraw.Draw(card).rounded_rectangle(box, 4, None, any_colour(chance), thickness)
    return card


def lay(
    picture: Image.Image, card: Image.Image, middle: complex, turn: float, shade: float
) -> None:
    """Puts a card down, turned clockwise by `turn` radians, with a shadow as dark as `shade`."""
    if turn:
        card = card.rotate(-math.degrees(turn), Image.Resampling.BILINEAR, expand=True)
    x, y = round(middle.real - card.width / 2), round(middle.imag - card.height / 2)
    if shade:
        shadow = card.getchannel("A").point([round(value * shade * 0.6) for value in range(256)])
        picture.paste("black", (x + 1, y + 1 + card.width // 60), shadow)
    picture.paste(card, (x, y), card)


def in_lamplight(chance: Random, picture: Image.Image, softness: float) -> Image.Image:
    """Adds uneven, coloured light, glare, grain, and a blur of up to `softness` pixels."""
    picture = picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.1, 1) * softness))
    warmth = chance.uniform(-0.12, 0.45)
    lamp = np.array([1, 1 - 0.35 * warmth, 1 - warmth], np.float32) * chance.uniform(0.6, 1.15)
    shadows = np.asarray(_noise(chance, chance.randint(2, 5), picture.size), np.float32)[..., None]
    light = lamp * (1 - shadows * (chance.uniform(0, 0.7) ** 2 / 255))
    glare = chance.choice([0.05, 0.12, 0.35]) * chance.random()
    pixels = (np.asarray(picture, np.float32) * (1 - glare) + 255 * glare) * light
    grain = np.frombuffer(chance.randbytes(pixels.size), np.int8).reshape(pixels.shape)
    pixels += grain * np.float32(chance.uniform(0, 0.08))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def compressed(picture: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")
