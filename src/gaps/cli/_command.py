"""Click's commands, with help and usage errors in the user's language."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from gaps import __version__
from gaps.core import GapsError
from gaps.i18n import N_, _

F = TypeVar("F", bound=Callable[..., Any])

version_option = click.version_option(
    __version__, message="gaps %(version)s", help=N_("Show the version.")
)


class Command(click.Command):
    """`epilog` holds the examples, one a line."""

    allow_extra_args = True

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        return ["-h", "--help"]

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args and not isinstance(self, click.Group):
            raise GapsError("extra-argument", word=ctx.args[0])
        return super().invoke(ctx)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, prefix=_("Usage:") + " ")
        formatter.write_paragraph()
        formatter.write_text(_(str(self.help)))
        if isinstance(self, click.Group):
            commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
            with formatter.section(_("Commands")):
                formatter.write_dl(
                    [(name, _(str(each.help))) for name, each in commands.items() if each]
                )
        with formatter.section(_("Options")):
            options = [each for each in self.params if isinstance(each, click.Option)]
            formatter.write_dl(
                [
                    *((_spelling(each, ctx), _(str(each.help))) for each in options),
                    ("--lang en|el", _("The language. Default: your system's.")),
                    ("-h, --help", _("Show this help.")),
                ]
            )
        with formatter.section(_("Examples")):
            for example in (self.epilog or "").splitlines():
                formatter.write(f"  {example}\n")


class Group(Command, click.Group):
    pass


def _spelling(option: click.Option, ctx: click.Context) -> str:
    return option.opts[0] if option.is_flag else f"{option.opts[0]} {option.make_metavar(ctx)}"


def usage_error(error: click.UsageError) -> GapsError:
    if isinstance(error, click.NoSuchOption):
        if error.possibilities:
            nearest = error.possibilities[0]
            return GapsError("unknown-option-near", word=error.option_name, option=nearest)
        return GapsError("unknown-option", word=error.option_name)
    if isinstance(error, click.BadParameter) and isinstance(error.param, click.Option):
        spelling = _spelling(error.param, error.ctx) if error.ctx else error.param.opts[0]
        return GapsError("bad-option", option=spelling, help=_(str(error.param.help)))
    if isinstance(error, click.BadOptionUsage):
        return GapsError("option-value", option=error.option_name)
    return GapsError("bad-usage")


def stacked(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    """Several decorators as one, in the order that help should list them."""

    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate
