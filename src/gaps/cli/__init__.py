"""The `gaps` command. docs/commands.md is its manual.

Commands import their heavy parts when they run, so that `--help` and `show` start at once.
"""

from gaps.cli._main import main as main
