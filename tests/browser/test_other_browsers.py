"""The static app in Firefox and in WebKitGTK, which has Safari's engine."""

from urllib.parse import urlencode

import pytest
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from gaps.core import Game, Rules
from gaps.solver import solve
from tests.browser.conftest import UNHURRIED
from tests.browser.other_browsers import firefox, webkit
from tests.browser.visitor import names
from tests.support.waiting import PATIENCE_SECONDS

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
