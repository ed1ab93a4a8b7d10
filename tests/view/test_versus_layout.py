"""Where the fields of Versus go, in windows of every shape."""

import itertools

import pytest

from bubble_pop.backend.rect import Rect
from bubble_pop.view.hud.versus.layout import for_seat, lay_out

USUAL = [(640, 480), (1024, 768), (1920, 1080), (844, 390), (360, 640), (1080, 1920)]
ODD = [(500, 640), (640, 640), (700, 660), (360, 900), (800, 480), (768, 1024), (2560, 700)]
PHONES = [(390, 844), (585, 1266), (412, 915)]
SEATINGS = [(players, people) for players in (2, 3, 4) for people in (1, players)]


@pytest.mark.parametrize("size", USUAL + ODD + PHONES, ids=str)
@pytest.mark.parametrize(("players", "people"), SEATINGS)
def test_nothing_overlaps_or_leaves_the_window_whoever_has_the_first_place(size, players, people):
    for seat, cabinet in itertools.product(range(players), (False, True)):
        plan = for_seat(lay_out(size, 1, players, people), seat)
        plan = plan.without_buttons() if cabinet else plan
        buttons = [] if cabinet else [*plan.keys] + [plan.pause] * (plan.pause not in plan.keys)
        wells = [place.well for place in plan.places]
        boxes = [*wells, *plan.plaques, *plan.stands.values(), plan.caption, *buttons]
        assert all(Rect((0, 0), size).contains(box) for box in boxes)
        assert not [pair for pair in itertools.combinations(boxes, 2) if Rect.colliderect(*pair)]
        assert all(min(button.size) >= 44 for button in buttons)


@pytest.mark.parametrize("size", USUAL, ids=str)
@pytest.mark.parametrize("players", [3, 4])
def test_a_lone_players_field_is_large_with_the_buttons_by_it(size, players):
    for seat in range(players):
        plan = for_seat(lay_out(size, 1, players, 1), seat)
        own, others = plan.places[seat], plan.places[:seat] + plan.places[seat + 1 :]
        assert all(own.unit >= 1.5 * other.unit for other in others)
        assert own.well.height > size[1] * (0.9 if size[0] > size[1] else 0.5)
        buttons = plan.keys[0].union(plan.keys[1]).union(plan.keys[2])
        assert buttons.inflate(2 * own.unit, 4 * own.unit).colliderect(own.well)


@pytest.mark.parametrize("size", USUAL, ids=str)
@pytest.mark.parametrize("players", [3, 4])
def test_people_at_one_screen_have_equal_fields_that_fill_it(size, players):
    plan = lay_out(size, 1, players, 2)
    assert len({place.unit for place in plan.places}) == 1
    top = min(box.top for box in (*plan.plaques, *plan.stands.values()))
    assert plan.foot.bottom - top > 0.85 * size[1]


@pytest.mark.parametrize("size", PHONES, ids=str)
@pytest.mark.parametrize(("people", "share"), [(1, 0.85), (2, 0.58)])
def test_a_duel_takes_the_height_of_a_tall_phone(size, people, share):
    plan = lay_out(size, 1, 2, people)
    assert plan.foot.bottom - min(place.well.top for place in plan.places) > 0.92 * size[1]
    assert plan.places[0].well.width > share * size[0]


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)], ids=str)
def test_a_lone_players_nameplate_is_joined_to_their_own_field(size):
    plan = lay_out(size, 1, 3, 1)
    assert plan.plaques[0].bottomright == plan.places[0].well.bottomleft
