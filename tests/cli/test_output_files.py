"""Every output flag, onto every kind of file."""

import shutil
import stat

import pytest

from tests.support.docs import ROOT
from tests.support.surveys import one_thread

SURVEY = "survey --deal 1-2 --ranks 4 --player greedy"
OUTPUTS = [
    "stats --export",
    "stats --csv",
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


def test_only_a_files_own_successor_replaces_it(write, tmp_path):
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
    backup.write_text(GAMES.read_text().replace('"revision": 150', '"revision": 151'))
    assert "holds 1 game that" in write("stats --export", backup).err
    shutil.copy(GAMES, backup)
    assert write("stats --export", backup).status == 0
