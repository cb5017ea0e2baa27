"""The results under one set of rules, and the player's bests."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from gaps.coach import MISTAKE_KINDS
from gaps.i18n import Message, clock_text, message
from gaps.service._games.saved import SavedGame
from gaps.service.protocol import Result

TREND_GAMES: Final = 30
_ENOUGH_MISTAKES: Final = 5
_LEAST_COMPARED: Final = 3
_MOST_COMPARED: Final = 10


@dataclass
class Tally:
    """The running statistics under one set of rules."""

    played: int = 0
    won: int = 0
    lost: int = 0
    won_with_coach: int = 0
    won_with_undo: int = 0
    """Won with undo and without the coach."""
    first_rounds: int = 0
    """Those that were played to their end without the coach."""
    first_rounds_won: int = 0
    mistakes: dict[str, int] = field(default_factory=lambda: dict.fromkeys(MISTAKE_KINDS, 0))
    """The fatal moves that have been found, by their kind."""
    rounds: dict[str, int] = field(default_factory=dict)
    """Wins by the number of rounds that they took. From here on, own cards are left out."""
    winning_seconds: float = 0.0
    streak: int = 0
    best_streak: int = 0
    bests: dict[str, tuple[float, str]] = field(default_factory=dict)
    """Least `rounds` and `seconds`, and a loss's most cards `home`, negated; with the game."""
    recent: list[str] = field(default_factory=list)
    """The last games that ended."""

    def count_rounds(self, before: SavedGame | None, after: SavedGame) -> None:
        """Counts what is new in a game's rounds, which need not wait for the game's end."""
        for game, sign in ((before, -1), (after, 1)):
            if game:
                self.first_rounds += sign * (game.won_first_round is not None)
                self.first_rounds_won += sign * bool(game.won_first_round)
                for mistake in game.mistakes:
                    self.mistakes[mistake.split()[1]] += sign

    def count(self, game: SavedGame, result: Result, sets_records: bool) -> None:
        """Counts a finished game. Unless it `sets_records`, it adds only to the wins or losses."""
        is_won, is_own = result["won"], not result["used_coach"]
        if is_won:
            self.won += 1
            if not is_own:
                self.won_with_coach += 1
            elif result["used_undo"]:
                self.won_with_undo += 1
        else:
            self.lost += 1
        if not sets_records:
            return
        self.recent = [*self.recent, game.id][-TREND_GAMES:]
        if is_won:
            self.rounds[str(result["rounds"])] = self.rounds.get(str(result["rounds"]), 0) + 1
            self.winning_seconds += result["seconds"]
        # Records are the player's own: a win with the coach neither sets one nor ends a streak.
        if not is_won:
            self.streak = 0
        elif is_own:
            self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        scores = {"rounds": result["rounds"], "seconds": result["seconds"]}
        for name, score in (scores if is_won else {"home": -game.home}).items():
            if is_own and (name not in self.bests or score < self.bests[name][0]):
                self.bests[name] = score, game.id

    def summary(self) -> dict[str, object]:
        """The figures that Statistics shows, under their names in `protocol.Statistics`."""
        total_rounds = sum(int(rounds) * wins for rounds, wins in self.rounds.items())
        wins, bests = sum(self.rounds.values()), self.bests
        return {
            "played": self.played,
            "won": self.won,
            "lost": self.lost,
            "won_unaided": self.won - self.won_with_undo - self.won_with_coach,
            "won_with_undo": self.won_with_undo,
            "won_with_coach": self.won_with_coach,
            "rounds": {rounds: self.rounds[rounds] for rounds in sorted(self.rounds, key=int)},
            "average_rounds": round(total_rounds / wins, 2) if wins else None,
            "best_seconds": round(bests["seconds"][0], 1) if "seconds" in bests else None,
            "average_seconds": round(self.winning_seconds / wins, 1) if wins else None,
            "streak": self.streak,
            "best_streak": self.best_streak,
            "best_rounds": bests["rounds"][0] if "rounds" in bests else None,
            "first_rounds": self.first_rounds,
            "first_rounds_won": self.first_rounds_won,
            "mistakes": self.mistakes,
        }

    def against_bests(self, game: SavedGame, result: Result) -> list[Message]:
        """Says how a game that is already counted stands against the player's bests."""

        def best(name: str, **values: object) -> Message:
            is_this_game = self.bests[name][1] == game.id
            return message(f"best-{name}-now" if is_this_game else f"best-{name}", **values)

        if not result["won"]:
            has_best = "home" in self.bests and self.lost > 1
            return [best("home", count=-self.bests["home"][0])] if has_best else []
        if "rounds" not in self.bests:
            return []
        if self.won == 1:
            return [message("first-win")]
        time = clock_text(self.bests["seconds"][0])
        return [best("rounds", count=self.bests["rounds"][0]), best("seconds", time=time)]


def form(games: Sequence[SavedGame]) -> list[Message]:
    """Compares the last wins with as many before them. Those with the coach are left out."""
    results = [game.result for game in games if game.result and not game.result["used_coach"]]
    rounds = [result["rounds"] for result in results if result["won"]]
    count = min(len(rounds) // 2, _MOST_COMPARED)
    if count < _LEAST_COMPARED:
        return []
    last, earlier = rounds[-count:], rounds[-2 * count : -count]
    return [
        message(
            "form",
            games=count,
            won=last.count(1),
            rounds=_mean(last),
            earlier_won=earlier.count(1),
            earlier_rounds=_mean(earlier),
        )
    ]


def _mean(numbers: Sequence[int]) -> Message:
    """To one decimal, which each language writes in its own way."""
    whole, tenths = divmod(round(10 * sum(numbers) / len(numbers)), 10)
    return message("decimal", whole=whole, tenths=tenths)


def commonest_mistake(mistakes: Mapping[str, int]) -> str | None:
    """The kind that leads alone, once there are enough to tell."""
    (kind, most), (_, next_most) = Counter(mistakes).most_common(2)
    return kind if sum(mistakes.values()) >= _ENOUGH_MISTAKES and most > next_most else None


def mistake_words(mistakes: Mapping[str, int]) -> list[Message]:
    """Names the commonest mistake and gives its tip, if there is one."""
    if (kind := commonest_mistake(mistakes)) is None:
        return []
    counts = {"count": mistakes[kind], "total": sum(mistakes.values())}
    return [
        message("commonest-mistake", kind=message(f"kind-{kind}"), **counts),
        message(f"tip-{kind}"),
    ]
