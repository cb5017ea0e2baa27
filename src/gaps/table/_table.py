"""The table's one entry point: a request in, a reply out, both plain data."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from threading import Lock

from gaps.core import GAMES, Game, GapsError, Rules
from gaps.formats import write_record
from gaps.table._checking import check_text
from gaps.table._coaching import hint, outlook
from gaps.table._explaining import describe_rules
from gaps.table._messages import Data, as_message
from gaps.table._ports import Coach, Store
from gaps.table._review import review
from gaps.table._saved import Origin
from gaps.table._settings import DEFAULT_SETTINGS
from gaps.table._sitting import Sitting
from gaps.table._sittings import Sittings
from gaps.table._starting import PysolDealer, copy_of, random_game, requested_game, teaching_game
from gaps.table._views import list_entry, replay_view, statistics_view, table_view

GAMES_A_PAGE = 20

_COACH_QUESTIONS = {"hint": hint, "outlook": outlook, "review": review}


class Table:
    """docs/architecture.md lists the requests."""

    def __init__(
        self, store: Store, coach: Coach, clock: Callable[[], float], pysol: PysolDealer
    ) -> None:
        self._store = store
        self._coach = coach
        self._clock = clock
        self._pysol = pysol
        self._sittings = Sittings(store)
        self._lock = Lock()
        self._handlers: dict[str, Callable[[Data], Data]] = {
            **dict.fromkeys(("play", "undo", "redo", "seek"), self._act),
            **dict.fromkeys(_COACH_QUESTIONS, self._ask_coach),
            "open": self._open,
            "sync": self._sync,
            "new": self._new,
            "copy": self._copy,
            "check": check_text,
            "rules": self._rules,
            "record": self._record,
            "replay": self._replay,
            "games": self._games,
            "statistics": self._statistics,
            "settings": self._settings,
        }

    def handle(self, request: Data) -> Data:
        """A refusal is a reply with `error`. A request with an `id` acts only once."""
        with self._lock:
            try:
                if acted_on := request.get("id") and self._store.answered(request["id"]):
                    reply = self._shown(self._sittings.open(acted_on))
                else:
                    reply = self._handlers[request["do"]](request)
            except GapsError as error:
                reply = {"error": as_message(error)}
            return {**reply, "notices": self._store.notices()}

    def _shown(self, sitting: Sitting) -> Data:
        if not sitting.game.position.is_over:
            # Thinking ahead is a courtesy: a busy coach must not refuse a move.
            with suppress(GapsError):
                self._coach.think(sitting.saved.id, sitting.game.position)
        return {"view": table_view(sitting)}

    def _open(self, request: Data) -> Data:
        """The game named, else the current one, else a new one."""
        if game_id := request.get("game"):
            sitting = self._sittings.open(game_id)
            self._store.make_current(game_id)
            return self._shown(sitting)
        if not (game_id := self._store.current()):
            return self._begin(teaching_game(), "deal", request)
        try:
            return self._shown(self._sittings.open(game_id))
        except GapsError as error:
            return {**self._begin(random_game(Rules()), "deal", request), "note": as_message(error)}

    def _sync(self, request: Data) -> Data:
        """Takes the player's clock, and brings a view if another front end has acted."""
        sitting = self._sittings.open(request["game"])
        if request.get("seconds", 0) > sitting.saved.seconds:
            self._store.note(sitting.saved.id, request["seconds"], used_coach=False)
        return {} if request["revision"] == sitting.saved.revision else self._shown(sitting)

    def _act(self, request: Data) -> Data:
        sitting = self._sittings.open(request["game"])
        if request["revision"] != sitting.saved.revision:
            raise GapsError("stale")
        game = sitting.game
        if request["do"] == "play":
            first_changed = game.cursor
            game.play(request["action"])
        else:
            first_changed = game.length
            step = {"undo": -1, "redo": 1}.get(request["do"])
            sitting.seek(game.cursor + step if step else request["cursor"])
        sitting.note(request.get("seconds", 0), used_coach=False)
        sitting.catch_up(self._clock())
        self._sittings.save(sitting, first_changed, request.get("id"))
        return self._shown(sitting)

    def _new(self, request: Data) -> Data:
        today = date.fromtimestamp(self._clock())
        game, origin = requested_game(request, self._coach, self._pysol, today)
        if game is None:
            return {"waiting": self._coach.state}
        if request.get("resume") and (current := self._current_if_same(game)):
            return self._shown(current)
        return self._begin(game, origin, request)

    def _current_if_same(self, game: Game) -> Sitting | None:
        try:
            sitting = self._sittings.open(self._store.current() or "")
        except GapsError:
            return None
        same = (sitting.game.start, sitting.game.seed) == (game.start, game.seed)
        return sitting if same and not sitting.saved.result else None

    def _copy(self, request: Data) -> Data:
        """Try a game again from `cursor`, or play on after its loss. The original stays."""
        original = self._sittings.open(request["game"])
        unlimited = request.get("unlimited", False)
        if unlimited and original.game.position.status != "lost":
            raise GapsError("not-lost")
        game = copy_of(original.game, request.get("cursor", 0), unlimited)
        return self._begin(game, original.saved.origin, request, counted=not unlimited)

    def _begin(self, game: Game, origin: Origin, request: Data, counted: bool = True) -> Data:
        sitting = Sitting.begin(game, origin, self._clock(), counted)
        self._sittings.save(sitting, 0, request.get("id"))
        return self._shown(sitting)

    def _ask_coach(self, request: Data) -> Data:
        sitting = self._sittings.open(request["game"])
        answer = _COACH_QUESTIONS[request["do"]](sitting, self._coach)
        if not (sitting.saved.used_coach or sitting.saved.result):
            self._store.note(sitting.saved.id, 0, used_coach=True)
        return {request["do"]: answer, "revision": sitting.saved.revision}

    def _rules(self, request: Data) -> Data:
        return {"games": {name: describe_rules(rules) for name, rules in GAMES.items()}}

    def _record(self, request: Data) -> Data:
        return {"record": write_record(self._sittings.open(request["game"]).game) + "\n"}

    def _replay(self, request: Data) -> Data:
        return {"replay": replay_view(self._sittings.open(request["game"]))}

    def _games(self, request: Data) -> Data:
        games = self._store.games(request.get("offset", 0), GAMES_A_PAGE + 1)
        entries = [list_entry(saved) for saved in games[:GAMES_A_PAGE]]
        return {"games": entries, "more": len(games) > GAMES_A_PAGE}

    def _statistics(self, request: Data) -> Data:
        return {"statistics": statistics_view(self._store.tallies())}

    def _settings(self, request: Data) -> Data:
        if request.get("changes"):
            self._store.change_settings(request["changes"])
        return {"settings": {**DEFAULT_SETTINGS, **self._store.settings()}}
