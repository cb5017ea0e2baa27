"""The coach as both terminal games use it.

The full-screen game calls `poll` from a timer, so that keys never wait. The plain game waits.
"""

from time import monotonic

from gaps.service.protocol import Advice, Want
from gaps.terminal._client import Client
from gaps.terminal._waiting import wait_for

_SECONDS_A_WATCHED_MOVE = 0.6
HINT_PATIENCE_SECONDS = 5.0
_LONG_PATIENCE_SECONDS = 120.0


class Coaching:
    """Remembers what the player has asked of the coach, and its latest advice."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self.advice: Advice | None = None
        self._want: Want = "aids"
        self._asked_at = monotonic()
        self._goes_on = False
        """The coach is watched, and not just asked for one move."""
        self._played = 0
        """How many moves of the plan that is shown have been played."""
        self._steps_owed = 0
        """How many single moves the player has asked of the coach, and not yet seen."""

    def ask(self, want: Want, goes_on: bool = False) -> None:
        """Changes what is wanted. A second hint asks for the plan, and a second watch stops."""
        if want == "hint" and self._want == "hint" and self.advice and self.advice["has_plan"]:
            want = "plan"
        if goes_on and self._goes_on:
            want, goes_on = "aids", False
        self._steps_owed = self._steps_owed + 1 if want == "watch" and not goes_on else 0
        self.advice, self._want, self._goes_on = None, want, goes_on
        self._asked_at, self._played = monotonic(), 0

    def stand_back(self) -> None:
        """Stops playing or rescuing for the player, who is acting."""
        if self._want in ("watch", "rescue"):
            self.ask("aids")

    def position_changed(self) -> None:
        """Drops the old advice. A plan goes on if its own move was played, and so does watching."""
        view, advice = self._client.view, self.advice
        last = view["line"]["actions"].split()[: view["cursor"]][-1:]
        if self._want == "plan" and advice and advice["has_plan"] and last == [advice["action"]]:
            self._played += 1
        elif not (self._goes_on or self._steps_owed):
            self._want = "aids"
        self.advice, self._asked_at = None, monotonic()

    def poll(self) -> None:
        """Asks for advice if any is due, and takes the step that it gives."""
        client, waited = self._client, monotonic() - self._asked_at
        if self.advice and not self.advice["improving"]:
            return
        if self._want == "aids" and not client.wants_aids:
            return
        if self._want == "watch" and client.view["paused"]:
            return
        if self._goes_on and waited < _SECONDS_A_WATCHED_MOVE:
            return
        self.advice = client.advice(self._want, waited=waited, played=self._played)
        if step := self.advice["step"]:
            self._steps_owed = max(0, self._steps_owed - 1)
            if self._want == "rescue":
                self.go_back(step)
            else:
                client.take(step)
        elif not self.advice["improving"]:
            self._goes_on, self._steps_owed = False, 0

    def go_back(self, step: str) -> None:
        """Takes the step to the place of the mistake, and says what to do there."""
        self._client.take(step)
        self._client.remark = {"code": "try-another-move"}

    def await_hint(self) -> tuple[Advice, bool]:
        """Waits for a hint or, asked again, for its plan. Also returns whether it is the plan."""
        self.ask("hint")
        self.advice = self.await_advice(self._want, HINT_PATIENCE_SECONDS)
        return self.advice, self._want == "plan"

    def await_advice(
        self, want: Want, patience: float = _LONG_PATIENCE_SECONDS, **more: object
    ) -> Advice:
        """Waits until there is a hint, or other advice cannot improve, or `patience` runs out."""
        deadline = monotonic() + patience

        def ready_advice() -> Advice | None:
            is_overdue = monotonic() > deadline
            advice = self._client.advice(want, waited=patience if is_overdue else 0, **more)
            has_hint = want in ("hint", "plan") and advice["action"]
            return advice if has_hint or is_overdue or not advice["improving"] else None

        return wait_for(ready_advice)

    def await_watched_step(self) -> Advice:
        """Waits for the coach's own next action. A redeal is not held back to be read first."""
        return wait_for(
            lambda: self._client.advice("watch"), lambda advice: not advice["improving"]
        )
