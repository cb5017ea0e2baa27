"""Reads a game from a bare layout, JSON, a record or a link. See docs/formats.md."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from gaps.core import RANK_NAMES, RESIGN, Game, GapsError, NotationError, Rules, RulesError
from gaps.formats._decoding import decode, load_json, read_number
from gaps.formats._layout import Reading, read_grid, read_text, with_suits
from gaps.formats._links import Link, find_link
from gaps.formats._pictures import layout_in_picture
from gaps.formats._records import Record, in_round, is_record, write_record
from gaps.pictures import is_picture

# Lines that chats and editors put around JSON.
_FENCES_AND_COMMENTS = re.compile(r"^(?:```|//|#)[^\r\n]*", re.MULTILINE)
_JSON_START = re.compile(r"\s*+(\{|\[\s*+\[)")
_OBJECT_START = re.compile(r"""\{\s*+["'\\“]""")
_LAYOUT_KEY = re.compile(r"""(?:layout|sequences)["'\\”]++\s*+:""")


@dataclass(frozen=True)
class _Statement:
    """What a layout says of its game, besides the cards."""

    rules: Rules | None = None
    suits: str | None = None
    """From JSON, or from the aces before the rows."""
    round: object = 1
    seed: int | None = None
    lost: bool = False


def read_game(
    source: bytes | str,
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    suits: str | None = None,
) -> Game:
    """Read a layout, JSON, a game record or a link, however it was typed or saved, or a picture.

    `rules`, `seed` and `suits` override what the source says. Where neither says, it is the
    standard game with seed 0. A layout's width gives the ranks. Aces before the rows give them
    their suits under any rules, and the game's rules then show that: `addiction aces`. `suits`
    counts only where aces fix the rows. Raises `GapsError`, and nothing else.
    """
    text = _without_link(text_of(source))
    if is_record(text):
        record = Record(text)
        start, own_seed = record.start(rules or record.rules, suits)
        game = Game(start, own_seed if seed is None else seed)
        game.play_all(record.actions())
        return game
    reading, stated = _read_layout(text)
    chosen = rules or stated.rules or Rules()
    # The suits in JSON belong to its own rules, and go when those are overridden.
    if stated.suits and stated.rules in (None, chosen):
        chosen = with_suits(chosen, suits or stated.suits)
    start = reading.position(chosen, suits or stated.suits)
    start = in_round(start, stated.round, NotationError("json-value", word="round"))
    game = Game(start, (stated.seed or 0) if seed is None else seed)
    if stated.lost and not start.is_over:
        # If its own rules do not explain the loss, the player gave up.
        own = reading.position(stated.rules or start.rules, stated.suits or suits)
        if not replace(own, round=start.round).is_over:
            game.play(RESIGN)
    return game


def text_of(source: bytes | str) -> str:
    """A source as clean text. For a picture, that is the layout which it shows."""
    if isinstance(source, bytes) and is_picture(source):
        return layout_in_picture(source)
    return decode(source)


def overrides(text: str, game: Game) -> list[GapsError]:
    """Warnings for the player: what `text` changed in the rules, and what was changed in `text`."""
    text = _without_link(text)
    start = game.start
    rules = stated = stated_rules(text)
    suits = seed = aces_for_gaps = None
    if stated and is_record(text):
        with suppress(RulesError):  # It lacks its aces, and was given suits in their place.
            own_start, seed = Record(text).start(stated, None)
            rules, suits = own_start.rules, own_start.suits
    else:
        reading, statement = _read_layout(text)
        suits, seed = statement.suits, statement.seed
        aces_for_gaps = reading.suits_of_aces if start.rules.aces else None
        if stated:
            rules = replace(with_suits(stated, suits) if suits else stated, ranks=reading.ranks)
    warnings = []
    if rules not in (None, start.rules):
        warnings.append(GapsError("other-rules", stated=rules, used=start.rules))
    if suits and start.suits is None:
        warnings.append(GapsError("suits-dropped", suits=suits))
    elif (suits or aces_for_gaps) not in (None, start.suits):
        warnings.append(GapsError("other-suits", stated=suits or aces_for_gaps, used=start.suits))
    elif suits and not (stated and with_suits(stated, suits) == stated):
        warnings.append(
            GapsError("suits-from-aces", suits=suits, top=RANK_NAMES[start.rules.ranks])
        )
    if seed not in (None, game.seed):
        warnings.append(GapsError("other-seed", stated=str(seed), used=str(game.seed)))
    return warnings


def stated_rules(text: str) -> Rules | None:
    """The rules that a record or JSON names itself; `None` for a bare layout."""
    text = _without_link(text)
    if is_record(text):
        return Record(text).rules
    document = _json_object(text)
    return None if document is None else _json_statement(document).rules


def read_link(text: str) -> Link | None:
    """The link that `text` is to be read as, if any.

    A link beside a record or a whole layout is passed over, unless it holds a game's moves.
    """
    if "?" not in text or is_record(text):
        return None
    with suppress(GapsError):
        if (link := find_link(text)) is None or (link.game and link.game.cursor):
            return link
    with suppress(GapsError):
        if not _read_layout(text)[0].count_faults():
            return None
    return find_link(text)


def _without_link(text: str) -> str:
    """`text` itself or, if it is a link, the record of that link's game."""
    if (link := read_link(text)) is None:
        return text
    if link.game is None:
        raise NotationError("bad-pick", word=link.name)
    return write_record(link.game)


# Layouts, bare or in JSON


def layout_reading(text: str) -> tuple[Reading, str | None]:
    """The best reading of a layout, whole or not, and the suits that the text gives its rows."""
    reading, stated = _read_layout(text)
    return reading, stated.suits


def _read_layout(text: str) -> tuple[Reading, _Statement]:
    if (document := _json_object(text)) is not None:
        reading = _json_reading(document.get("sequences", document.get("layout")))
        stated = _json_statement(document)
        return reading, replace(stated, suits=stated.suits or reading.suits)
    text = _FENCES_AND_COMMENTS.sub("", text)
    reading = _read_lists(text) if _JSON_START.match(text) else read_text(text)
    return reading, _Statement(suits=reading.suits)


def _read_lists(text: str) -> Reading:
    """Reads a text that opens as a JSON list of lists."""
    try:
        return _json_reading(load_json(text))
    except GapsError:
        # Lists in other languages start as JSON does.
        with suppress(GapsError):
            if not (reading := read_text(text)).count_faults():
                return reading
        raise


def _json_object(text: str) -> dict[str, Any] | None:
    """The JSON object in `text`, if it has one with a layout.

    Such a text is never read as loose text, even under a title or damaged: its rules would be lost.
    """
    text = _FENCES_AND_COMMENTS.sub("", text)
    opening = _OBJECT_START.search(text)
    if not (opening and _LAYOUT_KEY.search(text)):
        return None
    title_lines = "\n" * text.count("\n", 0, opening.start())
    document: dict[str, Any] = load_json(
        title_lines + text[opening.start() : text.rfind("}") + 1 or None]
    )
    return document


def _json_reading(rows: Any) -> Reading:
    if not (
        isinstance(rows, list)
        and all(isinstance(row, list) for row in rows)
        and all(cell is None or isinstance(cell, str) for row in rows for cell in row)
    ):
        raise NotationError("json-without-layout")
    return read_grid([[(cell or "").strip() or "--" for cell in row] for row in rows])


def _json_statement(document: dict[str, Any]) -> _Statement:
    for key in ("game", "suits"):
        if not isinstance(document.get(key), str | None):
            raise NotationError("json-value", word=key)
    game, suits, seed = document.get("game"), document.get("suits"), document.get("seed")
    return _Statement(
        rules=Rules.parse(game) if game else None,
        suits=Rules(suits=suits.strip().upper()).suits if suits else None,
        round=1 if document.get("round") is None else document["round"],
        seed=None if seed is None else read_number(str(seed), "bad-seed"),
        lost=document.get("status") == "lost",
    )
