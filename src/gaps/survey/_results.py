"""A survey's results, in SQLite: atomic under any kill, and no more memory for more deals."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from gaps.core import Correction, Game, GapsError, Rules, Shuffle
from gaps.survey._identity import build_name
from gaps.survey._work import COACH, SOLVER, DealResult, Study, run_batch

_APPLICATION_ID = 0x47415053  # "GAPS"
_VERSION = 3
"""Version 1 has no SQL table `player`. Version 3 has further studies, as in `results_2`."""
_DEALS_A_QUERY = 500
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS study{slot} (rules TEXT NOT NULL, play_seconds REAL)",
    """CREATE TABLE IF NOT EXISTS results{slot} (
        deal INTEGER PRIMARY KEY, verdict TEXT NOT NULL, rounds INTEGER, seconds REAL NOT NULL,
        nodes INTEGER, actions TEXT NOT NULL,
        seconds_allowed REAL NOT NULL, nodes_allowed INTEGER NOT NULL
    )""",
)
_KEEP = """
    INSERT INTO results{slot} VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (deal) DO UPDATE SET
        verdict = excluded.verdict, rounds = excluded.rounds, seconds = excluded.seconds,
        nodes = excluded.nodes, actions = excluded.actions,
        seconds_allowed = max(seconds_allowed, excluded.seconds_allowed),
        nodes_allowed = max(nodes_allowed, excluded.nodes_allowed)
    WHERE verdict = 'unknown'
"""
_RETRY_UNKNOWNS = (
    "UPDATE results{slot} SET seconds_allowed = 0, nodes_allowed = 0 WHERE verdict = 'unknown'"
)
_SOME_GAMES = "SELECT deal, actions FROM results{slot} ORDER BY deal LIMIT 20"
_FIELDS = ", ".join(DealResult._fields)
_IN_RANGE = "deal BETWEEN ? AND ?"
_SETTLED = (
    f"{_IN_RANGE} AND (verdict != 'unknown' OR (seconds_allowed >= ? AND nodes_allowed >= ?))"
)


@contextmanager
def open_results(
    path: Path | None, studies: Sequence[Study], *, resume: bool, force: bool
) -> Iterator[list["Results"]]:
    """Opens a results file, and yields the results of each of `studies`, ready to go on. With no
    studies it yields all that the file holds, to be read.

    `resume` vouches that the user's functions have not changed. `force` starts again those of
    `studies` that cannot go on, and empties a file that is no survey.
    """
    if force and studies and path and path.is_file() and _is_foreign(path):
        path.write_bytes(b"")
    db = None
    try:
        # Without a path, SQLite uses a temporary file and removes it.
        db = sqlite3.connect(path.absolute() if path else "")
        with db:
            _prepare(db, path)
            db.execute("BEGIN IMMEDIATE" if studies else "BEGIN")
            claimed = []
            for study in studies:
                results = _place_for(db, path, study, may_add=force or len(studies) > 1)
                results.claim(study, resume, force)
                claimed.append(results)
        yield claimed or _held(db, path)
    except sqlite3.OperationalError:
        raise GapsError("cannot-write", path=path or "") from None
    except sqlite3.DatabaseError:
        raise GapsError("not-a-survey", path=path) from None
    finally:
        if db:
            db.close()


def _is_foreign(path: Path) -> bool:
    """Whether the file is something other than a survey."""
    try:
        with open_results(path, [], resume=False, force=False):
            return False
    except GapsError as refusal:
        return refusal.code == "not-a-survey"


def _prepare(db: sqlite3.Connection, path: Path | None) -> None:
    """Sets up an empty file as a survey. Raises if the file is no survey, or of a later version."""
    application, version, pages = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "page_count")
    )
    # SQLite takes a file of one byte for an empty database, and would write over it.
    if pages == 0 and not (path and path.stat().st_size):
        schema = ";".join(_SCHEMA).format(slot="")
        marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = 1"
        db.executescript(f"BEGIN IMMEDIATE; {schema}; {marks}; COMMIT")
    elif application != _APPLICATION_ID:
        raise GapsError("not-a-survey", path=path)
    elif version > _VERSION:
        raise GapsError("database-newer", path=path)


def _held(db: sqlite3.Connection, path: Path | None) -> list["Results"]:
    """The results of every study in the file."""
    ((count,),) = db.execute("SELECT count(*) FROM sqlite_master WHERE name GLOB 'study_*'")
    # The first study's SQL tables have no ending.
    slots = ["", *(f"_{number}" for number in range(2, count + 2))]
    return [Results(db, path, slot) for slot in slots]


def _place_for(db: sqlite3.Connection, path: Path | None, study: Study, may_add: bool) -> "Results":
    """Where in the file a study's results go.

    A comparison adds the studies that the file lacks. A single survey must be one of its own.
    """
    held = _held(db, path)
    results = next((each for each in held if each.is_for(study)), held[0])
    if may_add and not results.is_for(study):
        results = Results(db, path, f"_{len(held) + 1}")
    return results


class Results:
    """The stored results of one study. `slot` is the ending of the names of its SQL tables."""

    def __init__(self, db: sqlite3.Connection, path: Path | None, slot: str) -> None:
        self._db = db
        self._path = path
        self._slot = slot

    def _query(self, query: str, *values: object) -> sqlite3.Cursor:
        return self._db.execute(query.format(slot=self._slot), values)

    def is_for(self, study: Study) -> bool:
        """Whether this place holds the study's game and player, or is still empty."""
        if not self._query("SELECT * FROM study{slot}").fetchone():
            return True
        return (self.study()[0], self.player()) == (study.rules, study.player_name)

    def claim(self, study: Study, resume: bool, force: bool) -> None:
        """Makes this place the study's.

        It refuses a place that holds another study, or games that cannot go on, unless `force`
        clears it.
        """
        play_seconds = study.seconds if study.play else None
        for statement in _SCHEMA:
            self._query(statement)
        first = "INSERT INTO study{slot} SELECT ?, ? WHERE NOT EXISTS (SELECT * FROM study{slot})"
        self._query(first, str(study.rules), play_seconds)
        try:
            self._check(study, play_seconds, resume)
        except GapsError:
            if not force:
                raise
            self._query("DELETE FROM results{slot}")
            self._query("UPDATE study{slot} SET play_seconds = ?", play_seconds)
        identity = _identity_of(study)
        if self._identity() != identity:
            # What an earlier solver could not decide, this one may.
            self._query(_RETRY_UNKNOWNS)
            self._query("DROP TABLE IF EXISTS player{slot}")
            self._query("CREATE TABLE player{slot} AS SELECT ? AS name", identity)
            self._query(
                f"PRAGMA user_version = {2 if len(_held(self._db, None)) == 1 else _VERSION}"
            )

    def _check(self, study: Study, play_seconds: float | None, resume: bool) -> None:
        """Raises if the stored results cannot be mixed with new ones of this study."""
        rules, stored_seconds = self.study()
        if rules != study.rules:
            raise GapsError("survey-other-rules", path=self._path, rules=rules)
        # Only the coach's games depend on the seconds.
        if stored_seconds != play_seconds and not (study.player and stored_seconds):
            if stored_seconds is None:
                raise GapsError("survey-solved", path=self._path)
            raise GapsError("survey-played", path=self._path, seconds=f"{stored_seconds:g}")
        sample = self._query(_SOME_GAMES).fetchall() if study.play else []
        if sample and self.player() != study.player_name:
            raise GapsError("survey-other-player", path=self._path, word=self.player())
        if study.is_by_users_function:
            if sample and not resume:
                raise GapsError("survey-own-player", path=self._path, word=self.player())
        elif sample and (
            self._identity() != _identity_of(study) or _plays_otherwise(study, sample)
        ):
            raise GapsError("survey-changed-player", path=self._path, word=self.player())

    def player(self) -> str:
        return self._identity().partition(" ")[0]

    def _identity(self) -> str:
        """The stored player's name, followed by the build for the solver and the coach."""
        if not self._query("SELECT * FROM sqlite_master WHERE name = 'player{slot}'").fetchone():
            return SOLVER if self.study()[1] is None else COACH
        return str(self._query("SELECT max(name) FROM player{slot}").fetchone()[0])

    def keep(self, study: Study, outcomes: Sequence[DealResult]) -> None:
        """Stores a batch at once. A verdict that was already proven stays."""
        with self._db:
            self._db.executemany(
                _KEEP.format(slot=self._slot), [(*each, *_allowance(study)) for each in outcomes]
            )

    def pending(self, study: Study, deals: range) -> Iterator[int]:
        """Deals never tried, and unknown ones that now get a larger allowance."""
        numbers = iter(deals)
        while chunk := list(islice(numbers, _DEALS_A_QUERY)):
            query = f"SELECT deal FROM results{{slot}} WHERE {_SETTLED}"
            rows = self._query(query, chunk[0], chunk[-1], *_allowance(study))
            settled = {deal for (deal,) in rows}
            yield from (number for number in chunk if number not in settled)

    def settled(self, study: Study, deals: range) -> Counter[str]:
        """Counts the verdicts of the deals that need no more work."""
        query = f"SELECT verdict, count(*) FROM results{{slot}} WHERE {_SETTLED} GROUP BY verdict"
        return Counter(dict(self._query(query, deals[0], deals[-1], *_allowance(study))))

    def outcomes(self, deals: range) -> Iterator[DealResult]:
        query = f"SELECT {_FIELDS} FROM results{{slot}} WHERE {_IN_RANGE} ORDER BY deal"
        return map(DealResult._make, self._query(query, deals[0], deals[-1]))

    def paired_with(
        self, first: "Results", deals: range
    ) -> Iterator[tuple[DealResult, DealResult]]:
        """For each deal that both have: the first's outcome, and this one's."""
        columns = ", ".join(f"{side}.{name}" for side in "ab" for name in DealResult._fields)
        joined = f"results{first._slot} a JOIN results{self._slot} b USING (deal)"
        for row in self._query(
            f"SELECT {columns} FROM {joined} WHERE {_IN_RANGE}", deals[0], deals[-1]
        ):
            yield DealResult._make(row[: len(row) // 2]), DealResult._make(row[len(row) // 2 :])

    def verify(self) -> int:
        """Replay every stored win; returns how many there are."""
        rules, _ = self.study()
        wins = 0
        for deal, actions in self._query(
            "SELECT deal, actions FROM results{slot} WHERE verdict = 'won'"
        ):
            if not _wins(deal, rules, str(actions).split()):
                raise GapsError("survey-false-win", deal=str(deal))
            wins += 1
        return wins

    def all_deals(self) -> range:
        """From the lowest stored deal to the highest."""
        first, last = self._query("SELECT min(deal), max(deal) FROM results{slot}").fetchone()
        if first is None:
            raise GapsError("survey-empty", path=self._path)
        return range(first, last + 1)

    def study(self) -> tuple[Rules, float | None]:
        """The rules and, if the deals were played, the seconds for a round."""
        row = self._query("SELECT rules, play_seconds FROM study{slot}").fetchone()
        if row is None:
            raise GapsError("not-a-survey", path=self._path)
        return Rules.parse(row[0]), row[1]


def _identity_of(study: Study) -> str:
    """The name under which a study's player is stored.

    A built-in player needs no version: its games can be played again, and compared.
    """
    return study.player or f"{study.player_name} {build_name()}"


def _plays_otherwise(study: Study, games: list[tuple[int, str]]) -> bool:
    """Whether a built-in player now plays these stored games differently."""
    if study.player is None:
        return False
    again = run_batch(study, [deal for deal, _ in games], build_name())
    return [(each.deal, each.actions) for each in again] != games


def _allowance(study: Study) -> tuple[float, int]:
    """The seconds and the nodes that a deal may take. The limit that is not in use is 0."""
    return (0.0, study.nodes) if study.nodes else (study.seconds, 0)


def _wins(deal: int, rules: Rules, actions: list[str]) -> bool:
    """Whether the actions win the deal, with no cards of the player's own choosing."""
    try:
        game = Game.from_deal(deal, rules)
        game.play_all(actions)
    except GapsError:
        return False
    chose_its_cards = any(isinstance(action, Shuffle | Correction) for action in game.actions)
    return game.position.status == "won" and not chose_its_cards
