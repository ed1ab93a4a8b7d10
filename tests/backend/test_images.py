"""What only pygame's images can get wrong."""

import pygame
import pytest

from bubble_pop.backend.pygame import images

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
