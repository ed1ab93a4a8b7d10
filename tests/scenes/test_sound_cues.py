"""The screen that plays each sound with its name."""

import pytest

from bubble_pop.audio.tones import TIMBRES
from bubble_pop.scenes.menus.sound_cues import SoundCues
from bubble_pop.view.widgets.sound_card import SoundCard
from tests.rig import Keys, Mouse


@pytest.fixture
def heard(rig, monkeypatch):
    rig.flow.go_home()
    rig.flow.stack.push(SoundCues(rig.stage))
    rig.settle()
    played, play = [], rig.stage.speaker.play

    def note(name, pan=0, gain=1):
        played.append((name, pan))
        play(name, pan, gain)

    monkeypatch.setattr(rig.stage.speaker, "play", note)
    return played


def test_each_card_has_a_sound_of_its_own(rig, heard):
    sounds = {}
    for _page in range(4):
        for card in [one for one in rig.scene.widgets if isinstance(one, SoundCard)]:
            card.activate()
            for _ in range(40):
                rig.scene.tick()
            sounds[card.label], heard[:] = tuple(heard), []
            assert not card.hop
        rig.scene.widgets[1].activate()
    assert sounds.pop("Middle") == sounds["Red"]
    assert all(sounds.values())
    assert len(set(sounds.values())) == len(sounds) == 37
    assert {((f"{timbre}6", 0),) for timbre in TIMBRES.values()} < set(sounds.values())
    assert (sounds["Far left"], sounds["High up"]) == ((("red6", -1),), (("red0", 0),))
    assert sounds["Ceiling warning"] == (("warning", 0),)
    assert sounds["Shot in flight"][-1][0] == "red0"


@pytest.mark.parametrize("hands", [Keys, Mouse])
def test_neither_a_click_nor_the_music_hides_a_sound(rig, heard, hands):
    hands(rig).pick("Blue")
    assert [name for name, _pan in heard if name != "menu"] == ["blue6"]
    assert rig.scene.music() == ("title", True)
