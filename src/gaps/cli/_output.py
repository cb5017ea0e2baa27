"""Results go to standard output; notes and errors to standard error."""

import json
import sys

from gaps.core import GapsError
from gaps.i18n import N_, _, as_message, say

_FORCE = N_("Choose another file, or add --force to replace it.")
# The page shows these errors too, so their sentences name no flag or command.
_ADVICE = {
    "unknown-game": N_("'gaps rules' lists the games."),
    "needs-aces": N_("For example: --suits CDHS"),
    "one-game-file": N_("In a terminal, 'gaps play FILE' opens it."),
    "not-an-archive": N_("'gaps stats --export' writes such a file."),
    "pysol-save": N_("For example: --pysol 123"),
    "other-kind-of-file": _FORCE,
    "would-lose-games": _FORCE,
    "would-lose-rows": _FORCE,
    "would-lose-chart": _FORCE,
    "survey-changed-player": N_("Or add --force to start only those games again."),
}


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def result(text: str) -> None:
    print(text, flush=True)


def json_result(value: object) -> None:
    result(json.dumps(value))


def words_for(error: GapsError) -> str:
    """An error in words, with any advice on which flag or command would help."""
    cause = error
    while isinstance(reason := cause.data.get("reason"), GapsError):
        cause = reason
    words = say(as_message(error))
    return f"{words} {_(_ADVICE[cause.code])}" if cause.code in _ADVICE else words
