"""The coach at the full-screen table. It is polled, so that keys never wait for it."""

from gaps.i18n import say
from gaps.table import Data
from gaps.terminal._seat import Seat

# Polls to wait for the solver's hint before showing a simple one.
_PATIENT_POLLS = 3
_POLLS_A_WATCHED_MOVE = 4


class Coaching:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.watching = False
        self.hint: Data | None = None
        self.outlook: Data | None = None
        self._wants_hint = False
        self._wants_step = False
        self._polls = 0

    def position_changed(self) -> None:
        self.hint = self.outlook = None
        self._wants_hint = self._wants_step = False
        self._polls = 0

    def ask_hint(self) -> None:
        self._wants_hint = True
        self._polls = 0

    def step(self) -> None:
        self.watching, self._wants_step = False, True

    def poll(self) -> None:
        """Bring the answers up to date, and play if it is the coach's turn."""
        self._polls += 1
        if self._seat.is_over:
            self.watching = False
            return
        if self._seat.settings["show_outlook"] and (not self.outlook or self.outlook["improving"]):
            self.outlook = self._seat.about_game("outlook")
        to_play = self._wants_step or (self.watching and self._polls >= _POLLS_A_WATCHED_MOVE)
        if not (to_play or self._wants_hint):
            return
        hint = self._seat.about_game("hint")
        provisional = hint["simple"] and hint["improving"]
        if self._wants_hint and (not provisional or self._polls > _PATIENT_POLLS):
            self.hint, self._wants_hint = hint, hint["improving"]
        if to_play and hint["action"] == "resign":
            self.hint, self.watching, self._wants_step = hint, False, False
        elif to_play and not provisional:
            self._seat.play(hint["action"])

    def remark(self) -> str:
        if self.hint:
            return " ".join(map(say, self.hint["words"]))
        return say({"code": "coach-watching"}) if self.watching else ""

    def lit(self) -> list[int]:
        action = self.hint and self.hint["action"]
        moves = [move for move in self._seat.node["moves"] if move["action"] == action]
        return [
            at
            for move in moves
            for at in (self._seat.view["cells"].index(move["card"]), move["to"])
        ]
