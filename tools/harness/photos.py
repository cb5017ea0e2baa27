"""Lays a table out from pictures of cards, as a screenshot or as if it had been photographed."""

import io
import math
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from gaps.core import MAX_RANKS, Card, deck
from tools.picture_training.decks import any_colour
from tools.picture_training.scenes import cloth, in_lamplight, lay
from tools.picture_training.symbols import own_mask

Faces = Mapping[Card, Image.Image]
Rows = Sequence[Sequence[Card | None]]


def plain_faces() -> Faces:
    """A printed deck in the page's own glyphs. It needs no font, so it is the same everywhere."""
    faces = {}
    for card in deck(MAX_RANKS):
        face = Image.new("RGBA", (120, 168))
        ImageDraw.Draw(face).rounded_rectangle((0, 0, 119, 167), 8, "white", "grey")
        ink = "#c8141e" if card.suit in "DH" else "#141414"
        rank, suit = own_mask(str(card)[:-1], 1), own_mask(card.suit)
        face.paste(ink, (36, 58), suit.resize((48, 52), Image.Resampling.BOX))
        for _ in range(2):
            face.paste(ink, (6, 7), rank.resize((20, 24), Image.Resampling.BOX))
            face.paste(ink, (7, 35), suit.resize((18, 19), Image.Resampling.BOX))
            face = face.rotate(180)
        faces[card] = face
    return faces


def screenshot(chance: Random, faces: Faces, rows: Rows) -> Image.Image:
    """On a plain ground with some words and buttons. Gaps may be outlined."""
    width, height = next(iter(faces.values())).size
    step_x, step_y = width * chance.uniform(1.02, 1.25), height * chance.uniform(1.02, 1.3)
    left, top = width * chance.uniform(0.6, 2.5), height * chance.uniform(0.7, 1.8)
    size = (round(2 * left + step_x * (len(rows[0]) - 1)), round(2 * top + step_y * 3))
    picture = cloth(chance, max(size), is_photo=False).crop((0, 0, *size))
    slot = Image.new("RGBA", (width, height))
    if chance.random() < 0.7:
        outline = (0, 0, width - 1, height - 1)
        ImageDraw.Draw(slot).rounded_rectangle(outline, 5, (0, 0, 0, 50), any_colour(chance))
    for y, row in enumerate(rows):
        for x, card in enumerate(row):
            middle = complex(left + x * step_x, top + y * step_y)
            lay(picture, faces[card] if card else slot, middle, 0, 0)
    return picture


def photo(chance: Random, faces: Faces, rows: Rows, strays: Sequence[Image.Image]) -> Image.Image:
    """With uneven rows, at a slant, in lamplight, and with `strays` at the edge of the cloth."""
    first = next(iter(faces.values()))
    width, height = 110, round(110 * first.height / first.width)
    step_x, step_y = width * chance.uniform(1.08, 1.25), height * chance.uniform(1.08, 1.3)
    across, down = step_x * (len(rows[0]) - 1), step_y * 3
    side = round(max(across + 5 * width, (down + 3.5 * height) * 4 / 3))
    picture = cloth(chance, side, is_photo=True).crop((0, 0, side, side * 3 // 4))
    corner = complex(picture.width - across, picture.height - down) / 2

    def put(face: Image.Image, at: complex, turn: float) -> None:
        slip = complex(chance.gauss(0, 0.03), chance.gauss(0, 0.04)) * width
        scaled = face.resize((width, height), Image.Resampling.BICUBIC)
        lay(picture, scaled, corner + at + slip, chance.gauss(0, turn), 0.6)

    for y, row in enumerate(rows):
        start, stretch = chance.gauss(0, 0.12) * width, chance.uniform(0.985, 1.015)
        for x, card in enumerate(row):
            if card:
                put(faces[card], complex(start + x * step_x * stretch, y * step_y), 0.03)
    for face in strays:
        beside = complex(
            chance.choice([-1.5 * step_x, across + 1.5 * step_x]), chance.random() * down
        )
        beyond = complex(
            chance.random() * across, chance.choice([-1.2 * step_y, down + 1.2 * step_y])
        )
        put(face, chance.choice([beside, beyond]), 0.2)
    return in_lamplight(chance, _at_a_slant(chance, picture), 1.2)


def _at_a_slant(chance: Random, picture: Image.Image) -> Image.Image:
    """As a camera sees it that is tilted by up to 30°, and turned a little."""
    tilt, pan, roll = chance.uniform(0, 0.52), chance.gauss(0, 0.08), chance.gauss(0, 0.06)
    distance = picture.width * 0.9
    about_x = [[1, 0, 0], [0, math.cos(tilt), math.sin(tilt)], [0, -math.sin(tilt), math.cos(tilt)]]
    about_y = [[math.cos(pan), 0, math.sin(pan)], [0, 1, 0], [-math.sin(pan), 0, math.cos(pan)]]
    about_z = [[math.cos(roll), -math.sin(roll), 0], [math.sin(roll), math.cos(roll), 0], [0, 0, 1]]
    camera = np.array(about_z) @ np.array(about_y) @ np.array(about_x)
    camera[:, 2] = (0, 0, distance)
    centred = np.array([[1, 0, -picture.width / 2], [0, 1, -picture.height / 2], [0, 0, 1]])
    focus = np.diag([0.92 * distance, 0.92 * distance, 1])
    back = np.linalg.inv(np.linalg.inv(centred) @ focus @ camera @ centred)
    return picture.transform(
        picture.size,
        Image.Transform.PERSPECTIVE,
        list((back / back[2, 2]).flat)[:8],
        Image.Resampling.BILINEAR,
        fillcolor=any_colour(chance, 0, 120),
    )


def as_file(picture: Image.Image, kind: str = "PNG", **options: object) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
