"""The baked sprites, and the ray-marcher that makes them."""

import colorsys
import json
from functools import cache
from itertools import combinations

import numpy as np
import pytest
import render_spheres
from art import files
from art.catalog import recipes
from art.color import luminance, rgb, to_linear, to_srgb
from art.light import Material
from art.march import Model, Part, render
from art.maths import length
from art.poses import handle
from art.themes import THEMES
from PIL import Image
from scipy import ndimage

each_theme = pytest.mark.parametrize("theme", THEMES)

POSES = [*(f"look{i}" for i in range(7)), "blink", "cheer0", "cheer1", "worry0", "worry1", "slump"]
CHORES = [*(f"crank{i}" for i in range(4)), "load0", "load1", "fidget0", "fidget1"]
SPECIALS = [
    f"special/{name}" for name in ("stone", "bomb", "star", "lightning", "rainbow", "creature")
]
GOALS = ["firefly0", "firefly1", "puzzle", "tower", "flag", "heart", "medal", "orb"]
GOALS += ["silver", "bronze"]
CHAPTERS = range(1, 7)
NAMES = {
    *(f"{kind}/{color}" for kind in ("bubble", "symbol") for color in range(1, 9)),
    *(f"shard/{color}/{frame}" for color in range(1, 9) for frame in range(4)),
    *(f"launcher/{i}" for i in (*range(8), "hub")),
    *(f"logo/{i}" for i in range(9)),
    *(f"burst/{i}" for i in range(6)),
    *(f"mascot/{pose}" for pose in POSES + CHORES),
    *(f"wheel/{i}" for i in range(4)),
    *(f"frame{n}/{piece}" for n in CHAPTERS for piece in ("wall", "rail", "corner")),
    *SPECIALS,
    *(f"goal/{name}" for name in GOALS),
    *(f"blast/{i}" for i in range(6)),
    *("bolt/0", "bolt/1", "prize/star", "prize/empty", "prize/lock"),
    *("shadow", "base", "cup", "ceiling", "shutter", "wall", "rail", "corner", "spark"),
    *("button", "button_primary", "panel", "plaque", "badge"),
}
TILES = {
    "ceiling": (9, 0.5),
    "shutter": (9, 0.866),
    "wall": (0.3, 1),
    "rail": (9, 0.3),
    "button": (3, 1),
    "button_primary": (3, 1),
    "panel": (3, 3),
    "plaque": (3, 1),
}
HALF_SIZES = {
    "prize/star": 0.5,
    "prize/empty": 0.5,
    "prize/lock": 0.35,
    "badge": 1,
    "goal/orb": 1.3,
    "goal/flag": 0.9,
}
# Dichromacy in linear RGB, after Machado, Oliveira and Fernandes.
VISION = {
    "greyscale": [[0.2126, 0.7152, 0.0722]] * 3,
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


@cache
def baked(theme):
    return files.load(render_spheres.SPRITES / theme)


def extent(*sprites):
    """Left, top, right and bottom from the shared anchor, in diameters."""
    starts = [-np.array(s.anchor) / s.scale for s in sprites]
    ends = [(np.array(s.pixels.shape[1::-1]) - s.anchor) / s.scale for s in sprites]
    return (*np.min(starts, axis=0), *np.max(ends, axis=0))


def family(theme, prefix):
    return [sprite for name, sprite in baked(theme).items() if name.startswith(prefix)]


def premultiplied(sprite):
    return sprite.pixels * (sprite.pixels[..., 3:] / 255)


def small(sprite, vision):
    """The middle of a bubble 31 pixels across, as that kind of eye sees it."""
    pixels = np.asarray(Image.fromarray(sprite.pixels).resize((31, 31), Image.Resampling.BOX))
    return to_srgb(to_linear(pixels[6:25, 6:25, :3] / 255) @ np.transpose(VISION[vision]))


def contrast(pixels, text):
    behind = luminance(to_linear(pixels[..., :3].reshape(-1, 3).T / 255)) + 0.05
    ink = luminance(rgb(text)) + 0.05
    return np.maximum(behind / ink, ink / behind).min()


@each_theme
def test_folder_is_complete(theme):
    folder = render_spheres.SPRITES / theme
    manifest = json.loads((folder / "manifest.json").read_text())
    assert manifest["format"] == 1
    assert manifest["colors"] == list(THEMES[theme].colors)
    assert NAMES <= set(manifest["sprites"]) == set(recipes(THEMES[theme]))
    sizes = {
        manifest["backdrops"]["wide"]: (2048, 1152),
        manifest["backdrops"]["tall"]: (1152, 2048),
        **{manifest["backdrops"][f"wide{i}"]: (1280, 720) for i in CHAPTERS},
        **{manifest["backdrops"][f"tall{i}"]: (720, 1280) for i in CHAPTERS},
        "icon.png": (256, 256),
        **{f"{name}.webp": tuple(entry["size"]) for name, entry in manifest["sprites"].items()},
    }
    for file, size in sizes.items():
        with Image.open(folder / file) as picture:
            assert picture.size == size


def test_sprites_effects_and_music_stay_under_32_megabytes():
    root = render_spheres.SPRITES.parent
    paths = [path for kind in ("sprites", "sfx", "music") for path in (root / kind).rglob("*.*")]
    assert sum(path.stat().st_size for path in paths) < 32_000_000


@each_theme
@pytest.mark.parametrize(
    "name",
    [
        *("wall", "corner", "shard/2/1", "prize/lock", "frame5/rail", "wheel/1"),
        pytest.param("symbol/4", marks=pytest.mark.slow),
    ],
)
def test_baked_sprites_match_their_recipes(theme, name):
    fresh, stored = recipes(THEMES[theme])[name](), baked(theme)[name]
    assert (fresh.anchor, fresh.scale) == (stored.anchor, stored.scale)
    assert np.abs(premultiplied(fresh) - premultiplied(stored)).mean() < 0.25


@each_theme
def test_sizes_are_those_the_layout_expects(theme):
    sprites = baked(theme)
    for name, size in TILES.items():
        assert extent(sprites[name]) == pytest.approx((0, 0, *size), abs=0.003), name
    for sprite in family(theme, ("bubble/", "symbol/", "special/")):
        assert extent(sprite) == (-0.5, -0.5, 0.5, 0.5)
    for sprite in family(theme, "bolt/"):
        assert extent(sprite) == pytest.approx((-4.5, -0.45, 4.5, 0.45))
    for name, half in HALF_SIZES.items():
        assert np.abs(extent(sprites[name])).max() == pytest.approx(half, abs=0.02), name
    assert np.abs(extent(*family(theme, "blast/"))).max() == pytest.approx(1.5, abs=0.1)
    assert np.all(np.abs(extent(*family(theme, "logo/"))) <= (4.2, 2.1, 4.2, 2.1))
    assert np.all(np.abs(extent(*family(theme, "mascot/"))) <= (1.0, 2.1, 1.0, 0.021))
    assert np.all(np.abs(extent(sprites["shadow"])) <= 0.64)
    assert extent(sprites["base"])[3] == pytest.approx(0.9, abs=0.01)
    assert extent(sprites["cup"])[3] == pytest.approx(0.7, abs=0.01)


@each_theme
@pytest.mark.parametrize("name", ["wall", "shutter", *(f"frame{n}/wall" for n in CHAPTERS)])
def test_tiles_are_opaque_and_join_without_a_seam(theme, name):
    pixels = baked(theme)[name].pixels.astype(int)
    assert pixels[..., 3].min() == 255
    steps = np.abs(pixels - np.roll(pixels, 1, axis=0)).mean(axis=(1, 2))
    assert steps[0] <= 1.2 * np.percentile(steps[1:], 90) + 0.5


@each_theme
def test_chapter_frames_fit_the_field_and_differ(theme):
    sprites = baked(theme)
    for n in CHAPTERS:
        for piece in ("wall", "rail"):
            assert extent(sprites[f"frame{n}/{piece}"]) == extent(sprites[piece])
        assert np.abs(extent(sprites[f"frame{n}/corner"])).max() <= 0.4
    for a, b in combinations(CHAPTERS, 2):
        walls = [sprites[f"frame{n}/wall"].pixels[..., :3].mean(axis=2).ravel() for n in (a, b)]
        assert np.corrcoef(*walls)[0, 1] < 0.8, f"{a} is a tint of {b}"


@each_theme
def test_cranking_hands_cover_the_handle_of_the_wheel(theme):
    assert extent(*family(theme, "wheel/"))[0] >= -1.15
    for quarter in range(4):
        for name in (f"mascot/crank{quarter}", f"wheel/{quarter}"):
            sprite = baked(theme)[name]
            x, y = (np.array(handle(quarter)) * sprite.scale + sprite.anchor).astype(int)
            assert sprite.pixels[y, x, 3] == 255, name


def test_each_slot_has_a_real_colour_of_the_same_hue_in_every_theme():
    for codes in zip(*(theme.colors for theme in THEMES.values()), strict=True):
        hues, saturations, _ = np.transpose(
            [colorsys.rgb_to_hsv(*bytes.fromhex(code[1:])) for code in codes]
        )
        assert np.abs((hues - hues[0] + 0.5) % 1 - 0.5).max() < 30 / 360, codes
        assert saturations.min() > 0.4, codes


@each_theme
def test_colours_are_easy_to_tell_apart(theme):
    means = [sprite.pixels[64:192, 64:192].mean(axis=(0, 1)) for sprite in family(theme, "bubble/")]
    for a, b in combinations(means, 2):
        assert np.linalg.norm(a - b) > 55


@each_theme
@pytest.mark.parametrize("name", ["star", "lightning", "bomb", "creature"])
def test_charms_sit_in_a_clear_bubble(theme, name):
    alpha = baked(theme)[f"special/{name}"].pixels[..., 3]
    inside = alpha[baked(theme)["bubble/1"].pixels[..., 3] == 255]
    assert 100 < inside.min() < 230


@each_theme
def test_plaque_stretches_and_gold_can_be_read_on_it(theme):
    pixels = baked(theme)["plaque"].pixels.astype(int)
    assert np.ptp(pixels[:, 110:-110], axis=1).mean() < 2
    assert contrast(pixels[38:-38, 60:-60], "#ffda40") >= 7


@each_theme
def test_yellow_turns_golden_in_shadow_not_olive(theme):
    pixels = baked(theme)["bubble/4"].pixels
    colors = pixels[pixels[..., 3] == 255][:, :3] / 255
    darkest = colors[np.argsort(luminance(colors.T))[: len(colors) // 10]]
    hue, saturation, value = colorsys.rgb_to_hsv(*darkest.mean(axis=0))
    assert 33 < 360 * hue < 50
    assert saturation > 0.7
    assert value > 0.8


@each_theme
@pytest.mark.parametrize("vision", VISION)
def test_symbols_differ_in_shape_without_colour(theme, vision):
    seen = {i: small(baked(theme)[f"symbol/{i}"], vision).mean(axis=2) for i in range(1, 9)}
    for i, picture in seen.items():
        plain = small(baked(theme)[f"bubble/{i}"], vision).mean(axis=2)
        assert (np.abs(picture - plain) > 0.2).mean() > 0.2, f"symbol {i} is faint"
    for a, b in combinations(seen, 2):
        assert np.corrcoef(seen[a].ravel(), seen[b].ravel())[0, 1] < 0.75, (a, b)


@each_theme
@pytest.mark.parametrize("name", SPECIALS)
def test_special_fits_its_circle_and_looks_like_no_other_bubble(theme, name):
    def thumbnail(sprite):
        return premultiplied(sprite).reshape(32, 8, 32, 8, 4).mean(axis=(1, 3)) / 255

    special = baked(theme)[name]
    rows, columns = np.nonzero(special.pixels[..., 3] > 127)
    assert np.hypot(rows - 127.5, columns - 127.5).max() < 0.51 * special.scale
    seen = thumbnail(special)
    for other in family(theme, ("bubble/", "symbol/", "special/")):
        if other is not special:
            assert (np.abs(seen - thumbnail(other)).max(axis=2) > 0.2).mean() > 0.25


@each_theme
def test_a_lossy_sprite_keeps_alpha_exact_and_colour_close_and_bled(theme):
    fresh, stored = recipes(THEMES[theme])["blast/0"](), baked(theme)["blast/0"]
    assert np.abs(fresh.pixels[..., 3].astype(int) - stored.pixels[..., 3]).mean() < 0.05
    assert np.abs(premultiplied(fresh) - premultiplied(stored)).mean() < 1.5
    clear = stored.pixels[..., 3] == 0
    fringe = clear & ndimage.binary_dilation(~clear)
    assert stored.pixels[fringe][:, 0].min() > 200


@each_theme
@pytest.mark.parametrize("shape", ["wide", "tall"])
def test_chapters_differ_from_each_other(theme, shape):
    pictures = []
    for chapter in CHAPTERS:
        file = files.backdrop_file(f"{shape}{chapter}")
        with Image.open(render_spheres.SPRITES / theme / file) as backdrop:
            pictures.append(np.asarray(backdrop.reduce(8), float))
    for a, b in combinations(pictures, 2):
        assert np.abs(a - b).mean() > 12


@each_theme
@pytest.mark.parametrize("name", ["button", "button_primary"])
def test_buttons_stretch_and_their_labels_can_be_read(theme, name):
    pixels = baked(theme)[name].pixels.astype(int)
    height = len(pixels)
    middle = pixels[:, height // 2 : -height // 2]
    assert np.ptp(middle, axis=1).mean() < 2
    text = THEMES[theme].ink if name == "button" else "#ffffff"
    assert contrast(middle[height // 5 : -height // 5], text) >= 4.5


@each_theme
def test_ink_can_be_read_on_the_panel_and_the_top_of_the_tall_backdrop(theme):
    ink = THEMES[theme].ink
    assert contrast(baked(theme)["panel"].pixels[66:-66, 66:-66], ink) >= 7
    with Image.open(render_spheres.SPRITES / theme / files.backdrop_file("tall")) as backdrop:
        assert contrast(np.asarray(backdrop)[: 2048 * 12 // 100 : 4, ::4], ink) >= 4.5


def test_marched_ball_is_round_smooth_edged_and_lit_from_the_upper_left():
    ball = Part(lambda p: length(*p) - 0.5, Material("#808080", gloss=0))
    grey, _, _, alpha = render(Model([ball], (-0.6, -0.6, 0.6, 0.6)), 50)
    assert alpha.sum() == pytest.approx(np.pi * 25**2, rel=0.01)
    assert ((alpha > 0) & (alpha < 1)).sum() > 100
    assert grey[20, 20] > 2 * grey[40, 40]


def test_one_part_shades_another():
    chalk = Material("#ffffff", gloss=0)
    parts = [Part(lambda p: p[2], chalk), Part(lambda p: length(*p[:2], p[2] - 0.1) - 0.2, chalk)]
    grey = render(Model(parts, (-0.5, -0.5, 0.5, 0.5)), 40)[0]
    assert grey[29, 27] < 0.75 * grey[10, 12]


def test_clear_pixels_take_the_colour_next_to_them():
    pixels = np.zeros((1, 3, 4), np.uint8)
    pixels[0, 1] = (200, 100, 50, 255)
    assert files.bleed(pixels)[0, 0].tolist() == [200, 100, 50, 0]


@pytest.mark.slow
def test_baking_some_sprites_keeps_the_others(tmp_path):
    for pattern in ("spark", "shard/1/[01]"):
        render_spheres.main(["--theme", "candy", "--only", pattern, "--out", str(tmp_path)])
    sprites = files.load(tmp_path / "candy")
    assert set(sprites) == {"spark", "shard/1/0", "shard/1/1"}
    difference = premultiplied(sprites["spark"]) - premultiplied(baked("candy")["spark"])
    assert np.abs(difference).mean() < 0.25


def test_a_pattern_that_matches_nothing_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        render_spheres.main(["--only", "bubbles/*", "--out", str(tmp_path)])
    assert "no sprite matches" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
