"""The page plays by itself, and must always agree with the table."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from gaps.core import Correction, Rules, chain_from, deal, freeing_moves
from gaps.formats import write_game_link
from gaps.i18n import as_message
from tests.support.docs import ROOT
from tests.support.positions import ALL_RULES, greedy_game

SMALL = [Rules(ranks=5), Rules(ranks=4, two_way=True), Rules(ranks=6, hops=False, rounds=2)]


def written(things):
    return [thing and str(thing) for thing in things]


def as_core_has_it(position):
    chains = [chain_from(position, move) for move in position.moves]
    cards = [] if position.is_over else list(filter(None, position.cells))[:3]
    freeing = [freeing_moves(position, card) for card in cards]
    return {
        "cells": written(position.cells),
        "round": position.round,
        "status": "resigned" if position.resigned else position.status,
        "can_redeal": position.can_redeal,
        "runs": list(position.runs),
        "moves": written(position.moves),
        "gaps": [as_message(position.gap_rule(gap)) for gap in position.gaps],
        "chains": [[written(chain.moves), chain.end] for chain in chains],
        "freeing": [moves and written(moves) for moves in freeing],
    }


def any_step(player, chance):
    position, view = player.position, player.view
    if view["cursor"] and (position.is_over or chance.random() < 0.1):
        return {"step": chance.choice(["undo", "undo", f"seek {max(0, view['cursor'] - 3)}"])}
    if view["cursor"] < len(view["line"]["actions"].split()) and chance.random() < 0.5:
        return {"step": "redo"}
    if position.can_redeal and (not position.moves or chance.random() < 0.05):
        return player.about_game("redeal")
    if not position.is_over and chance.random() < 0.04:
        table = deal(chance.randrange(1, 99), position.rules)
        correction = Correction(chance.choice(position.possible_rounds[:3]), table.rows)
        return {"step": str(correction), "cells": written(table.cells)}
    if not position.moves:
        return None
    return {"step": "resign" if chance.random() < 0.005 else str(chance.choice(position.moves))}


@pytest.mark.parametrize("rules", [*ALL_RULES, *SMALL], ids=str)
def test_positions_moves_gaps_and_chains_equal_cores_after_any_steps(player, rules):
    chance, cases, expected = Random(str(rules)), [], []
    player.deal(chance.randrange(1, 10**6), rules)
    view, steps = player.view, []
    while len(cases) < 90 and (step := any_step(player, chance)):
        player.play(step["step"])
        steps = [*steps, step]
        cases.append({"view": view, "steps": steps})
        expected.append(as_core_has_it(player.position))
        if chance.random() < 0.1:
            view, steps = player.view, []
    assert len(cases) == 90
    assert as_the_page_has_them(cases) == expected


def as_the_page_has_them(cases):
    script = Path(__file__).with_name("lookups.js")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(cases).encode()))


def test_a_links_cards_are_its_games_under_any_rules_and_a_cut_link_shows_none(player):
    widest = player.deal(1, "gaps two-way")["view"]["fits"]
    built_in = {"view": player.deal(1)["view"], "widestFits": widest, "steps": []}
    links, expected = [], []
    for number, rules in enumerate([*ALL_RULES, *SMALL], 1):
        game = greedy_game(number, rules)
        for cursor in (0, game.length // 2, game.length - 1, game.length):
            links.append(write_game_link(game.until(cursor), "deal"))
            opening = game.position_at(cursor % game.length)
            expected.append(as_core_has_it(opening))
    cut = [links[0][:length] for length in range(1, len(links[0]))]
    found = as_the_page_has_them([{**built_in, "link": link} for link in [*links, *cut]])
    assert found == expected + [None] * len(cut)


def test_the_vendored_libraries_are_the_pinned_packages(tmp_path):
    subprocess.run(["node", ROOT / "tools/vendor.js", tmp_path], check=True)
    vendored = ROOT / "src/gaps/page/vendor"
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        path.name: path.read_bytes() for path in vendored.iterdir()
    }
