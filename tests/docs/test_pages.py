import doctest
import re
from importlib import import_module

import pytest

from gaps import coach, core, formats, solver, survey
from gaps.cli._main import _COMMANDS
from gaps.core import GAMES, _cards, _game, _rules
from gaps.formats import read_game
from tests.support.docs import PAGES, ROOT, blocks, commands


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_python_examples_give_what_they_show():
    pages = [each for each in PAGES if blocks(each, "pycon")]
    results = [doctest.testfile(str(each), False, encoding="utf-8") for each in pages]
    results += [doctest.testmod(module) for module in (_cards, _game, _rules)]
    assert all(result.attempted and not result.failed for result in results)
    # Any other is a file, which the page's commands use.
    for each in PAGES:
        for code in blocks(each, "python"):
            assert code.split()[1].replace(".py", ":") in " ".join(commands(each))


def test_layouts_and_records_read():
    plain, typed, record = map(read_game, blocks(ROOT / "docs/formats.md", "gaps"))
    assert plain.start == typed.start
    assert (record.cursor, record.position.round) == (3, 2)


@pytest.mark.parametrize(
    "package", [coach, core, formats, solver, survey], ids=lambda each: each.__name__
)
def test_every_public_name_is_documented(package):
    text = page("api.md")
    assert [name for name in package.__all__ if not re.search(rf"\b{name}\b", text)] == []


def test_every_game_is_documented():
    for name in GAMES:
        assert f"| `{name}`" in page("players/rules.md")
        assert f"| `{name}`" in page("players/rules.el.md")


def section(text, heading):
    return text.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def flags_as_code(text):
    code = " ".join(re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", text)))
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", code))


def undocumented(commands_page, survey_page):
    """Commands without a row, and flags that are in neither that row nor a section that applies."""
    lacking = []
    for name in _COMMANDS:
        row = re.search(rf"^\| `gaps {name}\b.*", commands_page, re.MULTILINE)
        if not row:
            lacking.append(name)
            continue
        command = import_module(f"gaps.cli._{name}").command
        flags = [flag for each in command.params for flag in each.opts if flag.startswith("-")]
        places = [row[0], section(commands_page, "On every command")]
        if "SOURCE" in row[0]:
            places.append(section(commands_page, "Sources"))
        if "--game" in flags:
            places.append(section(commands_page, "Rules"))
        if "(survey.md)" in row[0]:
            places += re.findall(r"^\| (`--.*?) \|", survey_page, re.MULTILINE)
        documented = set().union(*map(flags_as_code, places))
        lacking += [f"{name} {flag}" for flag in flags if flag not in documented]
    return lacking


def test_every_command_and_flag_is_documented():
    assert undocumented(page("commands.md"), page("survey.md")) == []


@pytest.mark.parametrize(
    ("old", "new", "lacking"),
    [
        ("`--memory MB` (512), ", "", "solve --memory"),
        ("`--plain`", "--plain", "play --plain"),
        ("`--games`", "`--game`", "stats --games"),
        ("| `--deal N` |", "| a deal |", "show --deal"),
        ("| `--workers N` |", "| workers |", "survey --workers"),
        ("| `gaps hint SOURCE` |", "| a hint |", "hint"),
    ],
)
def test_that_check_fails_on_a_page_that_lacks_one(old, new, lacking):
    assert lacking in undocumented(
        *(page(n).replace(old, new) for n in ("commands.md", "survey.md"))
    )


@pytest.mark.parametrize("path", PAGES, ids=lambda each: each.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ]
