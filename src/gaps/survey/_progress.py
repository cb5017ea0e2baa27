"""How far a survey is."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from gaps.i18n import _, clock_text
from gaps.survey._work import DealResult

_SECONDS_TO_ESTIMATE = 2.0
_DEALS_TO_ESTIMATE = 10
_LOG_SECONDS = 10.0


class SurveyProgress:
    """The verdicts so far, and an estimate of the time that the rest will take."""

    def __init__(self, total: int, settled: Counter[str]) -> None:
        self.total = total
        self.verdicts = settled
        self.seconds_left: float | None = None
        self._first_arrival: tuple[float, int] | None = None

    @property
    def done(self) -> int:
        return self.verdicts.total()

    def count(self, outcomes: list[DealResult], now: float) -> None:
        """Adds a batch that arrived at the time `now`, and renews the estimate."""
        self.verdicts.update(each.verdict for each in outcomes)
        # The first batch tells nothing of the pace: it waited for the workers to start, and on
        # resuming it holds the hard deal that was interrupted.
        self._first_arrival = self._first_arrival or (now, self.done)
        began, done_then = self._first_arrival
        if now - began >= _SECONDS_TO_ESTIMATE and self.done - done_then >= _DEALS_TO_ESTIMATE:
            self.seconds_left = (now - began) / (self.done - done_then) * (self.total - self.done)


@contextmanager
def progress_display() -> Iterator[Callable[[SurveyProgress], None]]:
    """Yields a function that shows progress.

    It draws a bar on a terminal or in a notebook, and writes a line now and then to a log.
    """
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    logged = monotonic()
    has_bar = console.is_terminal or console.is_jupyter
    columns = (bars.BarColumn(bar_width=20), bars.TextColumn("{task.description}", markup=False))
    with bars.Progress(*columns, console=console, transient=True, disable=not has_bar) as bar:
        task = bar.add_task("", total=None)

        def show(progress: SurveyProgress) -> None:
            nonlocal logged
            rate = f"{progress.verdicts['won'] / progress.done:.1%}"
            text = _(
                "{done} of {total}, {rate} won, {time} left",
                done=progress.done,
                total=progress.total,
                rate=rate,
                time="-:--" if progress.seconds_left is None else clock_text(progress.seconds_left),
            )
            bar.update(task, total=progress.total, completed=progress.done, description=text)
            if not has_bar and monotonic() - logged >= _LOG_SECONDS:
                logged = monotonic()
                print(text, file=sys.stderr, flush=True)

        yield show
