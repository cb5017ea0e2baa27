"""The page, as a player handles it."""

import re
from urllib.parse import parse_qsl, urlencode

from playwright.sync_api import expect

from gaps.core import Move, parse_action
from gaps.formats import write_game_link, write_layout

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LANDSCAPE = {**PHONE, "viewport": {"width": 844, "height": 390}}
TABLET = {**PHONE, "viewport": {"width": 820, "height": 1180}}


def marked(name):
    return re.compile(rf"\b{name}\b")


def names(position):
    return [str(card or "") for card in position.cells]


class Visitor:
    def __init__(self, page, address, touch=False):
        self.page = page
        self.address = address
        self.banner = page.locator("#banner")
        self.dialog = page.locator("dialog[open]")
        self._touch = touch

    def open(self, **query):
        joint = "&" if "?" in self.address else "?"  # A served address holds its token.
        self.page.goto(self.address + joint + urlencode(query) if query else self.address)
        return self.settle()

    def open_position(self, position, **query):
        return self.open(layout=write_layout(position), rules=str(position.rules), **query)

    def open_game(self, game):
        return self.open(**dict(parse_qsl(write_game_link(game, "layout")[1:])))

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("body[data-settled=true] #table .grid", state="attached")
        return self

    def card(self, name):
        return self.page.locator(f"#table .cell[data-card='{name}']")

    def cell(self, row, column):
        return self.page.locator("#table .row").nth(row - 1).locator(".cell").nth(column - 1)

    def centre(self, cell):
        return cell.evaluate("""cell => {
            cell.scrollIntoView({block: "nearest"});
            const box = cell.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""")

    def pick(self, cell):
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*self.centre(cell))

    def drag(self, cell, onto):
        start, end, mouse = self.centre(cell), self.centre(onto), self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def play(self, *actions):
        for action in (parse_action(str(each)) for each in actions):
            if not isinstance(action, Move):
                self.settle().offer(action).click()
                self.settle()
                continue
            self.pick(self.card(action.card))
            if self.page.locator(".cell.choice").count():
                self.pick(self.cell(*action.cell))

    def offer(self, command):
        return self.banner.locator(f"[data-command={command}]")

    def tool(self, command):
        return self.page.locator(f"#toolbar [data-command={command}]")

    def from_menu(self, command):
        self.tool("menu").click()
        self.dialog.locator(f"[data-command={command}]").click()

    def new_game(self, *choices):
        self.tool("new").click()
        return self.choose(*choices)

    def choose(self, *keys):
        for key in keys:
            self.dialog.locator(f"[data-key='{key}']").first.click()
        return self

    def enter(self, cards):
        """Taps real cards in. `None` is a gap."""
        for card in cards:
            self.pick(self.dialog.locator(f"[data-enters='{card or ''}']"))

    def give_picture(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.choose("picture")
        chooser.value.set_files({"name": "table.jpg", "mimeType": "image/jpeg", "buffer": content})

    def paste(self, text):
        self.new_game("cards", "paste").dialog.locator("textarea").fill(text)
        return self.choose("read")

    def press(self, label):
        self.dialog.get_by_role("button", name=label, exact=True).first.click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def expect_dialog(self, name):
        expect(self.dialog).to_have_attribute("data-name", name)

    def expect_figure(self, name, value):
        expect(self.page.locator(f"#{name} dd")).to_have_text(str(value))

    @property
    def cells(self):
        return self.page.eval_on_selector_all("#table .cell", "all => all.map(c => c.dataset.card)")

    @property
    def numbered(self):
        """The cards that wear a number, in its order."""
        badges = self.page.eval_on_selector_all(
            "#table .badge", "all => all.map(b => [b.textContent, b.parentElement.dataset.card])"
        )
        return [card for _, card in sorted(badges, key=lambda each: int(each[0].split(",")[0]))]

    def cards_astray(self):
        """The cards that are not drawn on their cells, once nothing moves."""
        return self.page.evaluate("""async () => {
            const moving = document.querySelector("#table").getAnimations({subtree: true});
            const finite = moving.filter(a => a.effect.getTiming().iterations !== Infinity);
            await Promise.allSettled(finite.map(a => a.finished));
            return [...document.querySelectorAll("#table .card")].filter(card => {
                const cell = document.querySelector(`#table [data-card="${card.dataset.name}"]`);
                const [a, b] = [card, cell].map(each => each.getBoundingClientRect());
                return Math.hypot(a.x - b.x, a.y - b.y) > 2;
            }).map(card => card.dataset.name);
        }""")
