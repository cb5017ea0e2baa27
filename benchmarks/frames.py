"""Frames a second while dealing and winning, on a phone's screen with a slowed processor.

python -m benchmarks.frames
"""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Final

from playwright.sync_api import Page, sync_playwright

from gaps.core import RANK_NAMES, SUITS
from tools.harness.chromium import launch
from tools.harness.server import GAPS_WITHOUT_SOLVER, Client, Server

# Clicks, waits for the cards to start moving, and counts frames until they rest.
_COUNT_FRAMES: Final = """async target => {
    const frame = () => new Promise(requestAnimationFrame);
    const isMoving = () => document.getAnimations().length > 4;
    target.click();
    while (!isMoving()) await frame();
    const began = performance.now();
    let [frames, isOver] = [0, false];
    const ends = document.getAnimations().map(each => each.finished);
    Promise.allSettled(ends).then(() => isOver = true);
    while (!isOver) frames += Boolean(await frame());
    return 1000 * frames / (performance.now() - began);
}"""


def _one_move_from_a_win() -> str:
    rows = [[*(rank + suit for rank in RANK_NAMES[2:]), "--"] for suit in SUITS]
    rows[0][-2:] = reversed(rows[0][-2:])
    return "\n".join(map(" ".join, rows))


def _rates(page: Page, address: str) -> tuple[float, float]:
    with closing(Client(address)) as client:
        client.ask("settings", changes={"taught": True})
        client.ask("new", start={"by": "text", "text": _one_move_from_a_win()})
    page.goto(address)
    page.wait_for_function("() => document.body.dataset.settled === 'true'")
    page.wait_for_function("() => !document.getAnimations().length")
    winning = page.locator(".cell.live").first.evaluate(_COUNT_FRAMES)
    return page.locator("dialog [data-command=next]").evaluate(_COUNT_FRAMES), winning


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), command=GAPS_WITHOUT_SOLVER) as server,
        sync_playwright() as playwright,
    ):
        phone = launch(playwright).new_context(viewport={"width": 390, "height": 844})
        page = phone.new_page()
        phone.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": options.slowdown}
        )
        runs = [_rates(page, server.address) for _ in range(options.runs)]
    for name, rates in zip(("dealing", "winning"), zip(*runs, strict=True), strict=True):
        print(f"{name}: {median(rates):.0f} frames a second, {min(rates):.0f} in the worst run")


if __name__ == "__main__":
    main()
