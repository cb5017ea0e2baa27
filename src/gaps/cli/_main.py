"""Starts a command, and turns whatever goes wrong into a message and an exit status."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from types import FrameType

import click

from gaps.cli._command import Command, language_option, usage_error
from gaps.cli._output import note, words_for
from gaps.core import GapsError
from gaps.i18n import N_, _, printable, set_language, system_language

_COMMANDS = (
    *("web", "play", "show", "solve", "hint", "analyse", "review"),
    *("autoplay", "survey", "stats", "rules"),
)
_OTHER_SPELLINGS = {"analyze": "analyse"}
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


class _Signalled(KeyboardInterrupt):
    """SIGTERM or SIGHUP. Whatever tidies up after Ctrl-C does so after these."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


@click.command(
    add_help_option=False,
    context_settings={"ignore_unknown_options": True, "allow_extra_args": True},
)
@language_option
def _language_alone() -> None:
    """Reads `--lang` ahead of the rest, since help and usage errors need it."""


class _Commands(Command, click.Group):
    """Loads a command when it is asked for. Without one, it is `web`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        others = _language_alone.make_context(ctx.info_name, list(args)).args
        first = others[0] if others else "-"
        if first.startswith("-") and first not in ("--help", "-h", "--version"):
            args = ["web", *args]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        cmd_name = _OTHER_SPELLINGS.get(cmd_name, cmd_name)
        if cmd_name not in _COMMANDS:
            raise GapsError("unknown-command", word=cmd_name)
        command: click.Command = import_module(f"gaps.cli._{cmd_name}").command
        return command

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_("Commands")):
            formatter.write_dl(
                [(name, _(str(self.get_command(ctx, name).help))) for name in _COMMANDS]
            )
        super().format_options(ctx, formatter)


@click.group(
    cls=_Commands,
    help=N_("Gaps, the card game. With no command, it opens the table in your browser."),
    epilog="gaps\ngaps show --deal 1",
)
def gaps() -> None:
    pass


def main() -> None:
    _prepare_streams()
    _stop_on_signals()
    sys.exit(run())


def run(arguments: Sequence[str] | None = None) -> int:
    """Runs a command, and returns its exit status.

    Without `arguments` Click reads the command line, and on Windows expands its wildcards.
    """
    try:
        set_language(system_language())
        gaps.main(arguments, "gaps", standalone_mode=False)
        sys.stdout.flush()
    except click.UsageError as error:
        return _report(usage_error(error))
    except GapsError as error:
        return _report(error)
    except KeyboardInterrupt as interrupt:
        return _status_after(interrupt)
    except click.Abort as abort:
        return _status_after(abort.__cause__ or KeyboardInterrupt())
    except (OSError, MemoryError) as error:
        if not _is_closed_pipe(error):
            return _status_after(error)
        # The reader has all it wants. Python would complain when it flushed on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _is_closed_pipe(error: Exception) -> bool:
    closed = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
    return (
        isinstance(error, OSError) and error.errno in (closed, errno.EPIPE) and not error.filename
    )


def _report(error: GapsError) -> int:
    note(words_for(error))
    return 1 if error.code in _FAILURES else 2


def _status_after(cause: BaseException) -> int:
    """The exit status after an interrupt, or after a failure, which it also reports."""
    if isinstance(cause, KeyboardInterrupt):
        return cause.status if isinstance(cause, _Signalled) else 130
    with suppress(OSError):  # After SIGHUP there may be no terminal to write to.
        note(_("Gaps could not go on: {reason}", reason=printable(str(cause) or repr(cause))))
    return 1


def _stop_on_signals() -> None:
    """Makes SIGTERM and SIGHUP stop a command as Ctrl-C does."""
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # One that is ignored, as under nohup, stays so.
    numbers = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]

    def stop(number: int, _frame: FrameType | None) -> None:
        # A closing terminal sends two, and the second must not cut the tidying short.
        for each in numbers:
            signal.signal(each, lambda *_: None)
        raise _Signalled(number)

    for number in numbers:
        signal.signal(number, stop)


def _prepare_streams() -> None:
    """Pipes and files carry UTF-8 whatever the locale; a terminal shows what it can."""
    for name in ("stdin", "stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # It was closed, as by `>&-`.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), "r+", encoding="utf-8"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
