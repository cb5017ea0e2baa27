"""The commands and examples in the docs."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [
    *sorted(ROOT.glob("README*.md")),
    ROOT / "CHANGELOG.md",
    *sorted(ROOT.glob("docs/**/*.md")),
]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def commands(page):
    """The lines of its shell blocks, and the whole surveys and benchmarks in its tables."""
    lines = "".join(blocks(page, "(?:sh|console|bash)")).replace("\\\n", " ").splitlines()
    text = page.read_text(encoding="utf-8")
    in_tables = re.findall(r"\| `((?:gaps survey --deal \d|python -m benchmarks\.)[^`]*)`", text)
    return [*filter(None, lines), *in_tables]


def all_commands(*starts):
    found = (line for page in PAGES for line in commands(page) if line.startswith(starts))
    return list(dict.fromkeys(found))
