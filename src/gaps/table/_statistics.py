"""Running totals for one set of rules, so that statistics cost the same after 10,000 games."""

from dataclasses import dataclass, field

from gaps.table._messages import Data
from gaps.table._saved import Result, SavedGame


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    won_with_coach: int = 0
    won_with_undo: int = 0
    """Won with undo and without the coach."""
    rounds: dict[str, int] = field(default_factory=dict)
    """Wins by the number of rounds that they took."""
    best_seconds: float | None = None
    winning_seconds: float = 0.0
    streak: int = 0
    best_streak: int = 0

    def count(self, before: SavedGame | None, after: SavedGame) -> bool:
        """Take in what is new between two states of a game. Says whether anything was."""
        if not (after.counted and after.started):
            return False
        begins = not (before and before.started)
        ends = after.result is not None and (begins or not (before and before.result))
        self.played += begins
        if ends and after.result:
            self._count_result(after.result)
        return begins or ends

    def _count_result(self, result: Result) -> None:
        if not result.won:
            self.lost += 1
            self.streak = 0
            return
        self.won += 1
        self.won_with_coach += result.used_coach
        self.won_with_undo += result.used_undo and not result.used_coach
        self.rounds[str(result.rounds)] = self.rounds.get(str(result.rounds), 0) + 1
        self.winning_seconds += result.seconds
        if self.best_seconds is None or result.seconds < self.best_seconds:
            self.best_seconds = result.seconds
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)

    def summary(self) -> Data:
        total_rounds = sum(int(rounds) * wins for rounds, wins in self.rounds.items())
        return {
            "played": self.played,
            "won": self.won,
            "lost": self.lost,
            "won_unaided": self.won - self.won_with_undo - self.won_with_coach,
            "won_with_undo": self.won_with_undo,
            "won_with_coach": self.won_with_coach,
            "rounds": {rounds: self.rounds[rounds] for rounds in sorted(self.rounds, key=int)},
            "average_rounds": round(total_rounds / self.won, 2) if self.won else None,
            "best_seconds": None if self.best_seconds is None else round(self.best_seconds, 1),
            "average_seconds": round(self.winning_seconds / self.won, 1) if self.won else None,
            "streak": self.streak,
            "best_streak": self.best_streak,
        }
