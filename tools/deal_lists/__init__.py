"""Makes, proves and assesses the shipped deals, puzzles and pars. See docs/deals.md."""

from tools.deal_lists.proving import prove as prove
from tools.deal_lists.proving import prove_puzzle as prove_puzzle
from tools.deal_lists.proving import prove_win as prove_win
