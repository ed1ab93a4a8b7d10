"""The seven rivals and everyone's portraits, as the game cuts them."""

import json
from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest
import render_spheres
from art.cast import CAST
from art.catalog import CLOSE_UPS, cast_recipes
from art.poses import handle
from art.themes import THEMES
from sound import voices

from bubble_pop.backend.pygame import images
from bubble_pop.content import assets
from bubble_pop.view.drawing.baked_sprites import Baked
from bubble_pop.view.field.mascot import POSES

each_rival = pytest.mark.parametrize("key", CAST)
EVERYONE = ("lottie", *CAST)


@cache
def entries(folder="cast"):
    return json.loads((render_spheres.SPRITES / folder / "manifest.json").read_text())["sprites"]


@cache
def baked(theme="aero"):
    return Baked(images, theme)


def staged(name, unit=30):
    """The sprite on a clear square three diameters wide, as (x, y, RGBA)."""
    picture, (x, y) = baked().cut(name, unit)
    stage = pygame.Surface((3 * unit, 3 * unit), pygame.SRCALPHA)
    stage.blit(picture, (round(1.5 * unit - x), round(2.75 * unit - y)))
    return np.dstack([pygame.surfarray.array3d(stage), pygame.surfarray.array_alpha(stage)])


def shape(name, unit=30):
    return staged(name, unit)[..., 3] > 127


def test_everyone_has_every_pose_and_a_voice():
    names = {f"{key}/{pose}" for key in CAST for pose in POSES}
    assert names <= set(entries()) == set(cast_recipes())
    assert tuple(voices.THROATS) == EVERYONE


@each_rival
def test_close_ups_are_sharp_at_400_pixels(key):
    assert all(2.1 * entries()[f"{key}/{pose}"]["scale"] > 400 for pose in CLOSE_UPS)


@each_rival
def test_a_rival_stands_on_the_floor_in_about_the_mascots_box(key):
    wide, high = (1.25, 2.45) if key == "gulp" else (1.15, 2.25)
    for pose in POSES:
        entry = entries()[f"{key}/{pose}"]
        left, top = np.divide(entry["anchor"], entry["scale"])
        right, below = np.subtract(entry["size"], entry["anchor"]) / entry["scale"]
        assert max(left, right) <= wide, pose
        assert top <= high, pose
        assert below == pytest.approx(-0.1 * (pose == "cheer1"), abs=0.07), pose


def test_silhouettes_differ_at_60_pixels():
    shapes = {key: shape(f"{key}/look3") for key in ("mascot", *CAST)}
    for a, b in combinations(shapes, 2):
        assert (shapes[a] & shapes[b]).sum() < 0.75 * (shapes[a] | shapes[b]).sum(), (a, b)


@each_rival
def test_no_two_poses_are_the_same(key):
    seen = {pose: staged(f"{key}/{pose}").astype(int) for pose in POSES}
    for a, b in combinations(POSES, 2):
        assert (np.abs(seen[a] - seen[b]).max(axis=2) > 40).sum() > 20, (a, b)


@each_rival
def test_a_cranking_rival_covers_the_handle(key):
    for quarter in range(4):
        x, y = np.rint(60 * np.add(handle(quarter), (1.5, 2.75))).astype(int)
        assert shape(f"{key}/crank{quarter}", 60)[x, y], quarter


@pytest.mark.parametrize("pose", ["worry0", "cheer0"])
def test_prickle_puffs_up(pose):
    assert shape(f"prickle/{pose}").sum() > 1.25 * shape("prickle/look3").sum()


@pytest.mark.parametrize("theme", THEMES)
def test_portraits_fill_their_square(theme):
    for key in EVERYONE:
        picture, anchor = baked(theme).cut(f"face/{key}", 200)
        assert max(picture.size) == 200 <= entries(theme)[f"face/{key}"]["scale"]
        assert anchor == pytest.approx((picture.width / 2, picture.height / 2))


@pytest.mark.slow
def test_a_baked_rival_matches_its_recipe():
    fresh, stored = cast_recipes()["skip/look0"](), entries()["skip/look0"]
    assert list(fresh.anchor) == stored["anchor"]
    alpha = pygame.surfarray.array_alpha(baked().cut("skip/look0", fresh.scale).image)
    assert np.abs(alpha.T.astype(int) - fresh.pixels[..., 3]).mean() < 0.1


def test_a_missing_cast_is_named(tmp_path, monkeypatch):
    loaded = Baked(images, "aero")
    monkeypatch.setattr(assets, "root", lambda: tmp_path)
    with pytest.raises(assets.AssetError, match=r"cast.manifest\.json is missing"):
        loaded.cut("skip/look0", 30)
