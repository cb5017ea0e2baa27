"""Every output flag, onto every kind of file."""

import io
import shutil
import stat
from random import Random

import pytest
from matplotlib.figure import Figure
from PIL import Image

from tests.support.docs import ROOT
from tests.support.surveys import one_thread

SURVEY = "survey --deal 1-2 --ranks 4 --player greedy"
OUTPUTS = [
    "stats --export",
    "stats --csv",
    "stats --games --csv",
    f"{SURVEY} --csv",
    f"{SURVEY} --plot",
    f"{SURVEY} --out",
]
GAMES = ROOT / "tests/fixtures/release-1/games.jsonl"


@pytest.fixture
def write(gaps, tmp_path, monkeypatch):
    monkeypatch.setattr("gaps.survey._local.local_workers", one_thread)
    monkeypatch.chdir(tmp_path)
    return lambda output, path, *more: gaps(*output.split(), path, *more)


def test_only_a_files_own_successor_replaces_it(write, gaps, tmp_path):
    gaps("stats", "--import", GAMES)
    kinds = {"a letter": b"Dear Maria", "a list": b"milk,eggs\n", "a byte": b"x"}
    kinds["saved games"] = GAMES.with_name("gaps.sqlite3").read_bytes()
    for number, output in enumerate(OUTPUTS):
        assert write(output, f"{number}.svg").status == 0
        kinds[output] = (tmp_path / f"{number}.svg").read_bytes()
    path = tmp_path / "target.svg"
    for output in OUTPUTS:
        for kind, content in kinds.items():
            path.write_bytes(content)
            if kind == output:
                assert write(output, path).status == 0
                continue
            assert (write(output, path).status, path.read_bytes()) == (2, content), (output, kind)
            assert write(output, path, "--force").status == 0
            assert path.read_bytes()[:12] == kinds[output][:12]
    assert not list(tmp_path.glob(".gaps*"))


def edited_copies(content, chance):
    """With a note anywhere, as a person or an editor might add one."""
    lines = content.splitlines(keepends=True)
    yield content + b"my note\n"
    yield b"my note\n" + content
    yield b"".join(line.rstrip() + b",mine\n" for line in lines)
    yield content + lines[-1].replace(b"2", b"7").replace(b"gaps", b"bridge")
    for at in chance.sample(range(len(content)), 12):
        yield content[:at] + b" good " + content[at:]


def foreign_files(content):
    """Of the same format, or with the same opening."""
    for kind in ("png", "svg", "pdf"):
        Figure().savefig(file := io.BytesIO(), format=kind)
        yield file.getvalue()
    header = content.splitlines()[0].split(b",")
    for width in (2, 3, len(header)):
        yield b",".join(header[:width]) + b"\n" + b",".join([b"1"] * width) + b"\n"
    yield "game,played\nΜαρία,3\n".encode("utf-16")


@pytest.mark.parametrize(
    ("output", "name"),
    [
        *((output, "file") for output in OUTPUTS if output.endswith(("--csv", "--export"))),
        (f"{SURVEY} --player random --csv", "file"),
        *((f"{SURVEY} --plot", f"chart.{kind}") for kind in ("png", "svg", "pdf")),
    ],
)
def test_no_foreign_or_edited_file_is_replaced(write, gaps, tmp_path, output, name):
    gaps("stats", "--import", GAMES)
    assert [write(output, name).status for _ in range(2)] == [0, 0]
    own = (tmp_path / name).read_bytes()
    for content in [*edited_copies(own, Random(1)), *foreign_files(own)]:
        (tmp_path / name).write_bytes(content)
        assert (write(output, name).status, (tmp_path / name).read_bytes()) == (2, content)


def test_a_marked_png_is_sound(write):
    write(f"{SURVEY} --plot", "chart.png")
    with Image.open("chart.png") as image:
        assert image.info["Keywords"].startswith("gaps-chart:1-2:")
        image.verify()


@pytest.mark.parametrize("flag", ["--csv", "--plot"])
@pytest.mark.parametrize(
    ("change", "status"),
    [("--deal 1-3", 0), ("--player random", 0), ("--deal 2-3", 2), ("--ranks 5", 2)],
)
def test_a_survey_replaces_only_what_it_covers(write, tmp_path, flag, change, status):
    write(f"{SURVEY} {flag}", "file.svg")
    before = (tmp_path / "file.svg").read_bytes()
    assert write(f"{SURVEY} {change} {flag}", "file.svg").status == status
    assert ((tmp_path / "file.svg").read_bytes() == before) == (status == 2)


def test_games_that_turn_out_to_differ_are_written_beside_the_old(write, tmp_path):
    write(f"{SURVEY} --csv", "games.csv")
    err = write(f"{SURVEY} --ranks 5 --csv", "games.csv").err
    (beside,) = tmp_path.glob("games-*.csv")
    assert (beside.name in err, len(beside.read_text().splitlines())) == (True, 3)


@pytest.mark.parametrize("output", ["stats --csv", "stats --games --csv"])
def test_statistics_follow_the_play_but_spare_another_computers(
    write, gaps, tmp_path, monkeypatch, output
):
    write(output, "file")
    gaps("stats", "--import", GAMES)
    for typed in (b"JH@1.7\n", b"QH@1.8\nresign\n"):
        before = (tmp_path / "file").read_bytes()
        source = ("--deal", 1) if typed.startswith(b"J") else ()
        gaps("play", "--plain", *source, stdin=typed)
        assert write(output, "file").status == 0
        assert (tmp_path / "file").read_bytes() != before
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "elsewhere"))
    assert "that the new file would lack" in write(output, "file").err
    gaps("stats", "--import", GAMES)
    assert "1 row that the new file would lack" in write(output, "file").err


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_link_a_mode_and_a_neighbour_stay(write, tmp_path, output):
    real, link, part = (tmp_path / name for name in ("real.svg", "link.svg", "link.svg.part"))
    real.touch(0o600)
    link.symlink_to(real)
    part.write_text("mine")
    assert write(output, link).status == 0
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o600)
    assert (real.stat().st_size > 0, part.read_text()) == (True, "mine")


@pytest.mark.parametrize("output", OUTPUTS)
def test_nothing_replaces_the_players_database(write, gaps, home, tmp_path, output):
    gaps("stats", "--import", GAMES)
    (tmp_path / "link.svg").symlink_to(home / "gaps.sqlite3")
    assert "keeps your games" in write(output, "link.svg", "--force").err
    assert len(gaps("stats", "--games", "--json").lines) == 5


def test_an_export_replaces_a_backup_only_if_it_has_all_its_games(write, gaps, tmp_path):
    backup = shutil.copy(GAMES, tmp_path / "backup")
    assert "holds 5 games that the new file would lack" in write("stats --export", backup).err
    assert backup.read_bytes() == GAMES.read_bytes()
    gaps("stats", "--import", GAMES)
    shutil.copy(GAMES, backup)
    assert write("stats --export", backup).status == 0


def test_undo_and_redo_do_not_make_up_for_another_devices_moves(write, gaps, tmp_path, monkeypatch):
    gaps("play", "--plain", "--deal", 1, stdin=b"JH@1.7\n")
    write("stats --export", "early")
    gaps("play", "--plain", stdin=b"QH@1.8\n")
    write("stats --export", "backup")
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "elsewhere"))
    gaps("stats", "--import", "early")
    gaps("play", "--plain", "--deal", 1, stdin=b"undo\nredo\n" * 3)
    assert "holds 1 game that" in write("stats --export", "backup").err
