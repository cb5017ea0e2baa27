"""The service's one entry point: a request in, a reply out, both plain data."""

import logging
from _thread import allocate_lock  # `threading.Lock`, without the threads.
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Final, assert_never
from uuid import uuid4

from gaps.coach import Coach, review_so_far
from gaps.core import GAMES, Game, GapsError, Rules
from gaps.i18n import Message, as_message, message
from gaps.service._advice.adviser import advise
from gaps.service._advice.draft import Draft
from gaps.service._advice.examining import Examiner
from gaps.service._advice.solution import solution_view
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import is_listed, kind_of
from gaps.service._games.rule_words import describe_rules
from gaps.service._games.saved import DeletedGameError, SavedGame
from gaps.service._playing.real_tables import catch_up
from gaps.service._playing.receiving import known_game
from gaps.service._playing.starting import FIRST_GAME, Started, Starter, unfinished_like
from gaps.service._playing.steps import take_steps, take_steps_on_link
from gaps.service._playing.turning_points import keep_mistake
from gaps.service._playing.typed import check_text, previewed_redeal, sent_file
from gaps.service._storage.library import Library
from gaps.service._storage.port import Store, StoreError
from gaps.service._storage.transfers import ExportTransfer, ImportTransfer
from gaps.service._views.endings import ending_view, share_view
from gaps.service._views.game import game_view
from gaps.service._views.level_changes import level_change
from gaps.service._views.lists import game_entry, pictured_entries, progress_view, statistics_view
from gaps.service._views.study import review_view, study_view
from gaps.service.protocol import (
    AdviceRequest,
    CatchUpRequest,
    GamesRequest,
    PlayRequest,
    RedealRequest,
    Reply,
    Request,
    SettingsRequest,
    Start,
    StudyRequest,
    SyncRequest,
    checked,
)

GAMES_A_PAGE: Final = 20
MOST_BRANCH_ACTIONS: Final = 50_000
"""In all the branches of one game."""

_log = logging.getLogger(__name__)


class Service:
    """Answers every front end's requests. Any thread may call it: requests take turns."""

    def __init__(self, store: Store, coach: Coach, clock: Callable[[], float]) -> None:
        self._library = Library(store)
        self._coach = coach
        self._examiner = Examiner(self._library, coach)
        self._clock = clock
        self._now = 0.0
        self._turn = allocate_lock()
        self._transfer: tuple[str, ExportTransfer | ImportTransfer] | None = None

    def handle(self, request: Mapping[str, object]) -> Reply:
        """Answers a request, after checking it against `Request`. A refusal is a reply with
        `error`.
        """
        with self._turn:
            self._now = float(self._clock())
            try:
                reply = self._answer(checked(request))
            except GapsError as error:
                reply = {"error": as_message(error), "is_saved": not isinstance(error, StoreError)}
            except Exception:
                _log.exception("A request crashed.")
                raise
            return {"is_saved": True, **reply, "notices": self._library.notices()}

    def peek(self, name: str, rules: Rules | None) -> tuple[str, Game] | None:
        """The link name and the game that a pick would give now, without starting it.

        Returns `None` while the coach looks for a deal.
        """
        with self._turn:
            self._now = float(self._clock())
            started = self._starter.start({"by": "pick", "name": name, "rules": str(rules or "")})
            return started and (kind_of(started.opened.saved).link_name, started.opened.game)

    @property
    def _starter(self) -> Starter:
        return Starter(self._library, self._coach, self._now)

    @property
    def _today(self) -> date:
        return date.fromtimestamp(self._now)

    def _answer(self, request: Request) -> Reply:
        """Sends a checked request to the code that carries it out."""
        library = self._library
        match request["do"]:
            case "play" if "link" in request:
                return self._play_on_link(request)
            case "play":
                return self._view_reply(*take_steps(library, request, self._now))
            case "sync":
                return self._sync(request)
            case "open":
                return self._resume(request["game"]) if "game" in request else self._open()
            case "new":
                return self._new(request["start"])
            case "leave":
                return self._leave()
            case "redeal":
                return self._preview_redeal(request)
            case "catch-up":
                return self._catch_up(request)
            case "advice":
                return self._advise(request)
            case "solution":
                opened = library.open(request["game"])
                library.amend(opened, opened.saved.amended(used_coach=True))
                return {"solution": solution_view(opened, self._coach)}
            case "study":
                return self._study(request)
            case "review":
                return self._review(library.open(request["game"]))
            case "examine":
                if "begin" in request:
                    self._examiner.begin(includes_older=request["begin"] == "older")
                return {"is_examining": self._examiner.advance()}
            case "share":
                return {"share": share_view(library.open(request["game"]))}
            case "solved":
                opened = library.open(request["game"])
                library.amend(opened, opened.saved.amended(solved=True))
                return {}
            case "delete":
                current = library.value("current")
                library.delete(None if request["game"] == "all" else request["game"])
                return self._new(_PLAY) if request["game"] in ("all", current) else {}
            case "check":
                return {"checked": check_text(request, self._starter)}
            case "progress":
                month = (
                    date.fromisoformat(f"{request['month']}-01")
                    if "month" in request
                    else self._today
                )
                return {"progress": progress_view(library, month, self._today)}
            case "games":
                return self._games(request)
            case "rules":
                text = request.get("rules")
                games = {text: Rules.parse(text)} if text else GAMES
                return {"rules": {name: describe_rules(rules) for name, rules in games.items()}}
            case "statistics":
                return {"statistics": statistics_view(library)}
            case "export":
                return self._begin_transfer(ExportTransfer(library))
            case "import":
                return self._begin_transfer(ImportTransfer(library, sent_file(request)))
            case "continue":
                return self._continue_transfer(request["transfer"])
            case "settings":
                return self._change_settings(request)
            case _:
                assert_never(request)

    def _view_reply(self, opened: OpenGame, remark: Message | None = None) -> Reply:
        """The reply that shows a game. It also sets the coach thinking about the position."""
        # Thinking ahead is a courtesy: a busy coach must not refuse a move.
        with suppress(GapsError):
            self._coach.think(opened.saved.id, "plan", opened.game.position)
        ending = totals = None
        news = level_change(self._library, opened)
        if (result := opened.saved.result) and opened.game.position.is_over:
            with suppress(StoreError):
                totals = self._library.totals() if opened.is_saved else None
            ending = ending_view(opened, result, totals, self._today)
            ending["words"] += news
        reply: Reply = {"view": game_view(opened, ending, news), "is_saved": opened.is_saved}
        return {**reply, "remark": remark} if remark else reply

    def _play_on_link(self, request: PlayRequest) -> Reply:
        """Takes steps that were made on a link's cards, before the service had read that link."""
        started = self._starter.start({"by": "text", "text": request["link"]})
        if not (started and started.is_received):
            raise GapsError("link-damaged")
        self._remember_way_back(started.opened.saved)
        return self._arrive_at(*take_steps_on_link(self._library, started, request, self._now))

    def _sync(self, request: SyncRequest) -> Reply:
        """Saves the clock and any unsaved settings, and gives a view if the game has changed."""
        self._library.settings.change({})
        opened = self._library.open(request["game"])
        if request["revision"] != opened.saved.stamp:
            return self._view_reply(opened)
        self._library.amend(opened, opened.saved.amended(request.get("seconds", 0)))
        return {"is_saved": opened.is_saved}

    def _preview_redeal(self, request: RedealRequest) -> Reply:
        opened = self._library.open(request["game"])
        game = (
            opened.along(request["line"])
            if "line" in request
            else opened.game.until(opened.game.cursor)
        )
        return {"redeal": previewed_redeal(game, request.get("cells"))}

    def _advise(self, request: AdviceRequest) -> Reply:
        """Records that the coach has helped, if it has, before any advice is given."""
        opened = self._library.open(request["game"])
        draft = Draft(opened, request, self._library, self._coach)
        self._library.amend(opened, opened.saved.amended(used_coach=draft.is_help))
        return {"advice": advise(draft)}

    def _change_settings(self, request: SettingsRequest) -> Reply:
        changes = dict(request.get("changes") or {})
        if "rules" in changes:
            changes["rules"] = str(Rules.parse(str(changes["rules"])))
        is_saved = self._library.settings.change(changes)
        return {"settings": self._library.settings.current(), "is_saved": is_saved}

    # Changing the game

    def _open(self) -> Reply:
        """Shows the current game. If there is none, or it cannot be read, another is started."""
        if not (current := self._library.value("current")):
            with suppress(StoreError):
                if self._library.totals().tallies:
                    return self._new(_PLAY)
            return self._begin(self._starter.named(FIRST_GAME, Rules()))
        try:
            return self._view_reply(self._library.open(current))
        except StoreError:
            # The game is still there, so this one must not take its place.
            opened = self._starter.named(FIRST_GAME, Rules()).opened
            return self._view_reply(self._library.save(opened, as_current=False))
        except DeletedGameError:
            return self._new(_PLAY)
        except GapsError as error:
            return {**self._new({"by": "pick", "name": "random"}), "remark": as_message(error)}

    def _new(self, start: Start) -> Reply:
        """Starts a game, or says to wait while the coach looks for a deal."""
        if started := self._starter.start(start):
            return self._begin(started)
        is_starting = self._coach.state == "starting"
        return {"waiting": message("coach-starting" if is_starting else "coach-looking")}

    def _begin(self, started: Started) -> Reply:
        """Saves a new game and shows it, unless the player has one that goes on in its place."""
        opened, library = started.opened, self._library
        # A store that cannot be read must not stop a game from starting.
        with suppress(GapsError):
            if started.resumes and (unfinished := unfinished_like(library, opened)):
                resumed = library.open(unfinished.id)
                library.amend(resumed, resumed.saved.amended_from(opened.saved))
                return self._resume(unfinished.id, started.remark)
            known = started.is_received and known_game(library, opened, started.tag, self._now)
            if known:
                self._remember_way_back(known.opened.saved)
                return self._arrive_at(library.save(known.opened), known.remark)
        opened.revise(self._now)
        self._remember_way_back(opened.saved)
        return self._arrive_at(library.save(opened), started.remark)

    def _resume(self, game_id: str, remark: Message | None = None) -> Reply:
        """Makes a stored game the current one, and shows it."""
        opened = self._library.open(game_id)
        self._remember_way_back(opened.saved)
        self._library.set_value("current", game_id)
        return self._arrive_at(opened, remark)

    def _remember_way_back(self, going_to: SavedGame) -> None:
        """Remembers the game that the player leaves for an exercise.

        One exercise may lead to another, and the way back is still to the player's own game.
        """
        if kind_of(going_to).return_point is None:
            with suppress(GapsError):
                left = self._library.open(self._library.value("current") or "").saved
                if return_point := kind_of(left).return_point:
                    self._library.set_value("left", return_point)

    def _arrive_at(self, opened: OpenGame, remark: Message | None = None) -> Reply:
        """Shows a game that the player has just come to, with any aids off that would spoil it."""
        settings = self._library.settings.current()
        aids = [name for name in kind_of(opened.saved).aids_off if settings.get(name)]
        if opened.saved.result or not aids:
            return self._view_reply(opened, remark)
        self._library.settings.change(dict.fromkeys(aids, False))
        return {
            **self._view_reply(opened, message("aids-off")),
            "settings": self._library.settings.current(),
        }

    def _leave(self) -> Reply:
        """Goes back from an exercise to the player's own game, or to a new one if that is gone."""
        with suppress(GapsError):
            return self._resume(self._library.value("left") or "")
        return self._new(_PLAY)

    def _catch_up(self, request: CatchUpRequest) -> Reply:
        """Brings a game up to a real table, or first asks which round that is in."""
        outcome = catch_up(self._library, request, self._now)
        return {"rounds": outcome} if isinstance(outcome, list) else self._view_reply(*outcome)

    # Looking back

    def _study(self, request: StudyRequest) -> Reply:
        """Opens a game for study, which counts as help, and keeps a branch that was tried."""
        opened = self._library.open(request["game"])
        saved, branches = opened.saved, []
        if kind_of(saved).asks_before_study and not request.get("is_agreed"):
            return {"confirm": message("confirm-study")}
        if "branch" in request:
            line = list(map(str, opened.along(request["branch"]).actions))
            if line != opened.actions[: len(line)]:
                branches = [" ".join(line)]
        amended = saved.amended(used_coach=True, branches=branches)
        if branches and sum(each.count(" ") for each in amended.branches) > MOST_BRANCH_ACTIONS:
            raise GapsError("too-many-branches", most=MOST_BRANCH_ACTIONS)
        self._library.amend(opened, amended)
        return {"study": study_view(opened)}

    def _review(self, opened: OpenGame) -> Reply:
        """Counts as the coach's help, and keeps the turning points that are found as puzzles."""
        self._library.amend(opened, opened.saved.amended(used_coach=True))
        review = review_so_far(opened.whole, self._coach, opened.saved.id)
        for mistake in (each.explained for each in review.rounds if each.explained):
            keep_mistake(self._library, opened, mistake)
        return {"review": review_view(opened, review, has_solver=self._coach.state != "absent")}

    def _games(self, request: GamesRequest) -> Reply:
        """One page of My games, or with `everything` every game that was played."""
        library = self._library
        if request.get("everything"):
            games = [game for game in library.all_saved() if is_listed(game) or game.started]
            games.sort(key=lambda game: game.updated)
            return {"games": [game_entry(game, []) for game in reversed(games)], "more": False}
        games = library.listed(request.get("offset", 0), GAMES_A_PAGE + 1)
        entries = pictured_entries(library, games[:GAMES_A_PAGE])
        return {"games": entries, "more": len(games) > GAMES_A_PAGE}

    # Export and import

    def _begin_transfer(self, transfer: ExportTransfer | ImportTransfer) -> Reply:
        """Starts an export or an import, and does its first slice.

        It takes the place of any other, so that one that was given up holds no memory.
        """
        transfer_id = uuid4().hex
        self._transfer = transfer_id, transfer
        return self._continue_transfer(transfer_id)

    def _continue_transfer(self, transfer_id: str) -> Reply:
        # A finished one stays, since the app asks again if its storage refused the last slice.
        if self._transfer is None or self._transfer[0] != transfer_id:
            raise GapsError("transfer-interrupted")
        transfer = self._transfer[1]
        reply = transfer.advance()
        return reply or {"transfer": {"id": transfer_id, "share_done": transfer.share_done}}


_PLAY: Final[Start] = {"by": "pick", "name": "next"}
