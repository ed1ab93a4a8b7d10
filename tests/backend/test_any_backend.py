"""What every back end must do. conftest.py lists them, and tests/web runs this in a browser."""

import numpy as np
import pytest

from bubble_pop.backend import input_events
from bubble_pop.backend.drawing import FACES, FREDOKA, NOTO, Style
from bubble_pop.backend.jobs import Job
from bubble_pop.backend.sound import USUAL_BUFFER
from bubble_pop.content.assets import AssetError
from bubble_pop.storage.profile import Profile

pytestmark = pytest.mark.threaded
SIZE = (200, 120)
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


class Canvas:
    """A black window, on a back end that has pixels."""

    def __init__(self, backend):
        self.images, self.shapes, self.fonts = backend.images, backend.shapes, backend.fonts
        self.renderer = backend.window.open(SIZE, None, False)
        list(backend.input.events())

    def paint(self, *draws):
        self.renderer.paint(None, [(None, (0, 0, *SIZE), Style(fill=BLACK)), *draws])

    def plain(self, color, size=(20, 20)):
        return self.images.blank(size, (*color, 255))

    def halves(self):
        """Red on the left, and blue on the right."""
        self.images.paste(image := self.plain(RED), self.plain(BLUE), (10, 0))
        return image

    def show(self, image):
        self.paint((self.renderer.texture(image), (0, 0, *image.size), None))
        return self.renderer.pixels().astype(int)

    def has(self, color, *spots):
        pixels = self.renderer.pixels().astype(int)
        return all(np.abs(pixels[y, x] - color).max() <= 4 for x, y in spots)


@pytest.fixture
def canvas(painting_backend):
    return Canvas(painting_backend)


def test_the_window_opens_at_the_size_that_is_asked_for(backend):
    window = backend.window
    renderer = window.open(SIZE, None, False)
    for switch in (window.keep_awake, window.hold_mouse, window.set_fullscreen):
        switch(True)
        switch(False)
    window.set_icon(backend.images.load("aero", "icon.png"))
    backend.input.vibrate(10)
    events = list(backend.input.events())
    assert all(isinstance(event, input_events.Event) for event in events)
    assert list(backend.input.events()) == []
    assert window.size == window.place.size == renderer.size() == SIZE
    assert renderer.pixels().shape == (SIZE[1], SIZE[0], 3)


def test_every_image_knows_its_size_at_once(backend):
    images, shapes = backend.images, backend.shapes
    ball = images.scaled(images.load("aero", "bubble/1.webp"), (30, 20))
    same = [ball, images.tinted(ball, RED), images.greyed(ball), images.hollowed(ball)]
    same += [images.blank((30, 20), (*RED, 0)), shapes.rounded(30, 20, RED, 5)]
    same += [images.stretched(images.scaled(ball, (12, 12)), (30, 20), 4, False)]
    assert {image.size for image in same} == {(30, 20)}
    square = [shapes.disc(9, RED, BLUE, 1), shapes.dash(7, 30, RED)]
    square += [shapes.polygons([[(0, 0), (1, 0), (0, 1)]], 9, RED)]
    assert {image.size for image in square} == {(9, 9)}
    for part in images.backdrop(images.blank((400, 400), (*RED, 255)), SIZE, (*WHITE, 100)):
        assert part.size[0] / part.size[1] == pytest.approx(SIZE[0] / SIZE[1], 0.02)


def test_a_missing_file_is_named(backend):
    assert backend.mixer.open(USUAL_BUFFER, False) == ""
    with pytest.raises(AssetError, match=r"nothing\.webp is missing"):
        backend.images.load("aero", "nothing.webp")
    with pytest.raises(AssetError, match=r"nothing\.flac is missing"):
        backend.mixer.load("sfx", "aero", "nothing.flac")
    backend.mixer.close()


@pytest.mark.parametrize("face", FACES)
def test_text_is_as_wide_as_it_measures_and_an_outline_surrounds_it(backend, face):
    fonts = backend.fonts
    width, height = fonts.write("Pop 12", face, 30, RED).size
    assert fonts.width("Pop", face, 30) < fonts.width("Pop 12", face, 30) == width
    assert height == pytest.approx(36, abs=1)
    assert fonts.write("Pop 12", face, 30, RED, 3).size == (width + 6, height + 6)
    assert fonts.has(face, "é") and not fonts.has(face, "\x00")
    assert fonts.has(NOTO, "本") and fonts.system_face("\U000f0001") is None


@pytest.mark.parametrize("mono", [False, True])
def test_the_mixer_plays_and_can_be_opened_again(backend, mono):
    mixer = backend.mixer
    for _ in range(2):
        assert mixer.open(USUAL_BUFFER, mono) == ""
        mixer.play(mixer.pitched(mixer.load("sfx", "aero", "pop.flac"), 7), 1, 0.5)
        mixer.start_music("aero.ogg", mixer.load("music", "aero-tense.ogg"))
        mixer.set_music_volumes(1, 0.5)
        for held in (True, False):
            mixer.hold_music(held)
        mixer.start_music(None, None)
        mixer.close()


def test_background_work_gets_done_and_its_faults_reach_the_loop(backend):
    work = backend.work
    jobs = [Job(int, work.background), Job(int, work.between_frames)]
    work.go_on()
    work.wait()
    assert [job.ready for job in jobs] == [True, False]
    jobs.append(Job(lambda: 1 / 0, work.background))
    with pytest.raises(ZeroDivisionError):
        for step in (work.go_on, work.wait, work.go_on):
            step()


def test_what_is_saved_is_there_after_closing(backend, tmp_path):
    first = Profile(backend.disk, tmp_path)
    first.learned.change("aim", lambda old: old | {"aim"})
    first.close()
    assert Profile(backend.disk, tmp_path).learned.value == {"aim"}
    lock = backend.disk.lock(tmp_path / "lock")
    with lock, lock:
        pass


def test_the_clipboard_keeps_any_text(backend):
    backend.window.open(SIZE, None, False)
    assert backend.system.copy("泡 🫧\nPOP1")
    assert backend.system.paste().splitlines() == ["泡 🫧", "POP1"]


def test_a_texture_is_drawn_in_part_stretched_faded_and_turned(canvas):
    texture = canvas.renderer.texture(canvas.halves())
    faded = canvas.renderer.texture(canvas.shapes.rounded(20, 20, WHITE, 0))
    canvas.paint(
        (texture, (0, 0, 40, 40), Style(part=(12, 0, 6, 20))),
        (texture, (45, 0, 30, 30), Style(turn=((50, 0, 20, 20), 90, (10, 10)))),
        (faded, (100, 0, 20, 20), Style(alpha=128)),
        (None, (130, 0, 20, 20), Style(fill=(*WHITE, 128))),
        (faded, (160, 0, 20, 20), None),
    )
    assert canvas.has(BLUE, (2, 2), (38, 38), (60, 16)) and canvas.has(RED, (60, 4))
    assert canvas.has(BLACK, (41, 20), (20, 41)) and canvas.has(WHITE, (170, 10))
    assert canvas.has((128, 128, 128), (110, 10), (140, 10))


def test_each_frame_shows_its_own_draws_whatever_came_before(canvas):
    red, blue = ((None, (at, 0, 20, 20), Style(fill=c)) for at, c in ((0, RED), (10, BLUE)))
    mist = None, (0, 0, 40, 20), Style(fill=(*WHITE, 128))
    for draws, color in (
        *(([red, blue], BLUE), ([blue, red], RED), ([blue, red], RED), ([blue], BLUE)),
        *(([mist], (128,) * 3), ([mist, mist], (192,) * 3), ([], BLACK)),
    ):
        canvas.paint(*draws)
        assert canvas.has(color, (15, 10))
        canvas.renderer.present()


def test_a_target_keeps_what_was_painted_on_it(canvas):
    renderer = canvas.renderer
    target = renderer.target((20, 20))
    renderer.paint(target, [(None, (0, 0, 20, 20), Style(fill=RED))])
    for color in (BLUE, WHITE):
        renderer.paint(target, [(None, (0, 0, 10, 20), Style(fill=color))])
        canvas.paint((target, (0, 0, 20, 20), None))
        assert canvas.has(color, (5, 5)) and canvas.has(RED, (15, 5))
        renderer.present()
    assert renderer.target((1 << 20, 1 << 20)) is None


def test_images_are_changed_as_their_names_say_and_the_original_is_not(canvas):
    images, ball = canvas.images, canvas.shapes.disc(40, (255, 200, 0), (255, 200, 0), 0)
    before = canvas.show(ball)
    canvas.show(images.tinted(ball, RED))
    assert canvas.has(RED, (20, 20))
    assert np.ptp(canvas.show(images.greyed(ball))[20, 20]) < 20
    hollow = canvas.show(images.hollowed(ball))
    assert hollow[20, 20, 0] < 70 < 250 < hollow[20, 2, 0]
    assert (canvas.show(ball) == before).all()
    canvas.show(images.stretched(canvas.halves(), (100, 20), 8, False))
    assert canvas.has(RED, (7, 10)) and canvas.has(BLUE, (92, 10))


def test_shapes_and_words_are_where_they_should_be(canvas):
    shapes = canvas.shapes
    canvas.show(shapes.disc(40, RED, BLUE, 5))
    assert canvas.has(RED, (20, 20)) and canvas.has(BLUE, (20, 2)) and canvas.has(BLACK, (2, 2))
    canvas.show(shapes.rounded(60, 40, RED, 12))
    assert canvas.has(RED, (30, 1), (1, 20)) and canvas.has(BLACK, (1, 1), (58, 38))
    canvas.show(shapes.polygons([[(0, 0), (1, 0), (0, 1)]], 40, RED))
    assert canvas.has(RED, (8, 8)) and canvas.has(BLACK, (32, 32))
    canvas.show(shapes.dash(40, 45, RED))
    assert canvas.has(WHITE, (27, 15), (15, 27)) and canvas.has(BLACK, (10, 10))
    rows = np.flatnonzero(canvas.show(canvas.fonts.write("H", FREDOKA, 60, RED))[..., 0].any(1))
    assert (rows[0], rows[-1]) == pytest.approx((15, 58), abs=2)
