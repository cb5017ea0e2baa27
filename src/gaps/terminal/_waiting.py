"""Awaits an answer. The service never waits for the coach, so it is asked until it has one."""

from collections.abc import Callable
from time import sleep
from typing import TypeVar

T = TypeVar("T")

_BLOCKING_POLL_SECONDS = 0.02
SCREEN_POLL_SECONDS = 0.15
"""A full screen must not block, so it asks again from a timer."""


def wait_for(ask: Callable[[], T | None], is_ready: Callable[[T], object] = bool) -> T:
    """Calls `ask` until it gives an answer that `is_ready`, and returns that."""
    while True:
        answer = ask()
        if answer is not None and is_ready(answer):
            return answer
        sleep(_BLOCKING_POLL_SECONDS)
