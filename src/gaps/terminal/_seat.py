"""A terminal player's place at the table: the present view, the clock, and the requests."""

from time import monotonic
from typing import Any

from gaps.core import GapsError
from gaps.table import Data, Table


class RefusedError(GapsError):
    """The table's refusal, whose data is already plain."""

    def __init__(self, message: Data) -> None:
        super().__init__(**message)
        self.message = message


class Seat:
    def __init__(self, table: Table, opening: Data) -> None:
        self._table = table
        self.notices: list[Data] = []
        self.view: Data = {}
        self.paused = False
        self._seconds = 0.0
        self._last_tick = monotonic()
        self.settings: Data = self.ask("settings")["settings"]
        self.opening_note: Data | None = self.ask(**opening).get("note")

    @property
    def node(self) -> Data:
        node: Data = self.view["nodes"][0]
        return node

    @property
    def is_over(self) -> bool:
        return self.node["status"] in ("won", "lost")

    @property
    def seconds(self) -> float:
        now = monotonic()
        if self.view and self.view["started"] and not (self.paused or self.is_over):
            self._seconds += now - self._last_tick
        self._last_tick = now
        return self._seconds

    def pause(self, paused: bool) -> None:
        self._seconds = self.seconds
        self.paused = paused

    def ask(self, do: str, **fields: Any) -> Data:
        reply = self._table.handle({"do": do, **fields})
        self.notices = reply["notices"]
        if "error" in reply:
            raise RefusedError(reply["error"])
        if view := reply.get("view"):
            same_game = view["game"] == self.view.get("game")
            self._seconds = max(self.seconds if same_game else 0.0, view["seconds"])
            self._last_tick = monotonic()
            self.view = view
        return reply

    def about_game(self, do: str) -> Data:
        answer: Data = self.ask(do, game=self.view["game"])[do]
        return answer

    def act(self, do: str, **fields: Any) -> None:
        try:
            self._on_revision(do, **fields)
        except RefusedError as refusal:
            if refusal.code == "stale":
                self.sync()
            raise

    def sync(self) -> bool:
        """Save the clock. True if another window has moved the game on."""
        return "view" in self._on_revision("sync")

    def play(self, action: str) -> None:
        self.act("play", action=action)

    def restart(self) -> None:
        """A finished game keeps its result, so restarting it begins another."""
        if self.view["result"]:
            self.ask("copy", game=self.view["game"])
        else:
            self.act("seek", cursor=0)

    def back_to_round_start(self) -> None:
        self.act("seek", cursor=self.view["round_start"])

    def finish(self) -> None:
        if not self.view["finish"]:
            raise RefusedError({"code": "nothing-to-finish"})
        for action in self.view["finish"]:
            self.play(action)

    def play_on(self) -> None:
        self.ask("copy", game=self.view["game"], cursor=self.view["cursor"], unlimited=True)

    def change_settings(self, **changes: object) -> None:
        self.settings = self.ask("settings", changes=changes)["settings"]

    def redeal_question(self) -> Data | None:
        """What to ask before a redeal, if moves that may matter remain."""
        if self.node["can_redeal"] and self.node["moves"] and not self.view["only_repetitions"]:
            return {"code": "confirm-redeal", "count": self.view["home"]}
        return None

    def _on_revision(self, do: str, **fields: Any) -> Data:
        game, revision = self.view["game"], self.view["revision"]
        return self.ask(do, game=game, revision=revision, seconds=self.seconds, **fields)
