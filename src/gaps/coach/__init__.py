"""The coach: hints, analyses, reviews and model players. See docs/api.md."""

from typing import TYPE_CHECKING

from gaps.coach._api import analyse, hint, review
from gaps.coach._api import analyse_fully as analyse_fully
from gaps.coach._catching_up import moves_between as moves_between
from gaps.coach._causes import MISTAKE_KINDS as MISTAKE_KINDS
from gaps.coach._causes import MistakeKind as MistakeKind
from gaps.coach._engine import Coach as Coach
from gaps.coach._goals import name_move as name_move
from gaps.coach._goals import numbered as numbered
from gaps.coach._hints import Hint
from gaps.coach._hints import hint_so_far as hint_so_far
from gaps.coach._hints import keeps_little as keeps_little
from gaps.coach._hints import watched_hint as watched_hint
from gaps.coach._mistakes import Mistake as Mistake
from gaps.coach._mistakes import examine_round as examine_round
from gaps.coach._mistakes import mistake_so_far as mistake_so_far
from gaps.coach._mistakes import rounds_of as rounds_of
from gaps.coach._models import ModelPlayer
from gaps.coach._playing import autoplay as autoplay
from gaps.coach._reasons import Demonstration as Demonstration
from gaps.coach._review import GameReview as GameReview
from gaps.coach._review import RoundReview
from gaps.coach._review import review_so_far as review_so_far
from gaps.coach._tasks import Work as Work
from gaps.coach._verdicts import analysis_so_far as analysis_so_far
from gaps.coach._verdicts import hindsight_so_far as hindsight_so_far
from gaps.coach._verdicts import outlook_so_far as outlook_so_far
from gaps.coach.planner import moves_in as moves_in

if TYPE_CHECKING:
    from gaps.coach._subprocess import BackgroundCoach

__all__ = ["Hint", "ModelPlayer", "RoundReview", "analyse", "hint", "review"]


def background_coach() -> "BackgroundCoach":
    """A coach that searches in a process of its own.

    Its module is imported late, since a browser has no processes.
    """
    from gaps.coach._subprocess import BackgroundCoach

    return BackgroundCoach()
