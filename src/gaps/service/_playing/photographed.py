"""Reads the picture that a page sends. It needs no stored game, and nothing of it is kept."""

from collections.abc import Callable
from io import BytesIO
from typing import cast

from gaps.core import MAX_RANKS, MIN_RANKS, ROWS, Card, GapsError
from gaps.formats import load_json
from gaps.i18n import as_message
from gaps.pictures import Known, Picture, Reading
from gaps.service._games.saved import cell_names
from gaps.service.protocol import SCHEMAS, PictureQuestion, Reply


def answer_picture(body: bytes, read: Callable[[Picture, Known | None], Reading]) -> Reply:
    """`body` is a `PictureQuestion` as one line of JSON, and then the pixels."""
    line = BytesIO(body).readline()
    # A view, since a copy of the pixels would cost a phone 12 MB.
    pixels = memoryview(body)[len(line) :]
    try:
        question = load_json(line.decode(errors="replace"))
        if SCHEMAS.misfit(question, PictureQuestion) is not None:
            raise GapsError("bad-request", word="picture")
        asked = cast(PictureQuestion, question)
        reading = read(Picture(asked["width"], asked["height"], pixels), _known(asked))
    except GapsError as error:
        return {"error": as_message(error)}
    return {
        "reading": {
            "cells": cell_names(tuple(card for row in reading.rows for card in row)),
            "suits": reading.suits,
            "doubts": reading.doubts,
            "boxes": [[[each.real, each.imag] for each in box] for box in reading.boxes],
            "is_turned": reading.is_turned,
            "may_be_reversed": reading.may_be_reversed,
        }
    }


def _known(question: PictureQuestion) -> Known | None:
    if "cells" not in question:
        return None
    cells = tuple(Card.parse(name) if name else None for name in question["cells"])
    if len(cells) not in range(ROWS * MIN_RANKS, ROWS * MAX_RANKS + 1, ROWS):
        raise GapsError("bad-request", word="cells")
    empty = frozenset(at for at, card in enumerate(cells) if not card)
    if "dealt" not in question:
        return Known(cells, gaps=empty)
    runs = frozenset(range(len(cells))) - empty
    return Known(cells, fixed=runs, gaps=empty - {*question["dealt"]})
