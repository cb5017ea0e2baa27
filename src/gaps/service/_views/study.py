"""A game laid open for study: all its lines, and the coach's review of it."""

from gaps.coach import GameReview
from gaps.core import ROWS, Game
from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._games.rule_words import fits_view
from gaps.service._games.saved import leads_on
from gaps.service._views.game import line_view, rules_view
from gaps.service._views.standings import friend_name, standing
from gaps.service.protocol import Review, RoundReviewView, StudyLine, StudyView


def study_view(opened: OpenGame) -> StudyView:
    """All the lines of a game: its own, its friends', and its branches."""
    saved, own = opened.saved, opened.whole
    played = opened.actions[: own.cursor]

    def line(game: Game, name: Message, friend: int | None = None) -> StudyLine:
        actions, end = list(map(str, game.actions)), game.position
        pairs = enumerate(zip([*actions, None], [*played, ""], strict=False))
        ending = message(
            "standing-unfinished", round=end.round, home=end.home, total=len(end.cells) - ROWS
        )
        if end.is_over:
            ending = standing(end.status == "won", end.round, end.home, "none")
        fork = next(at for at, (ours, theirs) in pairs if ours != theirs)
        return {
            **line_view(game, actions),
            "name": name,
            "fork": fork,
            "ending": ending,
            "friend": friend,
        }

    lines = [line(own, message("line-game"))]
    # Before the end, a friend's moves would give the deal away.
    for number, rival in enumerate(saved.rivals if saved.result else (), 1):
        lines.append(line(opened.along(rival["actions"]), friend_name(saved, number), number))
    branches = [each for each in saved.branches if not leads_on(" ".join(played), each)]
    for number, branch in enumerate(branches, 1):
        lines.append(line(opened.along(branch), message("line-branch", number=number)))
    return {
        "game": saved.id,
        "name": kind_of(saved).title,
        "rules": rules_view(saved, own.start.rules),
        "suits": own.start.suits,
        "fits": fits_view(own.start),
        "first_round": saved.first_round,
        "lines": lines,
    }


def review_view(opened: OpenGame, review: GameReview, has_solver: bool) -> Review:
    """The coach's review as front ends show it, with nothing that gives a turning point away."""
    verdicts, rounds, improving = review
    shown: list[RoundReviewView] = []
    for each in rounds:
        way = [*opened.actions[: each.start], *map(str, each.line)]
        # Where the round could be won, the way would give its turning point away.
        has_way = each.summary and each.possible > each.kept and each.last_winnable is None
        shown.append(
            {
                "round": each.round,
                "cursor": each.start,
                "turning_point": each.last_winnable,
                "words": each.summary,
                "way": " ".join(way) if has_way else None,
            }
        )
    words = []
    if improving:
        words = [message("review-thinking")]
    elif all(each.last_winnable is None for each in rounds):
        words = [message("review-clean" if has_solver else "no-solver")]
    return {"verdicts": verdicts, "rounds": shown, "words": words, "improving": improving}
