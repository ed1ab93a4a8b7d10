"""A back end that only records its calls. It has no pygame, no threads and no pixels."""

from collections import Counter, deque
from contextlib import nullcontext
from functools import cache
from typing import NamedTuple

import numpy as np
from made_up import World
from PIL import Image

from bubble_pop.backend.interface import Backend
from bubble_pop.backend.jobs import Queue
from bubble_pop.backend.rect import Rect
from bubble_pop.content import assets


class Handle(NamedTuple):
    size: tuple[int, int]


@cache
def size_of(path):
    with Image.open(path) as image:
        return image.size


def load_image(folder, file):
    with assets.opening("sprites", folder, file) as path:
        return Handle(size_of(path))


def load_sound(*parts):
    with assets.opening(*parts) as path:
        return path.stat()


def nothing(*arguments):
    return None


class RecordedVoice:
    lost = speaking = closed = False

    def __init__(self):
        self.said = []

    def say(self, text, language, cutting_in):
        self.said.append((text, language, cutting_in))

    def close(self):
        self.closed = True


class Recorder:
    def __init__(self):
        self.calls = Counter()
        self.waiting = deque()  # events
        self.clipboard = ""
        self.offered = {}  # by name
        self.voice = RecordedVoice()
        self.window = self.part(
            "window",
            open=self.open,
            **dict.fromkeys(("set_icon", "set_fullscreen", "keep_awake", "hold_mouse"), nothing),
        )

    def part(self, name, **answers):
        """An object with these methods and no others, each of which counts its calls."""

        def counting(operation, answer):
            return staticmethod(lambda *a: self.calls.update([f"{name}.{operation}"]) or answer(*a))

        self.calls.update({f"{name}.{operation}": 0 for operation in answers})
        return type(name, (), {key: counting(key, answer) for key, answer in answers.items()})()

    def open(self, size, last_place, fill):
        self.window.size = size = size or (640, 480)
        self.window.place = Rect((0, 0), size)
        return self.part(
            "renderer",
            size=lambda: self.window.size,
            texture=lambda image: object(),
            target=lambda size: object(),
            pixels=lambda: np.zeros((*self.window.size[::-1], 3), np.uint8),
            paint=lambda target, draws: self.calls.update(draws=len(draws)),
            present=nothing,
        )

    def events(self):
        while self.waiting:
            yield self.waiting.popleft()

    def copy(self, text):
        self.clipboard = text
        return True

    def backend(self):
        part, background = self.part, Queue()
        work = part("work", go_on=background.work, wait=nothing, free_memory=nothing)
        work.background, work.between_frames = background, Queue()
        system = part(
            "system",
            languages=list,
            address=str,
            copy=self.copy,
            paste=lambda: self.clipboard,
            show_folder=nothing,
            show_licences=nothing,
            offer_file=self.offered.__setitem__,
            ask_for_file=lambda: True,
            downloads=nothing,
            network=lambda: World().machine(),
            voice=lambda: self.voice,
            has_screen_reader=lambda: False,
        )
        system.in_browser, system.can_fill_screen = False, True
        return Backend(
            part(
                "images",
                load=load_image,
                blank=lambda size, color: Handle(size),
                paste=nothing,
                scaled=lambda image, size: Handle(size),
                stretched=lambda image, size, edge, flat_middle: Handle(size),
                backdrop=lambda image, size, mist: (Handle(size), Handle(size)),
                **dict.fromkeys(("tinted", "greyed", "hollowed"), lambda image, *how: image),
            ),
            part(
                "shapes",
                disc=lambda size, *style: Handle((size, size)),
                rounded=lambda width, height, *style: Handle((width, height)),
                polygons=lambda outlines, size, color: Handle((size, size)),
                dash=lambda length, *style: Handle((length + 2, length + 2)),
            ),
            part(
                "fonts",
                has=lambda face, letter: letter.isprintable() and letter < "\U00010000",
                system_face=nothing,
                width=lambda text, face, size: len(text) * size // 2,
                write=lambda text, face, size, color, rim=0: Handle(
                    (len(text) * size // 2 + 2 * rim, round(size * 1.2) + 2 * rim)
                ),
            ),
            self.window,
            part(
                "input",
                events=self.events,
                key_name=lambda place: "",
                set_typing=nothing,
                vibrate=nothing,
            ),
            part(
                "mixer",
                open=lambda buffer, mono: "",
                load=load_sound,
                pitched=lambda clip, semitones: clip,
                **dict.fromkeys(("close", "play", "start_music"), nothing),
                **dict.fromkeys(("hold_music", "set_music_volumes"), nothing),
            ),
            work,
            part("disk", lock=lambda file: nullcontext(), start=lambda save: save() or nothing),
            system,
        )
