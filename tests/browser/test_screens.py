"""Every screen, in every window: it fits, and axe finds nothing."""

import os
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.screens import WINDOWS, resize, screens
from tests.browser.visitor import PHONE

FIT = Path(__file__).with_name("fit.js").read_text("utf-8")
# Describing each element that passes, and sending that back, would take longer than the check.
VIOLATIONS = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
}"""
TIGHTEST = [((568, 320), 100), ((320, 568), 200)]
UPRIGHT = PHONE["viewport"].values()


@pytest.fixture
def phone(visit, serve, coached):
    return visit(PHONE, serve(coached))


@pytest.mark.parametrize(
    ("language", "windows"),
    [
        pytest.param("el", TIGHTEST, id="tightest"),
        pytest.param("el", WINDOWS, id="all-el", marks=pytest.mark.long),
        pytest.param("en", WINDOWS, id="all-en", marks=pytest.mark.long),
    ],
)
def test_every_screen_fits(phone, coached, language, windows):
    """`python -m tools.screens` names a folder for the pictures."""
    faults, folder = [], os.environ.get("GAPS_SCREENS")
    for number, name in enumerate(screens(phone, coached, language)):
        for (width, height), text in windows:
            resize(phone, (width, height), text)
            window = f"{language} {width}x{height} {text}%"
            faults += [f"{name}, {window}: {fault}" for fault in phone.page.evaluate(FIT)]
            if folder:
                phone.page.screenshot(path=Path(folder, window[:-1], f"{number:02} {name}.png"))
        resize(phone, tuple(UPRIGHT))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("theme", "felt", "language"),
    [
        ("light", "green", "el"),
        pytest.param("dark", "red", "en", marks=pytest.mark.long),
        pytest.param("contrast", "blue", "en", marks=pytest.mark.long),
    ],
)
def test_axe_finds_nothing_and_safe_areas_are_kept(phone, coached, theme, felt, language):
    coached.must("settings", changes={"theme": theme, "felt": felt, "four_colours": True})
    device = phone.page.context.new_cdp_session(phone.page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    phone.page.add_init_script(AXE_SCRIPT)
    faults = []
    for name in screens(phone, coached, language):
        for check in (VIOLATIONS, FIT):
            faults += [(name, fault) for fault in phone.page.evaluate(check)]
    assert phone.page.locator("#header").bounding_box()["y"] == 47
    assert faults == []


CONTRASTS = """() => {
    const paint = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
    const probe = document.body.appendChild(document.createElement("i"));
    function brightness(...layers) {
        for (const layer of layers) {
            probe.style.color = `var(${layer})`;
            paint.fillStyle = getComputedStyle(probe).color;
            paint.fillRect(0, 0, 1, 1);
        }
        const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data].map(value => value / 255)
            .map(value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }
    const ratios = {};
    for (const theme of ["light", "dark", "contrast"])
        for (const felt of ["green", "blue", "red", "slate"])
            for (const deck of ["", "four-colours"])
                for (const suit of "CDHS") {
                    document.documentElement.className = `${theme} felt-${felt} ${deck}`;
                    probe.className = `suit-${suit}`;
                    const name = `${theme} ${felt} ${deck} ${suit}`;
                    for (const paper of ["", "-playable", "-home", "-lit"])
                        ratios[name + paper] = brightness(`--paper${paper}`) / brightness("--ink");
                    const gap = brightness("--felt", "--sunk");
                    ratios[`${name} gap`] = brightness("--ghost, #fff") / gap;
                    ratios[`${name} words`] = brightness("--soft") / brightness("--felt");
                }
    return ratios;
}"""


def test_every_card_and_word_on_the_felt_has_a_contrast_of_four_and_a_half(table):
    ratios = table.open().page.evaluate(CONTRASTS)
    assert {name: ratio for name, ratio in ratios.items() if ratio < 4.5} == {}


def test_the_size_setting_enlarges_the_faces_and_the_words_on_a_phone(visit):
    phone, sizes = visit(PHONE).open(deal=1), []
    phone.from_menu("settings")
    for size in ("normal", "large", "largest"):
        resize(phone.choose(size), tuple(UPRIGHT))
        parts = (".card[data-name='7H'] .rank", "h2")
        sizes.append([phone.page.locator(part).bounding_box()["height"] for part in parts])
    assert all(normal < large < largest for normal, large, largest in zip(*sizes, strict=True))
