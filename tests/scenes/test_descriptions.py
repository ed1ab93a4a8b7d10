"""What a screen says of itself, and what a listener is told of the focus."""

import json
import re
from types import SimpleNamespace

import pytest
import tour

from bubble_pop.backend.rect import Rect
from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.page.mirror import Mirror
from bubble_pop.scenes import description
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.menus.home import Home
from bubble_pop.storage import campaign_levels
from bubble_pop.view.drawing import text
from bubble_pop.view.drawing.text import Digits, Pen
from bubble_pop.view.widgets.basic import Button
from tests.backend.recording import Recorder
from tests.rig import DEVICES, Keys, Mouse

PROMPT = "Arrows move · Enter picks · Esc goes back"
UNSAID = {"daily": [*map(str, range(21, 30))]}  # days to come, which cannot be picked


def words_in(*texts):
    return set(re.findall(r"\w+", " ".join(texts)))


def drawn_words(flow):
    """By a real draw, and not as a description collects them."""
    drawn, write, digits = [], Pen.write, Digits.draw
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pen, "write", lambda *a, **k: drawn.append(a[1]) or write(*a, **k))
        patch.setattr(Digits, "draw", lambda *a: drawn.append(a[1]) or digits(*a))
        flow.stack.scene.draw_whole()
        flow.stage.notices.draw(flow.stage.art, False)
    flow.stage.screen.frame.draws.clear()
    return words_in(*drawn)


def faults(flow, unsaid=()):
    said, window = describe(flow.stack.scene), Rect((0, 0), flow.stage.screen.size)
    assert json.dumps(said)
    found = [] if said.heading.strip() else ["no heading"]
    for control in said.controls:
        box = Rect(control.box)
        if not words_in(control.name):
            found.append("no name")
        if not box or window.clip(box) != box:
            found.append(f"off the screen: {control.name}")
    in_a_menu = bool(said.controls) and not flow.stack.scene.is_game
    if sum(control.focused for control in said.controls) != in_a_menu:
        found.append("not one focus")
    parts = [part for control in said.controls for part in (control.name, control.value)]
    missing = drawn_words(flow) - words_in(said.heading, said.notice, *said.lines, *parts)
    return found + [f"not described: {word}" for word in sorted(missing.difference(unsaid))]


@pytest.mark.parametrize("size", [(640, 480), pytest.param((360, 640), marks=pytest.mark.slow)])
def test_every_screen_describes_itself(tmp_path, size):
    flows = tour.flows(Recorder().backend(), tmp_path, size)
    found = {
        name: faults(flow, UNSAID.get(name, ())) for flow in flows for name in tour.screens(flow)
    }
    assert len(found) > 120
    assert not {name: wrong for name, wrong in found.items() if wrong}


def test_each_kind_of_fault_is_found(rig, monkeypatch):
    assert faults(rig.flow) == []
    monkeypatch.setattr(Home, "describe_heading", lambda self: "")
    rig.widget("Solo").label = ""
    rig.widget("Options").box.y = 640
    monkeypatch.setattr(Home, "prompt", lambda self: "Unsaid")
    monkeypatch.setattr(description, "without", lambda a, b: text.without(a, [*b, "Unsaid"]))
    assert faults(rig.flow) == [
        *("no heading", "no name", "off the screen: Options", "not described: Unsaid"),
    ]


def test_a_page_is_described_with_its_first_picture_though_no_tick_has_passed(rig):
    shown = []
    Mirror(rig.flow, SimpleNamespace(show=shown.append)).follow(0, drew=True)
    assert [json.loads(page)["heading"] for page in shown] == ["Bubble Pop"]


def brief(control):
    return control.role, control.name, control.value


def test_a_menu(rig):
    rig.stack.push(rig.flow.mode_menu("classic"))
    seed = "a seed that is far too long for its field to show"
    rig.scene.seed.set(seed)
    said = describe(rig.scene)
    assert said.heading == "Classic"
    assert said.lines == [
        *("7 rows · the ceiling drops after 5 misses", "Best for this setup: 0", PROMPT)
    ]
    assert [brief(control) for control in said.controls] == [
        ("choice", "Difficulty", "Normal"),
        ("choice", "Bubble colors", "4"),
        ("text field", "Run seed", seed),
        *(("button", name, "") for name in ("Random seed", "Paste", "Back", "Start game")),
    ]
    assert said.focused[:6] == ("button", "Start game", "", (*rig.widget("Start").box,), True, True)
    rig.scene.seed.set("")
    assert not describe(rig.scene).focused.enabled


def test_a_match(rig):
    rig.play()
    rig.wait(8)
    said = describe(rig.scene)
    assert (said.heading, said.focused) == ("Classic · Normal · 4 colors", None)
    assert said.lines == [
        f"NEXT: {bubble_name(rig.match.field.launcher.next)}",
        *("Score: 0", f"To clear: {rig.match.field.board.count()}", "5 misses left"),
        "Press Left and Right to aim",
    ]
    assert [brief(control) for control in said.controls] == [("button", "Pause", "")]
    Keys(rig).finish(well=True)
    rig.settle()
    assert describe(rig.scene).lines[1] == f"Score: {rig.match.field.score:,}"


def test_the_map(rig):
    rig.stack.push(rig.flow.mode_menu("campaign"))
    said = describe(rig.scene)
    assert (said.heading, said.lines) == (
        "1 · First Light",
        [
            *("0 of 90 stars", "Level 1 · First Pop", "Clear the field"),
            *("For 3 stars: in 5 shots", "For 2 stars: in 7 shots"),
        ],
    )
    first, second, *_ = said.controls
    assert (brief(first), first.enabled) == (("button", said.lines[1], "0 of 3 stars"), True)
    assert (second.name, second.value) == ("Level 2 · Ripe Grapes", "Not reached yet")
    assert first.focused and not second.enabled
    assert rig.scene.trail.stop_at(*Rect(second.box).center) == 2
    assert [control.name for control in said.controls[30:]] == [
        *("Play", "Back", "Wardrobe", "Story", "Previous chapter", "Next chapter")
    ]


def test_the_editor(rig):
    Keys(rig).pick("Create")
    Keys(rig).pick("New level")
    rig.settle()
    cell = describe(rig.scene).controls[10]
    assert brief(cell) == ("cell", "Row 2, column 2", "Empty")
    Mouse(rig).click(Rect(cell.box).center)
    said = describe(rig.scene)
    assert brief(said.focused) == ("cell", "Row 2, column 2", "red · Floating")
    values = {control.name: control.value for control in said.controls}
    assert [values[name] for name in ("red", "Bomb", "Mirror")] == ["Selected", "", "Off"]


def test_it_is_in_the_players_language(boot):
    assert describe(boot(language="de").scene).focused.name == "Spielen"


def test_describing_changes_no_frame(boot, tmp_path):
    def frames(describing):
        rig, seen = boot(data=tmp_path / str(describing)), []
        rig.flow.play(campaign_levels.level(2))
        for tick in range(330):
            if tick % 60 == 50:
                Keys(rig).tap("fire")
            rig.app.update(1 / 60)
            if describing:
                describe(rig.scene)
            drew = rig.app.draw()
            shown = drew and tick % 5 == 0 and rig.stage.screen.renderer.pixels().tobytes()
            seen.append((drew, hash(shown)))
        assert rig.match.field.shots
        return seen

    assert frames(True) == frames(False)


def listen(rig):
    heard = []
    rig.stack.focus.listeners.append(
        lambda said, is_new: heard.append((is_new and said.heading, said.focused.name))
    )
    rig.wait()
    return heard


@pytest.mark.parametrize("device", DEVICES)
def test_a_listener_hears_of_each_move_and_each_screen_once(rig, device):
    hands, heard = device(rig), listen(rig)
    hands.pick("Campaign")
    rig.wait(60)
    assert heard == [
        ("Bubble Pop", "Play"),
        (False, "Campaign"),
        ("1 · First Light", "Level 1 · First Pop"),
    ]
    rig.stack.pop()
    rig.wait(60)
    assert heard[3:] == [("Bubble Pop", "Campaign")]


def test_and_of_the_scan_for_one_switch(boot):
    rig = boot(one_switch="fast")
    heard = listen(rig)
    rig.until(lambda: len(heard) == 3)
    assert [name for _, name in heard] == ["Play", "Campaign", "Solo"]


def test_and_of_moves_within_the_map_and_the_grid(rig):
    keys = Keys(rig)
    keys.pick("Create")
    keys.pick("New level")
    heard = listen(rig)
    keys.tap("down")
    rig.stack.push(rig.flow.mode_menu("campaign"))
    rig.wait()
    keys.tap("up")
    assert heard == [
        ("Editor", "Row 1, column 5"),
        (False, "Row 2, column 5"),
        ("1 · First Light", "Level 1 · First Pop"),
        (False, "Level 2 · Ripe Grapes"),
    ]


def test_nothing_is_described_unless_someone_listens(rig, monkeypatch):
    monkeypatch.setattr(Button, "describe", None)
    monkeypatch.setattr(Home, "controls", None)
    Keys(rig).pick("Options")
    assert rig.heading == "Options"
