"""The static app in Firefox and in WebKitGTK, which has Safari's engine."""

import json
from base64 import b64encode
from hashlib import sha256
from urllib.parse import unquote, urlencode

import pytest
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from gaps.core import Game, Rules
from gaps.solver import solve
from tests.browser.conftest import UNHURRIED
from tests.browser.other_browsers import firefox, undriven_webkit, webkit
from tests.browser.visitor import names
from tests.support.positions import greedy_game
from tests.support.waiting import PATIENCE_SECONDS, eventually

pytestmark = pytest.mark.browsers

# A plain start makes a new snapshot, in a new cache: the mark outlives only a start from this one.
SNAPSHOTS = "await caches.open('gaps-snapshot /gaps/')"
HAS_SNAPSHOT = f"(await ({SNAPSHOTS}).keys()).length"
MARK_SNAPSHOT = f"({SNAPSHOTS}).put('mark', new Response(''))"
IS_MARKED = f"Boolean(await ({SNAPSHOTS}).match('mark'))"


class Window:
    def __init__(self, driver):
        self.driver = driver

    def value(self, expression):
        return self.driver.execute_script(f"return (async () => {expression})()")

    def wait_for(self, expression):
        try:
            wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.02)
            return wait.until(lambda _: self.value(expression))
        except TimeoutException:
            shown = self.value("document.body.innerText")
            pytest.fail(f"This never came true: {expression}\nThe page says: {shown}")

    def settle(self):
        self.wait_for("document.querySelector('body[data-settled=true] #table .grid') !== null")
        self.driver.execute_script(f"if (!window.isUnhurried) {UNHURRIED}; isUnhurried = true")

    def reload(self):
        """As a player does. WebDriver's own is a forced one, which passes the service worker by."""
        page = self.driver.find_element(By.TAG_NAME, "html")
        self.driver.execute_script("setTimeout(() => location.reload())")
        WebDriverWait(self.driver, PATIENCE_SECONDS, 0.02).until(staleness_of(page))
        self.settle()

    @property
    def cells(self):
        return self.value("[...document.querySelectorAll('#table .cell')].map(c => c.dataset.card)")

    def pick(self, index):
        point = self.value(f"""{{
            const box = document.querySelectorAll("#table .cell")[{index}].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        }}""")
        mouse = ActionChains(self.driver, duration=0)
        mouse.w3c_actions.pointer_action.move_to_location(*point).click()
        mouse.perform()

    def play(self, game, moves):
        for move in moves:
            self.pick(game.position.cells.index(move.card))
            game.play(move)
            if self.value("!!document.querySelector('.cell.choice')"):
                self.pick(game.position.cells.index(move.card))
            self.settle()
        assert self.cells == names(game.position)


@pytest.mark.parametrize("browser_", [firefox, webkit], ids=["Firefox", "WebKitGTK"])
def test_a_whole_game_with_a_hint_and_a_second_start_offline(browser_, static_host, tmp_path):
    with browser_(tmp_path, static_host.address) as driver:
        driver.set_window_size(844, 520)
        driver.get(static_host.address)
        window = Window(driver)
        window.settle()
        assert len(window.cells) == 52
        game = Game.from_deal(1, Rules(ranks=6))
        driver.get(f"{static_host.address}?{urlencode({'deal': 1, 'rules': game.start.rules})}")
        window.settle()
        line = solve(game.start).moves

        def ask_for_a_hint():
            driver.find_element(By.CSS_SELECTOR, "#toolbar [data-command=hint]").click()
            window.wait_for("document.querySelector('#banner').innerText.includes('keeps the win')")

        window.play(game, line[:5])
        ask_for_a_hint()
        window.wait_for(HAS_SNAPSHOT)
        window.value(MARK_SNAPSHOT)
        window.wait_for("navigator.serviceWorker.controller !== null")
        # Now the game can come from IndexedDB alone, and the files from the service worker.
        window.value("localStorage.clear()")
        static_host.files.clear()
        window.reload()
        assert window.cells == names(game.position)
        ask_for_a_hint()
        window.play(game, line[5:])
        window.wait_for("document.querySelector('dialog[open]')?.dataset.name === 'ending'")
        assert window.value("document.querySelector('#notices').innerText") == ""
        assert window.value(IS_MARKED)


# WebDriver ends its session with the network process, so this page reports and takes orders itself.
REPORT = """setInterval(async () => {
    const report = {
        load: performance.timeOrigin,
        arrival: performance.getEntriesByType("navigation")[0].type,
        isSettled: document.body.dataset.settled === "true",
        hasOfflineCopy: Boolean(navigator.serviceWorker.controller),
        cells: [...document.querySelectorAll("#table .cell")].map(cell => cell.dataset.card),
        notices: document.querySelector("#notices")?.innerText,
    };
    const reply = await fetch(`report/${encodeURIComponent(JSON.stringify(report))}`);
    const order = await reply.text();
    if (order === "forget the journal") {
        localStorage.clear();
        location.reload();
    } else if (order) document.querySelector(`#table .cell[data-card="${order}"]`).click();
}, 100)"""


class Reporter:
    def __init__(self, host):
        self.reports, self.orders = [], []
        before = host.files["index.html"]
        after = before.replace(b"</body>", b'<script src="report.js"></script></body>')
        old, new = (b64encode(sha256(each).digest()) for each in (before, after))
        host.files["service-worker.js"] = host.files["service-worker.js"].replace(old, new)
        host.files.update({"index.html": after, "report.js": REPORT.encode()})
        host.send = self._send

    def _send(self, name, reply, write):
        if not name.startswith("report/"):
            return write(reply)
        self.reports.append(json.loads(unquote(name.removeprefix("report/"))))
        order = self.orders.pop() if self.orders else ""
        head = f"HTTP/1.1 200 OK\r\nCache-Control: no-store\r\nContent-Length: {len(order)}"
        return write(f"{head}\r\n\r\n{order}".encode())

    def wait_for(self, position, loads):
        def is_shown():
            last = self.reports[-1]
            is_ready = last["isSettled"] and last["hasOfflineCopy"]
            count = len({report["load"] for report in self.reports})
            return is_ready and (last["cells"], count) == (names(position), loads)

        eventually(lambda: self.reports and is_shown())


def test_webkit_gets_its_storage_back_by_one_reload_and_loses_no_move(static_host, tmp_path):
    page, game = Reporter(static_host), Game.from_deal(1)

    def play(loads):
        game.play(move := next(each for each in game.position.moves if each.card.rank > 2))
        page.orders.append(str(move.card))
        page.wait_for(game.position, loads)

    with undriven_webkit(tmp_path, f"{static_host.address}?deal=1") as browser:
        page.wait_for(game.position, loads=1)
        play(loads=1)
        # As iOS does to an app in the background.
        (network,) = (each for each in browser.children(True) if "Network" in each.name())
        network.kill()
        play(loads=2)
        # This is what keeps a lasting fault from reloading it again and again.
        assert page.reports[-1]["arrival"] == "reload"
        play(loads=2)
        page.orders.append("forget the journal")
        page.wait_for(game.position, loads=3)
    assert not any(report.get("notices") for report in page.reports)


def test_webkit_drags_the_timeline_from_anywhere(serve, player, tmp_path):
    player.must("settings", changes={"taught": True})
    player.deal(1)
    player.play(*greedy_game(1, Rules()).actions[:10], "resign")
    with webkit(tmp_path, "") as driver:
        driver.get(serve(player))
        window = Window(driver)
        window.settle()
        for command in ("#toolbar [data-command=menu]", "dialog [data-command=study]"):
            window.wait_for(f"document.querySelector('{command}') !== null")
            driver.find_element(By.CSS_SELECTOR, command).click()
        window.wait_for("document.querySelector('#timeline') !== null")
        timeline = driver.find_element(By.ID, "timeline")
        mouse = ActionChains(driver, duration=0).click_and_hold(timeline)
        mouse.move_by_offset(3 - timeline.size["width"] // 2, 0).release().perform()
        assert window.cells == names(Game.from_deal(1).start)
