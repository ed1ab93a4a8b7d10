"""Every screen, at every promised size: what is really drawn, and where."""

import io
import itertools

import numpy as np
import pygame
import pytest
import tour
from babel.messages.pofile import read_po
from pygame import Rect

from bubble_pop.backend.pygame import desktop
from bubble_pop.language import catalogues
from bubble_pop.scenes.match import title_cards
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.text import Digits, Pen
from bubble_pop.view.field.effects import Effects
from bubble_pop.view.hud.versus.attacks import Attacks
from bubble_pop.view.widgets import ribbon


def luminance(pixels):
    part = np.asarray(pixels) / 255
    linear = np.where(part < 0.04045, part / 12.92, ((part + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


class Proofs:
    """Draws the top scene without its words, and notes where they would have been."""

    def __init__(self, flow, monkeypatch):
        self.stack, self.words, stage = flow.stack, [], flow.stage
        self.name, self.faults = "", {}
        write = Pen.write

        def note(pen, text, box, size, color=None, align=0, outlined=False, exact=False):
            with monkeypatch.context() as patch:
                patch.setattr(Sprite, "draw", lambda *_: None)
                written = write(pen, text, box, size, color, align, outlined, exact)
            self.expect(written.width <= box.width + 1, "too wide", text)
            ink = written.inflate(-2, -written.height * 0.3)
            if text:
                self.words.append((text, ink, None if outlined else color or stage.art.theme.ink))
            return written

        def note_digits(digits, text, x, y):
            self.words.append(
                (text, Rect(0, 0, digits.width(text), 4).move_to(center=(x, y)), None)
            )

        def render(pen, text, *style, real=Pen._render):
            # Only the tour's overlong seed may be cut short.
            self.expect(not text.endswith("...") or "泡" in text, "cut short", text)
            return real(pen, text, *style)

        def cover(art, band, *card, real=title_cards.draw_ribbon):
            self.words[:] = [word for word in self.words if not band.colliderect(word[1])]
            return real(art, band, *card)

        for module in (title_cards, ribbon):
            monkeypatch.setattr(module, "draw_ribbon", cover)
        dim = stage.screen.dim  # a finale puts the figures out, on purpose
        monkeypatch.setattr(stage.screen, "dim", lambda *how: self.words.clear() or dim(*how))
        monkeypatch.setattr(Pen, "_render", render)
        monkeypatch.setattr(Pen, "write", note)
        monkeypatch.setattr(Digits, "draw", note_digits)
        monkeypatch.setattr(stage.notices, "draw", lambda *_: None)  # meant to cover the heading
        monkeypatch.setattr(Effects, "draw", lambda *_: None)  # a bubble may fall past any word
        monkeypatch.setattr(Attacks, "_draw_attack", lambda *_: None)  # and an attack fly past

    def expect(self, holds, *fault):
        if not holds:
            self.faults.setdefault(fault, self.name)

    def check(self, name, contrast):
        self.name = name
        stage, scene = self.stack.stage, self.stack.scene
        window = Rect((0, 0), stage.screen.size)
        if contrast:
            stage.repaint()
            self.stack.draw(0)
        picture = stage.screen.renderer.surface() if contrast else None
        self.words.clear()
        scene.draw_still()
        scene.draw(0)
        stage.screen.frame.draws.clear()
        stage.screen.renderer.present()

        buttons = scene.buttons if scene.is_game else getattr(scene, "widgets", [])
        boxes = [(button.label, button.box) for button in buttons]
        for label, box in boxes:
            self.expect(min(box.size) >= 44, "too small to press", label)
        if scene.is_game:
            boxes += [("well", place.well) for place in scene.layout.places]
            boxes += [("card", card) for card in scene.layout.plaques]
            boxes += [("caption", scene.layout.caption)]
        for things in (boxes, [word[:2] for word in self.words]):
            for label, box in things:
                self.expect(window.contains(box), "off the screen", label)
            for (one, a), (other, b) in itertools.combinations(things, 2):
                self.expect(not a.colliderect(b), "overlap", one, other)

        off = {button.label for button in buttons if not button.enabled}
        for text, box, color in self.words if picture else ():
            if color and text not in off:
                behind = luminance(pygame.surfarray.array3d(picture.subsurface(box))) + 0.05
                ratios = np.maximum(behind, luminance(color) + 0.05)
                ratios /= np.minimum(behind, luminance(color) + 0.05)
                self.expect(np.percentile(ratios, 5) >= 4.5, "faint", text)


def proof(tmp_path, monkeypatch, theme, size, **options):
    faults = {}
    for flow in tour.flows(
        desktop.backend(), tmp_path, size, theme=theme, reduced_motion=True, **options
    ):
        with monkeypatch.context() as patch:
            proofs = Proofs(flow, patch)
            for name in tour.screens(flow):
                proofs.check(name, contrast=max(size) < 1000)
            faults |= proofs.faults
    assert not faults, "\n".join(f"near {name}: {fault}" for fault, name in faults.items())


# The smallest sizes, where room runs out first.
SMALLEST = [("aero", (360, 640)), ("candy", (640, 480))]
ODD = [
    (844, 390),
    (500, 640),
    (640, 640),
    (700, 660),
    (360, 900),
    (800, 480),
    (1280, 720),
    (2560, 700),
]


def longest_language():
    def length(file):
        messages = read_po(io.BytesIO(file.read_bytes()))
        return sum(len(one.string) for one in messages if isinstance(one.string, str))

    return max(catalogues.FOLDER.glob("*.po"), key=length).stem


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["aero", "candy"])
@pytest.mark.parametrize("size", [size for _theme, size in SMALLEST], ids=str)
@pytest.mark.parametrize("language", ["en", "longest", "ja"])
def test_nothing_overlaps_or_is_clipped_and_all_can_be_read(
    tmp_path, monkeypatch, theme, size, language
):
    code = longest_language() if language == "longest" else language
    proof(tmp_path, monkeypatch, theme, size, language=code)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(568, 260), (200, 200)], ids=str)
def test_a_window_below_the_promised_sizes_still_holds_every_button(tmp_path, size):
    """As on a small phone on its side, under the browser's bars."""
    window = Rect((0, 0), size)
    for flow in tour.flows(desktop.backend(), tmp_path, size, reduced_motion=True):
        for name in tour.screens(flow):
            flow.stack.draw(0)
            for button in getattr(flow.stack.scene, "widgets", []):
                assert window.contains(button.box), (name, button.label)


@pytest.mark.soak
@pytest.mark.parametrize("theme", ["aero", "candy"])
@pytest.mark.parametrize("size", [*tour.SIZES, *ODD], ids=str)
def test_the_same_in_both_themes_and_at_odd_sizes(tmp_path, monkeypatch, theme, size):
    proof(tmp_path, monkeypatch, theme, size)


@pytest.mark.soak
@pytest.mark.parametrize(("theme", "size"), SMALLEST, ids=str)
@pytest.mark.parametrize("text_size", [100, 150], ids="text{}".format)
@pytest.mark.parametrize("language", catalogues.available(), ids="lang_{}".format)
def test_the_same_in_every_language_and_with_large_text(
    tmp_path, monkeypatch, theme, size, language, text_size
):
    proof(tmp_path, monkeypatch, theme, size, language=language, text_size=text_size)
