"""Cards that a player has entered: a typed text, a redeal by hand, and a real table."""

from base64 import b64decode
from dataclasses import replace

from gaps.core import REDEAL, Action, Card, Game, GapsError, NotationError, Position, Shuffle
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
from gaps.table._games.history import cell_names
from gaps.table._keeping.exports import export_header
from gaps.table._playing.starting import Starter
from gaps.table._showing.rules import describe_rules
from gaps.table.protocol import Cells, Checked, CheckRequest, ImportRequest, Redeal, TextStart

_UNKNOWN_WORD = "?"


def sent_file(request: CheckRequest | ImportRequest) -> bytes | str:
    try:
        encoded = request.get("base64")
        return b64decode(encoded, validate=True) if encoded else request.get("text", "")
    except ValueError:
        raise NotationError("not-text") from None


def check_text(request: CheckRequest, starter: Starter) -> Checked:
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
        return {**checked, "fault": as_message(error), "rows": _rows_so_far(text)}
    if started is None:
        return checked
    game, has_own_rules = started.opened.game, read_link(text) or stated_rules(text)
    return {
        **checked,
        "rows": layout_as_lists(game.position),
        "suits": game.position.suits,
        "rules": describe_rules(game.start.rules) if has_own_rules else None,
        "notes": [] if has_own_rules else list(map(as_message, overrides(text, game))),
    }


def _rows_so_far(text: str) -> list[Cells] | None:
    try:
        if read_link(text) or is_record(text):
            return None
        reading, _ = layout_reading(text)
    except GapsError:
        return None
    rows: list[Cells] = [[str(card) if card else None for card in row] for row in reading.cards]
    for _word, cell in reading.unknown_words:
        rows[cell.row - 1][cell.column - 1] = _UNKNOWN_WORD
    return rows


def _rows_of(position: Position, cells: Cells) -> list[list[Card | None]]:
    cards, width = [Card.parse(name) if name else None for name in cells], position.rules.ranks
    return [cards[start : start + width] for start in range(0, len(cards), width)]


def real_table(position: Position, cells: Cells) -> Position:
    """`position` with other cards."""
    laid = Position.from_rows(_rows_of(position, cells), position.rules, position.suits)
    return replace(laid, round=position.round)


def previewed_redeal(game: Game, cells: Cells | None) -> Redeal:
    action: Action = REDEAL
    if cells is not None:
        rows = real_table(game.position, cells).rows
        action = Shuffle(
            tuple(row[run:] for row, run in zip(rows, game.position.runs, strict=True))
        )
    game.play(action)
    return {"step": str(action), "cells": cell_names(game.position.cells)}
