"""The world map: a chapter at a glance, a level's card, and the step from one level to the next."""

import itertools

import pytest

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.scenes.campaign.map.world import WorldMap
from bubble_pop.scenes.description import describe
from bubble_pop.storage import campaign_levels
from bubble_pop.view.campaign import map_layout
from bubble_pop.view.campaign.level_card import star_terms
from tests.rig import Keys, Mouse, Pad, Stick, Touch
from tests.scenes.test_campaign import win
from tests.scenes.test_journey import BOSS, on_the_map
from tests.scenes.test_lost_work import Switch


def won(rig, number):
    on_the_map(rig, number)
    rig.play(campaign_levels.level(number))
    win(rig)
    rig.settle()


def stepping(rig, number):
    won(rig, number)
    Mouse(rig).click(rig.widget("Next level").box.center)
    assert isinstance(rig.scene, WorldMap)
    return rig.scene


@pytest.mark.parametrize("size", [(360, 640), (640, 480), (844, 390)], ids=str)
def test_every_level_of_every_chapter_is_in_view_and_large_enough_to_touch(boot, size):
    rig = boot(size=size)
    world = on_the_map(rig, 2)
    for chapter in campaign_route.CHAPTERS:
        stops = {one.part: Rect(one.box) for one in describe(world).controls if one.part}
        assert (*stops,) == chapter.numbers
        for number, box in stops.items():
            assert min(box.size) >= 44 and world.trail.box.contains(box)
            assert world.trail.stop_at(*box.center) == number
        for one, other in itertools.combinations(stops.values(), 2):
            assert max(abs(one.x - other.x), abs(one.y - other.y)) >= 44
        Mouse(rig).click(next(w for w in world.widgets if w.name == "Next chapter").box.center)
        assert world.focused.name == "Next chapter"


@pytest.mark.parametrize("size", [(360, 640), (640, 480), (844, 390), (1920, 1080)], ids=str)
def test_every_stop_and_landmark_stands_on_ground_that_is_in_the_window(size):
    box = map_layout.plan(size, map_layout.row_height(size, 1), False).land
    for chapter in range(len(campaign_route.CHAPTERS)):
        land = map_layout.Land(chapter, box, size[0] > size[1])
        turf = land.ground.inflate(-land.stride * 0.8, -land.stride * 0.8)
        assert Rect((0, 0), size).contains(land.ground.inflate(-land.stride / 5, -land.stride / 5))
        assert all(turf.collidepoint(*spot) for spot in (*land.spots.values(), *land.sights))


@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Pad, Stick, Switch])
def test_one_press_plays_the_next_level(rig, device):
    on_the_map(rig, 12)
    hands = device(rig)
    hands.pick("Play") if isinstance(hands, Mouse) else hands.tap("fire")
    assert rig.match.setup.number == 12


@pytest.mark.parametrize("device", [Mouse, Touch])
def test_a_first_tap_shows_a_level_and_a_second_starts_it(rig, device):
    world, hands = on_the_map(rig, 12), device(rig)
    hands.click(world.trail.spot_of(124))
    rig.wait(90)
    assert "Free every firefly" in describe(rig.scene).lines
    hands.click(world.trail.spot_of(124))
    assert rig.match.setup.number == 124


def test_the_card_gives_the_most_shots_that_earn_the_stars():
    for level in map(campaign_levels.level, campaign_route.NUMBERS):
        most, terms = level.new_goal().most_shots, star_terms(level)
        assert terms[0][0] == 3
        for stars, shots in terms:
            assert level.stars(shots) == stars and shots <= most
            assert shots == most or level.stars(shots + 1) < stars


@pytest.mark.parametrize("size", [(360, 640), (640, 480)], ids=str)
@pytest.mark.parametrize("device", [Touch, Stick])
def test_a_best_score_is_on_its_card_and_plays_its_replay(boot, device, size):
    rig = boot(size=size)
    won(rig, 2)
    score, hands = rig.match.field.score, device(rig)
    hands.pick("Map")
    world = rig.scene
    assert (world.trail.cursor, "Watch" in [one.label for one in world.widgets]) == (3, False)
    if device is Touch:
        hands.click(world.trail.spot_of(2))
    else:
        for action in ("left", "down") if world.wide else ("down", "right"):
            hands.tap(action)
    (watch,) = (one for one in describe(world).controls if one.name == "Watch")
    assert watch.value == f"Best · {score:,}"
    hands.pick("Watch")
    assert (rig.playing, rig.scene.runner.replay.play().field.score) == (False, score)


def test_the_stars_land_and_the_mascot_hops_and_then_the_next_level_starts(rig, monkeypatch):
    world, heard, chosen = stepping(rig, 2), [], []
    monkeypatch.setattr(rig.stage.speaker, "play", lambda name, *_: heard.append(name))
    while rig.scene is world:
        chosen.append(world.trail.cursor)
        rig.wait()
    assert (heard.count("stamp"), chosen[0], chosen[-1]) == (3, 2, 3)
    assert 50 < len(chosen) < 90
    assert rig.match.setup.number == 3


@pytest.mark.parametrize("device", [Keys, Touch, Stick])
def test_any_press_skips_the_step(rig, device):
    stepping(rig, 2)
    hands = device(rig)
    hands.click((180, 200)) if device is Touch else hands.tap("left")
    assert (rig.match.setup.number, rig.match.field.shots) == (3, 0)


@pytest.mark.parametrize(("number", "following"), [(2, 3), (BOSS, 21)])
@pytest.mark.parametrize("how", ["key", "button", "leaving the window"])
def test_back_stays_on_the_map_with_the_next_level_chosen(rig, how, number, following):
    world = stepping(rig, number)
    if how == "key":
        Keys(rig).tap("back")
    elif how == "button":
        Touch(rig).click(rig.widget("Back").box.center)
    else:
        rig.flow.set_focus(False)
    rig.wait(200)
    assert (rig.scene, world.trail.cursor) == (world, following)


def test_with_reduced_motion_nothing_hops(boot):
    rig = boot(reduced_motion=True)
    world = stepping(rig, 2)
    while rig.scene is world:
        assert not world.moving
        rig.wait()
    assert rig.match.setup.number == 3
