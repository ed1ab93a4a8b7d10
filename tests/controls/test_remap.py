from bubble_pop.scenes.remap import ControlsMenu, Remap
from tests.rig import Keys, Stick


class Miswired(Stick):
    """Its axes are swapped, and its button is where a coin usually is."""

    buttons = {"fire": 8}

    def axis(self, axis, value):
        super().axis(1 - axis, value)


def test_an_unknown_stick_is_offered_a_set_up_that_is_kept(boot):
    rig = boot()
    stick = Miswired(rig)
    assert "New stick" in rig.stage.notices.showing
    stick.hold("fire", 185)
    assert isinstance(rig.scene, Remap)
    for action in ("left", "left", "right", "up", "down", "fire"):
        stick.tap(action)
    rig.wait(4 * 60)  # it has no Start
    stick.tap("fire")
    assert not isinstance(rig.scene, Remap)

    rig = boot()
    stick = Miswired(rig)
    assert not rig.stage.notices.showing
    rig.play()
    stick.shoot(-20)
    assert rig.match.moves[0].command.aim == -20


def test_remapping_cannot_lock_the_player_out(boot):
    rig = boot()
    keys = Keys(rig)
    for label in ("Options", "Controls", "Keyboard, player 1"):
        keys.pick(label)
    for key in "jlikh":
        keys.tap(key)
    rig.until(lambda: isinstance(rig.scene, ControlsMenu))  # never confirmed
    assert rig.stage.profile.bindings.value == {}
    keys.pick("Keyboard, player 1")
    keys.tap("back")
    assert isinstance(rig.scene, ControlsMenu)

    keys.pick("Keyboard, player 1")
    for key in "jlikhhh":
        keys.tap(key)
    rig = boot()
    rig.play()
    for key in ("l", "right", "h"):  # the usual keys still work
        Keys(rig).tap(key)
    assert rig.match.moves[0].command.aim == 60

    rig.stage.show(ControlsMenu(rig.stage))
    Keys(rig).pick("Reset all")
    assert boot().stage.profile.bindings.value == {}


def test_taking_the_other_players_keys_leaves_them_some(rig):
    rig.stage.devices.remap({"keys 1": {"a": "left", "d": "right", "f": "fire"}})
    key_for = rig.stage.devices.keyboard.key_for
    assert [key_for(half, "left") for half in (0, 1)] == ["A", "Left"]
    assert [key_for(half, "fire") for half in (0, 1)] == ["F", "Enter"]
