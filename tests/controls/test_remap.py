from bubble_pop.scenes.menus.remap import ControlsMenu, Remap
from tests.rig import Keys, Pad, Stick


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

    rig.flow.remapping.open()
    Keys(rig).pick("Reset all")
    assert boot().stage.profile.bindings.value == {}


def test_taking_the_other_players_keys_leaves_them_some(rig):
    rig.stage.devices.remap({"keys 1": {"a": "left", "d": "right", "f": "fire"}})
    keys_for = rig.stage.devices.keyboard.keys_for
    assert [keys_for(half, "left") for half in (0, 1)] == [["A"], ["Left"]]
    assert [keys_for(half, "fire")[0] for half in (0, 1)] == ["F", "Space"]


def test_a_trigger_at_rest_is_never_bound(rig):
    class Triggered(Stick):
        shape = (3, 12, 0)

        def set(self, action, down):
            self.axis(2, 1 if down else -1) if action == "fire" else super().set(action, down)

    stick = Triggered(rig)
    stick.set("fire", False)
    for label in ("Options", "Controls", "Virtual"):
        Keys(rig).pick(label)
    for action in ("left", "right", "up", "down", "fire", "fire", "fire"):
        stick.tap(action)
    (chosen,) = rig.stage.profile.bindings.value.values()
    assert chosen == {"-a0": "left", "+a0": "right", "-a1": "up", "+a1": "down", "+a2": "fire"}


def test_on_a_cabinet_a_pad_is_offered_a_set_up_and_its_spare_buttons_fire(boot):
    rig = boot(cabinet=True)
    pad = Pad(rig)
    assert "set it up" in rig.stage.notices.showing
    rig.play()
    for shots, button in enumerate((1, 2, 3, 9), 1):
        pad.buttons = {"spare": button}
        pad.tap("spare")
        rig.land()
        assert rig.match.field.shots == shots
