"""A survey's progress: a bar on a terminal, a line now and then in a log."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from gaps.cli._output import note
from gaps.i18n import _, clock_text
from gaps.survey._work import Outcome

_LOG_SECONDS = 10.0


@contextmanager
def progress_bar(total: int, verdicts: Counter[str]) -> Iterator[Callable[[list[Outcome]], None]]:
    console = Console(stderr=True)
    began = logged = monotonic()
    done_before = verdicts.total()
    columns = (BarColumn(bar_width=20), TextColumn("{task.description}", markup=False))
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total, completed=done_before)

        def advance(outcomes: list[Outcome]) -> None:
            nonlocal logged
            verdicts.update(each.verdict for each in outcomes)
            done, now = verdicts.total(), monotonic()
            rate = f"{verdicts['won'] / done:.1%}"
            text = _(
                "{done} of {total}, {rate} won, {time} left",
                done=done,
                total=total,
                rate=rate,
                time=clock_text((now - began) / (done - done_before) * (total - done)),
            )
            bar.update(task, completed=done, description=text)
            if not console.is_terminal and now - logged >= _LOG_SECONDS:
                logged = now
                note(text)

        yield advance
