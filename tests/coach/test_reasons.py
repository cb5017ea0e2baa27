"""Each claim in a mistake's reason is checked by replay. A code without a check fails."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks import tips
from gaps.coach import review
from gaps.core import GAMES, Card, Game, Rules, deal
from gaps.deals import listed_position, puzzle_kinds
from gaps.deals._lists import shipped_lists
from gaps.solver import solve
from tests.coach.test_claims import named
from tools.deal_lists.kinds import kind_of_trap


def mistakes(rules, numbers):
    for number in numbers:
        game, chance = Game.from_deal(number, replace(rules, rounds=1)), Random(number)
        while game.position.moves and game.cursor < 60:
            game.play(chance.choice(game.position.moves))
        yield from (each.explained for each in review(game, seconds=1) if each.explained)


def lines_from(position, length):
    """The positions within so many moves, each with the most moves that lead to it."""
    ends = {position: 0}
    for played in range(length):
        onward = {
            now.play(m): played + 1 for now, at in ends.items() if at == played for m in now.moves
        }
        ends |= onward
    return ends


def check_cause(position, fatal, cause):
    assert position.along(cause.line)[-1].status == "won"
    setup = [move for move in cause.line[: cause.clash] if move != fatal]
    assert cause.move not in position.along([fatal, *setup])[-1].moves
    there = position.along(cause.line[: cause.clash])[-1]
    assert (cause.kind == "wrong-two") == (fatal.cell.column == 1)
    assert cause.kind != "gap-spent" or cause.move.cell == fatal.cell
    if cause.kind == "left-early":
        assert there.lead_of(cause.move) == fatal.card
        assert there.cell_of(fatal.card) == position.cell_of(fatal.card)


def check_claim(claim, mistake):
    position, fatal, (_, win, led_to, allows) = mistake.position, mistake.fatal, mistake.reason
    card = Card.parse(claim["card"]) if "card" in claim else None
    bad = position.along(led_to.moves)[-1] if led_to else None
    match claim["code"]:
        case "kind-named":
            assert claim["kind"]["code"] == f"kind-{mistake.cause.kind}"
        case "why-followed" | "why-preceded":
            last = allows.moves[-1]
            assert (last.card, position.along(allows.moves)[-2].lead_of(last)) == (card, fatal.card)
            assert (card > fatal.card) == (claim["code"] == "why-followed")
        case "why-gap":
            assert allows.moves[-1] == (card, fatal.cell) and len(allows.moves) > 1
        case "why-row":
            assert allows.moves[-1].card == fatal.card == card
        case "why-frees":
            assert named(position, claim["move"]) in allows.moves[:-1]
            assert allows.moves[-1].card == card
            soon = lines_from(position.play(fatal), 5)
            assert card not in {move.card for now in soon for move in now.moves}
        case "why-stuck":
            assert max(lines_from(position.play(fatal), 6).values()) == claim["count"] <= 5
        case "why-keeps-going" | "review-better":
            assert named(position, claim["move"]) == win[0]
        case "why-not-short":
            assert (led_to, allows) == (None, None)
        case "shown-followed" | "shown-preceded":
            assert bad.cell_of(fatal.card) != position.cell_of(fatal.card)
            assert allows.moves[-1] not in bad.moves
        case "shown-gap":
            assert bad.card_at(allows.moves[-1].cell) == fatal.card
        case "shown-row":
            assert allows.moves[-1] not in bad.moves
        case "shown-stuck":
            assert not bad.moves
        case "shown-still-stuck":
            assert card not in [move.card for move in bad.moves]
        case "shown-moved":
            assert allows.moves[-1].card == card
        case "shown-winnable" | "chain-won":
            assert (allows.moves == win) == (claim["code"] == "chain-won")
        case _:
            raise AssertionError(f"no check for {claim}")


def test_every_claim_of_every_reason_replays():
    games = [GAMES[name] for name in ("gaps", "aisleriot", "fixed-suit", "blue-moon")]
    said = Counter()
    for rules in [*(replace(each, ranks=7) for each in games), Rules(ranks=5, two_way=True)]:
        for mistake in mistakes(rules, range(1, 21)):
            position, fatal, reason = mistake.position, mistake.fatal, mistake.reason
            assert solve(position.play(fatal)).verdict == "lost"
            assert position.along(reason.win)[-1].status == "won"
            if mistake.cause or not rules.two_way:
                check_cause(position, fatal, mistake.cause)
            shown = [each for each in (reason.led_to, reason.allows) if each]
            if shown:
                assert reason.led_to.moves[0] == fatal
                assert reason.allows.moves == reason.win[: len(reason.allows.moves)]
                assert all(1 <= len(each.moves) <= 6 for each in shown)
            for claim in [*reason.words, *(each.ending for each in shown)]:
                check_claim(claim, mistake)
                said[claim.get("kind", claim)["code"]] += 1
    kinds = {"kind-wrong-two", "kind-left-early", "kind-gap-spent"}
    assert kinds | {"why-followed", "why-gap", "why-frees", "why-stuck"} <= set(said)


def test_every_shipped_puzzle_has_its_kind():
    for (rules, series), entries in shipped_lists().items():
        if series == "puzzle":
            assert len(puzzle_kinds(Rules.parse(rules))) == len(entries)
    for number in (1, 15, 19):
        puzzle = listed_position("puzzle", number, Rules())
        assert puzzle_kinds(Rules())[number - 1] == kind_of_trap(puzzle)


@pytest.mark.parametrize("kind", tips.TIPS)
def test_a_tip_changes_the_models_play_and_never_leaves_it_without_a_move(kind):
    starts = list(map(deal, range(1, 21)))
    ends = [tips.played_round(each, tips.TIPS[kind], Random(1)) for each in starts]
    assert ends != [tips.played_round(each, None, Random(1)) for each in starts]
    assert all(end.is_home(move.card) for end in ends for move in end.moves)
