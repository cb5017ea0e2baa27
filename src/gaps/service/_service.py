"""The table's one entry point: a request in, a reply out, both plain data."""

from _thread import allocate_lock  # `threading.Lock`, without the threads.
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Final, assert_never
from uuid import uuid4

from gaps.coach import Coach, moves_between
from gaps.core import GAMES, Game, GapsError, Rules
from gaps.i18n import Message, as_message, message
from gaps.service._games.history import OpenGame
from gaps.service._games.kinds import is_listed, kind_of
from gaps.service._games.saved import DeletedGameError, SavedGame
from gaps.service._playing.receiving import known_game
from gaps.service._playing.starting import FIRST_GAME, Started, Starter, unfinished_like
from gaps.service._playing.steps import take_steps, take_steps_on_link
from gaps.service._playing.typed import check_text, previewed_redeal, real_table, sent_file
from gaps.service._storage.library import Library
from gaps.service._storage.port import Store, StoreError
from gaps.service._storage.transfers import Export, Import
from gaps.service._views.advice import Adviser
from gaps.service._views.endings import ending_view, share_view
from gaps.service._views.game import table_view
from gaps.service._views.lists import game_entry, picture, progress_view, statistics_view
from gaps.service._views.rules import describe_rules
from gaps.service._views.study import review_view, study_view
from gaps.service.protocol import (
    CatchUpRequest,
    GamesRequest,
    PlayRequest,
    Reply,
    Request,
    Start,
    StudyRequest,
    SyncRequest,
    checked,
)

GAMES_A_PAGE: Final = 20
MOST_BRANCH_ACTIONS: Final = 50_000
"""In all the branches of one game."""


class Service:
    """Any thread may call it: requests take turns."""

    def __init__(self, store: Store, coach: Coach, clock: Callable[[], float]) -> None:
        self._library = Library(store)
        self._coach = coach
        self._clock = clock
        self._now = 0.0
        self._turn = allocate_lock()
        self._transfer: tuple[str, Export | Import] | None = None

    def handle(self, request: Mapping[str, object]) -> Reply:
        """`request` is checked against `Request`. A refusal is a reply with `error`."""
        with self._turn:
            self._now = float(self._clock())
            try:
                reply = self._answer(checked(request))
            except GapsError as error:
                reply = {"error": as_message(error), "is_saved": not isinstance(error, StoreError)}
            return {"is_saved": True, **reply, "notices": self._library.notices()}

    def peek(self, name: str, rules: Rules | None) -> tuple[str, Game] | None:
        """What a pick would give now, and its name in a link. `None` while the coach looks."""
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
        library = self._library
        match request["do"]:
            case "play" if "link" in request:
                return self._play_on_link(request)
            case "play":
                return self._shown(*take_steps(library, request, self._now))
            case "sync":
                return self._sync(request)
            case "open":
                return self._resumed(request["game"]) if "game" in request else self._open()
            case "new":
                return self._new(request["start"])
            case "leave":
                return self._leave()
            case "redeal":
                opened = library.open(request["game"])
                game = opened.game.until(opened.game.cursor)
                if "line" in request:
                    game = opened.along(request["line"])
                return {"redeal": previewed_redeal(game, request.get("cells"))}
            case "catch-up":
                return self._catch_up(request)
            case "advice":
                adviser = Adviser(
                    opened := library.open(request["game"]), request, library, self._coach
                )
                library.note(opened, opened.saved.noted(used_coach=adviser.is_help))
                return {"advice": adviser.advise()}
            case "study":
                return self._study(request)
            case "review" | "share" | "solved":
                opened = library.open(request["game"])
                if request["do"] == "share":
                    return {"share": share_view(opened)}
                if request["do"] == "solved":
                    library.note(opened, opened.saved.noted(solved=True))
                    return {}
                library.note(opened, opened.saved.noted(used_coach=True))
                return {"review": review_view(opened, self._coach, library)}
            case "delete":
                current = library.value("current")
                library.delete(None if request["game"] == "all" else request["game"])
                return self._new(_PLAY) if request["game"] in ("all", current) else {}
            case "check":
                return {"checked": check_text(request, self._starter)}
            case "progress":
                month = date.fromisoformat(f"{request.get('month', f'{self._today:%Y-%m}')}-01")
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
                return self._begin_transfer(Export(library))
            case "import":
                return self._begin_transfer(Import(library, sent_file(request)))
            case "continue":
                return self._continue_transfer(request["transfer"])
            case "settings":
                changes = dict(request.get("changes") or {})
                if "rules" in changes:
                    changes["rules"] = str(Rules.parse(str(changes["rules"])))
                is_saved = library.change_settings(changes)
                return {"settings": library.settings(), "is_saved": is_saved}
            case _:
                assert_never(request)

    def _shown(self, opened: OpenGame, remark: Message | None = None) -> Reply:
        # Thinking ahead is a courtesy: a busy coach must not refuse a move.
        with suppress(GapsError):
            self._coach.think(opened.saved.id, "plan", opened.game.position)
        ending = totals = None
        if (result := opened.saved.result) and opened.game.position.is_over:
            with suppress(StoreError):
                totals = self._library.totals() if opened.is_saved else None
            ending = ending_view(opened, result, totals, self._today)
        reply: Reply = {"view": table_view(opened, ending), "is_saved": opened.is_saved}
        return {**reply, "remark": remark} if remark else reply

    def _play_on_link(self, request: PlayRequest) -> Reply:
        started = self._starter.start({"by": "text", "text": request["link"]})
        if not (started and started.is_received):
            raise GapsError("link-damaged")
        self._note_detour(started.opened.saved)
        return self._arrived(*take_steps_on_link(self._library, started, request, self._now))

    def _sync(self, request: SyncRequest) -> Reply:
        self._library.change_settings({})
        opened = self._library.open(request["game"])
        if request["revision"] != opened.saved.stamp:
            return self._shown(opened)
        self._library.note(opened, opened.saved.noted(request.get("seconds", 0)))
        return {"is_saved": opened.is_saved}

    # Changing the game

    def _open(self) -> Reply:
        if not (current := self._library.value("current")):
            with suppress(StoreError):
                if self._library.totals().tallies:
                    return self._new(_PLAY)
            return self._begun(self._starter.named(FIRST_GAME, Rules()))
        try:
            return self._shown(self._library.open(current))
        except StoreError:
            # The game is still there, so this one must not take its place.
            opened = self._starter.named(FIRST_GAME, Rules()).opened
            return self._shown(self._library.save(opened, as_current=False))
        except DeletedGameError:
            return self._new(_PLAY)
        except GapsError as error:
            return {**self._new({"by": "pick", "name": "random"}), "remark": as_message(error)}

    def _new(self, start: Start) -> Reply:
        if started := self._starter.start(start):
            return self._begun(started)
        is_starting = self._coach.state == "starting"
        return {"waiting": message("coach-starting" if is_starting else "coach-looking")}

    def _begun(self, started: Started) -> Reply:
        opened, library = started.opened, self._library
        # A store that cannot be read must not stop a game from starting.
        with suppress(GapsError):
            if started.resumes and (unfinished := unfinished_like(library, opened)):
                resumed = library.open(unfinished.id)
                library.note(resumed, resumed.saved.with_notes_of(opened.saved))
                return self._resumed(unfinished.id, started.remark)
            known = started.is_received and known_game(library, opened, started.tag, self._now)
            if known:
                self._note_detour(known.opened.saved)
                return self._arrived(library.save(known.opened), known.remark)
        opened.revise(self._now)
        self._note_detour(opened.saved)
        return self._arrived(library.save(opened), started.remark)

    def _resumed(self, game_id: str, remark: Message | None = None) -> Reply:
        opened = self._library.open(game_id)
        self._note_detour(opened.saved)
        self._library.set_value("current", game_id)
        return self._arrived(opened, remark)

    def _note_detour(self, going_to: SavedGame) -> None:
        """One exercise may lead to another, and the way back is still to the player's own game."""
        if kind_of(going_to).is_exercise:
            with suppress(GapsError):
                left = self._library.open(self._library.value("current") or "").saved
                if not kind_of(left).is_exercise:
                    self._library.set_value("left", left.id)

    def _arrived(self, opened: OpenGame, remark: Message | None = None) -> Reply:
        settings = self._library.settings()
        aids = [name for name in kind_of(opened.saved).aids_off if settings.get(name)]
        if opened.saved.result or not aids:
            return self._shown(opened, remark)
        self._library.change_settings(dict.fromkeys(aids, False))
        return {**self._shown(opened, message("aids-off")), "settings": self._library.settings()}

    def _leave(self) -> Reply:
        with suppress(GapsError):
            return self._resumed(self._library.value("left") or "")
        return self._new(_PLAY)

    def _catch_up(self, request: CatchUpRequest) -> Reply:
        opened = self._library.open(request["game"])
        real = real_table(opened.game.position, request["cells"])
        if (moves := moves_between(opened.game.position, real.cells)) is None:
            new = OpenGame.begin(Game(real, opened.game.seed), "cards", "", self._now)
            new.saved = replace(new.saved, counted=False)
            return self._begun(Started(new, remark=message("caught-up-anew", round=real.round)))
        reply = self._answer(
            {"do": "play", "game": request["game"], "steps": list(map(str, moves))}
        )
        return {**reply, "remark": message("caught-up", count=len(moves))}

    # Looking back

    def _study(self, request: StudyRequest) -> Reply:
        opened = self._library.open(request["game"])
        saved, branches = opened.saved, []
        is_free = saved.result or saved.used_coach or kind_of(saved).is_exercise
        if not (is_free or request.get("is_agreed")):
            return {"confirm": message("confirm-study")}
        if "branch" in request:
            line = list(map(str, opened.along(request["branch"]).actions))
            branches = [" ".join(line)] * (line != opened.actions[: len(line)])
        noted = saved.noted(used_coach=True, branches=branches)
        if branches and sum(each.count(" ") for each in noted.branches) > MOST_BRANCH_ACTIONS:
            raise GapsError("too-many-branches", most=MOST_BRANCH_ACTIONS)
        self._library.note(opened, noted)
        return {"study": study_view(opened)}

    def _games(self, request: GamesRequest) -> Reply:
        library = self._library
        if request.get("everything"):
            games = [game for game in library.all_saved() if is_listed(game) or game.started]
            games.sort(key=lambda game: game.updated)
            return {"games": [game_entry(game, []) for game in reversed(games)], "more": False}
        games = library.listed(request.get("offset", 0), GAMES_A_PAGE + 1)
        entries = [game_entry(game, picture(library, game)) for game in games[:GAMES_A_PAGE]]
        return {"games": entries, "more": len(games) > GAMES_A_PAGE}

    # Export and import

    def _begin_transfer(self, transfer: Export | Import) -> Reply:
        """It takes the place of any other, so that one that was given up holds no memory."""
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
