"""What is said outside a match, and how speech comes on."""

import random
import subprocess
import sys

import pytest
import tour

from bubble_pop.backend.input_events import PointerEvent, TextEvent
from bubble_pop.controls.inputs import KEYS, Press
from bubble_pop.ear.speech import sentences
from bubble_pop.flow.cabinet.cabinet import Cabinet
from bubble_pop.scenes.description import describe
from tests.backend.recording import Recorder
from tests.ear.listener import Listener, Voice
from tests.rig import Rig
from tests.scenes.test_monkey import Monkey, check_everything_saved_opens


def test_a_screen_gives_its_name_and_then_each_control_with_its_value_and_place(sit):
    game = sit()
    assert game.listen().endswith("Bubble Pop. Play: Level 1, First Pop, 1 of 8.")
    assert game.press("down") == "Campaign: Chapter 1, First Light, 0 of 540 stars, 2 of 8."
    said = Listener(game).pick("Options", "")
    assert said == "Options. Language: System, 1 of 15. Left and Right: change it."
    assert game.press("down") == "Theme: Aero, 2 of 15."
    assert game.press("right") == "Candy."


def test_down_passes_over_nothing_in_a_row(game):
    assert [game.press("down")[-7] for _ in range(8)] == [*"23456781"]


def test_an_answer_cuts_in_and_what_follows_it_waits(game):
    game.voice.said.clear()
    game.press("down")
    game.stage.tell("Later")
    game.listen()
    assert [cuts for _text, _language, cuts in game.voice.said] == [True, False]
    assert game.press("r") == "Campaign: Chapter 1, First Light, 0 of 540 stars, 2 of 8. Later."


def test_help_lists_the_controls_and_the_keys(game):
    said = game.press("f1")
    assert "In this list: Play, Campaign, Solo," in said
    assert "Escape: go back." in said


def test_a_screen_that_is_left_alone_says_no_more(game):
    assert game.listen(1300) == ""


def test_the_map_walks_along_and_says_what_is_shut(sit):
    game = sit(size=(360, 640))
    said = Listener(game).pick("Campaign", game.listen())
    assert "Map, 1 of" in said
    assert "Level 1, First Pop: 0 of 3 stars. Left and Right: move along it." in said
    assert game.press("right").startswith("Level 2, Ripe Grapes: Not reached yet, unavailable.")


def test_typing_is_echoed(game):
    player = Listener(game)
    said = player.pick("Classic", player.pick("Solo", ""))
    while "Run seed" not in said:
        said = game.press("up")
    game.recorder.waiting.append(TextEvent("rb", False))
    assert game.listen() == "rb."


def test_it_speaks_the_players_language(sit):
    game = sit(language="de")
    assert game.listen().endswith("1 von 8.")
    assert {language for _text, language, _cuts in game.voice.said} == {"de"}


def test_one_key_turns_it_on_for_good_and_off_again(sit):
    game = sit(by_ear="auto")
    assert game.listen(100) + game.press("k") + game.press("f1") == ""
    assert game.press("f8").startswith("Play by ear is on.")
    assert game.stage.profile.options.value.by_ear == "on"
    assert game.press("f8") == "Play by ear is off."
    assert game.press("down") == ""


def test_a_screen_reader_turns_it_on_unless_it_has_been_turned_off(sit):
    game = sit(by_ear="auto")
    game.listen(10)
    game.system.has_screen_reader = lambda: True
    assert "Play: Level 1" in game.listen(60)
    game.press("f8")
    assert game.listen(200) == ""


def test_a_lost_voice_is_told_in_writing_and_the_game_goes_on(game):
    game.voice.lost = True
    game.listen()
    assert "doctor" in game.stage.notices.showing
    assert game.press("down").startswith("Campaign")


def test_music_ducks_while_the_voice_speaks(game):
    for game.voice.speaking in (True, False):
        game.listen()
        assert game.stage.speaker.ducked == game.voice.speaking


def test_one_switch_waits_for_the_voice(sit):
    game = sit(one_switch="fast")
    game.voice.speaking = True
    game.listen()
    assert game.listen(300) == ""
    game.voice.speaking = False
    assert game.listen(100).startswith("Campaign")


def swipe(game, fingers, across=0.0, down=0.0):
    for phase, far in (("press", 0), ("release", 1)):
        spots = [(0.3 + 0.1 * at + far * across, 0.5 + far * down, at) for at in range(fingers)]
        game.recorder.waiting += [PointerEvent(phase, *spot) for spot in spots]
    return game.listen()


def test_swipes_work_anywhere_and_one_tap_does_nothing(game):
    assert swipe(game, 1, down=0.2).startswith("Campaign")
    assert "Double tap: pick." in swipe(game, 3)
    assert swipe(game, 1, down=-0.2).startswith("Play")
    assert swipe(game, 1) + game.listen(40) + swipe(game, 1) == ""
    game.until("You hold", swipe(game, 1))
    assert "pops" in swipe(game, 2, across=0.2)
    assert game.until("Popped", swipe(game, 1) + swipe(game, 1))
    assert game.until("Paused", swipe(game, 2))


def test_a_cabinet_speaks_of_its_stick_and_keeps_its_countdown_to_itself(sit):
    game = sit(kind=Cabinet, fullscreen=False)
    game.listen()
    game.press("5")
    assert "Choose a game" in game.press("1")
    assert game.listen(600) == ""
    assert "Button: pick" in game.press("f1")


@pytest.mark.slow
def test_every_screen_announces_itself_and_answers(tmp_path):
    voice, silent = Voice(), []
    backend = Recorder().backend()
    backend.system.voice = lambda: voice
    for flow in tour.flows(backend, tmp_path, (640, 480)):
        for name in tour.screens(flow):
            scene, before = flow.stack.scene, len(voice.said)
            narrator, shown = flow.hearing.start(), describe(scene)
            narrator.tick()
            said = " ".join(text for text, *_rest in voice.said[before:])
            if not getattr(scene, "in_the_spotlight", None):  # which any press would skip
                for action in ("status", "look", "later", "look", "help"):
                    flow.hear(Press(KEYS, action))
            wanted = [shown.heading, shown.focused.name if shown.focused else ""]
            if not all(sentences(one).rstrip(".") in said for one in wanted):
                silent.append(name)
            flow.hearing.tick()
    assert silent == ["attract-demo"]


@pytest.mark.slow
@pytest.mark.parametrize("part", tour.PARTS, ids=lambda part: part.__name__)
def test_random_input_breaks_nothing(tmp_path, part):
    chance = random.Random(part.__name__)
    rig = Rig(tmp_path / "data")
    try:
        for _screen in zip(range(chance.randint(1, 5)), part(rig.flow), strict=False):
            pass
        rig.stage.choose("by_ear", "on")
        monkey = Monkey(rig, chance)
        for _ in range(60):
            monkey.act()
            monkey.keys.tap(chance.choice([*"rbglcjk", "f1"]))
        monkey.check_the_run()
    finally:
        rig.close()
    check_everything_saved_opens(rig)


def test_with_it_off_none_of_it_is_loaded(tmp_path):
    code = f"""
import sys, pathlib
from tests.rig import Rig
rig = Rig(pathlib.Path({str(tmp_path)!r}))
rig.play()
rig.wait(130)
rig.close()
print([name for name in sys.modules if ".ear" in name.replace("earned", "") or "tones" in name])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[]"
