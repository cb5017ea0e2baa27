"""Pictures as sources: what is read, what is doubted, and what is refused."""

import json
import struct
import zlib
from random import Random

import pytest
from PIL import Image, ImageDraw

from benchmarks import pictures as benchmark
from gaps.core import Card, GapsError, Rules, deal
from gaps.formats import read_game
from gaps.pictures import Known, decode_picture, read_natively
from gaps.service import answer_picture
from tools.harness.photos import as_file, photo, plain_faces

START = deal(1)
FACES = plain_faces()
ORIENTATION = 0x0112


def photographed(rows, seed=1, strays=()):
    return photo(Random(seed), FACES, rows, [FACES[Card.parse(name)] for name in strays])


@pytest.fixture(scope="module")
def picture():
    return photographed(START.rows)


def read(picture, known=None):
    return read_natively(decode_picture(as_file(picture, "JPEG", quality=90)), known)


def refusal(source):
    with pytest.raises(GapsError) as refused:
        read_game(source)
    return refused.value.code


@pytest.mark.parametrize(("ranks", "seed"), [(13, 2), (10, 3), (7, 4), (4, 5)])
def test_a_photo_gives_its_size_and_its_gaps_and_passes_stray_cards_over(ranks, seed):
    start = deal(seed, Rules(ranks=ranks))
    reading = read(photographed(start.rows, seed, strays=["AS", "AH"]))
    assert (reading.rows, reading.suits, reading.doubts) == (start.rows, None, [])


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "RGBA"), ("WEBP", "RGB")])
def test_every_command_knows_a_picture_by_its_content(gaps, tmp_path, picture, kind, mode):
    (tmp_path / "table.txt").write_bytes(as_file(picture.convert(mode), kind, compress_level=1))
    assert gaps("show", tmp_path / "table.txt").out == gaps("show", "--deal", 1).out


def test_aces_head_the_rows_only_if_four_gaps_remain_besides_them():
    start = deal(3, Rules(ranks=6))
    aces = [Card.parse(name) for name in ("AH", "AS", "AD", "AC")]
    headed = [(ace, *row) for ace, row in zip(aces, start.rows, strict=True)]
    game = read_game(as_file(photographed(headed), "JPEG"))
    assert (game.start.cells, game.start.suits) == (start.cells, "HSDC")

    first_gaps = deal(3, Rules(ranks=6, first_deal="column-one"))
    as_gaps = [(ace, *row[1:]) for ace, row in zip(aces, first_gaps.rows, strict=True)]
    game = read_game(as_file(photographed(as_gaps), "JPEG"))
    assert (game.start.cells, game.start.suits) == (first_gaps.cells, None)


def test_four_gaps_at_one_end_are_in_doubt_unless_they_are_expected():
    start = deal(3, Rules(ranks=6, first_deal="column-one"))
    picture, firsts = photographed(start.rows, seed=2), [0, 6, 12, 18]
    assert (read(picture).rows, read(picture).doubts) == (start.rows, firsts)
    expected = read(picture, Known((None,) * 24, gaps=frozenset(firsts)))
    assert (expected.rows, expected.doubts) == (start.rows, [])


def test_a_picture_is_taken_the_way_up_that_its_exif_says(picture):
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    stored = as_file(picture.rotate(90, expand=True), "JPEG", exif=exif, quality=90)
    assert read_game(stored).start == START


def test_rows_that_run_downwards_are_asked_about_unless_the_cards_are_known(gaps, picture):
    sideways = picture.rotate(90, expand=True)
    outcome = gaps("show", "-", stdin=as_file(sideways, "JPEG", quality=90))
    assert (outcome.status, outcome.out, "run downwards" in outcome.err) == (2, "", True)
    reading = read(sideways, Known(START.cells))
    assert (reading.rows, reading.may_be_reversed) == (START.rows, False)


def test_hidden_cards_are_named_and_the_best_reading_can_be_mended(gaps, picture):
    boxes, covered = read(picture).boxes, picture.copy()
    for middle, across, down in (boxes[1], boxes[15]):
        corners = [
            middle + (across * x + down * y) / 2 for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        ]
        ImageDraw.Draw(covered).polygon([(each.real, each.imag) for each in corners], "white")
    outcome = gaps("solve", "-", stdin=as_file(covered, "JPEG", quality=90))
    assert outcome.status == 2
    assert ("row 1, column 2" in outcome.err, "row 2, column 3" in outcome.err) == (True, True)
    mendable = read_game("\n".join(outcome.err.splitlines()[-4:])).start
    assert mendable.rows[2:] == START.rows[2:]


@pytest.mark.parametrize("kept", [(0, 0, 0.72, 1), (0.3, 0, 1, 1), (0, 0, 1, 0.56)])
def test_a_table_that_is_cut_off_is_never_read_in_silence(picture, kept):
    part = picture.crop([share * picture.size[at % 2] for at, share in enumerate(kept)])
    assert refusal(as_file(part, "JPEG")).startswith("picture-")


def png_header(width, height):
    def chunk(content):
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    size = b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(size) + chunk(b"IDAT")


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (as_file(Image.new("RGB", (800, 600), "green")), "picture-no-cards"),
        (as_file(Image.new("I;16", (800, 600))), "picture-no-cards"),
        (as_file(Image.new("P", (800, 600))), "picture-no-cards"),
        (as_file(Image.new("RGB", (4000, 1))), "picture-too-small"),
        (as_file(Image.effect_noise((300, 300), 50), "JPEG")[:2000], "picture-damaged"),
        (b"\xff\xd8\xff", "picture-damaged"),
        (b"RIFF....WEBPVP8 ", "picture-damaged"),
        (png_header(20_000, 20_000), "picture-too-large"),
    ],
    ids=range(8),
)
def test_a_bad_picture_says_what_to_change(source, code):
    assert refusal(source) == code


@pytest.mark.parametrize(
    "question",
    [
        [],
        {"width": 100},
        {"width": 100, "height": 101},
        {"width": 100, "height": 100, "cells": ["2C"]},
    ],
)
def test_a_page_that_sends_no_picture_is_refused(question):
    body = json.dumps(question).encode() + b"\n" + bytes(40_000)
    assert answer_picture(body, read_natively)["error"]["code"] in (
        "bad-request",
        "picture-damaged",
    )


@pytest.mark.shared
@pytest.mark.parametrize("name", ["browser", "phone-app"])
def test_screenshots_of_other_programs(shared, name):
    picture, text = ((shared / "pictures" / name).with_suffix(end) for end in (".jpg", ".txt"))
    assert read_game(picture.read_bytes()).start == read_game(text.read_bytes()).start


def test_the_benchmark_reads_a_folder_of_decks(tmp_path, capsys):
    (tmp_path / "plain").mkdir()
    for card, face in FACES.items():
        face.save(tmp_path / "plain" / f"{card.rank:02}{card.suit.lower()}.png")
    benchmark.main([str(tmp_path), "--tables", "2"])
    assert "| other | photos | 1 | 1 | 0 | 0 | 0 |" in capsys.readouterr().out


def test_a_column_beside_the_table_is_passed_over_only_if_it_is_the_aces():
    start = deal(2, Rules(ranks=7))

    def with_column(rank):
        beside = [Card(rank, suit) for suit in "CDHS"]
        rows = [(*row, card) for row, card in zip(start.rows, beside, strict=True)]
        return as_file(photographed(rows), "JPEG", quality=90)

    assert refusal(with_column(13)).startswith("picture-")
    assert read_game(with_column(1)).start.cells == start.cells


def test_at_a_redeal_a_picture_of_another_table_is_refused(picture):
    runs = (*(Card(rank, "C") for rank in range(2, 7)), *[None] * 47)
    with pytest.raises(GapsError) as refused:
        read(picture, Known(runs, fixed=frozenset(range(5))))
    assert refused.value.code == "picture-other-table"
