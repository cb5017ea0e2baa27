"""Whatever the coach says is true of the table that the player sees at that moment.

Each message is a code with cards, so each code has a check here. A code without one fails.
"""

from dataclasses import replace
from random import Random

import pytest

from gaps.coach import hint_so_far, numbered
from gaps.core import Card, Cell, Game, Move, Rules
from gaps.solver import solve
from tests.support.tables import PromptCoach


def beside(now, lead, card):
    row, column = now.cell_of(lead)
    return Cell(row, column + card.rank - lead.rank)


def named(now, words):
    """The move that these words describe."""
    card = Card.parse(words["card"])
    if words["code"].startswith("move-start"):
        return Move(card, Cell(int(words["code"][-1]), 1))
    return Move(card, beside(now, Card.parse(words.get("left") or words["right"]), card))


def is_true(words, now, hint):
    card, other = (words.get(key) and Card.parse(words[key]) for key in ("card", "other"))
    along, played = now.along(hint.line), len(hint.step)
    done, end, later = along[played], along[-1], hint.line[played:]
    match words["code"]:
        case "hint-move":
            return named(now, words["move"]) == hint.action in now.moves
        case "hint-move-now":
            return (
                card == hint.action.card
                and other == now.lead_of(hint.action)
                and other in [m.card for m in hint.step]
            )
        case "hint-wins":
            return along[1].status == "won"
        case "hint-keeps-win":
            return end.status == "won" != along[1].status
        case "hint-best-redeal" | "hint-keeps":
            return end.home == words["count"]
        case "hint-redeal":
            return now.can_redeal
        case "hint-resign":
            return not now.can_redeal
        case "hint-no-win" | "hint-guess":
            return not hint.proven
        case "reason-home":
            return not now.is_home(card) and along[1].is_home(card)
        case "reason-opens":
            return card in {m.card for m in along[1].moves} - {m.card for m in now.moves}
        case "reason-play-out":
            return not end.moves and end.home <= now.home
        case "goal-home":
            return not now.is_home(card) and done.is_home(card)
        case "goal-home-start":
            return not now.is_home(card) and done.cell_of(card) == named(now, words["move"]).cell
        case "goal-home-after":
            cell = beside(now, other, card)
            return (
                now.card_at(cell) not in (None, card)
                and done.card_at(cell) == card
                and done.is_home(card)
            )
        case "goal-clear-after" | "goal-clear-before":
            cell = beside(now, other, card)
            return now.card_at(cell) and Move(card, cell) in done.moves
        case "goal-clear-start":
            move = named(now, words["move"])
            return now.card_at(move.cell) and move in done.moves
        case "goal-room":
            return Move(card, now.cell_of(other)) in later
        case "goal-gap":
            return any(move.card == card and move.cell in done.gaps for move in later)
        case "goal-lead":
            return Move(card, beside(done, other, card)) in later
        case "goal-in-time":
            return hint.step[-1].card == card and other in [move.card for move in later]
        case "breaks-run-for-more":
            return end.home > now.home
        case "breaks-run-rebuilt":
            return all(
                end.is_home(c)
                for c in now.cells
                if c and c.suit == hint.action.card.suit and now.is_home(c)
            )
        case "breaks-run-for-room" | "breaks-run":
            return (now.redeals_left != 0) == words["code"].endswith("room")
    raise AssertionError(f"no check for {words}")


def check_hint(now, hint):
    for words in hint.words:
        assert is_true(words, now, hint), (words, str(now), hint.line)
    breaks = any(words["code"].startswith("breaks-run") for words in hint.words)
    assert breaks == (isinstance(hint.action, Move) and now.is_home(hint.action.card))
    for words, before, move in zip(
        numbered(now, hint.step), now.along(hint.step), hint.step, strict=False
    ):
        assert named(before, words["move"]) == move
        assert (words["code"] == "step-move-breaks") == before.is_home(move.card)


@pytest.mark.parametrize(
    "name", ["gaps", "gaps two-way", "addiction", "aisleriot", "blue-moon", "free-parking"]
)
def test_every_hint_is_true_through_whole_games(name):
    chance, claims = Random(name), set()
    for number in range(1, 51):
        rules = Rules.parse(name)
        game = Game.from_deal(number, replace(rules, ranks=5 if rules.two_way else 5 + number % 3))
        coach = PromptCoach()
        while (hint := hint_so_far(game, coach, "")).action:
            check_hint(game.position, hint)
            claims.add(hint.words[1]["code"])
            if (
                hint.words[1]["code"] in ("hint-best-redeal", "hint-keeps", "hint-no-win")
                and chance.random() < 0.1
            ):
                assert solve(game.position).verdict == "lost"
            # A player who now and then goes their own way meets lost rounds too.
            slips = game.position.moves and game.cursor < 30 and chance.random() < 0.1
            game.play(chance.choice(game.position.moves) if slips else hint.action)
    assert {"hint-wins", "hint-keeps-win", "hint-best-redeal"} <= claims
