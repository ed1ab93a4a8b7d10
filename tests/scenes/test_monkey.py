"""Random input, resizes, focus changes and replugs, from every screen."""

import gc
import itertools
import random
import shutil
import tempfile
import time
from pathlib import Path

import pygame
import pytest
import tour
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bubble_pop.backend.pygame import disk
from bubble_pop.backend.pygame.memory import give_back
from bubble_pop.bot import best_aim
from bubble_pop.content import campaign_route
from bubble_pop.language import catalogues
from bubble_pop.rules import Setup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.what_if import playable_copy
from bubble_pop.scenes.match.controls import Controls
from bubble_pop.scenes.match.replay_controls import ReplayControls
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.profile import Profile
from tests.rig import Keys, Mouse, Pad, Rig, Stick, Touch, memory
from tests.strategies import FORMATS

KEYS = ["left", "right", "up", "down", "down", "fire", "fire", "return", "back", "p", "f11"]
KEYS += ["backspace", "a", "d", "s", "f", "1", "5", "z", "tab", "2", "f2"]
PARTS = [*tour.PARTS, tour.screens]  # the last on a cabinet
SIZES = [(360, 640), (640, 480), (360, 480), (700, 700), (900, 490)]


def follows_from_its_moves(match):
    both = playable_copy(match), Replay.of(match).play()
    for one in both:
        one.settle()
    return both[0].result() == both[1].result()


class Monkey:
    def __init__(self, rig, chance):
        self.rig, self.chance = rig, chance
        self.keys, self.pointers = Keys(rig), [Mouse(rig), Touch(rig)]
        self.sticks = [Pad(rig), Stick(rig)]
        # Copies, because a level that is dropped can be edited and saved.
        copies = shutil.copytree(FORMATS, rig.stage.profile.folder.path.parent / "dropped")
        self.files = sorted(copies.glob("*/*"))
        run = rig.stage.profile.playing
        self.rigged = run if run and not follows_from_its_moves(run.match) else None  # by the tour

    def check_the_run(self):
        """That nothing which is shown or said has changed it."""
        run = self.rig.stage.profile.playing
        assert run in (None, self.rigged) or follows_from_its_moves(run.match)

    def play_well(self):
        """So that it also reaches what lies beyond a win."""
        rig = self.rig
        for _ in range(12):
            if not rig.playing:
                return
            person = rig.scene.part(Controls).aimers[0].person  # across a network, in any seat
            if rig.match.ready(person.player):
                person.turn_to(best_aim(rig.match.fields[person.player]))
                person.fire()
                rig.wait(32)

    def act(self):
        rig, chance = self.rig, self.chance
        pick, roll = chance.choice, chance.random()
        stick = pick(self.sticks)
        if roll < 0.03:
            self.play_well()
        elif roll < 0.3:
            self.keys.hold(pick(KEYS), pick([1, 1, 1, 45]))
        elif roll < 0.5:
            spot = [chance.uniform(-20, side + 20) for side in rig.stage.screen.size]
            pick(self.pointers).send(pick(["press", "move", "release"]), spot)
        elif roll < 0.68:
            if (
                widgets := rig.scene.buttons
                if rig.scene.is_game
                else getattr(rig.scene, "widgets", [])
            ):
                pick(self.pointers).click(pick(widgets).box.center)
        elif roll < 0.88 and stick in rig.plugged:
            stick.set(pick(["left", "right", "up", "down", "fire", "start"]), chance.random() < 0.5)
        elif roll < 0.91:
            stick.unplug() if stick in rig.plugged else stick.plug()
        elif roll < 0.93:
            rig.stage.screen.window.size = pick(SIZES)
        elif roll < 0.96:
            rig.post(pick([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))
        elif roll < 0.995:
            self.keys.type(pick(["x", " ", "\x00", "🫧" * 50, "\u202e"]))
        else:
            rig.post(pygame.DROPFILE, file=str(pick(self.files)))
        rig.wait(pick([0, 1, 1, 8, 24]))
        rig.app.frame(0)


def check_everything_saved_opens(rig):
    again = Profile(disk, rig.stage.profile.folder.path)
    again.close()  # opening may have set a save going
    assert all(again.saves.open(name) for name in again.saves.names())
    assert again.records.value == rig.stage.profile.records.value
    assert again.options.value == rig.stage.profile.options.value
    assert not again.folder.notices


def play_at_random(part, screens, chance):
    """From so many screens into a part of the tour. False if it has fewer."""
    with tempfile.TemporaryDirectory() as data:
        rig = Rig(Path(data, "data"), cabinet=part is tour.screens)
        try:
            if len([*itertools.islice(part(rig.flow), screens)]) < screens:
                return False
            monkey = Monkey(rig, chance)
            for _ in range(120):
                monkey.act()
            monkey.check_the_run()
        finally:
            rig.close()
        check_everything_saved_opens(rig)
    return True


@settings(max_examples=settings().max_examples // 20)
@given(st.sampled_from(PARTS), st.integers(1, 8), st.randoms(use_true_random=True))
def test_nothing_a_player_does_breaks_the_game(part, screens, chance):
    assume(play_at_random(part, screens, chance))


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_nor_from_any_screen(part):
    screens = 1
    while play_at_random(part, screens, random.Random(f"{part.__name__} {screens}")):
        screens += 1
    assert screens > 2


DEEP = [campaign_levels.level(number) for number in campaign_route.NUMBERS]
DEEP += [make(seed, "hard") for make in (Setup, EndlessSetup, VersusSetup) for seed in "abcd"]


@pytest.mark.soak
@pytest.mark.parametrize("setup", DEEP, ids=lambda setup: f"{setup.label} {setup.seed}")
def test_a_skilled_but_fidgety_player_reaches_the_results_and_the_replay_agrees(boot, setup):
    """Blind input seldom earns a special or ends a run; this does both."""
    rig, chance = boot(), random.Random(setup.seed)
    rig.play(setup)
    while not rig.match.over:
        keys, roll = Keys(rig), chance.random()
        if roll < 0.45:
            keys.tap(chance.choice(["up", "up", "up", "down", "h"]))
        elif roll < 0.46 and rig.match.moves:
            rig = boot()
            rig.flow.resume(rig.stage.profile.saves.save())
            rig.scene.back()
        elif not rig.match.allows("fire"):  # a puzzle is never lost
            rig.scene.end()
        elif rig.match.ready():
            slip = chance.gauss(0, rig.match.field.shots)  # it tires, so that every run ends
            rig.scene.runner.seats[0].turn_to(round(best_aim(rig.match.field) + slip))
            keys.tap("fire")
        rig.wait(chance.choice([1, 8, 40]))
    match = rig.match
    rig.until(lambda: not rig.scene.is_game)
    Keys(rig).pick("Watch")
    rig.scene.part(ReplayControls).set_speed(4)
    rig.until(lambda: not rig.scene.is_game, 20_000)
    assert rig.match is not match
    assert rig.match.result() == match.result()


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_ten_minutes_of_it_leave_memory_flat(rig):
    monkey, readings = Monkey(rig, random.Random(1)), []
    for code in [*catalogues.available(), "en"]:  # each is loaded once, whenever it is chosen
        rig.stage.choose("language", code)
        rig.wait(8)
    for _ in range(20):
        until = time.monotonic() + 30
        while time.monotonic() < until:
            monkey.act()
        monkey.check_the_run()
        rig.stage.choose("fullscreen", False)
        rig.stage.screen.window.size = SIZES[0]
        rig.flow.go_home()
        rig.wait(120)
        gc.collect()
        give_back()  # the game's own is on a thread, which these ticks do not wait for
        readings.append(memory())
    print("MiB:", [round(reading) for reading in readings])
    assert min(readings[-5:]) < min(readings[5:10]) + 10
    rig.close()
    check_everything_saved_opens(rig)
