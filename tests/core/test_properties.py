from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core import Card, Cell, Game, IllegalActionError, Move, Rules
from tests.support.positions import ALL_RULES, custom_rules, wander

numbers = st.integers(1, 10**18)


def all_cards(rules):
    return [Card(rank, suit) for suit in "CDHS" for rank in range(2, rules.ranks + 1)]


def moves_by_the_book(position):
    """The rules again, written card by card rather than gap by gap."""
    rules, moves = position.rules, set()
    for card in all_cards(rules):
        for gap in position.gaps:
            left, right = (position.card_at(Cell(gap.row, gap.column + step)) for step in (-1, 1))
            if gap.column == 1 and position.suits:
                fits = card == (2, position.suits[gap.row - 1])
            elif gap.column == 1:
                fits = card.rank == 2 and (rules.hops or position.cell_of(card).column != 1)
            else:
                fits = left == (card.rank - 1, card.suit) or (
                    rules.two_way and right == (card.rank + 1, card.suit)
                )
            if fits:
                moves.add(Move(card, gap))
    return moves


def accepted_moves(position):
    accepted = set()
    for move in (Move(card, gap) for card in all_cards(position.rules) for gap in position.gaps):
        try:
            position.play(move)
        except IllegalActionError:
            continue
        accepted.add(move)
    return accepted


def check_redeal(before, after):
    assert after.round == before.round + 1
    for old, new, length in zip(before.rows, after.rows, before.runs, strict=True):
        assert new[:length] == old[:length]
        if before.rules.gaps != "random":
            gap_at = length if before.rules.gaps == "after-run" else len(new) - 1
            assert [at for at, card in enumerate(new) if card is None] == [gap_at]


def check_game(rules, number):
    game = Game.from_deal(number, rules)
    for step, (before, action) in enumerate(wander(game, number, 70)):
        after = game.position
        assert Counter(after.cells) == Counter([*all_cards(rules), None, None, None, None])
        if action == "redeal":
            check_redeal(before, after)
        if step % 7 == 0:
            assert len(set(after.moves)) == len(after.moves)
            assert set(after.moves) == accepted_moves(after) == moves_by_the_book(after)
        game.undo()
        assert game.position == before
        game.redo()
        assert game.position == after
        game.undo()
        game.play(action)
        assert game.position == after
    game.restart()
    assert game.position == Game.from_deal(number, rules).start


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@settings(max_examples=6)
@given(numbers)
def test_every_game_keeps_its_invariants(rules, number):
    check_game(rules, number)


@given(custom_rules, numbers)
def test_custom_rules_keep_them_too(rules, number):
    check_game(rules, number)


@given(custom_rules)
def test_rules_read_back_from_their_text(rules):
    assert Rules.parse(str(rules)) == rules


@given(numbers, st.randoms(use_true_random=False))
@settings(max_examples=15)
def test_a_game_without_hops_is_won_within_the_bounds(number, chance):
    game, moves_in_round = Game.from_deal(number), Counter()
    while game.position.status != "won":
        now = game.position
        moves = [m for m in now.moves if not (m.cell.column == now.cell_of(m.card).column == 1)]
        game.play(chance.choice(moves) if moves else "redeal")
        moves_in_round[now.round] += bool(moves)
        assert game.position.round <= 13
        assert moves_in_round[now.round] <= 312


@pytest.mark.parametrize("gaps", ["after-run", "random", "last-column"])
def test_a_redeal_depends_on_the_runs_alone(gaps):
    game = Game.from_deal(7, Rules(early_redeal=True, gaps=gaps))
    list(wander(game, 1, 25))
    now = game.position
    loose = [at for at in range(52) if at % 13 > now.runs[at // 13]]
    cells = list(now.cells)
    for at, source in zip(loose, reversed(loose), strict=True):
        cells[at] = now.cells[source]
    other = Game(replace(now, cells=tuple(cells)), seed=7)
    assert other.position != now
    assert other.position.runs == now.runs
    game.play("redeal")
    other.play("redeal")
    assert other.position == game.position
