"""Photos and screenshots in the page: reading, checking, redeals and corrections."""

from base64 import b64encode
from random import Random

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from gaps.core import Game, Rules, deal
from gaps.formats import read_game
from gaps.pictures import decode_picture, read_natively
from gaps.solver import solve
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE, names
from tests.support.positions import WORKED_EXAMPLE, greedy_game
from tools.harness.photos import as_file, photo, plain_faces

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}
FACES = plain_faces()

# As Chrome does, it lists no voice at first. As iOS does, it is silent until it is asked in a tap.
PHONE_VOICE = """window.spoken = [];
SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
let voices = [], isAllowed = false;
Object.assign(speechSynthesis, {
    getVoices() {
        if (!voices.length) setTimeout(() => {
            voices = [{lang: "el-GR"}];
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        });
        return voices;
    },
    speak({text}) {
        isAllowed ||= window.event?.type === "click";
        if (isAllowed && text) spoken.push(text);
    },
});"""
SEND_FILE = """([kind, base64]) => {
    const data = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
    data.items.add(new File([bytes], "image.png", {type: "image/png"}));
    document.querySelector("dialog .sheet").dispatchEvent(kind === "drop"
        ? new DragEvent(kind, {dataTransfer: data, bubbles: true})
        : new ClipboardEvent(kind, {clipboardData: data, bubbles: true}));
}"""


def photographed(position, seed=1):
    return photo(Random(seed), FACES, position.rows, [])


def jpeg(picture, **options):
    return as_file(picture, "JPEG", quality=90, **options)


def winnable_redeal(start):
    for seed in range(1, 99):
        game = Game(start, seed)
        game.play("redeal")
        if solve(game.position).verdict == "won":
            return game.position
    raise AssertionError("no such shuffle")


@pytest.mark.in_the_app_too
def test_the_worked_example_in_greek_by_two_photos(visit, serve, coached, where):
    start = read_game(WORKED_EXAMPLE).start
    phone = visit(SMALL_PHONE, serve(coached) if where == "served" else None, locale="el")
    phone.page.add_init_script(PHONE_VOICE)
    phone.open().new_game("cards").give_picture(jpeg(photographed(start)))
    expect(phone.dialog).to_contain_text("διαβάστηκαν καθαρά")
    expect(phone.choose("done", "left-any").dialog).to_contain_text("δεν βγαίνει")
    assert phone.cells == names(start)

    phone.dialog.locator("[data-command=redeal]").tap()
    dealt = winnable_redeal(start)
    phone.give_picture(jpeg(photographed(dealt, seed=2)))
    phone.choose("done").expect_figure("round", 2)
    assert phone.cells == names(dealt)

    phone.tool("hint").tap()
    phone.offer("coach").tap()
    phone.dialog.locator("[name=speak]").check()
    phone.choose("solution").dialog.locator("summary").tap()
    assert phone.dialog.locator("li").count() >= 48 - dealt.home
    phone.dialog.locator("[data-command=watch]").tap()
    phone.offer("say_again").tap()
    while phone.page.locator(".board:not([data-status=won])").count():
        phone.offer("done").tap()
    phone.expect_dialog("ending")
    spoken = phone.page.evaluate("spoken")
    assert (spoken[0].startswith("Βάλτε"), spoken[1]) == (True, spoken[0])
    assert not spoken[-1].startswith("Βάλτε")
    stored = phone.page.evaluate("JSON.stringify(localStorage).length")
    assert stored < 20_000, "no picture is kept"


@pytest.mark.parametrize(
    ("device", "rules", "settings"),
    [
        (SMALL_PHONE, "gaps", {}),
        (PHONE, "blue-moon", {"four_colours": True, "theme": "dark"}),
        (PHONE, "gaps", {"keep_rows": True}),
        (PHONE, "gaps ranks=7", {}),
        (LANDSCAPE, "gaps", {"felt": "red"}),
        (LANDSCAPE, "gaps", {"size": "largest"}),
        (DESKTOP, "gaps", {}),
    ],
    ids=["upright", "aces", "rows", "small", "landscape", "largest", "desktop"],
)
def test_our_own_table_is_read_in_each_of_its_shapes(visit, player, device, rules, settings):
    player.must("settings", changes=settings)
    table = visit(device, device_scale_factor=2).open(deal=7, rules=rules)
    read = read_game(table.page.screenshot(type="jpeg", quality=90)).start
    start = deal(7, Rules.parse(rules))
    assert (read.cells, read.suits) == (start.cells, start.suits)


@pytest.mark.parametrize("way", ["paste", "drop"])
def test_a_picture_is_pasted_or_dropped_and_its_redeals_are_asked(table, player, way):
    start = deal(2, Rules(ranks=6))
    table.open().new_game("cards").expect_dialog("cards")
    table.page.evaluate(SEND_FILE, [way, b64encode(jpeg(photographed(start))).decode()])
    table.choose("done", "left-1").expect_dialog("solution")
    player.must("open")
    assert (player.position.cells, player.position.redeals_left) == (start.cells, 1)


def test_cells_in_doubt_are_marked_and_mended(table):
    start = deal(1)
    picture = photographed(start)
    boxes = read_natively(decode_picture(jpeg(picture))).boxes
    for cell in (1, 15):
        middle = boxes[cell].middle
        ImageDraw.Draw(picture).circle(
            (middle.real, middle.imag), boxes[cell].extent * 0.45, "white"
        )
        for end in (-1, 1):
            corner = middle + end * 0.33 * (boxes[cell].across + boxes[cell].down)
            ImageDraw.Draw(picture).circle(
                (corner.real, corner.imag), boxes[cell].extent * 0.2, "white"
            )
    table.open().new_game("cards").give_picture(jpeg(picture))
    cells = table.dialog.locator(".draft button")
    for cell in (1, 15):
        expect(cells.nth(cell)).to_have_class("unsure")
        cells.nth(cell).click()
        table.enter([start.cells[cell]])
    table.choose("done", "left-any").expect_dialog("solution")
    assert table.cells == names(start)


def test_exif_turns_a_picture_and_without_it_the_player_is_asked(table):
    start, exif = deal(1), Image.Exif()
    sideways = photographed(start).rotate(90, expand=True)
    exif[0x0112] = 6
    table.open().new_game("cards").give_picture(jpeg(sideways, exif=exif))
    expect(table.dialog).to_contain_text("read clearly")
    table.choose("again").give_picture(jpeg(sideways))
    table.choose("bottom", "done", "left-any").expect_dialog("solution")
    assert table.cells == names(start)


def test_a_picture_without_a_table_says_what_to_change(table):
    table.open().new_game("cards").give_picture(jpeg(Image.new("RGB", (900, 700), "green")))
    expect(table.dialog.locator(".fault")).to_contain_text("Come closer")
    table.give_picture(b"no picture")
    expect(table.dialog.locator(".fault")).to_contain_text("cannot be opened")


def test_a_photo_corrects_the_table_after_a_redeal_without_the_phone(table, player):
    game = greedy_game(1)
    later = game.position_at(game.actions.index("redeal") + 1)
    player.start("cards", text=str(game.start))
    table.open().offer("catch_up").click()
    table.give_picture(jpeg(photographed(later)))
    table.expect_dialog("later-photo")
    table.choose("done", "redealt-1").expect_figure("round", 2)
    assert table.cells == names(later)
    table.settle().keys("u")
    table.expect_figure("round", 1)
    assert len(player.must("games")["games"]) == 1
