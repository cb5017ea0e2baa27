"""Reads tables laid out from other people's decks: python -m benchmarks.pictures FOLDER

FOLDER holds a folder for each deck, with files from `01c` to `13s`, as PySolFC's cardsets do.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Final

from PIL import Image

from gaps.core import ACE, MAX_RANKS, SUITS, Card, GapsError, Rules, deal, deck
from gaps.pictures import decode_picture, read_natively
from tools.harness.photos import Faces, as_file, photo, screenshot

ORDINARY: Final = """
    aisleriot bellot cardmage dondorf flying-high gdkcard-bonded gdkcard-bonded-fourcolor gpl
    greywyvern jacoby kabale konqi-modern me-uk naylor neo nicu nicu-ornamental nicu-small oxymoron
    oxymoron-small paris penguins rangoon-e rangoon-r spaced spider standard standard-small sylly
    tksol warwick xpat2 xpat2-nox-large xpat2-nox-medium xpat2-nox-small xskat-french
    xskat-french-large z-minimal z-minimal-fourcolor z-minimal-fourcolor-grad
""".split()  # noqa: SIM905
"""PySolFC's decks that are at least 50 pixels wide, and have a rank and a suit in a top corner
of each card. The list is model-labelled, from a look at two cards of each deck."""
_OUTCOMES: Final = ("right", "in doubt", "refused", "wrong")


def decks_in(folder: Path) -> dict[str, dict[Card, Path]]:
    """Those with four suits of thirteen cards, and no more."""
    decks = {}
    for each in sorted(filter(Path.is_dir, folder.iterdir())):
        files = {file.stem: file for file in each.iterdir()}
        names = {card: f"{card.rank:02}{card.suit.lower()}" for card in deck(MAX_RANKS)}
        if set(names.values()) <= files.keys() and "14c" not in files:
            decks[each.name.removeprefix("cardset-")] = {c: files[n] for c, n in names.items()}
    return decks


def outcome_of(chance: Random, faces: Faces, is_photo: bool, keep: Path | None) -> str:
    """`wrong` is a reading with a wrong cell that is not marked, or of a wrong size."""
    ranks = chance.choice([13, 13, 13, 13, 10, 7])
    expected = deal(chance.randint(1, 10**9), Rules(ranks=ranks)).rows
    aces = [Card(ACE, suit) for suit in chance.sample(SUITS, 4)]
    has_aces = chance.random() < 0.2
    rows = [(ace, *row) for ace, row in zip(aces, expected, strict=True)] if has_aces else expected
    if is_photo:
        strays = [] if has_aces else [faces[ace] for ace in aces[: chance.randint(0, 4)]]
        picture = photo(chance, faces, rows, strays)
        if chance.random() < 0.2:
            picture = picture.rotate(chance.choice([90, 270]), expand=True)
        file = as_file(picture, "JPEG", quality=85)
    else:
        file = as_file(screenshot(chance, faces, rows), compress_level=1)
    if keep:
        keep.with_suffix(".jpg" if is_photo else ".png").write_bytes(file)
        keep.with_suffix(".txt").write_text(
            "\n".join(" ".join(str(c or "--") for c in r) for r in rows)
        )
    try:
        reading = read_natively(decode_picture(file))
    except GapsError:
        return "refused"
    cells = [card for row in expected for card in row]
    read = [card for row in reading.rows for card in row]
    if len(read) != len(cells) or (reading.suits is not None) != has_aces:
        return "wrong"
    if reading.suits and reading.suits != "".join(ace.suit for ace in aces):
        return "in doubt" if any(at % ranks == 0 for at in reading.doubts) else "wrong"
    # The player is asked where the rows start, and answers rightly.
    answers = [cells, cells[::-1]] if reading.may_be_reversed else [cells]
    for answer in answers:
        if all(card == answer[at] or at in reading.doubts for at, card in enumerate(read)):
            return "in doubt" if reading.doubts else "right"
    return "wrong"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tables", type=int, default=4, help="from each deck, half as photos")
    parser.add_argument("--seed", default="2")
    parser.add_argument("--ordinary", action="store_true", help="leave the other decks out")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures and their layouts")
    options = parser.parse_args(arguments)
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for name, files in decks_in(options.folder).items():
        if options.ordinary and name not in ORDINARY:
            continue
        faces = {card: Image.open(file).convert("RGBA") for card, file in files.items()}
        outcomes = []
        for number in range(options.tables):
            chance = Random(f"{options.seed} {name} {number}")
            keep = options.keep and options.keep / f"{name}-{number}"
            outcomes.append(outcome_of(chance, faces, number % 2 == 1, keep))
            group = "ordinary" if name in ORDINARY else "other"
            counts[group, "photos" if number % 2 else "screenshots"][outcomes[-1]] += 1
        print(f"{name}: {', '.join(outcomes)}", flush=True)
    print(f"\n| decks | pictures | tables | {' | '.join(_OUTCOMES)} |\n{'|---' * 7}|")
    for (group, kind), count in sorted(counts.items()):
        numbers = " | ".join(str(count[outcome]) for outcome in _OUTCOMES)
        print(f"| {group} | {kind} | {count.total()} | {numbers} |")


if __name__ == "__main__":
    main()
