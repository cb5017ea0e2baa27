"""Fingers that are slow and shaky do what they meant, and nothing else."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from gaps.core import Game, Rules, deal
from tests.browser.visitor import PHONE, names
from tests.support.positions import greedy_game


class Finger:
    """Its touches carry their own times, so the test neither waits nor depends on the clock."""

    def __init__(self, table):
        self._screen = table.page.context.new_cdp_session(table.page)
        self._now = time.time()

    def touch(self, *points, after=1.0, held=0.1):
        self._now += after
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"]
        for kind, point in zip(kinds, [*points, None], strict=True):
            touches = [{"x": point[0], "y": point[1]}] if point else []
            event = {"type": kind, "touchPoints": touches, "timestamp": self._now}
            self._screen.send("Input.dispatchTouchEvent", event)
            self._now += held / len(points) * bool(point)

    def spread(self, x, y):
        """Two fingers, from around this point outwards."""
        for kind, apart in [("touchStart", 20), *(("touchMove", by) for by in range(25, 120, 5))]:
            touches = [{"x": x + side * apart, "y": y, "id": side + 1} for side in (-1, 1)]
            self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self._screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.fixture
def phone(visit):
    return visit(PHONE, hurries=True)


@pytest.mark.parametrize("seed", [2, 3])
def test_a_shaky_finger_with_a_slow_table_plays_the_game_that_it_meant(phone, player, seed):
    chance, meant = Random(seed), Game.from_deal(seed, Rules(two_way=seed == 2))
    finger, held = Finger(phone.open(deal=seed, rules=str(meant.start.rules))), []
    phone.page.route("**/api/service", lambda route: held.append(route))

    def near(point, pixels):
        return [each + chance.uniform(-pixels, pixels) for each in point]

    def tap(target):
        point = near(phone.centre(target), 6)
        finger.touch(point, near(point, 10), held=chance.choice([0.05, 0.3]))
        if chance.random() < 0.6:
            finger.touch(near(point, 12), after=chance.uniform(0.05, 0.7))

    for _ in range(30):
        now = meant.position
        if not (onward := [move for move in now.moves if not now.is_home(move.card)]):
            break
        move = chance.choice(onward)
        card, gap = phone.card(move.card), phone.cell(*move.cell)
        way, start = (
            chance.choice(["tap", "tap", "tap", "drag", "return", "undo"]),
            phone.centre(card),
        )
        if way == "return":
            finger.touch(start, [start[0], start[1] + 60], near(start, 5))
        elif way == "undo" and meant.cursor:
            finger.touch(phone.centre(phone.tool("undo")))
            meant.undo()
            phone.expect_figure("moves", meant.cursor)
        else:
            if way == "drag" or sum(each.card == move.card for each in onward) > 1:
                finger.touch(start, [start[0], start[1] + 40], near(phone.centre(gap), 6))
            else:
                tap(card)
            meant.play(move)
        assert phone.cells == names(meant.position)
        if held and chance.random() < 0.2:
            held.pop(0).continue_()
    phone.page.route("**/api/service", lambda route: route.continue_())
    for route in held:
        route.continue_()
    phone.settle()
    player.must("open")
    assert (player.position, meant.cursor > 5) == (meant.position, True)


def test_a_repeat_confirms_nothing_and_reaches_nothing_beneath(phone):
    finger = Finger(phone.open(deal=1, rules="gaps two-way"))
    redeal = phone.centre(phone.offer("redeal"))
    finger.touch(redeal)
    phone.expect_dialog("question")
    finger.touch(redeal, after=0.52)
    finger.touch(agree := phone.centre(phone.dialog.locator("[data-key=yes]")))
    phone.expect_figure("round", 2)
    finger.touch(agree, after=0.7)
    phone.keys("p")
    finger.touch(resume := phone.centre(phone.page.locator("#resume")))
    expect(phone.page.locator("#resume")).to_be_hidden()
    finger.touch(resume, after=0.52)
    phone.settle().expect_figure("round", 2)
    expect(phone.page.locator("dialog[open], .cell.lit")).to_have_count(0)
    phone.expect_figure("moves", 0)


def test_undo_may_be_repeated_quickly(phone):
    game = Game.from_deal(1)
    finger = Finger(phone.open(deal=1))
    for _ in range(3):
        game.play(move := next(each for each in game.position.moves if each.card.rank > 2))
        finger.touch(phone.centre(phone.card(move.card)))
    for after in (1, 0.4, 0.4):
        finger.touch(phone.centre(phone.tool("undo")), after=after)
    phone.expect_figure("moves", 0)


def test_a_tap_on_the_edge_between_two_moves_plays_neither(phone):
    # On a taller phone the cards are easy to hit, and every tap counts.
    phone.page.set_viewport_size({"width": 360, "height": 640})
    start, left, right = next(
        (start, a, b)
        for start in map(deal, range(1, 99))
        for a in start.moves
        for b in start.moves
        if min(a.card.rank, b.card.rank) > 2
        and start.cell_of(b.card) == (start.cell_of(a.card).row, start.cell_of(a.card).column + 1)
    )
    finger = Finger(phone.open_position(start))
    (x, y), (next_x, next_y) = (phone.centre(phone.card(move.card)) for move in (left, right))
    finger.touch([(x + next_x) / 2 + 2, (y + next_y) / 2 + 2])
    assert phone.cells == names(start)
    finger.touch([x, y])
    assert phone.cells == names(start.play(left))


def test_a_card_held_by_its_corner_drops_on_the_gap_that_it_covers(table):
    move, mouse = deal(1).moves[0], table.open(deal=1).page.mouse
    card, gap = table.card(move.card).bounding_box(), table.cell(*move.cell).bounding_box()
    mouse.move(card["x"] + 4, card["y"] + 4)
    mouse.down()
    mouse.move(gap["x"] - 10, gap["y"] - 10, steps=3)
    mouse.up()
    assert table.cells == names(deal(1).play(move))
    table.drag(table.card("KS"), table.card("").first)
    expect(table.banner).to_contain_text("gap")
    assert table.cards_astray() == []


def test_two_fingers_zoom_the_table_and_play_nothing(phone):
    Finger(phone.open(deal=1)).spread(*phone.centre(phone.cell(2, 7)))
    assert phone.page.evaluate("visualViewport.scale") > 1.5
    assert phone.cells == names(deal(1))


def test_the_timeline_is_dragged_from_anywhere(phone):
    game = greedy_game(1, Rules())
    game.seek(20)
    phone.open_game(game).from_menu("study")
    phone.choose("yes")
    box, finger = phone.page.locator("#timeline").bounding_box(), Finger(phone)
    left, middle, right = ([box["x"] + box["width"] * at, box["y"] + 9] for at in (0.01, 0.5, 0.99))
    slider = phone.page.locator("#timeline input")
    last = int(slider.get_attribute("max"))
    for path, cursor in (([middle, left], 0), ([middle, right], last), ([right, left], 0)):
        finger.touch(*path, after=0.2)
        expect(slider).to_have_value(str(cursor))
    assert phone.cells == names(game.start)
    # iOS would give the touch to the input, which follows only its thumb.
    assert phone.page.evaluate("at => document.elementFromPoint(...at).id", middle) == "timeline"


# Safari's Back skips an entry that was added outside a tap or a key press.
NOTE_SKIPPED_ENTRIES = """window.skipped = 0;
    const push = history.pushState.bind(history);
    history.pushState = (...given) => {
        const {isTrusted, type} = window.event ?? {};
        if (!(isTrusted && ["click", "keydown"].includes(type))) skipped++;
        push(...given);
    }"""


def test_back_closes_one_thing_at_a_time_and_only_then_leaves(table):
    page, game = table.page, Game.from_deal(1)
    page.add_init_script(NOTE_SKIPPED_ENTRIES)
    table.open(deal=1).play(move := game.start.moves[0])
    table.from_menu("study")
    table.choose("yes")
    expect(page.locator("#timeline")).to_be_visible()
    page.go_back()
    table.from_menu("settings")
    table.expect_dialog("settings")
    page.go_back()
    table.expect_dialog("menu")
    page.go_back()
    expect(table.dialog).to_have_count(0)
    assert (table.cells, page.evaluate("skipped")) == (names(game.start.play(move)), 0)
    page.go_back()
    page.wait_for_url("about:blank")


def test_back_closes_a_sheet_that_came_by_itself(table):
    game = greedy_game(1, Rules(ranks=6))
    last = game.actions[-1]
    game.undo()
    table.page.add_init_script(NOTE_SKIPPED_ENTRIES)
    table.open_game(game).play(last)
    table.expect_dialog("ending")
    table.page.go_back()
    expect(table.dialog).to_have_count(0)
    assert (len(table.cells), table.page.evaluate("skipped")) == (24, 0)
