"""How soon the static app plays and answers, in Chromium: python -m benchmarks.app"""

import argparse
import json
import subprocess
import tempfile
import time
from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from threading import Lock
from typing import Final, TypeAlias

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from gaps.app import MemoryStore
from gaps.core import GAMES, Game, deal
from gaps.formats import write_game_link
from tools.harness.browser import add_site_option, app_files, started_browser
from tools.harness.long_games import fill_store
from tools.harness.photos import as_file, photo, plain_faces
from tools.harness.static_host import StaticHost, files_of, packed

Figures: TypeAlias = Iterator[tuple[str, float]]
"""Each is named with its unit."""

_BYTES_A_SECOND: Final = 10_000_000 / 8
_LATENCY_SECONDS: Final = 0.05
_BURST_BYTES: Final = 8192
_HARD_DEAL: Final = 2567
_FEW_GAMES: Final = 10
_STEPS: Final = Path(__file__).with_name("app_steps.js")


class SlowLine:
    """One line for all requests. It is in the host, since Chromium's own may not reach workers."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._free_at = 0.0

    def __call__(self, _name: str, reply: bytes, write: Callable[[bytes], object]) -> None:
        time.sleep(_LATENCY_SECONDS)
        due = time.monotonic()
        for start in range(0, len(reply), _BURST_BYTES):
            burst = reply[start : start + _BURST_BYTES]
            with self._lock:
                # From when the last burst was due, so that oversleeping does not slow the line.
                due = self._free_at = max(self._free_at, due) + len(burst) / _BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            write(burst)


def _yardsticks() -> dict[str, bytes]:
    """What the app is compared with: a page of one line, and Pyodide as it comes."""
    locate = ["node", "-p", "require.resolve('pyodide')"]
    pyodide = Path(subprocess.check_output(locate, cwd=_STEPS.parent, text=True).strip()).parent
    noise = b64encode(Random(0).randbytes(79_200))  # 80 kB when gzipped.
    return {
        "blank.html": b"<!doctype html>",
        "one-line.html": b'<!doctype html><script type="module" src="80kB.js"></script><body>',
        "80kB.js": b"document.body.append('Loaded') //" + noise,
        "bare.js": b"""import {loadPyodide} from "./stock/pyodide.mjs";
            const began = performance.now();
            await loadPyodide();
            postMessage(performance.now() - began);""",
        **{f"stock/{name}": content for name, content in files_of(pyodide).items()},
    }


def _stored_games(games: int) -> dict[str, str | None]:
    store = MemoryStore()
    fill_store(store, games - 1, actions=2)  # It adds one game of its own.
    return store.changes()


def _game_under_way() -> Game:
    game = Game.from_deal(2, GAMES["addiction"])
    for _ in range(5):
        game.play(game.position.moves[0])
    return game


def _browsers_memory() -> int:
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += process.memory_info().rss if "chrom" in process.name() else 0
    return total


class Bench:
    def __init__(self, playwright: Playwright, host: StaticHost, folder: Path) -> None:
        self._playwright = playwright
        self._host = host
        self._profiles = (folder / str(number) for number in count())

    @contextmanager
    def _browser(self, profile: Path | None = None) -> Iterator[Page]:
        """A new process each time, so that a return visit has only what is on the disk."""
        with started_browser(self._playwright, profile or next(self._profiles)) as page:
            page.add_init_script(path=_STEPS)
            # A player's browser is up before the visit begins.
            page.goto(f"{self._host.address}blank.html")
            page.wait_for_timeout(300)
            yield page

    def _open(self, page: Page, address: str = "") -> None:
        page.goto(self._host.address + address, wait_until="commit")

    def _visit(self, page: Page, name: str) -> Figures:
        self._open(page)
        times = page.evaluate("steps.visit()")
        yield f"{name}: cards shown, ms", times["cards"]
        yield f"{name}: first move shown, ms", times["move"]
        yield f"{name}: loaded until then, kB", times["bytes"] / 1000
        yield f"{name}: Python's first answer, ms", times["python"]
        yield f"{name}: a hint is answered, ms", times["hint"]
        yield f"{name}: the solver's hint, ms", times["solver"]

    def starts(self) -> Figures:
        with self._browser() as page:
            self._open(page, "one-line.html")
            yield "a one-line page that loads 80 kB, ms", page.evaluate("steps.textShown()")
        with self._browser(profile := next(self._profiles)) as page:
            self._host.asked.clear()
            yield from self._visit(page, "first visit")
            page.evaluate("steps.offlineCopy()")
            needed = self._host.asked[: self._host.asked.index("service-worker.js")]
        with self._browser() as page:
            yield "its files, only downloaded, ms", page.evaluate("steps.download", needed)
        with self._browser() as page:
            self._open(page, write_game_link(_game_under_way(), "deal"))
            yield "first visit by a link: cards shown, ms", page.evaluate("steps.cardsShown()")
        with self._browser(profile) as page:
            yield from self._visit(page, "return visit")
        yield "a bare loadPyodide(), its files cached, ms", self._bare_pyodide()

    def _bare_pyodide(self) -> float:
        """On its second start, as the app is on a return visit."""
        profile = next(self._profiles)
        with self._fast_line(), self._browser(profile) as page:
            page.evaluate("steps.barePyodide()")
        with self._fast_line(), self._browser(profile) as page:
            return float(page.evaluate("steps.barePyodide()"))

    @contextmanager
    def _fast_line(self) -> Iterator[None]:
        slow, self._host.send = self._host.send, lambda _name, reply, write: write(reply)
        yield
        self._host.send = slow

    def moves(self, many_games: int, moves: int) -> Figures:
        with self._fast_line(), self._browser() as page:
            for games in (_FEW_GAMES, many_games):
                self._open(page, "?deal=1")
                page.evaluate("steps.offlineCopy()")
                self._open(page, "blank.html")
                page.evaluate("steps.store", json.dumps(_stored_games(games)))
                self._open(page, "?deal=1")
                name = f"{games} games stored"
                yield f"{name}: Python's first answer, ms", page.evaluate("steps.firstAnswer")
                page.evaluate("steps.solversHint()")
                yield from _confirmations(page, name, moves)

    def transfers(self, games: int) -> Figures:
        """Saves all games to a file, and adds that file on another device."""
        with self._fast_line(), self._browser() as page:
            self._open(page, "?deal=1")
            page.evaluate("steps.settled()")
            self._open(page, "blank.html")
            page.evaluate("steps.store", json.dumps(_stored_games(games)))
            self._open(page)
            exported = page.evaluate("steps.transfer()")
        with self._fast_line(), self._browser() as page:
            self._open(page)
            imported = page.evaluate("steps.transfer", exported["text"])
        for name, times in (("export", exported), ("import", imported)):
            yield f"{name} of {games} games: in all, ms", times["whole"]
            yield f"{name} of {games} games: its longest slice, ms", times["longest"]

    def picture(self) -> Figures:
        """Reads a photo of 12 megapixels. Memory is that of all the browser's processes."""
        taken = photo(Random(1), plain_faces(), deal(1).rows, []).resize((4000, 3000))
        file = as_file(taken, "JPEG", quality=92)
        with self._fast_line(), self._browser() as page:
            self._open(page, "?deal=1")
            page.evaluate("steps.solversHint().then(steps.offlineCopy)")
            page.click("#toolbar [data-command=new]")
            page.dispatch_event("dialog [data-key=cards]", "click")
            page.wait_for_timeout(3000)
            with page.expect_file_chooser() as chooser:
                page.press("dialog [data-key=picture]", "Enter")
            page.evaluate("steps.timePicture()")
            before = most = _browsers_memory()
            chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": file})
            while not (took := page.evaluate("globalThis.pictureTook")):
                most = max(most, _browsers_memory())
                time.sleep(0.05)
        if took < 0:
            raise AssertionError("the photo was refused")
        yield "a photo of 12 megapixels is read, ms", took
        yield "a photo of 12 megapixels: more memory at most, MB", (most - before) / 1e6

    def hard_search(self, moves: int) -> Figures:
        (worker,) = (name for name in self._host.files if name.startswith("worker-"))
        self._host.files[worker] = _WATCH_SEARCH + self._host.files[worker]
        with self._fast_line(), self._browser() as page:
            self._open(page, f"?deal={_HARD_DEAL}")
            page.evaluate("steps.settled()")
            name = f"the coach searches deal {_HARD_DEAL}"
            yield from _confirmations(page, name, moves)
            seen = page.workers[0].evaluate("seen")
            yield f"{name}: moves that met it at work, %", 100 * seen["interrupted"] / (2 * moves)
            # Left alone, it fills its tables.
            page.wait_for_timeout(500 * moves)
            size = page.workers[0].evaluate("solverMemory.buffer.byteLength")
            yield f"{name}: the solver's memory, MiB", size / 2**20


_WATCH_SEARCH: Final = b"""{
    const [instantiate, post] = [WebAssembly.instantiate, MessagePort.prototype.postMessage];
    WebAssembly.instantiate = (module, imports) => {
        self.solverMemory ??= imports?.env?.__linear_memory;
        return instantiate(module, imports);
    };
    self.seen = {slice: 0, interrupted: 0};
    MessagePort.prototype.postMessage = function (message) {
        seen.slice = performance.now();
        post.call(this, message);
    };
    addEventListener("message", ({data}) => {
        if (data.request?.do === "play" && performance.now() - seen.slice < 50) seen.interrupted++;
    });
}"""


def _confirmations(page: Page, name: str, moves: int) -> Figures:
    times = [page.evaluate("steps.moveAndTakeBack()") for _ in range(moves)]
    yield f"{name}: a move is confirmed, ms", median(times)
    yield f"{name}: the slowest move, ms", max(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="of each kind of visit")
    parser.add_argument("--games", type=int, default=5000, help="in a full store")
    parser.add_argument("--moves", type=int, default=20, help="for each median")
    add_site_option(parser)
    options = parser.parse_args()
    app = app_files(options.site)
    files = app | _yardsticks()
    # Packed ahead, so that no visit waits for the host's gzip.
    sizes = {name: len(packed(name, files[name])) for name in files}
    figures = defaultdict(list)
    figures["the whole app, gzipped, kB"].append(sum(sizes[name] for name in app) / 1000)
    with (
        closing(StaticHost(files)) as host,
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
    ):
        host.send = SlowLine()
        bench = Bench(playwright, host, Path(folder))
        parts = [bench.starts() for _ in range(options.runs)]
        parts += [bench.picture() for _ in range(options.runs)]
        parts += [bench.moves(options.games, options.moves), bench.transfers(options.games)]
        # This comes last, since it changes a file, which the offline copy would then refuse.
        parts.append(bench.hard_search(options.moves))
        for part in parts:
            for name, figure in part:
                figures[name].append(figure)
    print(f"At 10 Mbit/s and 50 ms. Visits are medians of {options.runs}, with their range.")
    for name, values in figures.items():
        spread = f"  ({min(values):.0f} to {max(values):.0f})" if len(values) > 1 else ""
        print(f"{name:<66}{median(values):>7.0f}{spread}")


if __name__ == "__main__":
    main()
