"""Click's command, with the shared options, and help and usage errors in the user's language."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from gaps import __version__
from gaps.core import GapsError
from gaps.i18n import N_, _, languages, set_language

F = TypeVar("F", bound=Callable[..., Any])


def _speak(ctx: click.Context, _option: click.Parameter, language: str | None) -> None:
    """Switches to the language that `--lang` names."""
    if language is None:
        return
    if language not in languages():
        raise GapsError("unknown-language", word=language, choices=", ".join(languages()))
    set_language(language)
    ctx.obj = language


language_option = click.option(
    "--lang",
    metavar="en|el",
    expose_value=False,
    callback=_speak,
    help=N_("The language. Default: your system's."),
)
_SHARED_OPTIONS = (
    click.version_option(__version__, message="gaps %(version)s", help=N_("Show the version.")),
    language_option,
    click.help_option("-h", "--help", help=N_("Show this help.")),
)


class Command(click.Command):
    """A command whose help is translated.

    `epilog` holds the examples, one a line. `ctx.obj` is what `--lang` says, if anything.
    """

    # Click would refuse them in English; `invoke` does it.
    allow_extra_args = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_help_option = False
        for add_option in _SHARED_OPTIONS:
            add_option(self)

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args and not isinstance(self, click.Group):
            raise GapsError("extra-argument", word=ctx.args[0])
        return super().invoke(ctx)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, prefix=_("Usage:") + " ")

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        formatter.write_text(_(str(self.help)))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [each for each in self.params if isinstance(each, click.Option)]
        with formatter.section(_("Options")):
            formatter.write_dl([(_spelling(each, ctx), _(str(each.help))) for each in options])

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_("Examples")):
            for example in (self.epilog or "").splitlines():
                formatter.write(f"  {example}\n")


def _spelling(option: click.Option, ctx: click.Context) -> str:
    names = ", ".join(option.opts)
    return names if option.is_flag else f"{names} {option.make_metavar(ctx)}"


def usage_error(error: click.UsageError) -> GapsError:
    """Turns Click's complaint, which is in English, into an error that can be translated."""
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
