"""The sentence for every code. The page gets this table too, so all front ends speak alike."""

from gaps.i18n._phrases_errors import ERRORS
from gaps.i18n._phrases_play import PLAY
from gaps.i18n._phrases_rules import RULES

PHRASES: dict[str, str | tuple[str, str]] = {**RULES, **PLAY, **ERRORS}
