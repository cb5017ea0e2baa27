import doctest
import re

import pytest

from gaps import core, formats, solver
from gaps.cli._main import _COMMANDS
from gaps.core import GAMES, _cards, _game, _rules
from gaps.formats import read_game
from tests.support.docs import PAGES, ROOT, blocks


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_python_examples_give_what_they_show():
    pages = [each for each in PAGES if blocks(each, "pycon")]
    results = [doctest.testfile(str(each), False, encoding="utf-8") for each in pages]
    results += [doctest.testmod(module) for module in (_cards, _game, _rules)]
    assert all(result.attempted and not result.failed for result in results)
    assert not any(blocks(each, "python") for each in PAGES)


def test_layouts_and_records_read():
    plain, typed, record = map(read_game, blocks(ROOT / "docs/formats.md", "gaps"))
    assert plain.start == typed.start
    assert (record.cursor, record.position.round) == (3, 2)


@pytest.mark.parametrize("package", [core, formats, solver], ids=lambda each: each.__name__)
def test_every_public_name_is_documented(package):
    text = page("api.md")
    assert [name for name in package.__all__ if not re.search(rf"\b{name}\b", text)] == []


def test_every_game_and_flag_is_documented(gaps):
    for name in GAMES:
        assert f"| `{name}`" in page("rules.md")
        assert f"| `{name}`" in page("rules.el.md")
    text = page("commands.md") + page("survey.md")
    helps = "".join(gaps(command, "--help").out for command in _COMMANDS)
    assert {flag for flag in re.findall(r"--[a-z][a-z-]*[a-z]", helps) if flag not in text} == set()


@pytest.mark.parametrize("path", PAGES, ids=lambda each: each.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [each.lower().replace(" ", "-") for each in headings]
