"""It behaves as a phone's game does."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.web
SPIES = """
buzzes = []; navigator.vibrate = (length) => buzzes.push(length);
sounds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  sounds.push({ rate: this.playbackRate.value, loop: this.loop, from: when[1] });
  start.apply(this, when);
  if (this.loop) this.addEventListener("ended", () => sounds.push({ ended: true }));
};
"""


def test_a_phone_clears_a_level_by_touch_reloads_offline_and_resumes(device, site):
    tab = device(phone=True, offline=True)().open(site)
    expect(tab.page.locator("#lines")).not_to_contain_text("Arrows")
    tab.pick("Play")
    while not tab.python("not scene.is_game or scene.match.field.board.count() == 0"):
        tab.shoot()
    tab.pick("Next level", "Skip story")
    tab.until_ready()
    tab.drag((200, 400), (40, 420))  # wide, since the best shot can clear this level
    tab.until("scene.match.field.shots and not scene.match.flying")
    field = tab.python("scene.match.result()")
    expect(tab.page.get_by_text(f"Score: {field['score']:,}")).to_be_attached()
    tab.kept_offline("all")
    tab.page.context.set_offline(True)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.reload().pick("Continue", "Resume")
    tab.expect_heading("Level 2")
    assert tab.python("scene.match.result()") == field
    tab.pick("Pause")
    tab.choice("Theme").dispatch_event("click")  # whose pictures were never shown online
    tab.until("stage.options.theme == 'candy' and not stage.stale and not page.canvas.waiting")
    assert tab.page.locator("#banner").is_hidden()


def test_pops_buzz_and_rise_and_the_music_goes_on_from_where_it_was_paused(device, site):
    tab = device(phone=True)()
    tab.page.add_init_script(SPIES)
    tab.open(site).pick("Play")
    tab.page.wait_for_function("sounds.filter(({ loop }) => loop).length >= 2")  # with its layer
    tab.shoot()
    tab.page.wait_for_function("sounds.filter(({ rate }) => rate > 1).length >= 2")
    rates = tab.page.evaluate("sounds.map(({ rate }) => rate).filter((rate) => rate > 1)")
    assert rates == sorted(set(rates)) and tab.page.evaluate("buzzes") == [20]
    tab.page.evaluate("sounds = []")
    tab.pick("Pause")
    tab.page.wait_for_function("sounds.some(({ ended }) => ended)")
    tab.pick("Resume")
    tab.page.wait_for_function("sounds.some(({ loop, from }) => loop && from > 0.3)")


def test_no_gesture_scrolls_zooms_or_selects_and_a_cancelled_touch_fires_nothing(phone):
    phone.pick("Play")
    phone.until_ready()
    session = phone.page.context.new_cdp_session(phone.page)
    for kind, spread in (("Start", 20), ("Move", 60), ("Move", 150), ("Cancel", 0)):
        fingers = [{"x": 195 + way * spread, "y": 300 + spread, "id": way + 1} for way in (-1, 1)]
        touch = {"type": f"touch{kind}", "touchPoints": fingers if spread else []}
        session.send("Input.dispatchTouchEvent", touch)
    session.send("Input.synthesizeTapGesture", {"x": 195, "y": 830, "tapCount": 2})
    session.send("Input.synthesizeTapGesture", {"x": 195, "y": 830, "duration": 800})
    state = "[visualViewport.scale, scrollX, scrollY, String(getSelection())]"
    assert phone.page.evaluate(state) == [1, 0, 0, ""]
    assert phone.python("len(scene.match.moves)") == 0


def test_it_follows_turning_and_notches_at_two_pixels_a_point(phone):
    assert phone.picture().size == (780, 1688)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    notch = {"insets": {"left": 47, "right": 47, "bottom": 21}}
    phone.page.context.new_cdp_session(phone.page).send(
        "Emulation.setSafeAreaInsetsOverride", notch
    )
    phone.page.wait_for_function("byId('picture').width === 1500 && byId('picture').height === 738")
    assert phone.page.locator("#picture").bounding_box()["x"] == 47
    phone.pick("Options")
    phone.expect_heading("Options")


def test_back_goes_back_and_leaves_only_from_the_title(device, site):
    tab = device(phone=True)()
    tab.page.goto(site + "licences.html")
    tab.open(site).pick("Options", "Assists")
    tab.expect_heading("Assists")
    for heading in ("Options", "Bubble Pop"):
        tab.page.evaluate("history.back()")
        tab.expect_heading(heading)
    tab.pick("Play")
    tab.until_ready()
    tab.page.evaluate("history.back()")
    tab.pick("Save and leave")
    tab.expect_heading("Bubble Pop")
    tab.page.wait_for_function("!history.state")
    tab.page.go_back()
    assert tab.page.url.endswith("licences.html")


def test_back_and_a_fields_enter_leave_the_buttons_for_fingers(phone):
    phone.pick("Solo", "Classic")
    phone.page.get_by_role("textbox", name="Seed").tap()
    phone.page.keyboard.press("Enter")
    phone.until("not stage.devices.keyboard.typing")
    assert phone.python("stage.pointing")
    phone.pick("Start game")
    phone.until_ready()
    for heading in ("Paused", "Classic"):
        phone.until("not flow.stack.press_guard.ticks_left")
        phone.page.evaluate("history.back()")
        phone.expect_heading(heading)
        assert phone.python("stage.pointing")
    phone.pick("Fire bubble")
    phone.until("scene.match.field.shots")


def test_text_is_typed_in_a_real_field_that_only_a_tap_opens(phone):
    phone.pick("Solo", "Classic")
    field = phone.page.get_by_role("textbox", name="Seed")
    expect(field).not_to_be_focused()
    field.tap()
    expect(field).to_be_focused()
    field.fill("")
    session = phone.page.context.new_cdp_session(phone.page)
    composing = {"text": "あわ", "selectionStart": 2, "selectionEnd": 2}
    session.send("Input.imeSetComposition", composing)
    phone.page.keyboard.insert_text("泡 <b>")
    phone.page.keyboard.insert_text("x" * 500)
    phone.expect_notice("at most")
    expect(field).to_have_value("泡 <b>")
    phone.pick("Start game")
    phone.until("scene.is_game")
    assert phone.python("scene.match.setup.seed") == "泡 <b>"


def test_it_can_be_installed(phone):
    session = phone.page.context.new_cdp_session(phone.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    found = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in found} <= {"in-incognito"}  # as every test's tab is


def test_with_a_mouse_a_right_click_swaps_and_opens_no_menu(device, site):
    tab = device()().open(site)
    tab.pick("Play")
    tab.until_ready()
    tab.page.evaluate(
        "addEventListener('contextmenu', (e) => (self.prevented = e.defaultPrevented))"
    )
    tab.page.mouse.click(200, 200, button="right")
    tab.until("[move.command.verb for move in scene.match.moves] == ['swap']")
    assert tab.page.evaluate("self.prevented")


def test_an_expedition_is_played_by_touch_and_a_reload_returns_to_its_choice(phone):
    phone.python(
        "from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup\n"
        "flow.play(ExpeditionSetup('phone'))"
    )
    while phone.python("scene.is_game and not scene.match.offer"):
        phone.shoot()
    phone.expect_heading("Pick a charm")
    first = phone.python("scene.cards[0].label")
    phone.stored()
    phone.reload().pick("Continue", first)
    phone.expect_heading("Act 1 of 3")
    phone.pick(phone.python("scene.cards[0].label"))
    phone.until("len(flow.stack.scenes[0].match.path) == 2")
    assert phone.python("len(flow.stack.scenes[0].match.pack.charms)") == 2
