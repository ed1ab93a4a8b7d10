"""The world map's pictures, and the hats and launchers to earn."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
import render_spheres
from art import files, mascot, toys
from art.bake import select
from art.cast import CAST
from art.catalog import cast_recipes
from art.kit import AIMS
from art.light import Material
from art.march import Model, Part, pixel_grid, render
from art.poses import CHORES, POSES
from art.themes import THEMES
from scipy import ndimage

from bubble_pop.view.campaign import map_ground

ALL_POSES = POSES | CHORES
SLOW = [pytest.param(n, marks=pytest.mark.slow) for n in ("map3/island", "launcher-rocket/hub")]
MAPS = [f"map{chapter}" for chapter in range(1, 7)]
HATS = [f"hat-{name}" for name in ("bow", "straw", "pirate", "wizard", "crown")]
LAUNCHERS = [f"launcher-{name}" for name in ("coral", "rocket", "royal")]
GROUND = ["coast", "patch", "trim0", "trim1", "landmark0", "landmark1", "landmark2"]
MEMBERS = {
    **{family: ["island", "sight0", "sight1", "sight2", *GROUND] for family in MAPS},
    **{family: list(ALL_POSES) for family in HATS},
    **{family: [*range(8), "hub"] for family in LAUNCHERS},
}


@cache
def baked(folder="cast"):
    return files.load(render_spheres.SPRITES / folder)


def alpha(sprite, x, y):
    """At points measured from the anchor, in diameters."""
    where = [y * sprite.scale + sprite.anchor[1] - 0.5, x * sprite.scale + sprite.anchor[0] - 0.5]
    return ndimage.map_coordinates(sprite.pixels[..., 3] / 255, where, order=1)


def solid(sprite):
    rows, columns = np.nonzero(sprite.pixels[..., 3] > 127)
    return (columns - sprite.anchor[0]) / sprite.scale, (rows - sprite.anchor[1]) / sprite.scale


def test_the_cast_folder_holds_these_and_the_rivals():
    families = {*CAST, *MEMBERS, "award", *files.EXPEDITION}
    assert {name.partition("/")[0] for name in baked()} == families


@pytest.mark.parametrize("family", MEMBERS)
def test_a_family_is_whole_and_can_be_baked_alone(family):
    names = {f"{family}/{member}" for member in MEMBERS[family]}
    assert set(select("cast", [f"{family}/*"])) == names <= set(baked())


@pytest.mark.parametrize("name", ["hat-bow/slump", *SLOW])
def test_baked_sprites_match_their_recipes(name):
    fresh, stored = cast_recipes()[name](), baked()[name]
    assert (fresh.anchor, fresh.scale) == (stored.anchor, stored.scale)
    difference = np.abs(fresh.pixels.astype(int) - stored.pixels)
    assert difference[fresh.pixels[..., 3] > 0].mean() < 4


@pytest.mark.parametrize("family", MAPS)
def test_islands_and_sights_are_the_size_that_the_map_expects(family):
    x, y = solid(baked()[f"{family}/island"])
    assert (x.min(), y.min(), x.max(), y.max()) == pytest.approx((-1.2, -0.45, 1.2, 1.1), abs=0.05)
    for i in range(3):
        sight = baked()[f"{family}/sight{i}"]
        height, width = sight.pixels.shape[:2]
        assert sight.anchor == (width / 2, height / 2)
        assert 2.6 <= width / sight.scale <= 3
        assert height / sight.scale <= 3.4


@pytest.mark.parametrize("family", MAPS)
def test_a_coast_repeats_without_a_seam_and_hides_the_edge_of_the_fill(family):
    coast = baked()[f"{family}/coast"]
    opacity, edge = coast.pixels[..., 3].astype(int), round(map_ground.CORNER * coast.scale)
    assert len(opacity) == 2 * edge + map_ground.PERIOD * coast.scale
    for lines in (opacity, opacity.T):
        assert np.abs(lines[edge] - lines[-edge]).mean() < 1
    deep = round(map_ground.DEEPEST * coast.scale)
    assert not (opacity[edge:-edge, deep:-deep].any() or opacity[deep:edge, edge:-edge].any())
    near, cliff = (round(part * coast.scale) for part in (map_ground.FILL_FROM, map_ground.CLIFF))
    fill = opacity[near : -near - cliff, near:-near]
    assert min(side.min() for side in (fill[0], fill[-1], fill[:, 0], fill[:, -1])) == 255


def test_the_ground_of_all_chapters_is_a_small_download():
    folder = render_spheres.SPRITES / "cast"
    paths = [folder / family / f"{member}.webp" for family in MAPS for member in GROUND]
    assert sum(path.stat().st_size for path in paths) < 250_000


@pytest.mark.parametrize("name", ALL_POSES)
@pytest.mark.slow
def test_every_hat_hides_her_own_and_is_not_too_tall(name):
    pose, box, scale = ALL_POSES[name], (-0.6, -2.2, 0.6, -1.2), 60
    own = [part for t in THEMES.values() for part in mascot.HATS[t.coat.hat](t.coat, lambda p: p)]
    parts = [
        Part(toys.join(*(part.shape for part in own)), Material("#ffffff", gloss=0, glow=1)),
        Part(mascot.bare_head(pose), Material("#000000", gloss=0, glow=1)),
    ]
    posed = toys.put(parts, mascot.head_centre(pose), 1, pose.roll, pose.yaw, pose.pitch)
    seen = render(Model(posed, box), scale)[0] > 0.1
    x, y = (side[seen] for side in pixel_grid(box, scale))
    for family in HATS:
        hat = baked()[f"{family}/{name}"]
        assert alpha(hat, x, y).min() > 0.9, family
        assert hat.anchor[1] / hat.scale <= 2.45, family


@pytest.mark.parametrize("family", LAUNCHERS)
def test_a_launcher_points_along_its_aim_and_clears_the_floor(family):
    for i, aim in enumerate(np.radians(AIMS)):
        x, y = solid(baked()[f"{family}/{i}"])
        assert (x * np.sin(aim) - y * np.cos(aim)).max() == pytest.approx(1.6, abs=0.05)
        assert y.max() < 0.9
    assert np.abs(solid(baked()[f"{family}/hub"])).max() == pytest.approx(0.76, abs=0.04)


def test_launchers_differ_in_silhouette():
    x, y = pixel_grid((-1.2, -1.8, 1.4, 0), 30)
    sprites = [baked()[f"{family}/4"] for family in LAUNCHERS]
    sprites += [baked(theme)["launcher/4"] for theme in THEMES]
    for a, b in combinations([alpha(sprite, x, y) > 0.5 for sprite in sprites], 2):
        assert (a & b).sum() < 0.8 * (a | b).sum()
