"""The game line by line, for screen readers and pipes."""

import re
from collections.abc import Callable, Iterator
from time import monotonic
from typing import TextIO, cast

from gaps.core import REDEAL, TABLE, GapsError, NotationError
from gaps.formats import card_named, fold, write_layout
from gaps.i18n import N_, Message, _, as_message, message, say, translations_of
from gaps.service.protocol import Advice, Command, Want
from gaps.terminal._clicks import click_on, look_ahead
from gaps.terminal._client import Client, RefusedError
from gaps.terminal._coaching import HINT_PATIENCE_SECONDS, Coaching
from gaps.terminal._commands import game_commands, pick_command, statistics_report
from gaps.terminal._reports import (
    day_lines,
    game_title,
    progress_line,
    sentences,
    situation_words,
    streak_line,
)
from gaps.terminal._waiting import wait_for

_LONGEST_LINE = 1 << 20
_HINDSIGHT_SECONDS = 0.5
_EXAMINING_SECONDS = 3.0


def play_plain(client: Client, source: TextIO, output: TextIO) -> None:
    """Plays with the words read from `source`, until it ends or says to quit."""
    _PlainGame(client, source, output).run()


class _PlainGame:
    def __init__(self, client: Client, source: TextIO, output: TextIO) -> None:
        self._client = client
        self._source = source
        self._output = output
        self._shown: tuple[str, str] | None = None
        self._coaching = Coaching(client)
        self._notices: list[Message] = []
        self._commands: dict[str, Callable[[], object]] = {
            N_("redeal"): lambda: self._run_named("redeal"),
            N_("undo"): lambda: self._run_named("undo"),
            N_("redo"): lambda: self._run_named("redo"),
            N_("back"): lambda: self._run_named("round_start"),
            N_("restart"): lambda: self._run_named("restart"),
            N_("finish"): lambda: self._run_named("finish"),
            N_("show"): self._show,
            N_("gaps"): self._list_gaps,
            N_("hint"): self._hint,
            N_("winnable"): self._outlook,
            N_("safe"): self._safe_moves,
            N_("chains"): self._chains,
            N_("rescue"): self._rescue,
            N_("watch"): self._watch,
            N_("review"): self._review,
            N_("learn"): self._practise,
            N_("strategy"): self._strategy,
            N_("days"): self._days,
            N_("next"): lambda: self._run_named("next"),
            N_("leave"): lambda: self._run_named("leave"),
            N_("resign"): lambda: self._run_named("resign"),
            N_("continue"): lambda: self._run_named("play_on"),
            N_("new"): lambda: self._start("next"),
            N_("stats"): self._statistics,
            N_("rules"): lambda: self._say(*map(say, client.view["rules"]["explanation"])),
            N_("help"): self._help,
        }
        self._spellings = {
            fold(spelling): name
            for name in (*self._commands, N_("quit"), N_("yes"))
            for spelling in translations_of(name)
        } | {"?": "help", "exit": "quit", "q": "quit", "y": "yes"}

    def run(self) -> None:
        self._say_remark()
        self._say(_("Type a card to play it, or “help”."))
        self._show_if_changed()
        for words in self._lines():
            try:
                for word in words:
                    if self._spellings.get(fold(word)) == "quit":
                        return
                    self._obey_and_follow(word)
                    self._say_remark()
            except GapsError as error:
                self._say(say(as_message(error)))
            if self._client.unsaved:
                self._client.sync()
            self._show_if_changed()

    def _lines(self) -> Iterator[list[str]]:
        """The words of each line of input."""
        while True:
            if self._source.isatty():
                print("> ", end="", file=self._output, flush=True)
            line = self._source.readline(_LONGEST_LINE)
            if not line:
                return
            yield line.removeprefix("\ufeff").replace(",", " ").split()

    def _obey_and_follow(self, word: str) -> None:
        """Obeys a word, and tells the coach if that has changed the position."""
        before = self._client.stamp
        self._obey(word)
        if self._client.stamp != before:
            self._coaching.position_changed()

    def _obey(self, word: str) -> None:
        """Carries out one word: a command, a deal's name, cards set by hand, a move or a card."""
        if command := self._commands.get(self._spellings.get(fold(word), "")):
            command()
            return
        if re.match(
            "(easy|medium|hard|graded|puzzle|lesson|daily|random|practice)(-|$)", word.lower()
        ):
            self._start(word.lower())
            return
        if word.lower().startswith((f"{REDEAL}:", f"{TABLE}:")):
            self._client.take(word)
            return
        name, has_cell, cell = word.partition("@")
        card = card_named(name)
        if card is None:
            raise NotationError("not-a-command", word=word)
        if has_cell:
            self._move(f"{card}@{cell}")
            return
        position = self._client.position
        click = click_on(position, position.index_of(position.cell_of(card)))
        if click.move:
            self._move(str(click.move))
        elif click.choices:
            choices = " ".join(dict.fromkeys(map(str, click.choices.values())))
            raise RefusedError(message("type-full-move", card=card, choices=choices))
        else:
            self._say(sentences(click.words))

    def _move(self, action: str) -> None:
        self._client.take(action)
        card, is_move, cell = action.partition("@")
        if is_move:
            self._say(say({"code": "moved", "card": card, "cell": cell}))

    def _agrees(self, question: Message) -> bool:
        """Asks a person to confirm. A script means what it says, and is not asked."""
        if not self._source.isatty():
            return True
        self._say(say(question) + " " + _("Type “yes” to go ahead."))
        return [self._spellings.get(fold(word)) for word in next(self._lines(), [])] == ["yes"]

    def _run(self, command: Command) -> None:
        if "confirm" not in command or self._agrees(command["confirm"]):
            wait_for(lambda: self._client.run(command))

    def _run_named(self, name: str) -> None:
        self._run(game_commands(self._client)[name])

    def _start(self, name: str) -> None:
        self._run(pick_command(name))

    def _aid(self, setting: str) -> Advice:
        """The advice that a setting would show, for this once."""
        return self._coaching.await_advice("aids", aids=[setting])

    def _hint(self) -> None:
        advice, is_plan = self._coaching.await_hint()
        if is_plan:
            self._say(*map(say, advice["words"]))
        else:
            self._say(sentences(advice["words"]))

    def _safe_moves(self) -> None:
        advice = self._aid("show_safe_moves")
        self._say(*map(say, advice["words"]), *(say(mark["words"]) for mark in advice["marks"]))

    def _chains(self) -> None:
        position = self._client.position
        for card in dict.fromkeys(move.card for move in position.moves):
            self._say(sentences(look_ahead(position, card)[1]))

    def _examine(self) -> None:
        """Gives the coach a moment for the player's mistakes, since nothing runs between lines."""
        deadline = monotonic() + _EXAMINING_SECONDS
        if self._client.examine("older"):
            wait_for(lambda: not self._client.examine(None) or monotonic() > deadline)

    def _practise(self) -> None:
        self._examine()
        self._start("practice")

    def _statistics(self) -> None:
        self._examine()
        self._say(*statistics_report(self._client))

    def _strategy(self) -> None:
        for lesson in self._client.progress()["lessons"]:
            self._say(f"{lesson['pick']}: {say(lesson['title'])}. {say(lesson['words'])}")

    def _days(self) -> None:
        calendar = self._client.progress()["calendar"]
        self._say(streak_line(calendar), *day_lines(calendar).values())

    def _outlook(self) -> None:
        advice = self._aid("show_outlook")
        self._say(say({"code": f"outlook-{advice['outlook'] or 'yes'}"}))
        if "rescue" in advice["offers"]:
            self._say(_("“rescue” goes back to the last position known to be winnable."))

    def _rescue(self) -> None:
        advice = self._coaching.await_advice("rescue")
        if advice["step"]:
            self._coaching.go_back(advice["step"])
        else:
            self._say(sentences(advice["words"]))

    def _watch(self) -> None:
        """Has the coach play one action. It plays no more, since lines cannot interrupt it."""
        advice = self._coaching.await_watched_step()
        if "@" not in (advice["step"] or ""):
            self._say(sentences(advice["words"]))
        if advice["step"]:
            self._move(advice["step"])

    def _review(self) -> None:
        on = {"game": self._client.view["game"]}
        reply = self._client.ask({"do": "study", **on})
        if "confirm" in reply and not self._agrees(reply["confirm"]):
            return
        review = wait_for(
            lambda: self._client.ask({"do": "review", **on})["review"],
            lambda review: not review["improving"],
        )
        actions = self._client.view["line"]["actions"].split()
        for each in review["rounds"]:
            if each["words"]:
                self._say(say(each["words"]))
            if (cursor := each["turning_point"]) is not None:
                self._explain(each["where"], " ".join(actions[:cursor]))
                self._say(_("Type “learn” to look for better moves yourself."))
            elif each["way"]:
                moves = " ".join(each["way"].split()[each["cursor"] :])
                self._say(_("The way to them: {moves}", moves=moves))
            for cursor in each["only_moves"]:
                advice = self._coaching.await_advice("aids", line=" ".join(actions[:cursor]))
                self._say(f"{cursor + 1}: {sentences(advice['words'])}")
        self._say(*map(say, review["words"]))

    def _explain(self, where: Message | None, line: str) -> None:
        """Says where and why a round was lost, with the moves that show it."""
        told = self._coaching.await_advice("tell", line=line)
        self._say(sentences([*filter(None, [where]), *(w for w in told["words"] if w != where)]))
        for name, way in told["ways"].items():
            moves = " ".join(way["actions"].split()[way["fork"] :])
            ending = self._coaching.await_advice(cast(Want, name), line=way["actions"])["words"]
            self._say(f"{say({'code': f'way-{name}'})} {moves}. {sentences(ending)}")

    def _list_gaps(self) -> None:
        for gap in self._client.position.gaps:
            self._say(f"{gap}: {say(as_message(self._client.position.gap_rule(gap)))}")

    def _help(self) -> None:
        self._say(
            _("Type a card such as 7H, or a full move such as 7H@2.6 (row 2, column 6)."),
            _("For another deal, type a name such as easy, hard-40, puzzle-17 or daily."),
            _("“safe” judges each move. “next” and “leave” lead on from a puzzle, or back."),
            say({"code": "redeal-notation"}),
            _("Or one of these: {words}.", words=", ".join(map(_, [*self._commands, "quit"]))),
        )

    def _show_if_changed(self) -> None:
        view = self._client.view
        if self._shown is None or self._shown[0] != view["game"]:
            self._say(game_title(view))
        if self._shown != self._client.stamp:
            self._show()
        self._say(*(say(notice) for notice in self._client.notices if notice not in self._notices))
        self._notices = self._client.notices

    def _show(self) -> None:
        view = self._client.view
        self._shown = self._client.stamp
        position = self._client.position
        self._say(write_layout(position), progress_line(view, position))
        if position.moves:
            self._say(_("You can play: {moves}", moves=" ".join(map(str, position.moves))))
        words = situation_words(view)
        offers = view["situation"]["offers"]
        if (
            view["wants_advice"]
            and view["cursor"]
            and not (view["is_exercise"] and position.is_over)
        ):
            patience = HINT_PATIENCE_SECONDS if view["is_exercise"] else _HINDSIGHT_SECONDS
            advice = self._coaching.await_advice("aids", patience, aids=[])
            ending = view["ending"]["words"] if view["ending"] else []
            words, offers = (
                [*advice["words"], *ending] if advice["words"] else words,
                advice["offers"],
            )
        if words:
            self._say(sentences(words))
        if "rescue" in offers:
            self._say(_("“rescue” goes back to the last position known to be winnable."))

    def _say_remark(self) -> None:
        remark, self._client.remark = self._client.remark, None
        if remark:
            self._say(say(remark))

    def _say(self, *lines: str) -> None:
        for line in lines:
            print(line, file=self._output, flush=True)
