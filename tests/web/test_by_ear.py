"""Play by ear in a page: what reaches the live regions, and where the focus rests."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.web
# Gathers what a screen reader would be told, and each element that gets the focus.
LISTENING = """
heard = []; focused = [];
addEventListener("focusin", ({ target }) => focused.push(target.id || target.textContent));
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const live = target.ariaLive;
    for (const node of live ? addedNodes : []) {
      heard.push({ live, text: node.textContent, language: node.firstChild.lang });
    }
  }
}).observe(document, { childList: true, subtree: true });
"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def listening(device, **settings):
    tab = device(**settings)()
    tab.page.add_init_script(LISTENING)
    return tab


def hear(tab, pattern=""):
    """Waits for these words, and gives all that has been said since the last time."""
    said = "heard.length && new RegExp(pattern).test(heard.map(({ text }) => text).join(''))"
    tab.page.wait_for_function(f"(pattern) => {said}", arg=pattern)
    return tab.page.evaluate("heard.splice(0)")


def words(sayings):
    return " ".join("".join(saying["text"] for saying in sayings).split())


def test_the_keys_reach_the_game_and_nothing_is_said_twice(device, site):
    tab = listening(device)
    page, keys = tab.page, tab.page.keyboard
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site, wait_until="commit")
    switch = page.get_by_role("button", name="Play by ear (F8)")
    expect(switch).to_have_css("opacity", "1")
    keys.press("F8")  # while it loads
    while not held:
        page.evaluate(TWO_FRAMES)
    held.pop().continue_()
    tab.started()
    assert "Play by ear is on" in words(hear(tab, "1 of"))
    expect(page.get_by_role("application")).to_be_focused()
    expect(switch).to_have_attribute("aria-pressed", "true")
    expect(switch).to_have_css("opacity", "0")
    expect(page.get_by_role("status")).to_have_count(0)

    page.evaluate("addEventListener('keydown', (key) => (taken = key.defaultPrevented))")
    page.evaluate("focused = []")
    keys.press("ArrowDown")
    (first,) = hear(tab, "Campaign")
    keys.press("r")
    (again,) = hear(tab, "Campaign")
    assert words([first]) == words([again]) and first["text"] != again["text"]
    assert (again["live"], again["language"]) == ("assertive", "en")
    keys.press("F1")
    assert hear(tab, "In this list") and page.evaluate("[taken, focused]") == [True, []]

    tab.control("Options").focus()  # as the player's own reader does
    tab.until("scene.focused.label == 'Options'")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("heard") == []
    keys.press("ArrowUp")  # after which Enter must not work the element that was left behind
    assert hear(tab)
    expect(page.get_by_role("application")).to_be_focused()

    tab.python("""voice = stage.backend.system.voice()
for text, cutting_in in (("eins", False), ("zwei", True), ("drei", False)):
    voice.say(text, "de", cutting_in)""")
    tab.python("voice.say('quatro', 'pt_BR', False)")
    said = [(one["live"], one["language"], words([one])) for one in hear(tab, "quatro")]
    assert said == [("assertive", "de", "zwei drei"), ("polite", "pt-BR", "quatro")]

    keys.press("Shift+Tab")
    expect(switch).to_be_focused()
    expect(switch).to_have_css("opacity", "1")
    keys.press("Enter")
    assert hear(tab, "Play by ear is off")
    expect(page.get_by_role("application")).to_have_count(0)
    expect(page.locator("#controls [data-lit]")).to_be_focused()
    expect(page.get_by_role("status")).to_have_count(1)
    keys.press("F8")
    assert hear(tab, "Play by ear is on")
    expect(page.get_by_role("application")).to_be_focused()


def test_a_phones_reader_clears_a_level_by_its_elements_and_keeps_its_place(device, site):
    tab = listening(device, phone=True).open(site)

    def press(name, answer=""):
        element = tab.page.get_by_role("button", name=name, exact=True).element_handle()
        element.evaluate("(it) => it.click()")
        return element, words(hear(tab, answer))

    press("Play by ear (F8)", "1 of")
    _, said = press("Play", "Lesson")
    for _ in range(30):
        jump, said = press("Next pop", "column")
        assert jump.evaluate("(it) => it === document.activeElement")
        fire, said = press("Fire bubble", "You hold|Next level")
        if "Next level" in said:
            break
        assert fire.evaluate("(it) => it === document.activeElement")
    assert "Next level" in said and re.search("clear", said, re.IGNORECASE)
