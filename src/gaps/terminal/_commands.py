"""The full-screen game's commands: their keys and their names."""

from gaps.i18n import N_

COMMANDS = {
    "new": ("n", N_("New game")),
    "undo": ("u", N_("Undo")),
    "redo": ("y", N_("Redo")),
    "redeal": ("r", N_("Redeal")),
    "hint": ("h", N_("Hint")),
    "finish": ("f", N_("Finish")),
    "round_start": ("b", N_("Back to the start of this round")),
    "restart": ("a", N_("Restart this deal")),
    "watch": ("w", N_("Watch the coach play")),
    "step": (".", N_("One move by the coach")),
    "rescue": ("z", N_("Back to the last winnable position")),
    "review": ("v", N_("Review")),
    "resign": ("", N_("Give up")),
    "play_on": ("c", N_("Play on")),
    "pause": ("p", N_("Pause the clock")),
    "statistics": ("i", N_("Statistics")),
    "games": ("g", N_("My games")),
    "settings": ("o", N_("Settings")),
    "language": ("l", N_("Language")),
    "how_to_play": ("?", N_("How to play")),
    "menu": ("m", N_("More")),
    "quit": ("x", N_("Quit")),
}
ON_THE_BAR = ("new", "undo", "redeal", "hint", "menu", "quit")

# On a Greek keyboard, the same keys do the same things.
_LATIN_FOR_GREEK = str.maketrans("νθυρηφβαςζωψπιγολμχ", "nuyrhfbawzvcpigolmx")


def command_for(key: str) -> str | None:
    latin = key.translate(_LATIN_FOR_GREEK)
    return next((name for name, (own, _) in COMMANDS.items() if own and own == latin), None)
