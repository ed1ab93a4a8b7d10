"""Whole runs on the built site in Firefox and WebKit."""

import json
from itertools import islice

import numpy as np
import pytest
import site_tour
import tour
from PIL import Image

from bubble_pop.backend.pygame import desktop
from tests.web import other_browsers
from tests.web.alike import apart, as_json, desktops_results, results_in
from tests.web.tab import BEST_SPOT, Tab

pytestmark = pytest.mark.web
ENTER = "\ue007"  # to WebDriver
AT_TITLE = """globalThis.bubblePop?.game.flow.stage.running
  && byId('heading').textContent === 'Bubble Pop'"""
MIDDLE_OF = """(name) => {
  const control = [...byId("controls").children].find((one) => one.textContent === name);
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
MATCH = """
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.rules import start
from bubble_pop.rules.modes.versus.line_up import USUAL
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.runner import Runner
match = start(VersusSetup("any browser", colors=6, players=4, characters=USUAL, chains=True))
Runner(match, [Computer(match, seat, SKILLS["hard"]) for seat in range(4)]).run()
played = [match.over, match.tick, match.result()]
"""
# The stretches that the loop's two ends begin, from the first channel.
DECODED = """async ([file, loop]) => {
  const { baked } = await import(new URL(`${SITE.folders.code}/downloads.js`, location.href).href);
  const sound = await new AudioContext().decodeAudioData(await (await baked(file)).arrayBuffer());
  const samples = sound.getChannelData(0);
  const after = (sample) => [...samples.subarray(sample, sample + 4000)];
  const from = (seconds) => after(Math.round(seconds * sound.sampleRate));
  return { seconds: sound.duration, start: from(0), ends: loop.map(from) };
}"""
SCREENS = 14  # of the tour: the menus, and the first minute of play
LONG_LINES = ("no-replays",)  # along which the rounding of letters' widths adds up


class OtherTab(Tab):
    def __init__(self, page):
        self.page = page

    def pick(self, name):
        self.page.wait_for_function(f"({MIDDLE_OF})({json.dumps(name)})")
        self.until("not (flow.stack.press_guard.ticks_left or flow.stack.sliding_in)")
        self.page.click(*self.page.evaluate(MIDDLE_OF, name))

    def shoot(self):
        shots = self.python("scene.match.field.shots")
        self.page.click(*self.python(BEST_SPOT))
        self.until(f"not scene.is_game or scene.match.field.shots > {shots}")


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def page(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as page:
        yield page


@pytest.fixture
def tab(page, site):
    """At the title. A start takes seconds, so a page that is still there is used again."""
    tab = OtherTab(page)
    if not page.evaluate(AT_TITLE):
        tab.open(site)
    yield tab
    assert page.evaluate("[stopped, byId('banner').hidden, faults]") == [False, True, []]


def test_the_title_appears(tab):
    assert tab.page.evaluate("byId('heading').textContent") == "Bubble Pop"
    assert tab.page.evaluate(MIDDLE_OF, "Options")
    assert len(tab.picture().getcolors(1 << 24)) > 1000


def test_every_stored_replay_gives_the_desktops_result(tab):
    assert results_in(tab) == desktops_results()


def test_computers_play_the_match_that_they_do_on_the_desktop(tab):
    exec(MATCH, here := {})
    assert here["match"].over
    assert tab.python(f"{MATCH}played") == as_json(here["played"])


def test_an_effect_decodes_and_the_musics_loop_joins_up(tab):
    sounds = tab.python("from bubble_pop.backend.browser import baked; baked.table('sounds')")
    effect = next(sound for name, sound in sounds.items() if "pop" in name and not sound[1])
    assert np.ptp(tab.page.evaluate(DECODED, effect)["start"]) > 0.01

    file, loop = next(sound for sound in sounds.values() if sound[1])
    music = tab.page.evaluate(DECODED, [file, loop])
    assert music["seconds"] > loop[1] + 0.1
    assert np.corrcoef(music["ends"])[0, 1] > 0.95


def test_level_1_is_cleared_and_still_is_after_a_reload(tab, site):
    cleared = "stage.profile.progress.value.of(1).cleared"
    assert not tab.python(cleared)
    tab.pick("Play")
    tab.until_ready()
    while tab.python("scene.is_game and not scene.match.over"):
        tab.shoot()
        tab.until("not scene.is_game or scene.match.over or scene.match.ready()")
    tab.until("not scene.is_game")
    tab.stored()
    assert tab.page.evaluate("faults") == []

    tab.open(site)
    assert tab.python(cleared)
    tab.until("not flow.stack.press_guard.ticks_left")
    tab.page.press(ENTER)  # on Continue
    tab.until("scene.is_game")
    assert tab.python("scene.match.setup.number") == 2
    tab.python("flow.go_home()")  # which spares the next test a start
    # A page opened while the history still unwinds would be taken back with it.
    tab.page.wait_for_function(f"{AT_TITLE} && !history.state")


def test_screens_look_as_they_do_on_the_desktop(request, tab, tmp_path):
    size, options = (640, 480), {"theme": "candy", "language": "ja"}
    flows = tour.flows(desktop.backend(), tmp_path, size, **options)
    request.addfinalizer(flows.close)
    flow, there = next(flows), site_tour.screens(tab.page, size, **options)
    for name, its_name in islice(zip(tour.screens(flow), there, strict=True), SCREENS):
        flow.stack.draw(0)
        (picture := tab.picture()).save(file := tmp_path / f"{name}.png")
        usual, worst = apart(Image.fromarray(flow.stage.screen.renderer.pixels()), picture)
        assert name == its_name and usual < 6 and worst < (100 if name in LONG_LINES else 45), file
