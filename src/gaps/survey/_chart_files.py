"""A chart as a file. A mark in its metadata says what it shows, and proves it unedited."""

import io
import re
from collections.abc import Iterable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from gaps.core import GapsError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FORMATS = ("png", "svg", "pdf")
_FIELD = "Keywords"
"""Matplotlib writes this field in all three formats."""
_MARK = re.compile(rb"(gaps-chart:(\d{1,20})-(\d{1,20}):([0-9a-f.]*):)([0-9a-f]{64})")
_NO_DIGEST = "0" * 64


class ChartSubject(NamedTuple):
    """What a chart shows."""

    deals: range
    studies: frozenset[str]

    @staticmethod
    def of(deals: range, games_and_players: Iterable[tuple[str, str]]) -> "ChartSubject":
        # Digests need no escaping in any format.
        digests = (sha256(ascii(each).encode()).hexdigest()[:12] for each in games_and_players)
        return ChartSubject(deals, frozenset(digests))

    def covers(self, other: "ChartSubject") -> bool:
        """Whether it shows all the deals and studies that `other` does."""
        has_deals = self.deals.start <= other.deals.start and other.deals.stop <= self.deals.stop
        return has_deals and self.studies >= other.studies


def chart_format(name: str) -> str:
    """The format that a file's name asks for. Raises if such a chart cannot be drawn."""
    if find_spec("matplotlib") is None:
        raise GapsError("no-matplotlib")
    if (suffix := Path(name).suffix.lower()[1:]) not in _FORMATS:
        raise GapsError("plot-format")
    return suffix


def chart_file(figure: "Figure", subject: ChartSubject, name: str) -> bytes:
    """The figure as the bytes of a file, marked with its subject and a digest of itself."""
    deals, studies = subject.deals, ".".join(sorted(subject.studies))
    opening = f"gaps-chart:{deals[0]}-{deals[-1]}:{studies}:"
    file = io.BytesIO()
    figure.savefig(file, format=chart_format(name), metadata={_FIELD: opening + _NO_DIGEST})
    blank = file.getvalue()
    return _with_mark(blank, opening + _NO_DIGEST, opening + sha256(blank).hexdigest())


def subject_of_chart(content: bytes) -> ChartSubject | None:
    """What a chart file shows; `None` unless it is byte for byte as Gaps drew it.

    The mark alone would prove nothing, since editors keep the metadata.
    """
    if not (mark := _MARK.search(content)):
        return None
    opening, first, last, studies, digest = (part.decode() for part in mark.groups())
    if sha256(_with_mark(content, opening + digest, opening + _NO_DIGEST)).hexdigest() != digest:
        return None
    return ChartSubject(range(int(first), int(last) + 1), frozenset(studies.split(".")))


def _with_mark(content: bytes, old: str, new: str) -> bytes:
    """The file with one mark in place of another."""

    def stored(mark: str) -> bytes:
        if not content.startswith(b"\x89PNG"):
            return mark.encode()
        # A PNG's chunk of text ends with its own checksum.
        return mark.encode() + crc32(f"tEXt{_FIELD}\0{mark}".encode()).to_bytes(4, "big")

    return content.replace(stored(old), stored(new))
