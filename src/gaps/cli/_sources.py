"""SOURCE: a file, standard input, `--deal`, `--pysol` or `--pick`, as games."""

import sys
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

import click

from gaps.cli._command import Command, stacked
from gaps.cli._options import chosen_rules, has_rule_flags, rule_options
from gaps.cli._output import note, words_for
from gaps.core import MAX_DEAL, MAX_SEED, Game, GapsError, Rules
from gaps.deals import DealName
from gaps.formats import (
    MAX_FILE_BYTES,
    overrides,
    pysol_game,
    read_game,
    read_link,
    read_number,
    stated_rules,
    text_of,
    write_deal_link,
    write_game_link,
)
from gaps.i18n import N_, _, printable
from gaps.pictures import MOST_BYTES as MOST_PICTURE_BYTES
from gaps.pictures import is_picture

_CHUNK_BYTES = 1 << 16
_NUMBERED = {"deal": (MAX_DEAL, "bad-deal-number"), "pysol": (MAX_SEED, "bad-pysol-number")}
_FLAGS = {f"--{kind}": kind for kind in (*_NUMBERED, "pick")}


class Source(NamedTuple):
    """A game that the command line names, and how it was named."""

    kind: str
    """`deal`, `pysol`, `pick` or `file`."""
    name: str
    game: Game
    link_name: str = ""
    """What a link calls its start, if that is more than a layout or a deal number."""
    link: str = ""
    """The link that it is, if that says more than its record would."""

    @property
    def label(self) -> str:
        if self.kind in ("file", "pick"):
            return printable(self.name)
        if self.kind == "pysol":
            return _("PySolFC game {number}", number=self.name)
        return _("Deal {number}", number=self.name)


class SourceCommand(Command):
    """A command that is passed `sources`: each one's kind and text, in the order given."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, list(args))
        # Click has found the sources, but keeps their order only within each kind.
        found = {kind: list(ctx.params.pop(kind) or ()) for kind in ("file", *_FLAGS.values())}
        ctx.params["sources"] = []
        for word in args:
            kind = "file" if [word] == found["file"][:1] else _FLAGS.get(word.partition("=")[0])
            if kind and found[kind]:
                ctx.params["sources"].append((kind, found[kind].pop(0)))
        return rest


source_options = stacked(
    click.argument("file", nargs=-1, metavar="[SOURCE]"),
    click.option(
        "--deal",
        metavar="N",
        multiple=True,
        help=N_("A deal number in place of a file; A-B where a command takes several."),
    ),
    click.option("--pysol", metavar="N", multiple=True, help=N_("A PySolFC game number.")),
    click.option(
        "--pick",
        metavar="NAME",
        multiple=True,
        help=N_("A named deal, such as easy-12, puzzle-17 or daily-2026-12-25; or next."),
    ),
    click.option("--seed", metavar="N", help=N_("Decides the redeals of a layout. Default: 0.")),
    click.option("--then", metavar="ACTIONS", help=N_("Play these actions first.")),
    rule_options,
)


def number_range(text: str, kind: str = "deal") -> range:
    """Reads `N` or `A-B` as a range of deal numbers, or of PySolFC's."""
    highest, error_code = _NUMBERED[kind]
    first, dash, last = text.partition("-")
    low, high = read_number(first, error_code), read_number(last if dash else first, error_code)
    if not (1 <= low <= highest and 1 <= high <= highest):
        raise GapsError(error_code)
    if low > high:
        raise GapsError("bad-range", word=text)
    return range(low, high + 1)


def all_sources(options: dict[str, Any]) -> Iterator[Source]:
    """Every game that the command line names, in order.

    Files are read and numbers checked at once, so that no mistake waits behind a long job.
    """
    if not options["sources"]:
        raise GapsError("no-source")
    groups = [_sources_of(kind, text, options) for kind, text in options["sources"]]
    return (source for group in groups for source in group)


def one_source(options: dict[str, Any]) -> Source:
    sources = all_sources(options)
    source = next(sources)
    if next(sources, None):
        raise GapsError("one-source")
    return source


def read_bytes(name: str, limit: int, picture_limit: int = 0) -> bytes:
    """Reads a file, or with `-` standard input, to a little past `limit` at most.

    That is enough to refuse a file, however large. A picture may have a higher limit.
    """
    try:
        if name == "-":
            return _read_past(limit, picture_limit, sys.stdin.buffer)
        with open(name, "rb") as file:
            return _read_past(limit, picture_limit, file)
    except FileNotFoundError:
        raise GapsError("no-such-file", path=name) from None
    except OSError:
        raise GapsError("cannot-read", path=name) from None


def _read_past(limit: int, picture_limit: int, file: IO[bytes]) -> bytes:
    # `read(limit)` would allocate the whole limit, however short the file.
    content = bytearray()
    while len(content) <= limit:
        chunk = file.read(_CHUNK_BYTES)
        if not content and is_picture(chunk):
            limit = max(limit, picture_limit)
        content += chunk
        if len(chunk) < _CHUNK_BYTES:
            break
    return bytes(content)


def _sources_of(kind: str, text: str, options: dict[str, Any]) -> Iterator[Source]:
    seed = None if options["seed"] is None else read_number(options["seed"], "bad-seed")
    if kind == "file":
        return iter([_played_on(_file_source(text, options, seed), options)])
    rules = chosen_rules(options)
    if kind == "pick":
        name, game = _picked(text, rules, has_rule_flags(options))
        source = Source(kind, name, game, name)
        if seed is not None:
            source = Source(kind, name, Game(game.start, seed))
        return iter([_played_on(source, options)])
    return (
        _played_on(_numbered(kind, number, rules, seed), options)
        for number in number_range(text, kind)
    )


def _picked(text: str, rules: Rules, has_flags: bool) -> tuple[str, Game]:
    """The name and the game of `--pick`. Only `next` needs the player's own games."""
    if text.strip().lower() != "next":
        return str(name := DealName.parse(text)), name.game(rules)
    from gaps.cli._wiring import open_service
    from gaps.terminal import wait_for

    with open_service() as service:
        return wait_for(lambda: service.peek("next", rules if has_flags else None))


def _numbered(kind: str, number: int, rules: Rules, seed: int | None) -> Source:
    game = (pysol_game if kind == "pysol" else Game.from_deal)(number, rules)
    if seed is not None:
        return Source(kind, str(number), Game(game.start, seed))
    return Source(kind, str(number), game, kind, write_deal_link(game, kind))


def _file_source(name: str, options: dict[str, Any], seed: int | None) -> Source:
    """Reads a game from a file, and says where the flags overrule what it states."""
    chosen_rules(options)  # A bad flag is not the file's fault.
    source = read_bytes(name, MAX_FILE_BYTES, MOST_PICTURE_BYTES)
    try:
        text = text_of(source)
        base = stated_rules(text) or Rules()
        rules = chosen_rules(options, base)
        suits = rules.suits if options["suits"] else None
        unsuited = chosen_rules({**options, "suits": None}, base)
        if unsuited.aces and unsuited.suits is None:
            # There, --suits stands in for the aces, and it is still the same game.
            rules = unsuited
        game = read_game(text, rules, seed=seed, suits=suits)
        remarks = overrides(text, game)
        if game.start.rules == rules:
            # The aces changed nothing that was asked for.
            remarks = [each for each in remarks if each.code != "suits-from-aces"]
        if options["ranks"] not in (None, game.start.rules.ranks):
            raise GapsError("ranks-differ", count=game.start.rules.ranks)
    except GapsError as error:
        if name == "-":
            raise
        raise GapsError("in-file", path=name, reason=error) from None
    for each in remarks:
        note(words_for(each if name == "-" else GapsError("in-file", path=name, reason=each)))
    if (link := read_link(text)) and not remarks:
        return Source("file", name, game, link.name, write_game_link(game, link.name, link.claims))
    return Source("file", name, game)


def _played_on(source: Source, options: dict[str, Any]) -> Source:
    """Plays the actions of `--then` on a source."""
    source.game.play_all((options["then"] or "").replace(",", " ").split())
    return source._replace(link="") if options["then"] else source
