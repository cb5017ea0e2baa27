"""The page is for Safari 16.4, Chrome 112, Firefox 115 and all later ones."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gaps

STATIC = Path(gaps.__file__).with_name("page")
TOO_NEW = {
    "*.css": r":has\(|&|^(?!@)\S[^{}]*\{[^{}]*\{|light-dark\(|subgrid|@scope",
    "*.js": r"\.aria[A-Z]|:has\(|\.(groupBy|withResolvers|fromAsync|checkVisibility|canParse)\(",
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_the_source_uses_nothing_known_to_be_too_new(kind):
    # Without its comments and media queries, a block inside a block is nesting.
    sources = {
        path.name: re.sub(
            r"(?s)/\*.*?\*/|@(media|container|keyframes|supports)[^{]*\{",
            "",
            path.read_text("utf-8"),
        )
        for path in STATIC.rglob(kind)
    }
    assert len(sources) >= 5
    assert [name for name, text in sources.items() if re.search(TOO_NEW[kind], text, re.M)] == []


def test_an_older_browser_is_told_so_in_both_languages(table):
    notice = table.open().page.locator("#too-old")
    expect(notice).to_be_hidden()
    table.page.add_init_script("delete AbortSignal.timeout")
    table.page.reload()
    expect(notice.get_by_text("too old")).to_be_visible()
    expect(notice.get_by_text("πολύ παλιός")).to_be_visible()
