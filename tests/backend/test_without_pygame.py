"""The game needs nothing of a machine but its back end."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
from hypothesis import given
from hypothesis import strategies as st

from bubble_pop.backend import plain_rect

ROOT = Path(__file__).parents[2]
TOUR = """
import json, pathlib, sys, threading
sys.modules["pygame"] = sys.modules["filelock"] = sys.modules["soundfile"] = None
threading.Thread.start = None
import tour
from bubble_pop.app import App
from bubble_pop.scenes.description import describe
from tests.backend.recording import Recorder
recorder, drawn = Recorder(), {}
for flow in tour.flows(recorder.backend(), pathlib.Path(sys.argv[1]), (360, 640)):
    for name in tour.screens(flow):
        assert describe(flow.stack.scene).heading
        before = recorder.calls["draws"]
        flow.stage.repaint()
        App(flow).frame(0) or App(flow).frame(0)
        drawn[name] = recorder.calls["draws"] - before
print(json.dumps([drawn, [call for call, count in recorder.calls.items() if not count]]))
"""


def test_the_tour_runs_on_a_back_end_that_only_records_its_calls(tmp_path):
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "scripts")])}
    drawn, unused = json.loads(
        subprocess.check_output([sys.executable, "-c", TOUR, tmp_path], env=env)
    )
    assert len(drawn) > 120 and min(drawn.values()) > 5
    # Nothing else could be left out of the interface. The tour presses none of what calls these.
    assert set(unused) <= {
        *("renderer.pixels", "work.wait", "input.vibrate"),
        *("system.copy", "system.paste", "system.show_folder", "system.network"),
        *("system.offer_file", "system.ask_for_file", "system.downloads", "system.address"),
        *("system.voice", "system.has_screen_reader", "system.show_licences"),
    }


numbers = st.integers(-60, 60) | st.floats(-60, 60, width=32)
sides = st.integers(1, 60) | st.floats(1, 60, width=32)
boxes, pairs = st.tuples(numbers, numbers, sides, sides), st.tuples(numbers, numbers)
EDGES = ("x", "y", "left", "right", "top", "bottom", "centerx", "centery", "width", "height")
POINTS = ("topleft", "midtop", "topright", "midleft", "center", "midright", "size")
POINTS += ("bottomleft", "midbottom", "bottomright")


@given(boxes, boxes, pairs)
def test_the_plain_rect_is_as_pygames(box, other_box, pair):
    def answers(kind):
        rect, other = kind(box[:2], box[2:]), kind(*other_box)
        rects = [kind(rect), rect.copy(), rect.move(pair), rect.move(*pair), rect.inflate(*pair)]
        rects += [rect.union(other), rect.clip(other)]
        rects += [rect.move_to(**{name: pair[0]}) for name in EDGES]
        rects += [rect.move_to(**{name: pair}) for name in POINTS]
        return (
            [(*one, bool(one), *(getattr(one, name) for name in EDGES + POINTS)) for one in rects],
            [rect.collidepoint(pair), rect.collidepoint(*other.topleft), rect == other],
        )

    assert answers(plain_rect.Rect) == answers(pygame.Rect)
