"""At the end of a round: whether it could have come out. That names no move, so it is no help."""

from gaps.coach import hindsight_so_far
from gaps.i18n import message
from gaps.service._advice.draft import Draft
from gaps.service._views.round_ends import is_played_out


def look_back(draft: Draft) -> bool:
    """Adds one sentence to the game's own words. Until it is proven, those stand alone."""
    if draft.kind.is_exercise or not is_played_out(draft.game.position):
        return False
    verdict = hindsight_so_far(draft.game, draft.coach, f"{draft.asker}/hindsight")
    draft.advice["improving"] |= verdict is None
    if verdict in ("won", "lost"):
        (first, *rest), offers = draft.situation["words"], draft.situation["offers"]
        if rest and draft.game.position.status == "stuck":
            # A small phone has no room for news beside the words on what a redeal does.
            first = message("round-ended")
        if verdict == "won":
            offers = [*offers[:1], "rescue", *offers[1:]]
        draft.say(first, message(f"hindsight-{verdict}"), *rest, offers=offers)
    return True
