"""A terminal's side of the protocol: the present view, the clock, and what is not saved yet."""

from collections.abc import Mapping
from contextlib import suppress
from time import monotonic

from gaps.core import (
    REDEAL,
    Card,
    Correction,
    GapsError,
    Position,
    Rules,
    lays_out_cards,
    parse_action,
)
from gaps.service import Service
from gaps.service.protocol import (
    Advice,
    Command,
    Line,
    Message,
    ProgressView,
    Reply,
    StudyView,
    View,
    Want,
)


class RefusedError(GapsError):
    """The service's refusal, whose data is already plain."""

    def __init__(self, message: Message) -> None:
        super().__init__(**message)
        self.message = message


def position_at(game: View | StudyView, line: Line, cursor: int) -> Position:
    """Works out the position at `cursor` from a view's line."""
    played = list(map(parse_action, line["actions"].split()[:cursor]))
    starts = [at for at, action in enumerate(played, 1) if lays_out_cards(action)]
    this_round = game["first_round"]
    for action in filter(lays_out_cards, played):
        this_round = action.round if isinstance(action, Correction) else this_round + 1
    cells = tuple(Card.parse(name) if name else None for name in line["deals"][len(starts)])
    position = Position(Rules.parse(game["rules"]["text"]), cells, game["suits"], this_round)
    for action in played[max(starts, default=0) :]:
        position = position.play(action)
    return position


class Client:
    """Sends a terminal game's requests, and keeps the view and the position that came last."""

    view: View
    position: Position

    def __init__(self, service: Service) -> None:
        self._service = service
        self.notices: list[Message] = []
        self.remark: Message | None = None
        """What the service said with its last view. Whoever shows it clears it."""
        self.unsaved: dict[str, View] = {}
        """The journal: each game that is not on the disk yet."""
        self._game: str | None = None
        self._seconds = 0.0
        self._last_tick = monotonic()
        self._is_away = False
        self.settings = self.ask({"do": "settings"})["settings"]

    @property
    def seconds(self) -> float:
        """The game's time. Reading it moves the clock on, if that is running."""
        now, is_running = monotonic(), self._game and self.view["line"]["actions"]
        if is_running and not (self.view["is_finished"] or self.view["paused"] or self._is_away):
            self._seconds += now - self._last_tick
        self._last_tick = now
        return self._seconds

    def look_away(self, is_away: bool) -> None:
        """Stops the clock while a dialog covers the table, and starts it again."""
        self._seconds, self._is_away = self.seconds, is_away

    def ask(self, request: Mapping[str, object]) -> Reply:
        """Sends a request, and takes in its view and settings. Raises `RefusedError`."""
        reply = self._service.handle(request)
        self.notices = reply["notices"]
        if "error" in reply:
            raise RefusedError(reply["error"])
        if "settings" in reply:
            self.settings = reply["settings"]
        if view := reply.get("view"):
            goes_on = view["game"] == self._game and not view["is_finished"]
            self._seconds = max(self.seconds if goes_on else 0.0, view["seconds"])
            self._last_tick = monotonic()
            self.view, self._game, self.remark = view, view["game"], reply.get("remark")
            self.position = position_at(view, view["line"], view["cursor"])
            self.unsaved.pop(view["game"], None)
            if not reply["is_saved"]:
                self.unsaved[view["game"]] = view
        return reply

    def take(self, *steps: str) -> None:
        on = {"game": self._game, "backup": self.view["backup"], "seconds": self.seconds}
        self.ask({"do": "play", "steps": list(steps), **on})

    def run(self, command: Command) -> bool:
        """Carries out a command. Returns False while the coach looks for a deal.

        Asking the player to confirm it is up to the caller.
        """
        if "refusal" in command:
            raise RefusedError(command["refusal"])
        if "request" not in command:
            self.take(*command["steps"])
        elif command["request"]["do"] == "redeal":
            self.take(REDEAL)
        else:
            return "waiting" not in self.ask(command["request"])
        return True

    def advice(self, want: Want, **more: object) -> Advice:
        """Asks for advice once, and sends any request that comes with it."""
        advice = self.ask({"do": "advice", "game": self._game, "want": want, **more})["advice"]
        if advice["request"]:
            self.ask(advice["request"])
        return advice

    def examine(self, begin: str | None) -> bool:
        """Lets the coach look for the player's mistakes. Returns whether there is more to do."""
        return self.ask({"do": "examine", "begin": begin})["is_examining"]

    @property
    def stamp(self) -> tuple[str, str]:
        """Changes whenever the game or its position does."""
        return self.view["game"], self.view["revision"]

    def progress(self, month: str | None = None) -> ProgressView:
        return self.ask({"do": "progress", "month": month})["progress"]

    @property
    def wants_aids(self) -> bool:
        shown = self.settings["show_outlook"] or self.settings["show_safe_moves"]
        return shown or self.view["wants_advice"]

    def sync(self) -> bool:
        """Saves the clock, and all that is unsaved. True if another window has acted."""
        before = self.view["revision"]
        for game, view in list(self.unsaved.items()):
            again = {"do": "play", "game": game, "backup": view["backup"], "steps": []}
            if game == self._game:
                self.take()
            elif self._service.handle(again)["is_saved"]:
                del self.unsaved[game]
        with suppress(RefusedError):
            self.ask(
                {"do": "sync", "game": self._game, "revision": before, "seconds": self.seconds}
            )
        return self.view["revision"] != before

    def unsaved_records(self) -> list[str]:
        """Tries once more to save, and returns the record of each game that is still unsaved."""
        with suppress(RefusedError):
            self.sync()
        begun = [game for game, view in self.unsaved.items() if view["line"]["actions"]]
        replies = (self._service.handle({"do": "share", "game": game}) for game in begun)
        return [reply["share"]["record"] for reply in replies if "share" in reply]

    def change_settings(self, **changes: object) -> None:
        self.ask({"do": "settings", "changes": changes})
