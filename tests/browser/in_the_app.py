"""Reaches into the static app: its files, its worker and its storage."""

from gaps.app import MemoryStore
from tests.browser.visitor import Visitor
from tests.support.docs import ROOT
from tests.support.tables import Player
from tests.support.waiting import eventually
from tools.harness.browser import READ_STORAGE

FIXTURES = ROOT / "tests/fixtures"

_FILL = """([stores, version]) => new Promise(done => {
    const opening = indexedDB.open("gaps-solitaire", version);
    opening.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, value] of entries) store.put(value, key);
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
# Coming back to the window makes the page hand in what is unsaved.
_IS_SAVED = """() => {
    const isSaved = !Object.keys(localStorage).some(name => name.includes(" unsent "));
    if (!isSaved) dispatchEvent(new Event("focus"));
    return isSaved;
}"""


def named(host, start, end=""):
    (name,) = (name for name in host.files if name.startswith(start) and name.endswith(end))
    return name


def before_worker(host, script):
    """Runs `script` in the worker, ahead of its own code."""
    name = named(host, "worker-")
    host.files[name] = script.encode() + b";" + host.files[name]


def another_tab(table):
    return Visitor(table.page.context.new_page(), table.address)


def fill_storage(table, stores, version=1):
    stores = {"log": {}, **({"shown": {}} if version == 1 else {}), **stores}
    table.page.goto(f"{table.address}files.txt")
    table.page.evaluate(_FILL, [{n: [*map(list, e.items())] for n, e in stores.items()}, version])
    return table


def wait_until_saved(table):
    eventually(lambda: table.settle().page.evaluate(_IS_SAVED))
    return table.settle()


def stored_player(table, now=None):
    """Sits at a copy of what IndexedDB holds."""
    store = MemoryStore()
    store.take_in(table.page.evaluate(READ_STORAGE))
    player = Player(store)
    player.now = now or player.now
    return player


def add_file(table, content):
    table.from_menu("games")
    with table.page.expect_file_chooser() as chooser:
        table.choose("import")
    content = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": "games.txt", "mimeType": "text/plain", "buffer": content})
