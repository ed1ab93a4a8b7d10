"""The part of the tour that makes a level for co-op."""

from collections.abc import Iterator

from driver import pick, press, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.scenes.campaign.editor import Editor
from bubble_pop.view.widgets.editor_tools import Zoom

BRIDGE = (
    "x11223.....32211x",
    ".1b2233..3322b1.",
    "..44.55...55.44..",
    "...4........4...",
    ".....&xxxxx&.....",
    "......xoox......",
    ".......xxx.......",
)


def making_for_coop(flow: Laptop) -> Iterator[str]:
    flow.my_levels.open()
    wait(flow)
    pick(flow, "New co-op level")
    if not isinstance(flow.stack.scene, Editor):
        pick(flow, "Keep it and start another")
    editor = flow.stack.scene
    assert isinstance(editor, Editor)
    editor.sketch.change(rows=BRIDGE, goal="rescue", name="Bridge")
    flow.stage.arrange()
    pick(flow, "Mirror")
    yield "editor-wide"
    editor.sketch.paint(editor.grid.board.grid.cell(8, 2), ANCHOR, mirrored=False)
    press(flow, "left")
    if any(isinstance(widget, Zoom) for widget in editor.widgets):
        pick(flow, "Zoom")
    yield "editor-wide-fault"
    pick(flow, "Undo")
    pick(flow, "Details")
    yield "editor-wide-details"
    pick(flow, "Players")
    yield "editor-wide-narrowing"
    for label in ("Back", "OK", "Save", "Back"):
        pick(flow, label)
    wait(flow, 300)
    yield "my-levels-wide"
    assert editor.sketch.file
    flow.stack.push(flow.my_levels.level_menu(editor.sketch.file, editor.sketch.draft.level()))
    wait(flow)
    yield "my-level-wide"
    pick(flow, "Share")
    yield "my-level-wide-share"
