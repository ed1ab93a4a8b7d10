"""What only pygame's images can get wrong."""

import pygame
import pytest

from bubble_pop.backend.pygame import desktop, images
from bubble_pop.backend.pygame.renderer import HUGE, STRIP

RED = (200, 0, 0, 254)


@pytest.mark.parametrize("size", [(1, 1), (9, 1), (1, 9), (9, 9)], ids=str)
def test_smoothscale_is_never_given_a_lone_row_or_column_to_read_past(monkeypatch, size):
    given, smoothscale = [], pygame.transform.smoothscale

    def spy(image, *rest):
        given.append(min(image.size))
        return smoothscale(image, *rest)

    monkeypatch.setattr(pygame.transform, "smoothscale", spy)
    image = images.blank(size, RED)
    for made in (
        images.scaled(image, (40, 30)),
        images.stretched(image, (40, 30), min(size) // 2, False),
    ):
        assert (made.size, made.get_at((20, 15))) == ((40, 30), RED)
    assert min(given) == 2


def test_a_backdrop_is_whole_when_it_is_handed_over_in_strips():
    size = (1000, 500 + STRIP // 2)
    image = pygame.transform.scale(images.load("aero", "backdrop-wide.jpg"), size)
    renderer = desktop.backend().window.open(size, None, False)
    assert renderer.size() == size and image.get_bitsize() == 24 and size[0] * size[1] > HUGE
    renderer.paint(None, [(renderer.texture(image), (0, 0, *size), None)])
    assert renderer.pixels().tobytes() == pygame.image.tobytes(image, "RGB")
