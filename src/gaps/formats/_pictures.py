"""A picture file as a source: it becomes the text of the layout that it shows."""

from gaps.core import GapsError, NotationError
from gaps.pictures import decode_picture, read_natively


def layout_in_picture(data: bytes) -> str:
    """Raises an error that holds the best reading, if anything in it is uncertain."""
    reading = read_natively(decode_picture(data))
    lines = [" ".join(f"{card or '--'!s:>3}" for card in row) for row in reading.rows]
    if reading.suits:
        lines = [f"A{suit} | {line}" for suit, line in zip(reading.suits, lines, strict=True)]
    layout = "\n".join(lines)
    width = len(reading.rows[0])
    faults: list[GapsError] = []
    if reading.may_be_reversed:
        faults.append(NotationError("picture-sideways"))
    if reading.doubts:
        cells = [f"{cell // width + 1}.{cell % width + 1}" for cell in reading.doubts]
        faults.append(NotationError("picture-doubts", doubted=cells))
    if faults:
        raise NotationError("picture-uncertain", faults=faults, layout=layout)
    return layout
