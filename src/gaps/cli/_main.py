"""Starts a command, and turns whatever goes wrong into a message and an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from gaps.cli._command import Group, usage_error, version_option
from gaps.cli._output import note, words_for
from gaps.core import GapsError
from gaps.i18n import N_, _, languages, printable, set_language, system_language

_COMMANDS = ("web", "play", "show", "solve", "hint", "autoplay", "survey", "stats", "rules")
# Failures that are not the fault of what the user gave.
_FAILURES = frozenset(
    {
        "cannot-listen",
        "cannot-write",
        "database-newer",
        "no-dask",
        "no-scheduler",
        "no-solver",
        "no-workers",
        "survey-false-win",
        "worker-died",
        "worker-version",
    }
)


class _Commands(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            raise GapsError("unknown-command", word=cmd_name)
        command: click.Command = import_module(f"gaps.cli._{cmd_name}").command
        return command


@click.group(
    cls=_Commands,
    help=N_("Gaps, the card game. With no command, it opens the table in your browser."),
    epilog="gaps\ngaps show --deal 1",
)
@version_option
def gaps() -> None:
    pass


def main() -> None:
    _prepare_streams()
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    try:
        set_language(system_language())
        arguments, language = _take_language(arguments)
        set_language(language or system_language())
        first = arguments[0] if arguments else "-"
        if first.startswith("-") and first not in ("--help", "-h", "--version"):
            arguments = ["web", *arguments]
        gaps.main(arguments, "gaps", standalone_mode=False, obj=language)
        sys.stdout.flush()
    except click.UsageError as error:
        return _report(usage_error(error))
    except GapsError as error:
        return _report(error)
    except (KeyboardInterrupt, click.Abort):
        return 130
    except BrokenPipeError:
        # The reader has all it wants. Python would complain when it flushed on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (OSError, MemoryError) as error:
        note(_("Gaps could not go on: {reason}", reason=printable(str(error) or repr(error))))
        return 1
    return 0


def _report(error: GapsError) -> int:
    note(words_for(error))
    return 1 if error.code in _FAILURES else 2


def _take_language(arguments: Sequence[str]) -> tuple[list[str], str | None]:
    """`--lang` is taken first and from anywhere, since help and usage errors need it."""
    rest, language = [], None
    words = iter(arguments)
    for word in words:
        if word == "--":
            rest += [word, *words]
        elif word.partition("=")[0] == "--lang":
            language = word.partition("=")[2] or next(words, "")
            if language not in languages():
                raise GapsError("unknown-language", word=language, choices=", ".join(languages()))
        else:
            rest.append(word)
    return rest, language


def _prepare_streams() -> None:
    """Pipes and files carry UTF-8 whatever the locale; a terminal shows what it can."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
