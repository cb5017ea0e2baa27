"""The static app: starting, links, storage, tabs, failures, installing and updates."""

import json
import re
import shutil
import socket
import subprocess
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect

from gaps.coach.players import greedy_action
from gaps.core import GAMES, Move
from gaps.formats import write_game_link
from tests.browser.in_the_app import (
    FIXTURES,
    add_file,
    another_tab,
    before_worker,
    fill_storage,
    named,
    stored_player,
    wait_until_saved,
)
from tests.browser.visitor import PHONE, Visitor, names
from tests.support.positions import greedy_game, nearly_won
from tests.support.waiting import eventually
from tools.harness.long_games import long_export
from tools.harness.static_host import files_of, packed

GAME = greedy_game(1)
NGINX_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def where():
    return "app"


@pytest.fixture
def python_may_start(static_host):
    """Until it is set, the interpreter's download hangs."""
    gate, send = Event(), static_host.send

    def hold_back(name, body, write):
        if name.endswith("asm.wasm"):
            gate.wait(120)
        send(name, body, write)

    static_host.send = hold_back
    yield gate
    gate.set()


def hold_python(table):
    """As `python_may_start`, for a page that has its files already. Returns the way to go on."""
    table.page.add_init_script("""{
        const {set} = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
        const started = new Promise(resolve => window.startPython = resolve);
        Object.defineProperty(Worker.prototype, "onmessage", {set(hear) {
            set.call(this, ({target, data}) => started.then(() => hear({target, data})));
        }});
    }""")
    return lambda: table.page.evaluate("startPython()")


def open_early(table):
    table.page.goto(table.address)
    expect(table.page.locator("#table .cell")).to_have_count(52)
    return table


def wait_for_offline_copy(table):
    table.page.evaluate("""navigator.serviceWorker.controller ? 0 : new Promise(done =>
        navigator.serviceWorker.addEventListener("controllerchange", () => done()))""")


def notices(table):
    return table.page.locator("#notices")


def test_the_first_screen_and_the_whole_app_keep_to_their_sizes(visit, static_host):
    files, html = static_host.files, static_host.files["index.html"].decode()
    first = ["index.html", *re.findall(r'(?:src|(?:sheet|preload)" href)="([^"]+)"', html)]
    assert sum(len(packed(name, files[name])) for name in first) <= 80_000
    assert sum(len(packed(name, content)) for name, content in files.items()) <= 6_600_000
    for bundled in ("Pyodide", "Python Software", "workbox", "idb", "pysol", "Preact", "soup"):
        assert bundled in files["licences.txt"].decode()
    policy = re.search('Policy" content="([^"]+)', html)[1]
    assert policy.startswith("default-src 'none'")
    assert "unsafe-inline" not in policy
    # Those files are enough for a move.
    never = Event()
    static_host.send = lambda name, body, write: write(body) if name in first else never.wait(120)
    table = visit(is_new_player=True)
    table.page.goto(table.address, wait_until="commit")
    expect(table.banner).to_contain_text("A gap takes")
    table.pick(table.page.locator(".cell.lit:not([data-card=''])"))
    table.expect_figure("moves", 1)
    never.set()


@pytest.mark.parametrize(
    "visit_kind",
    [
        "first",
        pytest.param("return", marks=pytest.mark.long),
        pytest.param("Python never starts", marks=pytest.mark.long),
    ],
)
def test_a_whole_round_plays_without_python(visit, static_host, player, visit_kind):
    table = visit(is_new_player=True)
    player.must("open")
    game = player.game
    if visit_kind == "return":
        wait_for_offline_copy(table.open())
    if visit_kind == "Python never starts":
        archive = static_host.files.pop(name := named(static_host, "python-"))
        table.page.route("**/*", lambda route: route.continue_())  # No cache keeps the failure.
        expect(notices(open_early(table))).to_contain_text("Gaps has stopped")
    else:
        start_python = hold_python(table)
        open_early(table)
    table.offer("skip").click()
    while isinstance(move := greedy_action(game.position), Move):
        table.play(move)
        game.play(move)
        if game.cursor % 5 == 0:
            table.keys("u", "u")
            assert table.cells == names(game.position_at(game.cursor - 2))
            table.keys("y", "y")
        assert table.cells == names(game.position)
    assert game.cursor > 10
    table.expect_figure("home", f"{game.position.home}/48")
    expect(table.offer("redeal")).to_be_visible()
    if visit_kind == "Python never starts":
        static_host.files[name] = archive
        notices(table).locator("[data-command=retry]").click()
    else:
        start_python()
    stored = stored_player(wait_until_saved(table))
    stored.must("open")
    assert (stored.game.actions, len(stored.exported())) == (game.actions, 1)


def test_a_links_cards_take_moves_before_python_and_those_outlive_a_reload(table):
    game = greedy_game(5, GAMES["blue-moon"])
    start_python = hold_python(table)
    table.page.goto(table.address + write_game_link(game, "deal"))
    expect(table.page.locator("#table .cell")).to_have_count(52)
    table.play(*game.actions[:2])
    table.page.reload()
    table.expect_figure("moves", 2)
    table.play(game.actions[2])
    start_python()
    expect(wait_until_saved(table).page.locator("#deal-name")).to_have_text("Deal 5")
    (stored,) = stored_player(table).exported().values()
    assert (stored["cursor"], len(stored["rivals"])) == (3, 1)
    assert (table.cells, table.page.url) == (names(game.position_at(3)), table.address)


def test_a_link_whose_cards_were_shown_and_which_proves_damaged_says_so(table):
    start_python = hold_python(table)
    table.page.goto(table.address + write_game_link(GAME, "deal").replace("=", "=a"))
    table.play(GAME.actions[0])
    start_python()
    expect(table.settle().dialog).to_contain_text("cut short or changed")
    assert stored_player(table).tally() is None


def test_an_earlier_link_shows_progress_and_then_opens(table):
    start_python = hold_python(table)
    table.page.goto(f"{table.address}?g=D0Muf6oRROOUgaw89ghqA")
    expect(table.page.locator("main.empty progress")).to_be_visible()
    start_python()
    expect(table.settle().page.locator("#deal-name")).to_have_text("Deal 3")


def test_what_needs_python_shows_progress_and_is_done_when_it_can_be(visit, python_may_start):
    table = visit(is_new_player=True)
    open_early(table).tool("hint").click()
    expect(table.banner.locator("progress")).to_be_visible()
    python_may_start.set()
    expect(table.offer("coach")).to_be_visible()


def test_a_return_visit_starts_from_a_snapshot(table):
    table.open(deal=1)
    eventually(lambda: "gaps-snapshot /gaps/" in table.page.evaluate("caches.keys()"))
    snapshots = "caches.open('gaps-snapshot /gaps/')"
    eventually(lambda: table.page.evaluate(f"{snapshots}.then(async c => (await c.keys()).length)"))
    # A plain start would make a new snapshot, in a new cache.
    table.page.evaluate(f"{snapshots}.then(cache => cache.put('mark', new Response('')))")
    table.reload().play(GAME.actions[0])
    assert table.settle().page.evaluate(f"{snapshots}.then(c => c.match('mark')).then(Boolean)")


@pytest.mark.long
def test_a_damaged_snapshot_gives_way_to_a_plain_start(table):
    table.open(deal=1)
    is_kept = "caches.open('gaps-snapshot /gaps/').then(async cache => (await cache.keys()).length)"
    eventually(lambda: table.page.evaluate(is_kept))
    table.page.evaluate("""async () => {
        const cache = await caches.open("gaps-snapshot /gaps/");
        await cache.put((await cache.keys())[0], new Response("not a snapshot"));
    }""")
    table.reload().play(GAME.actions[0])
    table.settle().expect_figure("moves", 1)


def test_it_says_when_it_can_play_offline_and_then_does_so_with_the_coach(table, static_host):
    expect(table.open().banner).to_contain_text("without the internet")
    static_host.close()
    table.page.context.set_offline(True)
    table.open(pysol=7, rules="gaps ranks=6").tool("hint").click()
    expect(table.banner).to_contain_text("No win this round")
    for choices in (("daily", "play"), ("puzzles", "practice")):
        expect(table.new_game(*choices).dialog).to_have_count(0)
    assert "Pyodide" in table.page.evaluate("fetch('licences.txt').then(reply => reply.text())")


def test_without_its_solver_hints_are_simple_and_say_so(table, static_host):
    static_host.files[named(static_host, "kernels-")] = b"no WebAssembly"
    table.open(deal=1).tool("hint").click()
    expect(table.banner).to_contain_text("simple hint: the solver cannot run")


@pytest.fixture
def nginx(site, tmp_path):
    """With Debian's own types, less that of WebAssembly, which only later versions have."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    types = Path("/etc/nginx/mime.types")
    listed = (
        types.read_text()
        if types.exists()
        else "types {text/html html; text/css css; text/javascript js;}"
    )
    (tmp_path / "nginx.conf").write_text(f"""daemon off; master_process off; pid nginx.pid;
        events {{}}
        http {{
            {re.sub(".*wasm.*", "", listed)}
            default_type application/octet-stream; access_log off;
            {" ".join(f"{each}_temp_path .;" for each in NGINX_FOLDERS)}
            server {{ listen 127.0.0.1:{port}; root "{site}"; }}
        }}""")
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_stock_nginx_serves_it(visit, nginx):
    table = visit(address=nginx).open(deal=1)
    table.play(GAME.actions[0])
    wait_for_offline_copy(wait_until_saved(table))
    assert table.reload().cells == names(GAME.position_at(1))


def test_a_damaged_interpreter_is_reported_at_once(table, static_host):
    static_host.files[named(static_host, "pyodide", ".wasm")] = b"\0asm damaged"
    table.page.clock.install()
    table.page.clock.pause_at(2_000_000_000)
    table.page.goto(table.address)
    table.page.clock.run_for(1000)
    eventually(lambda: table.page.clock.run_for(1) or "stopped" in table.page.inner_text("body"))


IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"
)
# As iOS 18 does, it compiles wasm-gc and then cannot run it.
CRASH_IN_WASM_GC = """{
    const isGc = module => WebAssembly.Module.exports(module).some(
        ({name}) => ["trampoline_call", "JsvError_Check"].includes(name));
    const check = module => module instanceof WebAssembly.Module && isGc(module) &&
        postMessage({failure: "crashed"});
    const {instantiate, Instance} = WebAssembly;
    WebAssembly.instantiate = (...given) => check(given[0]) || instantiate(...given);
    WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, given) => check(given[0]) || new Instance(...given)});
}"""


@pytest.mark.long
def test_wasm_gc_is_avoided_in_webkit_alone(visit, static_host):
    before_worker(static_host, CRASH_IN_WASM_GC)
    expect(notices(open_early(visit(is_new_player=True)))).to_contain_text("Gaps has stopped")
    ipad = visit(user_agent=IPAD).open(deal=1)
    ipad.play(GAME.actions[0])
    assert wait_until_saved(ipad).reload().cells == names(GAME.position_at(1))


COUNT_WORK = """self.work = 0;
    for (const [kind, name] of [[MessagePort, "postMessage"], [IDBDatabase, "transaction"]]) {
        const plain = kind.prototype[name];
        kind.prototype[name] = function (...given) { self.work++; return plain.apply(this, given) };
    }"""
MAY_HIDE = """Object.defineProperty(document, "hidden", {get: () => Boolean(window.isHidden)});
    window.hide = to => {
        window.isHidden = to;
        document.dispatchEvent(new Event("visibilitychange"));
    }"""


def test_a_hidden_page_neither_searches_nor_starts_a_transaction(table, static_host):
    before_worker(static_host, COUNT_WORK)
    table.page.add_init_script(MAY_HIDE)
    # The search of this deal takes minutes.
    (worker,) = table.open(deal=2567).page.workers
    table.page.evaluate("hide(true)")
    worker.evaluate("new Promise(done => setTimeout(done, 200))")
    before = worker.evaluate("work")
    table.keys("p")
    table.page.wait_for_timeout(500)
    assert worker.evaluate("work") == before
    table.page.evaluate("hide(false)")
    wait_until_saved(table)
    assert worker.evaluate("work") > before


HOLD_STORAGE = """() => new Promise(done => {
    indexedDB.open("gaps-solitaire").onsuccess = ({target: {result}}) => {
        const store = result.transaction("texts", "readwrite").objectStore("texts");
        const hold = () => { store.get("").onsuccess = () => { done(); hold() } };
        hold();
    };
})"""


@pytest.mark.long
def test_a_tab_that_was_suspended_in_mid_transaction_stops_no_other(table):
    suspended = another_tab(table.open(deal=1)).page
    suspended.goto(f"{table.address}files.txt")
    suspended.evaluate(HOLD_STORAGE)
    table.play(*GAME.actions[:2])
    expect(notices(table)).not_to_be_empty()
    expect(notices(table.settle())).not_to_contain_text("stopped")
    suspended.close()
    stored = stored_player(wait_until_saved(table))
    stored.must("open")
    assert stored.game.actions == GAME.actions[:2]


@pytest.mark.long
def test_an_import_that_does_not_fit_is_refused_whole_and_moves_are_still_saved(table):
    session = table.page.context.new_cdp_session(table.page)
    table.page.goto(f"{table.address}files.txt")
    origin = table.page.evaluate("location.origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    add_file(table.open(deal=1), long_export(games=400, actions=2)[0])
    expect(table.dialog.locator(".fault")).to_be_visible()
    table.keys("Escape", "Escape")
    table.play(GAME.actions[0])
    stored = stored_player(wait_until_saved(table))
    assert [game["actions"] for game in stored.exported().values()] == [str(GAME.actions[0])]


def test_damaged_games_are_named_when_all_are_saved(visit):
    texts = json.loads((FIXTURES / "release-2/browser.json").read_text())
    pages = [name for name in texts if name.startswith("actions/")]
    table = fill_storage(visit(), {"texts": {**texts, **dict.fromkeys(pages[:3], "KH@9.9")}})
    table.open(deal=1).from_menu("games")
    table.choose("export").expect_dialog("save")
    expect(table.page.locator("body")).to_contain_text(re.compile(r"3 [^.]*damaged"))


@pytest.mark.long
def test_leaving_in_mid_save_then_back_and_forward_loses_nothing(table):
    table.open(deal=1).page.evaluate(
        """card => {
            document.querySelector(`#table .cell[data-card="${card}"]`).click();
            location.href = "files.txt";
        }""",
        str(GAME.actions[0].card),
    )
    table.page.wait_for_url("**/files.txt")
    table.page.go_back()
    table.page.go_forward()
    table.page.go_back()
    table.settle().play(GAME.actions[1])
    table.settle().page.evaluate("localStorage.clear()")
    assert table.reload().cells == names(GAME.position_at(2))


def test_without_storage_it_plays_and_says_that_it_is_not_saving(table, static_host):
    refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    before_worker(static_host, refuse)
    table.page.add_init_script(refuse)
    table.open(deal=1).play(*GAME.actions[:2])
    expect(notices(table.settle())).to_contain_text("storage")
    assert table.reload().cells == names(GAME.position_at(2))


@pytest.mark.long
def test_after_a_wipe_it_starts_clean_and_an_export_restores_everything(table, gaps, tmp_path):
    table.open_position(nearly_won()).offer("finish").click()
    table.expect_dialog("ending")
    wait_until_saved(table).open(deal=1).play(GAME.actions[0])
    before = stored_player(wait_until_saved(table)).exported()
    table.from_menu("games")
    with table.page.expect_download() as download:
        table.choose("export", "download")
    download.value.save_as(file := tmp_path / "games.txt")
    assert gaps("stats", "--import", file).err.startswith("2 games")
    origin = table.page.evaluate("location.origin")
    table.page.goto("about:blank")
    table.page.context.new_cdp_session(table.page).send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
    )
    add_file(table.open(), file.read_text().encode("utf-16"))
    expect(table.dialog.locator(".game")).to_have_count(2)
    assert before.keys() <= stored_player(table).exported().keys()


@pytest.mark.parametrize("version", [1, 2])
def test_storage_of_each_version_opens_whole(visit, version):
    stores = json.loads((FIXTURES / f"browser-storage-{version}.json").read_text("utf-8"))
    table = fill_storage(
        visit(is_new_player=True), {n: dict(e) for n, e in stores.items()}, version
    )
    assert table.open().cells == names(GAME.position_at(2))
    expect(table.page.locator("html")).to_have_class(re.compile(r"\bdark\b"))
    table.tool("redo").click()
    table.expect_figure("moves", 3)
    table.from_menu("games")
    expect(table.dialog.locator(".game")).to_have_count(2)
    assert stored_player(table).tally()["won"] == 1


def test_the_days_levels_and_puzzles_of_release_2_are_kept(visit):
    texts, shown = (
        json.loads((FIXTURES / f"release-2/{name}.json").read_text())
        for name in ("browser", "reported")
    )
    table = fill_storage(visit(is_new_player=True), {"texts": texts})
    start_python = hold_python(table)
    table.page.goto(table.address)
    # No new player's deal stands in for the stored game.
    expect(table.page.locator("main.empty progress")).to_be_visible()
    start_python()
    stored = stored_player(table.settle(), now=shown["now"])
    progress = stored.progress()
    assert stored.must("open")["view"]["game"] == shown["current"]
    assert progress["calendar"]["streak"] == shown["streak"]
    for name, ladder in shown["lists"].items():
        assert progress["lists"][name]["won"] == ladder["won"]


def test_an_interpreter_that_hangs_while_it_starts_is_given_up(table, python_may_start):
    table.page.clock.install()
    table.page.goto(f"{table.address}?deal=1")
    retry = notices(table).locator("[data-command=retry]")
    eventually(lambda: table.page.clock.run_for(61_000) or retry.count())
    python_may_start.set()
    retry.click()
    assert table.settle().cells == names(GAME.start)


@pytest.mark.parametrize("fate", ["self.onmessage = null", "JSON.parse = () => { throw Error() }"])
@pytest.mark.long
def test_an_interpreter_that_hangs_or_dies_in_mid_game_is_replaced(table, fate):
    table.page.clock.install()
    table.open(deal=1).play(GAME.actions[0])
    table.settle().page.workers[0].evaluate(f"() => {{ {fate} }}")
    with table.page.expect_worker():
        table.play(GAME.actions[1])
        table.page.clock.run_for(21_000)
    wait_until_saved(table).page.evaluate("localStorage.clear()")
    assert table.reload().cells == names(GAME.position_at(2))


def with_script(files, script, name):
    """Another version, whose page has that script. The one before is gone."""
    (old,) = (each for each in files if each.startswith("main-"))
    new = {each: content.replace(old.encode(), name.encode()) for each, content in files.items()}
    del new[old]
    new[name] = script
    for was, now in ((old, name), ("index.html", "index.html")):
        digests = [sha256(content) for content in (files[was], new[now])]
        for spell in (lambda d: b64encode(d.digest()), lambda d: d.hexdigest().encode()):
            new["service-worker.js"] = new["service-worker.js"].replace(*map(spell, digests))
    return new


def publish_version_2(host, site):
    files = files_of(site)
    (script,) = (content for name, content in files.items() if name.startswith("main-"))
    host.files = with_script(files, b"window.version = 2;" + script, "main-2.js")


# Resolves once the new service worker waits, or has been thrown away.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise(done => setTimeout(done, 50));
    return worker.state;
}"""
ANOTHER_APP = """async () => {
    const cache = await caches.open("workbox-precache-v2-" + location.href + "other/");
    await cache.put("/x", new Response("theirs"));
    await new Promise(done => { indexedDB.open("other-app").onsuccess = done });
}"""


@pytest.mark.parametrize(
    "fault",
    ["throw Error()", "window.Worker = class extends Worker {constructor() { super('none.js') }}"],
)
@pytest.mark.long
def test_a_version_that_cannot_start_still_takes_an_update(browser, static_host, site, fault):
    script = static_host.files[named(static_host, "main-")]
    static_host.files = with_script(static_host.files, f"{fault};".encode() + script, "main-1.js")
    with browser.new_context() as context:
        table = Visitor(context.new_page(), static_host.address)
        table.page.goto(table.address)
        table.page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
        wait_for_offline_copy(table)
        publish_version_2(static_host, site)
        assert table.page.evaluate(LOOK_FOR_UPDATE) == "installed"
        if fault.startswith("throw"):
            table.page.reload()
        else:
            notices(table).locator("[data-command=update]").click()
        assert table.settle().page.evaluate("window.version") == 2


def test_an_update_is_offered_never_forced_and_spares_the_game_and_other_apps(
    table, static_host, site
):
    table.open(deal=1).play(GAME.actions[0])
    wait_for_offline_copy(table.settle())
    table.page.evaluate(ANOTHER_APP)
    publish_version_2(static_host, site)
    assert table.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    table.play(GAME.actions[1])
    expect(table.settle().offer("update")).to_be_visible()
    assert table.page.evaluate("window.version") is None
    with table.page.expect_navigation():
        table.offer("update").click()
    assert (table.settle().page.evaluate("window.version"), table.cells) == (
        2,
        names(GAME.position_at(2)),
    )
    table.play(GAME.actions[2])
    table.settle().expect_figure("moves", 3)
    assert table.page.evaluate("caches.match('/x').then(reply => reply.text())") == "theirs"
    assert "other-app" in [each["name"] for each in table.page.evaluate("indexedDB.databases()")]


@pytest.mark.long
def test_an_update_with_a_page_in_place_of_a_script_fails_whole(table, static_host, site):
    wait_for_offline_copy(table.open(deal=1))
    publish_version_2(static_host, site)
    static_host.files["main-2.js"] = b"<!doctype html><title>Sign in to this network</title>"
    assert table.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    table.reload().play(GAME.actions[0])
    table.settle().expect_figure("moves", 1)
    assert (table.page.evaluate("window.version"), table.offer("update").count()) == (None, 0)


def test_the_manifest_is_sound_and_the_browsers_prompt_is_offered(table, static_host):
    wait_for_offline_copy(table.open(deal=1))
    found = table.page.context.new_cdp_session(table.page).send("Page.getAppManifest")
    icons = json.loads(found["data"])["icons"]
    assert found["errors"] == []
    assert [static_host.files[icon["src"]][1:4] for icon in icons] == [b"PNG"] * 4
    table.offer("close").click()
    table.page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
        {prompt: () => { window.wasPrompted = true }}))""")
    table.offer("install").click()
    assert table.page.evaluate("window.wasPrompted")


def on_an_iphone(visit, is_installed):
    table = visit({**PHONE, "viewport": {"width": 844, "height": 390}})
    table.page.add_init_script(f"navigator.standalone = {json.dumps(is_installed)}")
    return table


@pytest.mark.long
def test_an_iphone_gets_the_steps_and_a_player_of_puzzles_is_reminded_of_a_backup(visit, player):
    for number in range(1, 11):
        player.pick(f"puzzle-{number}")
        player.play(player.position.moves[0])
    table = on_an_iphone(visit, is_installed=False).open(deal=1)
    table.from_menu("install")
    expect(table.dialog).to_contain_text("Add to Home Screen")
    add_file(table.choose("close"), player.must("export")["export"]["text"])
    expect(table.dialog).to_contain_text("10 exercises")
    expect(table.reload().banner).to_contain_text("may clear your games")


def test_the_installed_app_on_an_iphone_offers_to_bring_safaris_games(visit):
    table = on_an_iphone(visit, is_installed=True).open()
    notices(table).locator("[data-command=carry]").click()
    expect(table.dialog.get_by_role("button", name="Add from a file")).to_be_visible()
