"""Cards that a player has entered: a typed text, a redeal by hand, and a real table."""

from base64 import b64decode
from collections import Counter
from dataclasses import replace
from itertools import combinations

from gaps.core import (
    ACE,
    REDEAL,
    Action,
    Card,
    Game,
    GapsError,
    NotationError,
    Position,
    Shuffle,
    deck,
)
from gaps.formats import (
    decode,
    is_record,
    layout_as_lists,
    layout_reading,
    overrides,
    read_link,
    stated_rules,
)
from gaps.i18n import as_message
from gaps.service._games.rule_words import describe_rules
from gaps.service._games.saved import cell_names
from gaps.service._playing.starting import Starter
from gaps.service._storage.exports import export_header
from gaps.service.protocol import Cells, Checked, CheckRequest, ImportRequest, Redeal, TextStart

_IN_DOUBT = "?"
_MOST_SPARE_CELLS = 2


def sent_file(request: CheckRequest | ImportRequest) -> bytes | str:
    """The file that a request carries, as Base64 or as text."""
    try:
        encoded = request.get("base64")
        return b64decode(encoded, validate=True) if encoded else request.get("text", "")
    except ValueError:
        raise NotationError("not-text") from None


def check_text(request: CheckRequest, starter: Starter) -> Checked:
    """Says what game a text would start, or what is wrong with it and how far it can be read."""
    text = decode(sent_file(request))
    if export_header(text):
        raise NotationError("all-games-file")
    start: TextStart = {"by": "text", "text": text}
    if "rules" in request:
        start["rules"] = request["rules"]
    if "suits" in request:
        start["suits"] = request["suits"]
    checked = Checked(text=text, fault=None, rows=None, suits=None, rules=None, notes=[])
    try:
        started = starter.start(start)
    except GapsError as error:
        rows, suits = _table_so_far(text)
        return {**checked, "fault": as_message(error), "rows": rows, "suits": suits}
    if started is None:
        return checked
    game, has_own_rules = started.opened.game, read_link(text) or stated_rules(text)
    return {
        **checked,
        "rows": layout_as_lists(game.position),
        "suits": game.position.suits,
        "rules": describe_rules(game.start.rules) if has_own_rules else None,
        "notes": [] if read_link(text) else list(map(as_message, overrides(text, game))),
    }


def _table_so_far(text: str) -> tuple[list[Cells] | None, str | None]:
    """A faulty layout's rows and their suits. Only a cell that is beyond doubt has its card."""
    try:
        if read_link(text) or is_record(text):
            return None, None
        reading, suits = layout_reading(text)
    except GapsError:
        return None, None
    if reading.is_cut_by_guess:
        return None, None
    typed: list[Cells] = [
        [str(card) if card and card.rank != ACE else None for card in row] for row in reading.cards
    ]
    for _word, cell in reading.unknown_words:
        typed[cell.row - 1][cell.column - 1] = _IN_DOUBT
    suspects = _suspects(typed, reading.ranks)
    rows = [_fitted(row, reading.ranks, suspects) for row in typed]
    suspects = _suspects(rows, reading.ranks)
    return [[_IN_DOUBT if cell in suspects else cell for cell in row] for row in rows], suits


def _suspects(rows: list[Cells], ranks: int) -> set[str | None]:
    """The cards, and gaps, that the rows hold more often than a table can."""
    table = [None if card.rank == ACE else str(card) for card in deck(ranks)]
    return set(Counter(cell for row in rows for cell in row) - Counter(table))


def _fitted(row: Cells, width: int, suspects: set[str | None]) -> Cells:
    """`row` in `width` cells: those that are the same whichever suspects are taken out."""
    spare = len(row) - width
    if not 0 <= spare <= _MOST_SPARE_CELLS:
        return [_IN_DOUBT] * width
    places = [at for at, cell in enumerate(row) if cell in suspects]
    ways = [
        [cell for at, cell in enumerate(row) if at not in taken]
        for taken in combinations(places, spare)
    ]
    choices = [{way[at] for way in ways} for at in range(width)]
    return [cells.pop() if len(cells) == 1 else _IN_DOUBT for cells in choices]


def _rows_of(position: Position, cells: Cells) -> list[list[Card | None]]:
    cards, width = [Card.parse(name) if name else None for name in cells], position.rules.ranks
    return [cards[start : start + width] for start in range(0, len(cards), width)]


def real_table(position: Position, cells: Cells) -> Position:
    """`position` with the cards that the player has entered in place of its own."""
    laid = Position.from_rows(_rows_of(position, cells), position.rules, position.suits)
    return replace(laid, round=position.round)


def previewed_redeal(game: Game, cells: Cells | None) -> Redeal:
    """Redeals `game`, which should be a copy, and returns that step and the new cards.

    With `cells`, the redeal is the one that the player dealt by hand.
    """
    action: Action = REDEAL
    if cells is not None:
        rows = real_table(game.position, cells).rows
        action = Shuffle(
            tuple(row[run:] for row, run in zip(rows, game.position.runs, strict=True))
        )
    game.play(action)
    return {"step": str(action), "cells": cell_names(game.position.cells)}
