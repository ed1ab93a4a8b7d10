"""Keys, gamepads, languages, and the elements that mirror the screen."""

import pytest
from playwright.sync_api import expect

from bubble_pop.language import catalogues
from bubble_pop.language.words import _

pytestmark = pytest.mark.web
PAD = """
pad = { index: 0, id: "Pad (STANDARD GAMEPAD)", mapping: "standard", axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [pad, null];
"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_keys_work_the_menus_and_play_and_the_focus_follows(laptop):
    keys = laptop.page.keyboard
    expect(laptop.control("Play")).to_be_focused()
    keys.press("ArrowRight")
    expect(laptop.control("Campaign")).to_be_focused()
    keys.press("Shift+Tab")
    laptop.until("scene.focused.label == 'Play'")
    keys.press("Enter")
    laptop.until_ready()
    for key in ("ArrowLeft", "a", "Space"):
        keys.press(key)
    laptop.until("scene.match.field.shots == 1")
    assert laptop.python("[move.command.aim for move in scene.match.moves]") == [-60]
    keys.press("Tab")
    expect(laptop.control("Pause")).to_be_focused()
    keys.press("Enter")
    laptop.expect_heading("Paused")


def test_activating_an_element_works_its_control_once(laptop):
    activate = laptop.activate
    activate(laptop.control("Options"))
    activate(laptop.choice("Theme"))
    expect(laptop.control("Quit")).to_have_count(0)
    expect(laptop.choice("Theme")).to_have_attribute("aria-valuetext", "Candy")
    laptop.choice("Guide").click(position={"x": 30, "y": 10})
    expect(laptop.choice("Guide")).to_have_attribute("aria-valuetext", "One rebound")
    laptop.page.keyboard.press("Escape")
    for name in ("Create", "New level"):
        activate(laptop.control(name))
    activate(cell := laptop.control("Row 1, column 3"))
    expect(cell).to_have_attribute("aria-description", "red")
    laptop.page.keyboard.press("2")
    expect(cell).to_have_attribute("aria-description", "blue")
    for name in ("Back", "Back", "Campaign"):
        activate(laptop.control(name))
    expect(laptop.page.get_by_role("button", name="Level 2 ·")).to_be_disabled()
    activate(laptop.page.get_by_role("button", name="Level 1 ·"))
    laptop.expect_heading("Level 1")


def test_a_gamepad_plays_and_unplugging_it_pauses(laptop):
    def press(button):
        for pressed in ("true", "false"):
            laptop.page.evaluate(f"pad.buttons[{button}].pressed = {pressed}; {TWO_FRAMES}")

    laptop.page.evaluate(PAD + TWO_FRAMES)
    laptop.until("stage.devices.sticks")
    press(0)
    laptop.until_ready()
    laptop.page.evaluate("pad.axes = [1, 0, 0, 0]")
    laptop.until("scene.runner.seats[0].aim > 100")
    laptop.page.evaluate("pad.axes = [0, 0, 0, 0]")
    press(0)
    laptop.until("scene.match.field.shots == 1")
    laptop.page.evaluate("pad = null")
    laptop.expect_heading("Paused")


def test_it_starts_in_the_browsers_language_and_has_them_all_with_their_dates(device, site):
    tab = device(locale="pt-BR")().open(site)
    expect(tab.page.locator("html")).to_have_attribute("lang", "pt-BR")
    tab.pick("Opções")
    written = "from bubble_pop.language import catalogues as c, dates, words; import datetime\n{}"
    sample = (
        "[c.own_name(words.code()), words.number(12345.5), dates.day('2026-03-04'), "
        "dates.month(datetime.date(2026, 3, 4)), [*dates.week()]]"
    )
    exec(written.format(""), here := {})
    for code in catalogues.available():
        tab.activate(tab.page.get_by_role("spinbutton").first)
        catalogues.speak(code)
        tab.expect_heading(_("Options"))
        assert tab.python(written.format(sample)) == eval(sample, here)


def test_a_levels_code_is_copied_and_pasted(device, site):
    tab = device(permissions=["clipboard-read"])().open(site)
    tab.pick("Create", "New level", "Row 1, column 3", "Row 1, column 4", "Save")
    tab.expect_notice("Saved")
    tab.pick("Back")
    tab.page.locator("#controls button").nth(2).click()  # after the two for new levels
    tab.pick("Copy code")
    code = tab.page.evaluate("navigator.clipboard.readText()")
    friend = device()().open(site)
    friend.page.on("dialog", lambda dialog: dialog.accept(f"try this: {code}"))
    friend.pick("Create", "Paste code", "Play")
    friend.until("scene.is_game and scene.match.field.board.count() == 2")
