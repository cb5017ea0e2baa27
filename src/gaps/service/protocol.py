"""All that a front end may ask of the service, and all that it gets back.

Cells are counted from 0 in reading order. Numbers that may pass 2^53 travel as strings. After a
change here, `python -m tools.page_types` writes the page's types again.
"""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, NotRequired, TypeAlias, TypedDict, cast, get_args

from gaps.core import MAX_ACTIONS, GapPlacement, GapsError
from gaps.i18n import Message as Message
from gaps.service._schema import Limits, Partial, Schemas

MAX_IMPORT_BYTES: Final = 256 << 20

Id: TypeAlias = Annotated[str, Limits({"pattern": "^[0-9a-f]{32}$"})]
Short: TypeAlias = Annotated[str, Limits({"maxLength": 250})]
Long: TypeAlias = Annotated[str, Limits({"maxLength": 1 << 20})]
Count: TypeAlias = Annotated[int, Limits({"minimum": 0, "maximum": 10**12})]
Cursor: TypeAlias = Annotated[int, Limits({"minimum": 0, "maximum": MAX_ACTIONS})]
Seconds: TypeAlias = Annotated[float, Limits({"minimum": 0, "maximum": 10**9})]
Time: TypeAlias = Annotated[float, Limits({"minimum": 0, "maximum": 10**11})]
Date: TypeAlias = Annotated[str, Limits({"pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"})]
Cells: TypeAlias = Annotated[list[Short | None], Limits({"maxItems": 52})]
"""Cards such as `10H`, and null for a gap."""


class Settings(TypedDict):
    rules: Short
    """The game that the player chose. Only choosing changes it."""
    language: Annotated[str, Limits({"pattern": "^[a-z]{2,4}$"})]
    theme: Literal["auto", "light", "dark", "contrast"]
    felt: Literal["green", "blue", "red", "slate"]
    size: Literal["normal", "large", "largest"]
    hand: Literal["right", "left"]
    speed: Literal["slow", "normal", "fast", "none"]
    four_colours: bool
    sound: bool
    speak: bool
    """Say the coach's moves aloud, to a player with real cards."""
    show_clock: bool
    show_playable: bool
    show_wanted: bool
    keep_rows: bool
    """On an upright phone too, where they would stand as columns."""
    tell_of_columns: bool
    """The player has games from before the rows stood so, and has not been told yet."""
    letter_keys: bool
    show_outlook: bool
    show_safe_moves: bool
    taught: bool
    lesson_step: Annotated[int, Limits({"minimum": 0, "maximum": 9})]


# Ways to start a game. Without `rules`, it has the ones that the player chose.


class PickStart(TypedDict):
    by: Literal["pick"]
    name: Short
    """`easy-12`, `puzzle-17`, `lesson-2` or `daily-2026-12-25`. A series alone gives its next game:
    `next` (the Play button), `practice`, `easy`, `medium`, `hard`, `puzzle`, `daily`, `winnable` or
    `random`."""
    rules: NotRequired[Short]


class NumberStart(TypedDict):
    by: Literal["deal", "pysol"]
    number: Short
    rules: NotRequired[Short]


class TextStart(TypedDict):
    by: Literal["text", "cards"]
    """With `cards` the player has them on a real table, and shuffles each redeal."""
    text: str
    """A layout, JSON, a record, or words that hold a link."""
    rules: NotRequired[Short]
    suits: NotRequired[Short]


class GameStart(TypedDict):
    by: Literal["again", "play-on", "after"]
    """The same deal afresh; a lost game with no limit on rounds; or the next one of its list."""
    game: Id


Start: TypeAlias = PickStart | NumberStart | TextStart | GameStart


# Requests. A field that is null counts as left out.


class PlayRequest(TypedDict):
    """Steps that were taken on a view. It may come late, or twice, and never undoes another's work.

    A step is an action (`7H@2.6`, `redeal`, `redeal:…`, `table:…`, `resign`), `undo`, `redo`,
    `seek 12`, `pause` or `resume`. With no steps it saves the clock, or a game that is not saved
    yet.
    """

    do: Literal["play"]
    game: Id
    steps: Annotated[list[Short], Limits({"maxItems": MAX_ACTIONS})]
    backup: NotRequired[str]
    """The view's. Without it, the steps are taken on the game as the service has it."""
    link: NotRequired[Long]
    """In place of a backup: the link whose cards were shown before the service had read it."""
    cursor: NotRequired[Cursor]
    """Where the steps began. Only the journal of release 2 has this in place of a backup."""
    seconds: NotRequired[Seconds]
    day: NotRequired[Date]
    """The date on the player's device at the first of the steps. By default, the service's own."""


class SyncRequest(TypedDict):
    """Saves the clock, and brings a view if another front end has acted."""

    do: Literal["sync"]
    game: Id
    revision: Short
    seconds: NotRequired[Seconds]


class OpenRequest(TypedDict):
    """The game named, else the current one, else a new one."""

    do: Literal["open"]
    game: NotRequired[Id]


class NewRequest(TypedDict):
    do: Literal["new"]
    start: Start


class LeaveRequest(TypedDict):
    """From a puzzle, lesson or turning point, back to the player's own game."""

    do: Literal["leave"]


class RedealRequest(TypedDict):
    """What a redeal would bring. Nothing changes until its step is played."""

    do: Literal["redeal"]
    game: Id
    line: NotRequired[Long]
    """In a study: the actions from the start, in place of the game's own."""
    cells: NotRequired[Cells]
    """The whole table as the player dealt it. Without them, Gaps shuffles."""


class CatchUpRequest(TypedDict):
    """The real table now shows `cells`. It is always the same game.

    The reply has a view, and a remark on how it got there. Or it has `rounds`, and nothing changed.
    """

    do: Literal["catch-up"]
    game: Id
    cells: Cells
    round: NotRequired[Count]
    """The round that the real table is in. It counts only where no moves lead to `cells`."""


Want: TypeAlias = Literal["aids", "hint", "plan", "watch", "rescue", "tell", "yours", "better"]


class AdviceRequest(TypedDict):
    """Ask after each confirmed step if the view `wants_advice`, and when the player asks."""

    do: Literal["advice"]
    game: Id
    want: Want
    """`aids` is only what shows unasked. `tell` gives away a lesson's move, or a turning point in a
    study. `yours` and `better` go along the `ways` that come with that."""
    aids: NotRequired[list[Literal["show_outlook", "show_safe_moves"]]]
    """In place of the stored settings: those that are on."""
    line: NotRequired[Long]
    """In a study: the actions from the start to the position shown. Ask about each position."""
    friend: NotRequired[Count]
    """In a study: the number of the friend whose game is shown, from 1."""
    played: NotRequired[Cursor]
    """How many moves of a plan are played, so that the rest keep their numbers."""
    waited: NotRequired[Seconds]
    """Since this was first asked about this position. A simple hint is held back at first, as a
    better one is near; and so is a watched redeal, until its words can have been read."""


class SolutionRequest(TypedDict):
    """Whether the round can be won, with all the moves. It counts as the coach's help."""

    do: Literal["solution"]
    game: Id


class PictureQuestion(TypedDict):
    """The first line of a picture that is sent to be read. It is no `Request`: pixels follow it."""

    width: Count
    height: Count
    cells: NotRequired[Cells]
    """The table as the game last knew it."""
    dealt: NotRequired[Annotated[list[Count], Limits({"maxItems": 52})]]
    """At a redeal: the cells that are dealt to. `cells` then holds only the runs."""


class StudyRequest(TypedDict):
    do: Literal["study"]
    game: Id
    is_agreed: NotRequired[bool]
    """Without it, an unfinished game gets `confirm` in place of `study`, if it was unaided."""
    branch: NotRequired[Long]
    """Actions from the start, to be kept with the game. Send it after each move off its lines."""


class AboutGameRequest(TypedDict):
    """`review` is for a game that is being studied, and keeps its turning points as puzzles.

    `share` gives a game's record and its link.
    """

    do: Literal["review", "share"]
    game: Id


class ExamineRequest(TypedDict):
    """Goes on looking for the player's mistakes. Ask again while the reply `is_examining`.

    It is not the coach's help, and it gives way to every other question.
    """

    do: Literal["examine"]
    begin: NotRequired[Literal["current", "older"]]
    """Starts on the current game, and with `older` on a few earlier ones too."""


class SolvedRequest(TypedDict):
    """Ticks a turning point. Advice hands this out."""

    do: Literal["solved"]
    game: Id


class DeleteRequest(TypedDict):
    """The reply has a view if the current game went."""

    do: Literal["delete"]
    game: Id | Literal["all"]


class CheckRequest(TypedDict):
    """Reads a typed text or a file, as far as it goes."""

    do: Literal["check"]
    rules: NotRequired[Short]
    text: NotRequired[str]
    base64: NotRequired[str]
    suits: NotRequired[Short]


class ProgressRequest(TypedDict):
    """The lists for the chosen rules, and the calendar of this `month`, such as `2026-12`."""

    do: Literal["progress"]
    month: NotRequired[Annotated[str, Limits({"pattern": "^[1-9][0-9]{3}-(0[1-9]|1[0-2])$"})]]


class GamesRequest(TypedDict):
    do: Literal["games"]
    offset: NotRequired[Count]
    everything: NotRequired[bool]
    """All at once, exercises too, and without pictures."""


class RulesRequest(TypedDict):
    """Describes the named games, or else just these `rules`, under their own text."""

    do: Literal["rules"]
    rules: NotRequired[Short]


class StatisticsRequest(TypedDict):
    do: Literal["statistics"]


class ExportRequest(TypedDict):
    do: Literal["export"]


class ImportRequest(TypedDict):
    do: Literal["import"]
    text: NotRequired[str]
    base64: NotRequired[str]


class ContinueRequest(TypedDict):
    """Does the next slice of an export or import. To cancel one, stop asking."""

    do: Literal["continue"]
    transfer: Id


class SettingsRequest(TypedDict):
    do: Literal["settings"]
    changes: NotRequired[Annotated[Settings, Partial]]


Request: TypeAlias = (
    PlayRequest
    | SyncRequest
    | OpenRequest
    | NewRequest
    | LeaveRequest
    | RedealRequest
    | CatchUpRequest
    | AdviceRequest
    | SolutionRequest
    | StudyRequest
    | AboutGameRequest
    | ExamineRequest
    | SolvedRequest
    | DeleteRequest
    | CheckRequest
    | ProgressRequest
    | GamesRequest
    | RulesRequest
    | StatisticsRequest
    | ExportRequest
    | ImportRequest
    | ContinueRequest
    | SettingsRequest
)


# Replies. A message with `count` 0 takes the phrase `<code>-none`, where there is one.


class RulesView(TypedDict):
    text: str
    title: list[Message]
    explanation: list[Message]
    rounds: int | None
    two_way: bool
    gaps: GapPlacement
    early_redeal: bool
    suits: str | None
    aces: bool
    hops: bool
    first_deal: str
    ranks: int
    has_levels: bool
    """Whether there are easy, medium and hard deals for them."""


class Fits(TypedDict):
    """The rule of moving as data to look up, so that a front end need not know the rules."""

    after: dict[str, str]
    """What a gap takes after each card. A run goes on in the same way."""
    before: dict[str, str]
    """What a gap takes before each card."""
    starts: list[list[str]]
    """What column 1 takes, row by row. Nothing else counts there."""
    hops: bool
    """Whether it takes a card that stands in column 1."""


class Line(TypedDict):
    actions: str
    """The actions in order, with spaces between them."""
    deals: list[Cells]
    """The table at the start, and after each redeal or correction."""


class Command(TypedDict, total=False):
    """What a button does.

    It gives its `refusal`; or, after asking to `confirm`, takes `steps` or sends `request`.
    """

    refusal: Message
    confirm: Message
    steps: list[str]
    request: NewRequest | LeaveRequest | RedealRequest


class Commands(TypedDict):
    """For the view's own position. Undo and Redo follow from its line."""

    redeal: Command
    resign: Command
    restart: Command
    round_start: Command
    finish: Command
    play_on: Command
    next: Command
    """The next puzzle, lesson or deal of a list; after any other game, what Play gives."""
    leave: Command


Offer: TypeAlias = Literal[
    "redeal",
    "resign",
    "finish",
    "next",
    "play_on",
    "restart",
    "study",
    "rescue",
    "undo",
    "leave",
    "tell",
    "yours",
    "better",
    "forward",
    "next_place",
    "watch",
    "compare",
]
"""A button, named as the command or the `want` that it stands for."""


class Situation(TypedDict):
    """What to say of a position, and which buttons to offer."""

    words: list[Message]
    offers: list[Offer]


class Gathering(TypedDict):
    """For a player with real cards: how the redeal goes."""

    kept: Cells
    """The table with only its runs."""
    cards: list[str]
    """What to shuffle. Where the gaps are random, the aces are among them."""
    places: list[int]
    """The cells that those fill, in order. Any other empty cell is a gap."""


Medal: TypeAlias = Literal["gold", "silver", "bronze"]


class Ending(TypedDict):
    """What is shown when a game is over."""

    title: Message
    won: bool
    medal: Medal | None
    streak: int
    """Days in a row, where this game lengthened them; otherwise 0."""
    words: list[Message]
    """How it stands against par, friends, and the player's bests."""
    friends: int
    """How many friends' games it is compared with."""


class View(TypedDict):
    """All that a front end needs to show a game, and to play on in it."""

    game: str
    revision: str
    backup: str
    """All that is needed to save the game as it stands. Only the service reads it."""
    name: Message
    is_exercise: bool
    rules: RulesView
    suits: str | None
    """The suit of each row, where the rules fix them."""
    fits: Fits
    line: Line
    """With the actions that Redo would bring back."""
    first_round: int
    cursor: int
    moves: int
    """How many of the actions up to the cursor moved a card."""
    jumps: list[list[int]]
    """Each `seek` back, as from and to. Undo at the last one's `to` leads to its `from`. Any step
    drops those whose `from` is not beyond the new cursor, and an action drops them all."""
    situation: Situation
    ahead: dict[str, Situation]
    """For a position that is not confirmed yet, by its status or `resigned`. In these words
    the front end sets `count` (the cards home), `rounds`, `moves` and `time`."""
    commands: Commands
    wants_advice: bool
    """Whether `aids` has something to say even with `show_outlook` and `show_safe_moves` off."""
    has_real_cards: bool
    gathering: Gathering | None
    """With real cards, where a redeal is legal: ask for the cards before sending its request."""
    ending: Ending | None
    """At the end of a finished game."""
    seconds: float
    paused: bool
    is_finished: bool
    """Its clock has stopped for good."""


class Redeal(TypedDict):
    step: str
    cells: Cells


Verdict: TypeAlias = Literal["won", "lost", "unknown"]


class Mark(TypedDict):
    """On a card, and on the cell that it would go to."""

    card: str
    to: int
    sign: str
    """A move's number in a plan; or `won`, `easiest`, `lost` or `unknown`."""
    words: Message


class Way(TypedDict):
    """A few moves that show a mistake's reason. They are stepped through like any line."""

    actions: str
    """From the game's start."""
    fork: int
    """The cursor of the turning point."""


class Advice(TypedDict):
    """All that the coach shows on a position. It replaces the advice before."""

    revision: str
    """The revision of the game that this advice is about."""
    words: list[Message]
    """If there are any, they show in place of the situation's."""
    offers: list[Offer]
    """In place of the situation's."""
    action: str | None
    """The one to point at. It may be `redeal` or `resign`."""
    marks: list[Mark]
    outlook: Literal["yes", "no", "thinking", "unknown"] | None
    """Can the round still be won? Null unless the player has that shown."""
    has_plan: bool
    """After a `hint`: `plan` would say more. After a `plan`: ask for it again once `action` is
    played."""
    ways: dict[str, Way]
    """For the offers `yours` and `better`."""
    step: str | None
    """For `watch` and `rescue`: take this step for the player. If it is null and `improving` is
    false, stop. A `redeal` still needs its request."""
    request: SolvedRequest | None
    """A request for the front end to send at once."""
    improving: bool
    """The coach is still thinking, so ask again soon."""


class StudyLine(Line):
    name: Message
    fork: int
    """How many actions it shares with the game."""
    ending: Message
    friend: int | None
    """The number of the friend whose game it is, from 1."""


class StudyView(TypedDict):
    game: str
    name: Message
    rules: RulesView
    suits: str | None
    fits: Fits
    first_round: int
    lines: list[StudyLine]
    """The game itself, then the friends' games, then its branches."""


class RoundReviewView(TypedDict):
    """A round whose table was corrected has one for each of its parts."""

    round: int
    cursor: int
    """Where it starts."""
    turning_point: int | None
    """The cursor of the last position that is known to be winnable, in a round that was not won.
    It is null until the round's review is whole."""
    where: Message | None
    """Says at which action the win was lost."""
    only_moves: list[int]
    """In a round that was won: the cursors at which no other move kept the win."""
    words: Message | None
    """What it kept, and could have kept. Null while it is being played or thought about."""
    way: str | None
    """The actions from the game's start that bring more cards home in it."""


class Review(TypedDict):
    verdicts: list[Verdict]
    """For each position of the game."""
    rounds: list[RoundReviewView]
    words: list[Message]
    improving: bool


class Share(TypedDict):
    file_name: str
    record: str
    deal_link: str
    """The query, from `?` on, that gives the same deal under the same rules."""
    game_link: str
    """The query that holds the whole game. If it is finished, whoever opens it plays against it."""
    words: list[Message]
    """Lines to send with a finished game's link. They name no card."""
    is_answer: bool
    """The game is finished, and a friend had challenged the player to it."""


class Result(TypedDict):
    won: bool
    rounds: Count
    moves: Count
    seconds: Seconds
    used_undo: bool
    used_coach: bool
    finished: Time


class GameEntry(TypedDict):
    game: str
    name: Message
    rules: str
    title: list[Message]
    standing: Message
    cells: Cells
    """Its present position, for a picture."""
    origin: str
    seed: str
    round: int
    seconds: float
    updated: float
    counted: bool
    result: Result | None


class TrendPoint(TypedDict):
    rounds: int | None
    """Null for a lost game."""
    home: int
    """After round 1."""


class Statistics(TypedDict):
    game: str
    title: list[Message]
    played: int
    won: int
    lost: int
    won_unaided: int
    won_with_undo: int
    won_with_coach: int
    rounds: dict[str, int]
    average_rounds: float | None
    best_seconds: float | None
    average_seconds: float | None
    streak: int
    best_streak: int
    best_rounds: int | None
    first_rounds: int
    """Those that were played to their end without the coach."""
    first_rounds_won: int
    mistakes: dict[str, int]
    """The fatal moves that have been found so far, by their kind."""
    words: list[Message]
    """How the last games compare with those before, and the commonest mistake with its tip."""
    can_be_lost: bool
    """Other than by giving up. If not, a streak of wins says nothing."""
    trend: list[TrendPoint]
    """The last games that ended, the oldest first."""
    levels: list[int]
    """The player's level before the first game that bore on it, and after each. It may be empty."""


class Ladder(TypedDict):
    """The player's progress along one list of deals."""

    total: int
    """0 where the rules have no list."""
    won: list[int]
    next: int


class Day(TypedDict):
    date: str
    button: Message | None
    """What `start` does: play, resume or play again. Both are null for a day to come."""
    start: PickStart | None
    game: str | None
    """The best finished one, for `share`."""
    is_begun: bool
    medal: Medal | None
    is_late: bool
    """The medal came after the day, and does not count for the streak."""
    used_coach: bool
    words: list[Message]


class Calendar(TypedDict):
    title: list[Message]
    """The rules that the days are played under."""
    remark: Message | None
    """Says so if those are not the chosen rules."""
    month: str
    previous: str | None
    next: str | None
    days: list[Day]
    today: Day
    streak: int
    best_streak: int


class LessonEntry(TypedDict):
    pick: str
    title: Message
    words: Message
    is_done: bool


class ProgressView(TypedDict):
    rules: RulesView
    """The chosen ones, which the lists are for."""
    level: int | None
    """The player's, from 1. Null where the rules have no scale."""
    lists: dict[str, Ladder]
    """For `easy`, `medium`, `hard` and `puzzle`."""
    turning_points: int
    """Those that are still to be solved."""
    practice: Message
    """What the pick `practice` will give."""
    tip: list[Message]
    """For the commonest mistake, once there is one."""
    lessons: list[LessonEntry]
    calendar: Calendar


class Checked(TypedDict):
    """What could be read of a typed text or a file."""

    text: str
    fault: Message | None
    rows: list[Cells] | None
    """Even if they are faulty, so that faults can be marked in place. `?` is an unknown word."""
    suits: str | None
    rules: RulesView | None
    """Those that the text states itself."""
    notes: list[Message]
    """Where the chosen rules overrule it."""


class PictureReading(TypedDict):
    cells: Cells
    suits: str | None
    """Those of the aces, if aces head the rows."""
    doubts: list[int]
    boxes: list[list[list[float]]]
    """For each cell, in pixels: its middle, its side along the row, and its other side."""
    is_turned: bool
    """The cards lie on their side, or upside down."""
    may_be_reversed: bool
    """Ask whether the rows start at the top of the picture, as they were read, or at the bottom."""


class Solution(TypedDict):
    words: list[Message]
    moves: list[str]
    improving: bool
    """The coach is still thinking. Ask again."""


class Export(TypedDict):
    text: str
    count: int
    """The games that My games lists."""
    exercises: int


class Imported(TypedDict):
    count: int
    """The games that were added to My games, or brought up to date there."""
    exercises: int
    faults: list[Message]


class Transfer(TypedDict):
    id: str
    share_done: float


class Reply(TypedDict, total=False):
    """The answer to any request.

    It has `notices` and `is_saved`, and either `error` or what its request asks for.
    """

    notices: list[Message]
    is_saved: bool
    """False if its view or its change of settings is not on the disk. Send that again."""
    error: Message
    view: View
    remark: Message
    """Something to tell the player along with the view."""
    waiting: Message
    """In place of a view, while the coach looks for a deal. Ask again."""
    confirm: Message
    settings: Settings
    """Also with a view, if opening it changed any."""
    redeal: Redeal
    rounds: list[int]
    """In place of a view: the rounds that a corrected table may be in, from the present one on.
    Ask the player, and send `catch-up` again with that `round`."""
    advice: Advice
    solution: Solution
    reading: PictureReading
    study: StudyView
    review: Review
    is_examining: bool
    share: Share
    checked: Checked
    games: list[GameEntry]
    more: bool
    statistics: list[Statistics]
    progress: ProgressView
    rules: dict[str, RulesView]
    export: Export
    imported: Imported
    transfer: Transfer
    """In place of `export` or `imported`, while there is more to do. Send `continue`."""


SCHEMAS: Final = Schemas(open_records=(Message,))

_REQUESTS: Final = {
    name: shape for shape in get_args(Request) for name in get_args(shape.__annotations__["do"])
}


def checked(request: object) -> Request:
    """Returns `request` without its null fields, or raises `bad-request` naming the faulty one."""
    name = request.get("do") if isinstance(request, Mapping) else None
    if not (isinstance(name, str) and name in _REQUESTS):
        raise GapsError("bad-request", word="do")
    fields = _without_nulls(request)
    if (path := SCHEMAS.misfit(fields, _REQUESTS[name])) is not None:
        raise GapsError("bad-request", word=ascii(path)[2:-1])
    return cast(Request, fields)


def _without_nulls(value: object) -> object:
    if isinstance(value, Mapping):
        return {name: _without_nulls(part) for name, part in value.items() if part is not None}
    return value
