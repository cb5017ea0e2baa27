"""A game laid open for study: all its lines, and the coach's review of it."""

from gaps.coach import Coach, review_so_far
from gaps.core import Game
from gaps.i18n import Message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import kind_of
from gaps.service._games.saved import leads_on
from gaps.service._playing.turning_points import as_turning_point
from gaps.service._storage.library import Library
from gaps.service._views.game import line_view, rules_view
from gaps.service._views.rules import fits_view
from gaps.service._views.standings import friend_name, standing
from gaps.service.protocol import Review, RoundReviewView, StudyLine, StudyView


def study_view(opened: OpenGame) -> StudyView:
    saved, own = opened.saved, opened.whole
    played = opened.actions[: own.cursor]

    def line(game: Game, name: Message, friend: int | None = None) -> StudyLine:
        actions, end = list(map(str, game.actions)), game.position
        pairs = enumerate(zip([*actions, None], [*played, ""], strict=False))
        ending = message(
            "standing-unfinished", round=end.round, home=end.home, total=len(end.cells) - 4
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


def review_view(opened: OpenGame, coach: Coach, library: Library) -> Review:
    """It also keeps each turning point as a puzzle."""
    game = opened.whole
    verdicts, rounds, improving = review_so_far(game, coach, opened.saved.id)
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
        if (
            each.fatal
            and "@" in opened.actions[each.fatal - 1]
            and not kind_of(opened.saved).is_exercise
        ):
            library.add(as_turning_point(game.position_at(each.fatal - 1), opened.saved))
    code = (
        "review-thinking"
        if improving
        else "no-solver"
        if coach.state == "absent"
        else "review-clean"
    )
    is_clean = all(each.last_winnable is None for each in rounds)
    words = [message(code)] if improving or is_clean else []
    return {"verdicts": verdicts, "rounds": shown, "words": words, "improving": improving}
