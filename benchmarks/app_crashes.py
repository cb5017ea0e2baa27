"""Kills the browser at random moments during play: python -m benchmarks.app_crashes"""

import argparse
import json
import tempfile
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from threading import Timer
from typing import Final, TypeAlias
from urllib.parse import urlencode

import psutil
from playwright.sync_api import ConsoleMessage, Page, sync_playwright

from gaps.app import MemoryStore
from tools.harness.browser import READ_STORAGE, add_site_option, app_files, started_browser
from tools.harness.static_host import StaticHost

Confirmed: TypeAlias = dict[tuple[str, int], str]
"""The action that brought each game to each cursor."""

# A kill comes after some actions and then a delay, so that a slow machine plays as many.
_MOST_ACTIONS: Final = 12
_LONGEST_DELAY_SECONDS: Final = 0.25
_MARK: Final = "confirmed "
_PLAY_AT_RANDOM: Final = """([seed, mark]) => {
    addEventListener("answered", ({detail: {request, reply: {view, is_saved}}}) => {
        if (request.do === "play" && request.steps.length && view && is_saved)
            console.log(mark + JSON.stringify([view.game, view.cursor, request.steps.at(-1)]));
    });
    setInterval(() => {
        if (document.body.dataset.settled !== "true") return;
        const options = [".cell.choice", "#banner [data-command=redeal]", ".cell.live"]
            .map(selector => document.querySelectorAll(selector))
            .find(found => found.length);
        seed = (seed * 48271) % 2147483647;
        options?.[seed % options.length].click();
    });
}"""


def crash_trial(files: Mapping[str, bytes], profile: Path, kills: int, seed: int) -> int:
    """Returns how many actions were confirmed. Raises if any of them is missing afterwards."""
    chance = Random(seed)
    confirmed: Confirmed = {}
    with closing(StaticHost(files)) as host, sync_playwright() as playwright:
        for killed in range(kills + 1):
            with started_browser(playwright, profile) as page:
                if killed:
                    # Not the app's page, which would hand in the moves noted in local storage.
                    page.goto(f"{host.address}files.txt")
                    check(page.evaluate(READ_STORAGE), confirmed)
                if killed < kills:
                    # Every other start goes on with the game that was cut short.
                    link = urlencode({"deal": killed + 1, "rules": "gaps rounds=unlimited"})
                    page.goto(host.address if killed % 2 else f"{host.address}?{link}")
                    confirmed |= _play_until_killed(page, profile, chance)
    return len(confirmed)


def _play_until_killed(page: Page, profile: Path, chance: Random) -> Confirmed:
    confirmed: Confirmed = {}

    def note(line: ConsoleMessage) -> None:
        if line.text.startswith(_MARK):
            game, cursor, action = json.loads(line.text.removeprefix(_MARK))
            confirmed[game, cursor] = action

    page.on("console", note)
    processes, actions = _processes_of(profile), chance.randint(1, _MOST_ACTIONS)
    with page.expect_console_message(lambda _: len(confirmed) >= actions):
        page.evaluate(_PLAY_AT_RANDOM, [chance.randrange(1, 2**31 - 1), _MARK])
    killer = Timer(chance.uniform(0, _LONGEST_DELAY_SECONDS), _kill, [processes])
    with page.context.expect_event("close"):
        killer.start()
    killer.join()
    return confirmed


def _processes_of(profile: Path) -> list[psutil.Process]:
    """The browser that this program started, and then its helpers."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if f"--user-data-dir={profile}" in " ".join(process.cmdline()):
                return [process, *process.children(recursive=True)]
    raise LookupError("the browser is not running")


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def check(texts: Mapping[str, str], confirmed: Confirmed) -> None:
    store = MemoryStore()
    store.take_in(texts)
    for row in store.all_rows():
        if row.get("cursor") != len(store.read_actions(str(row["id"]))):
            raise AssertionError(f"game {row['id']} was half saved")
    for (game, cursor), action in confirmed.items():
        if not store.read_row(game) or store.read_actions(game)[cursor - 1 : cursor] != [action]:
            raise AssertionError(f"game {game} lost action {cursor}, {action}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    add_site_option(parser)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as profile:
        actions = crash_trial(app_files(options.site), Path(profile), options.kills, seed=1)
    print(f"{options.kills} kills, {actions} actions, none lost")


if __name__ == "__main__":
    main()
