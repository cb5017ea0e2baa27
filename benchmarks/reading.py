"""Reading time at the limits and at a tenth of them: python -m benchmarks.reading"""

import argparse
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

from gaps.core import MAX_ACTIONS, GapsError, deal
from gaps.formats import MAX_FILE_BYTES, read_game, write_record
from tools.harness.long_games import long_game

_LAYOUT = f"\n{deal(1)}\n"


def _repeated(piece: str, ending: str = "") -> Callable[[float], str]:
    return lambda part: piece * (int(part * (MAX_FILE_BYTES - 1000)) // len(piece)) + ending


_FILES: dict[str, Callable[[float], str]] = {
    "a record of 20,000 actions": lambda part: write_record(long_game(int(part * MAX_ACTIONS))),
    "a layout under 1 MB of notes": _repeated("a note on the game\n", _LAYOUT),
    "a layout under blank lines": _repeated("\n", _LAYOUT),
    "one endless row": _repeated("7H "),
    "endless rows": _repeated("7H 8H 9H\n"),
    "endless gaps": _repeated("--\n"),
    "one endless word": _repeated("7-"),
    "seven long rows": lambda part: "\n".join([_repeated("7H x ")(part / 7)] * 7),
    "only separators": _repeated(";"),
    "only spaces": _repeated(" "),
    "only brackets": _repeated("["),
    "an unclosed JSON string": lambda part: '{"' + _repeated('\\"')(part),
}


def _seconds(text: str) -> float:
    began = perf_counter()
    with suppress(GapsError):
        read_game(text.encode())
    return perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", type=float, default=1.0, help="of the limits")
    part = parser.parse_args().part
    print(f"{'':30}{'a tenth':>12}{'full':>12}{'ratio':>8}")
    for name, make in _FILES.items():
        small, full = (1000 * min(_seconds(make(p)) for _ in range(3)) for p in (part / 10, part))
        print(f"{name:30}{small:9.1f} ms{full:9.1f} ms{full / small:8.1f}")


if __name__ == "__main__":
    main()
