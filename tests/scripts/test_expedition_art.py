"""Expedition's charms, signs and happenings."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
import render_spheres
from art import expedition
from PIL import Image

from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.offers import EVENTS

FOLDER = render_spheres.SPRITES / "cast"
SMALL = 28


@cache
def baked(name):
    with Image.open(FOLDER / f"{name}.webp") as picture:
        return picture.convert("RGBA")


@cache
def small(name):
    picture = baked(name)
    side = max(picture.size)
    square = Image.new("RGBA", (side, side))
    square.paste(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    return np.asarray(square.resize((SMALL, SMALL), Image.Resampling.BOX)) / 255


@pytest.mark.parametrize(("family", "keys"), [("charm", CHARMS), ("happening", EVENTS)])
def test_whatever_the_rules_name_has_a_picture(family, keys):
    assert {path.stem for path in (FOLDER / family).iterdir()} == set(keys)


def test_all_are_one_size_and_bright_enough_for_a_dark_plaque():
    for name in expedition.TOYS:
        scale = expedition.SCALES[name.partition("/")[0]]
        assert 1.05 < max(baked(name).size) / scale < 1.16, name
        solid = small(name)[small(name)[..., 3] > 0.9]
        assert np.median(solid[:, :3].max(axis=1)) > 0.55, name


def test_charms_differ_in_outline_when_small():
    outlines = {key: small(f"charm/{key}")[..., 3] > 0.5 for key in CHARMS}
    for (first, a), (second, b) in combinations(outlines.items(), 2):
        assert (a & b).sum() < 0.85 * (a | b).sum(), (first, second)


def test_they_are_a_small_download():
    assert sum((FOLDER / f"{name}.webp").stat().st_size for name in expedition.TOYS) < 650_000


@pytest.mark.slow
@pytest.mark.parametrize("name", ["charm/dice", "pack/coin"])
def test_baked_sprites_match_their_recipes(name):
    fresh = expedition.picture(name).pixels
    difference = np.abs(fresh.astype(int) - np.asarray(baked(name)))
    assert difference[fresh[..., 3] > 0].mean() < 5
