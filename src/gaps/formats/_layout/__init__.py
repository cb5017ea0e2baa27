"""Finds a layout in free text, or everything that is wrong with it.

A whole layout is its own checksum: four rows of one width that hold each card once. So no rule
says which lines are titles, or what a label, a remark or a gap looks like. Each plausible way to
choose the lines, cut them into cells and trim their margins is a reading. A text is accepted if
its whole readings agree, and otherwise the reading with the fewest faults is reported.

Aces weaken that checksum, since they may be the gaps, or stand before the rows, or be cards. So a
reading must also account for the aces and blank cells that the text has.

The text goes through `lines`, `cutting` and `margins` to become readings. `choosing` drives those,
and asks `aces` about the one that it chooses.
"""

from gaps.formats._layout.choosing import read_grid, read_text
from gaps.formats._layout.lines import without_comment
from gaps.formats._layout.reading import Reading, with_suits

__all__ = ["Reading", "read_grid", "read_text", "with_suits", "without_comment"]
