"""A walk through every screen, and the windows that each must fit."""

from random import Random

from playwright.sync_api import expect

from gaps.core import GAMES, Game, Move, Rules, deal
from gaps.formats import write_record
from tests.support.positions import STUCK, greedy_game, position
from tools.harness.photos import as_file, photo, plain_faces

PHONES = [(320, 568), (360, 640), (390, 844)]
SIZES = [*PHONES, *(size[::-1] for size in PHONES), (820, 1180), (1440, 900)]
# The size in CSS pixels, and the browser's text in percent. Zoom halves the size.
WINDOWS = [(size, text) for text in (100, 150, 200) for size in SIZES]
WINDOWS += [((width // 2, height // 2), 100) for width, height in SIZES]

_AFTER_LAYOUT = """text => new Promise(async done => {
    document.documentElement.style.fontSize = text === 100 ? "" : `${text}%`;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    done();
})"""


def resize(table, size, text=100):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    table.page.evaluate(_AFTER_LAYOUT, text)


def screens(table, player, language):
    """Brings up each screen, and yields its name."""

    def show(**changes):
        player.must("settings", changes={"language": language, **changes})
        return table.open()

    def opened(name, ready="h2"):
        table.expect_dialog(name)
        expect(table.dialog.locator(ready).first).to_be_visible()
        table.settle()
        return name

    player.pick("easy-1")
    show(taught=False)
    yield "lesson"
    player.deal(1)
    player.play(*greedy_game(1).actions[:12])
    show(taught=True)
    yield "table"
    table.pick(table.card("QS"))
    yield "in-the-way"
    table.tool("hint").click()
    expect(table.offer("coach")).to_be_visible()
    yield "hint"
    table.offer("coach").click()
    yield opened("coach")
    table.choose("close").tool("new").click()
    yield opened("new")
    for key, name, ready in [
        ("rules", "rules", "h2"),
        ("daily", "daily", ".days"),
        ("puzzles", "puzzles", "h3"),
        ("more", "deals", "input"),
    ]:
        table.choose(key)
        yield opened(name, ready)
        table.choose("back")
    table.choose("rules", "family").dialog.locator("summary").click()
    yield opened("family")
    table.choose("close").new_game("cards")
    yield opened("cards")
    table.choose("enter")
    yield opened("entry", ".keypad")
    table.choose("back", "paste")
    yield opened("paste")
    table.choose("back").give_picture(
        as_file(photo(Random(1), plain_faces(), deal(5).rows, []), "JPEG")
    )
    yield opened("photo")
    table.dialog.locator(".draft button").first.click()
    yield opened("photo", ".comparison").replace("photo", "comparison")
    table.choose("same", "done")
    yield opened("redeals", "[data-key=left-0]")
    table.choose("left-any")
    yield opened("solution", "summary")
    table.choose("myself").offer("catch_up").click()
    yield opened("correction")

    player.begin(position(STUCK))
    show()
    yield "round-over"
    player.deal(3, GAMES["galary"])
    show(show_outlook=True, show_safe_moves=True, size="large")
    expect(table.page.locator("#outlook:not([data-answer=thinking])")).to_be_visible()
    yield "aids"
    player.start("cards", text=str(deal(5)), rules="gaps")
    show(show_outlook=False, show_safe_moves=False, size="normal").offer("watch").click()
    expect(table.offer("done")).to_be_visible()
    yield "following"

    lost = Game.from_deal(2, Rules(rounds=1))
    lost.play_all(greedy_game(2, Rules(rounds=1)).actions[:-1])
    player.start("text", text=write_record(lost))
    show().play(*lost.position.moves[:1])
    yield opened("ending").replace("ending", "lost")
    table.dialog.locator("[data-command=study]").click()
    expect(table.page.locator("#timeline")).to_be_visible()
    yield "study"
    table.tool("lines").click()
    yield opened("lines", "section")

    player.pick("daily", "gaps")
    day = Game(player.position, player.game.seed)
    *actions, last = _played_out(day)
    player.play(*actions, seconds=312)
    show().play(last)
    yield opened("ending", ".medal")
    table.dialog.locator("[data-command=share]").click()
    yield opened("share", ".entry")
    table.choose("record")
    yield opened("save")
    table.choose("close").tool("menu").click()
    yield opened("menu")
    for name, ready in [
        ("again", "h2"),
        ("games", ".game"),
        ("statistics", "section"),
        ("help", "h2"),
        ("settings", "h2"),
    ]:
        table.choose(name)
        yield opened(name, ready)
        table.choose("back")
    table.keys("Escape", "?")
    yield opened("shortcuts")


def _played_out(game):
    while not game.position.is_over:
        now = game.position
        onward = [move for move in now.moves if not now.is_home(move.card)] or now.moves
        game.play(onward[0] if onward else "redeal")
    assert isinstance(game.actions[-1], Move)
    return game.actions
