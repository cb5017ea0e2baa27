"""The one rule for two copies of a game: one counts, and no line of the other is lost."""

from dataclasses import replace

from gaps.table._games.saved import WholeGame, leads_on


def merged(stored: WholeGame, other: WholeGame, is_imported: bool = False) -> WholeGame:
    """The other copy counts if it only goes on from the stored one. An imported one also counts
    if it got further, since neither is then a window's work in progress."""
    (ours, our_line), (theirs, their_line) = stored, other
    goes_on = len(their_line) > len(our_line) and their_line[: len(our_line)] == our_line
    is_ahead = not ours.result and (goes_on or (is_imported and _extent(other) > _extent(stored)))
    (game, line), (loser, lost_line) = (other, stored) if is_ahead else (stored, other)
    game = game.with_notes_of(loser)
    if not leads_on(" ".join(line), " ".join(lost_line)):
        game = game.noted(branches=[" ".join(lost_line)])
    if is_ahead:
        # The revision never falls, or a program holding the old game would take it for this.
        game = replace(game, revision=max(theirs.revision, ours.revision + 1))
    return game, line


def _extent(whole: WholeGame) -> tuple[bool, int, float]:
    game, actions = whole
    return game.result is not None, len(actions), game.updated
