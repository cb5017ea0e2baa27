"""The deals and puzzles that ship with Gaps, by number. Private to the package."""

from gaps.deals._lessons import LESSONS as LESSONS
from gaps.deals._lessons import Lesson as Lesson
from gaps.deals._lessons import first_illegal as first_illegal
from gaps.deals._lessons import king_before as king_before
from gaps.deals._lists import GRADED as GRADED
from gaps.deals._lists import LEVELS as LEVELS
from gaps.deals._lists import Par as Par
from gaps.deals._lists import daily_deals as daily_deals
from gaps.deals._lists import daily_par as daily_par
from gaps.deals._lists import first_round as first_round
from gaps.deals._lists import has_standard_start as has_standard_start
from gaps.deals._lists import list_length as list_length
from gaps.deals._lists import listed_position as listed_position
from gaps.deals._lists import puzzle_length as puzzle_length
from gaps.deals._names import FIRST_DAY as FIRST_DAY
from gaps.deals._names import FIRST_SEED as FIRST_SEED
from gaps.deals._names import SEEDS_A_SERIES as SEEDS_A_SERIES
from gaps.deals._names import SERIES as SERIES
from gaps.deals._names import DealName as DealName
from gaps.deals._names import latest_day as latest_day
from gaps.deals._names import series_length as series_length
from gaps.deals._puzzle_kinds import puzzle_kinds as puzzle_kinds
from gaps.deals._scale import RUNGS as RUNGS
from gaps.deals._scale import chance_to_win as chance_to_win
from gaps.deals._scale import rungs_of as rungs_of
