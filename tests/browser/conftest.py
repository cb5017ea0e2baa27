import shutil
import subprocess
from contextlib import closing
from threading import Thread

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from gaps.server import Access, create_app, listen
from tests.browser.visitor import DESKTOP, Visitor
from tests.support.docs import ROOT
from tests.support.tables import PromptCoach
from tests.support.waiting import PATIENCE_SECONDS
from tools.harness.chromium import launch
from tools.harness.static_host import StaticHost, files_of

expect.set_options(timeout=1000 * PATIENCE_SECONDS)

# Optimising the interpreter in the background doubles the cost of a start, and a test is over
# before that pays. The solver's hot loops are still optimised.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=1000000000"


# Not for the whole run: Playwright's event loop would be in the terminal tests' way.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, OPTIMISE_LATE)


@pytest.fixture(scope="session")
def bundled_page(tmp_path_factory):
    """A copy of the page with its scripts joined, since loading a hundred files takes a second."""
    page, copy = ROOT / "src/gaps/page", tmp_path_factory.mktemp("bundled") / "page"
    shutil.copytree(page, copy)
    flags = ["--bundle", "--splitting", "--format=esm", f"--outdir={copy / 'js'}"]
    subprocess.run([ROOT / "node_modules/.bin/esbuild", page / "js/main.js", *flags], check=True)
    return copy


@pytest.fixture
def serve(bundled_page, monkeypatch):
    """Serves a player's table from a thread, which starts quicker than the program.

    The test of a killed server runs the program, which serves the page's own files.
    """
    monkeypatch.setattr("gaps.server._app._STATIC", bundled_page)
    running = []

    def start(player):
        listener = listen("127.0.0.1", 0)
        access = Access("127.0.0.1", listener.getsockname()[1])
        config = uvicorn.Config(create_app(player.service, access), log_config=None, lifespan="off")
        server = uvicorn.Server(config)
        running.append((server, Thread(target=server.run, args=([listener],))))
        running[-1][1].start()
        return access.addresses(None)[0]

    yield start
    for server, thread in running:
        server.should_exit = server.force_exit = True
        thread.join()


@pytest.fixture
def static_host(site):
    with closing(StaticHost(files_of(site))) as host:
        yield host


def pytest_generate_tests(metafunc):
    if marker := metafunc.definition.get_closest_marker("in_the_app_too"):
        # Each test in the app starts Pyodide, so the plain run takes only those that ask for it.
        marks = [] if marker.kwargs.get("always") else [pytest.mark.long]
        metafunc.parametrize("where", ["served", pytest.param("app", marks=marks)])


@pytest.fixture
def where():
    return "served"


# The app takes this for a change of settings that it has still to save.
SKIP_THE_LESSON = """location.origin === "null" || localStorage.taught || Object.assign(
    localStorage, {taught: true, "gaps-solitaire settings": '{"taught": true}'})"""

# Each press seems to come a second later than it does, so none is taken for an accidental repeat.
UNHURRIED = """{
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let added = 0;
    addEventListener("pointerdown", () => added += 1000, {capture: true});
    function get() { return stamp.call(this) + added }
    Object.defineProperty(Event.prototype, "timeStamp", {get});
}"""


@pytest.fixture
def visit(browser, serve, player, where, request):
    """Opens a window. Afterwards, no script has failed and no other host was asked."""
    contexts, faults = [], []
    player.must("settings", changes={"taught": True})

    def new_window(device=DESKTOP, address=None, is_new_player=False, hurries=False, **options):
        if where == "app":
            address = address or request.getfixturevalue("static_host").address
        address = address or serve(player)
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **device, **options}))
        contexts[-1].set_default_timeout(1000 * PATIENCE_SECONDS)
        if where == "app" and not is_new_player:
            contexts[-1].add_init_script(SKIP_THE_LESSON)
        if not hurries:
            contexts[-1].add_init_script(UNHURRIED)
        page = contexts[-1].new_page()
        own = address.rpartition(":")[0]
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: own in request.url or faults.append(request.url))
        return Visitor(page, address, touch=device.get("has_touch", False))

    yield new_window
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def table(visit):
    return visit()


@pytest.fixture
def animated(visit):
    return visit(reduced_motion="no-preference")


@pytest.fixture
def coached(sit, tmp_path):
    """A player whose coach has the solver."""
    player = sit(PromptCoach(), tmp_path / "coached")
    player.must("settings", changes={"taught": True})
    return player
