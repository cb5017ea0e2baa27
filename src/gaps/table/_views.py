"""What the front ends are shown: plain data, with big numbers as strings."""

from dataclasses import asdict

from gaps.core import Move, Rules
from gaps.table._endings import finishing_moves, only_repetitions
from gaps.table._explaining import describe_rules, rules_title
from gaps.table._lookahead import cell_names, index_of, look_ahead
from gaps.table._messages import Data, message
from gaps.table._saved import SavedGame
from gaps.table._sitting import Sitting, round_start
from gaps.table._statistics import Tally


def table_view(sitting: Sitting) -> Data:
    saved, game, position = sitting.saved, sitting.game, sitting.game.position
    return {
        **_summary(saved),
        "revision": saved.revision,
        "rules": describe_rules(position.rules),
        "layout": saved.layout,
        "cells": cell_names(position),
        "suits": position.suits,
        "nodes": look_ahead(position),
        "redeals_left": position.redeals_left,
        "resigned": position.resigned,
        "moves": sitting.moves_made,
        "cursor": game.cursor,
        "round_start": round_start(game),
        "can_redo": game.cursor < game.length,
        "finish": [str(move) for move in finishing_moves(position) or ()],
        "only_repetitions": only_repetitions(position),
    }


def list_entry(saved: SavedGame) -> Data:
    rules = Rules.parse(saved.rules)
    named = {"rules": saved.rules, "title": rules_title(rules), "standing": _standing(saved, rules)}
    return {**_summary(saved), **named}


def _standing(saved: SavedGame, rules: Rules) -> Data:
    result = saved.result
    if result is None:
        total = 4 * (rules.ranks - 1)
        return message("standing-unfinished", round=saved.round, home=saved.home, total=total)
    if not result.won:
        return message("standing-lost", round=result.rounds)
    aid = "-with-coach" if result.used_coach else "-with-undo" if result.used_undo else ""
    return message(f"standing-won{aid}", round=result.rounds)


def statistics_view(tallies: dict[str, Tally]) -> list[Data]:
    return [
        {"game": rules, "title": rules_title(Rules.parse(rules)), **tally.summary()}
        for rules, tally in sorted(tallies.items(), key=lambda item: (-item[1].played, item[0]))
    ]


def replay_view(sitting: Sitting) -> Data:
    """The start and each step from it. Only a redeal needs to bring its cells."""
    game = sitting.game
    steps: list[Data] = [{"cells": cell_names(game.start), "round": 1, "runs": game.start.runs}]
    for cursor, action in enumerate(game.actions, 1):
        position = game.position_at(cursor)
        step: Data = {"action": str(action), "round": position.round, "runs": position.runs}
        if isinstance(action, Move):
            step |= {"card": str(action.card), "to": index_of(position, action.cell)}
        else:
            step["cells"] = cell_names(position)
        steps.append(step)
    return {"steps": steps, "ranks": game.start.rules.ranks, "suits": game.start.suits}


def _summary(saved: SavedGame) -> Data:
    return {
        "game": saved.id,
        "origin": saved.origin,
        "seed": saved.seed,
        "round": saved.round,
        "home": saved.home,
        "seconds": saved.seconds,
        "updated": saved.updated,
        "started": saved.started,
        "counted": saved.counted,
        "result": asdict(saved.result) if saved.result else None,
    }
