"""The static app in Chromium, with its profile on disk, as on a player's device."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright

from tools.harness.chromium import QUIET, find
from tools.harness.static_host import files_of
from tools.site.__main__ import build

# Raises an `answered` event on the window for each of the service's replies, with its request.
_OVERHEAR = """{
    const post = Worker.prototype.postMessage, requests = new Map();
    function hear({data: {number, reply}}) {
        if (!requests.has(number)) return;
        const detail = {request: requests.get(number), reply: JSON.parse(reply)};
        dispatchEvent(new CustomEvent("answered", {detail}));
    }
    Worker.prototype.postMessage = function (message) {
        this.addEventListener("message", hear);
        if (message.request) requests.set(message.number, message.request);
        post.call(this, message);
    };
}"""
READ_STORAGE = """async () => {
    const result = request => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const database = await result(indexedDB.open("gaps-solitaire"));
    const store = database.transaction("texts").objectStore("texts");
    const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    database.close();
    return Object.fromEntries(names.map((name, at) => [name, texts[at]]));
}"""


def add_site_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--site", type=Path, help="a built app; by default it is built afresh")


def app_files(site: Path | None) -> dict[str, bytes]:
    if site:
        return files_of(site)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        return files_of(Path(folder))


@contextmanager
def started_browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find(playwright), args=QUIET.split()
    )
    with closing(context):
        context.set_default_timeout(120_000)
        context.add_init_script(_OVERHEAR)
        yield context.pages[0]
