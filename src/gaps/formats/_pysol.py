"""PySolFC's first layouts. Their library is imported late: few games need it."""

from gaps.core import MAX_SEED, Card, Game, NotationError, Rules, lay_out

_PYSOL_SUITS = "CSHD"
# PySolFC's own boundary. The library's `shuffle` puts it one higher, so it is not used.
_FIRST_MERSENNE_NUMBER = 32000


def pysol_game(number: int, rules: Rules) -> Game:
    """The game that starts with the cards of PySolFC's deal `number`."""
    from pysol_cards.cards import ms_rearrange
    from pysol_cards.random import LCRandom31, MTRandom

    if not 1 <= number <= MAX_SEED:
        raise NotationError("bad-pysol-number")
    cards = [Card(rank, suit) for suit in _PYSOL_SUITS for rank in range(1, rules.ranks + 1)]
    if number < _FIRST_MERSENNE_NUMBER:
        pile = LCRandom31(number).shuffle(ms_rearrange(cards))
    else:
        pile = MTRandom(number).shuffle(cards)
    # PySolFC deals from the end of the list.
    return Game(lay_out(pile[::-1], rules), seed=number)
