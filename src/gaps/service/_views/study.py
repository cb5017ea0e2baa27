"""A game laid open for study: all its lines, and the coach's review of it."""

from gaps.coach import GameReview, name_move
from gaps.core import ROWS, Game, Move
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
        ending = message(
            "standing-unfinished", round=end.round, home=end.home, total=len(end.cells) - ROWS
        )
        if end.is_over:
            ending = standing(end.status == "won", end.round, end.home, "none")
        return {
            **line_view(game, actions),
            "name": name,
            "fork": _shared_length(actions, played),
            "ending": ending,
            "friend": friend,
        }

    lines = [line(own, message("line-game"))]
    # Before the end, a friend's moves would give the deal away.
    for number, rival in enumerate(saved.rivals if saved.result else (), 1):
        lines.append(line(opened.along(rival["actions"]), friend_name(saved, number), number))
    branches = [each for each in saved.branches if not leads_on(" ".join(played), each)]
    for branch in branches:
        others = [each.split() for each in branches if each != branch]
        game = opened.along(branch)
        lines.append(line(game, _branch_name(game, [played, *others])))
    return {
        "game": saved.id,
        "name": kind_of(saved).title,
        "rules": rules_view(saved, own.start.rules),
        "suits": own.start.suits,
        "fits": fits_view(own.start),
        "first_round": saved.first_round,
        "lines": lines,
    }


def _shared_length(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip([*one, None], [*other, ""], strict=False))
    return next(at for at, (ours, theirs) in pairs if ours != theirs)


def _branch_name(branch: Game, others: list[list[str]]) -> Message:
    """Names a branch by its first action that no other line has."""
    actions = list(map(str, branch.actions))
    at = max(_shared_length(actions, each) for each in others)
    action, number = branch.action_at(at), branch.moves_until(at)
    if not isinstance(action, Move):
        return message("line-branch-other", number=number)
    return message("line-branch", number=number + 1, move=name_move(branch.position_at(at), action))


def review_view(opened: OpenGame, review: GameReview, has_solver: bool) -> Review:
    """The coach's review as front ends show it, with nothing that gives a turning point away."""
    verdicts, rounds, improving = review
    shown: list[RoundReviewView] = []
    for each in rounds:
        way = [*opened.actions[: each.start], *map(str, each.line)]
        # Where the round could be won, the way would give its turning point away.
        has_way = each.summary and each.possible > each.kept and each.last_winnable is None
        is_told = each.is_settled and each.mistake
        shown.append(
            {
                "round": each.round,
                "cursor": each.start,
                "turning_point": each.last_winnable if is_told else None,
                "where": each.mistake[0] if is_told else None,
                "only_moves": list(each.only_moves),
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
