"""Turns each way to start into a game."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from secrets import randbelow
from typing import Final, NamedTuple, cast
from uuid import uuid4
from zlib import crc32

from gaps.coach import Coach
from gaps.core import MAX_DEAL, RESIGN, Game, GapsError, Rules
from gaps.deals import LEVELS, DealName, has_standard_start, series_length
from gaps.formats import (
    TAG_LENGTH,
    Link,
    decode,
    is_numbered_deal,
    is_record,
    overrides,
    pysol_game,
    read_game,
    read_link,
    read_number,
    stated_rules,
)
from gaps.i18n import Message, as_message, message
from gaps.service._games.history import OpenGame, derived_id
from gaps.service._games.kinds import KINDS, kind_named, kind_of
from gaps.service._games.saved import KindKey, Rival, SavedGame
from gaps.service._playing.practice import suited_puzzle
from gaps.service._playing.turning_points import next_turning_point
from gaps.service._results.level import suited_deal
from gaps.service._results.totals import Totals, series_key
from gaps.service._storage.library import Library
from gaps.service._storage.port import StoreError
from gaps.service.protocol import GameStart, Start, TextStart

FIRST_GAME: Final = DealName("easy", 1)

_RANDOM_DEALS: Final = 999_999_999
"""Short enough to read out to a friend."""


class Started(NamedTuple):
    """A game that is ready to begin, with how it should be treated."""

    opened: OpenGame
    resumes: bool = False
    """An unfinished game with the same start goes on in its place."""
    remark: Message | None = None
    is_received: bool = False
    """It came in a link or a record, so it may be a game that the player has."""
    tag: str = ""
    """What that link called it."""


@dataclass(frozen=True)
class Starter:
    """Makes the game that a `Start` asks for.

    Its methods store nothing. They return `None` while the coach looks for a deal.
    """

    library: Library
    coach: Coach
    now: float

    def start(self, start: Start) -> Started | None:
        rules = Rules.parse(str(start.get("rules") or self.library.settings.current()["rules"]))
        match start["by"]:
            case "pick":
                return self.picked(start["name"], rules)
            case "deal" | "pysol":
                number = read_number(start["number"], f"bad-{start['by']}-number")
                game = (pysol_game if start["by"] == "pysol" else Game.from_deal)(number, rules)
                return self._begin(game, start["by"])
            case "text" | "cards":
                return self._from_text(start, rules)
            case _:
                return self._from_game(start, rules)

    def _begin(self, game: Game, kind: KindKey, name: str = "") -> Started:
        return Started(OpenGame.begin(game, kind, name, self.now))

    def named(self, name: DealName, rules: Rules) -> Started:
        """Begins a deal from one of the lists."""
        KINDS[kind_named(name)].check_available(name, self.now)
        return self._begin(name.game(rules), kind_named(name), str(name))

    def picked(self, name: str, rules: Rules, after: SavedGame | None = None) -> Started | None:
        """Begins what a pick names: one deal, such as `easy-12`, or the next of a series."""
        match name := name.strip().lower():
            case "random":
                return self._begin(Game.from_deal(_random_number(), rules), "deal")
            case "winnable":
                return self._found("winnable", rules)
            case "next":
                return self._suited(rules)
            case "daily":
                name = str(DealName.of_day(date.fromtimestamp(self.now)))
                started = self.picked(name, daily_rules(rules))
                return started and started._replace(remark=daily_remark(rules))
            case "practice":
                return self._practice(rules, after)
            case "easy" | "medium" | "hard" | "puzzle" | "lesson":
                return self._next_of(name, rules, after)
        # A lesson always starts with its question.
        named = DealName.parse(name)
        return self.named(named, rules)._replace(resumes=named.series != "lesson")

    def _totals(self) -> Totals:
        """The player's totals, or empty ones if the store cannot be read: any deal beats none."""
        with suppress(StoreError):
            return self.library.totals()
        return Totals()

    def _next_of(self, series: str, rules: Rules, after: SavedGame | None) -> Started | None:
        """The next deal of a series. If the rules have no such list, the coach looks for one."""
        if not series_length(series, rules):
            found = self._found("puzzle" if series == "puzzle" else "winnable", rules)
            return found and found._replace(
                remark=message("not-graded") if series in LEVELS else None
            )
        on_table = None
        with suppress(GapsError):
            on_table = kind_of(
                after or self.library.open(self.library.value("current") or "").saved
            ).name
        last = on_table.number if on_table and on_table.series == series else 0
        totals = self._totals()
        number = totals.next_number(series, rules, last if after else 0)
        if series in LEVELS and number == last:
            number = totals.next_number(series, rules, last)
        return self.named(DealName(series, number), rules)

    def _practice(self, rules: Rules, after: SavedGame | None) -> Started | None:
        """What the Practise button gives: the player's own turning points, and then puzzles."""
        shown = []
        with suppress(StoreError):
            shown = self.library.having("kind", "puzzle")
            is_past_them = after is not None and after.kind == "puzzle"
            if not is_past_them and (game := next_turning_point(self.library, after)):
                return self._begin(game, "turning-point")._replace(resumes=True)
        if not series_length("puzzle", rules):
            return self._found("puzzle", rules)
        return self.named(suited_puzzle(self._totals(), rules, shown), rules)

    def _suited(self, rules: Rules) -> Started | None:
        """What the Play button gives: a deal at the player's level, or the nearest thing to it."""
        totals = self._totals()
        if name := suited_deal(totals, rules):
            return self.named(name, rules)
        if len(totals.begun.get(series_key("easy", rules), ())) < series_length("easy", rules):
            found = self.named(DealName("easy", totals.next_number("easy", rules, 0)), rules)
        elif self.coach.state == "absent":
            return self.picked("random", rules)
        elif not (searched := self._found("winnable", rules)):
            return None
        else:
            found = searched
        return found._replace(remark=message("no-scale"))

    def _found(self, series: str, rules: Rules) -> Started | None:
        """A winnable deal or a puzzle that the coach finds.

        It depends on the stored games alone, so that asking twice gives the same one.
        """
        kind: KindKey = "puzzle" if series == "puzzle" else "deal"
        history = []
        with suppress(StoreError):
            games = self.library.having("kind", kind)
            history = [game.id for game in games if game.started]
        first = 1 + crc32(" ".join([str(rules), *history]).encode()) % _RANDOM_DEALS
        game = self.coach.find_game(series, rules, first)
        return self._begin(game, kind) if game else None

    def _from_text(self, start: TextStart, rules: Rules) -> Started | None:
        """Begins the game in a link, a record or a layout.

        A text that states its rules keeps them; a bare layout takes the chosen ones.
        """
        text, as_real_cards = decode(start["text"]), start["by"] == "cards"
        if link := read_link(text):
            return self._from_link(link, as_real_cards)
        if is_record(text):
            game = read_game(text)
            started = self._begin(game, *_origin_of(game, as_real_cards))
            if kind_of(started.opened.saved).may_be_known(game):
                return _received(started.opened, tag="")
            return started
        if stated_rules(text):
            game, remark = read_game(text), None
        else:
            seed = 1 + randbelow(MAX_DEAL) if as_real_cards else 0
            game = read_game(text, rules, seed=seed, suits=start.get("suits"))
            remark = next(map(as_message, overrides(text, game)), None)
        if as_real_cards:
            return self._begin(game, "cards")._replace(remark=remark)
        return self._begin(game, "deal" if is_numbered_deal(game) else "layout")._replace(
            remark=remark
        )

    def _from_link(self, link: Link, as_real_cards: bool) -> Started | None:
        """Begins what a link holds: a deal, a game under way, or a friend's challenge."""
        if (game := link.game) is None:
            return self.picked(link.name, link.rules)
        if link.name in KINDS:
            kind, name = cast(KindKey, link.name), ""
        else:
            named = self.named(DealName.parse(link.name), link.rules).opened.saved
            kind, name = named.kind, named.name
        if (claims := link.claims) is None:
            return self._begin(game, kind, name)._replace(resumes=True)
        if kind == "layout" and as_real_cards and game.seed:
            # Release 3's links did not tell real cards from other layouts.
            kind = "cards"
        if not (game.cursor and game.position.is_over):
            opened = self._begin(game, kind, name).opened
            amended = opened.saved.amended(claims.seconds, claims.used_coach)
            opened.saved = replace(amended, used_undo=claims.used_undo)
            return _received(opened, claims.tag)
        rival = Rival(
            actions=" ".join(map(str, game.actions)),
            seconds=claims.seconds,
            used_undo=claims.used_undo,
            used_coach=claims.used_coach,
            received=self.now,
        )
        # A challenged friend plays on the screen, whatever the sender played on.
        opened = self._begin(game.until(0), "layout" if kind == "cards" else kind, name).opened
        opened.saved = replace(opened.saved, rivals=(rival,))
        return _received(opened, tag="")

    def _from_game(self, start: GameStart, chosen: Rules) -> Started | None:
        """Begins a game from a stored one: again, the next after it, or on past its last round."""
        original = self.library.open(start["game"])
        saved, game = original.saved, original.game
        if start["by"] == "again":
            again = self._begin(game.until(0), saved.kind, saved.name)
            again.opened.saved = replace(again.opened.saved, rivals=saved.rivals)
            return again
        if start["by"] == "after":
            kind = kind_of(saved)
            return self.picked(kind.next_series, kind.rules_of_next(chosen), saved)
        if game.position.status != "lost":
            raise GapsError("not-lost")
        unlimited = Game(
            replace(game.start, rules=replace(game.start.rules, rounds=None)), game.seed
        )
        unlimited.play_all(action for action in game.actions if action != RESIGN)
        played_on = original.offshoot(unlimited, self.now)
        # The id of an offshoot follows from its moves, and may be that of a deleted game.
        played_on.saved = replace(played_on.saved, id=uuid4().hex)
        return Started(played_on, resumes=True)


def _received(opened: OpenGame, tag: str) -> Started:
    """Marks a game as one that came in a link or a record.

    A game with moves takes its sender's tag, or one made from those moves, into its own id. By that
    it is known when it comes again.
    """
    saved = opened.saved
    if opened.actions:
        start = tag or derived_id(saved.layout, opened.actions)[:TAG_LENGTH]
        opened.saved = replace(saved, id=start + saved.id[TAG_LENGTH:])
    remark = None
    if saved.by_hand:
        remark = message("set-by-hand")
    elif opened.actions and not saved.result:
        remark = message("begun-elsewhere")
    return Started(opened, remark=remark, is_received=True, tag=tag)


def _origin_of(game: Game, as_real_cards: bool) -> tuple[KindKey, str]:
    """The kind and the name of a game from a record, which holds neither."""
    if is_numbered_deal(game):
        return "deal", ""
    rules = game.start.rules
    with suppress(GapsError):
        if (name := DealName.of_seed(game.seed)) and name.game(rules).start == game.start:
            return kind_named(name), str(name)
        if game.seed and pysol_game(game.seed, rules).start == game.start:
            return "pysol", ""
    # Only real cards are given a seed of their own.
    return "cards" if as_real_cards and game.seed else "layout", ""


def daily_rules(chosen: Rules) -> Rules:
    """The rules for the deal of the day: the chosen ones, if they have such deals."""
    return chosen if has_standard_start(chosen) else Rules()


def daily_remark(chosen: Rules) -> Message | None:
    """Tells a player whose game has no deal of the day what is played in its place."""
    return None if has_standard_start(chosen) else message("day-is-plain-gaps")


def unfinished_like(library: Library, new: OpenGame) -> SavedGame | None:
    """An unfinished game to resume in place of `new`.

    It has the same start, and the same moves if `new` has any. The current game is preferred, and
    then the one that was played last.
    """
    current, wanted = library.value("current"), new.saved

    def goes_on(game: SavedGame) -> bool:
        if new.actions:
            whole = library.actions_of(game.id)
            return bool(whole and whole[1][: game.cursor] == new.actions)
        return game.id == current or kind_of(game).is_tracked

    alike = [
        game
        for game in library.having("seed", wanted.seed)
        if (game.rules, game.layout, game.name) == (wanted.rules, wanted.layout, wanted.name)
        and not (game.result or game.solved)
        and goes_on(game)
    ]
    return max(alike, key=lambda g: (g.id == current, g.started, g.updated), default=None)


def _random_number() -> int:
    return 1 + randbelow(_RANDOM_DEALS)
