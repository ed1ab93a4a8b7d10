"""Co-op's play screen: its controls, what it shows and sounds, and its lessons."""

import itertools
import math
from dataclasses import replace

import driver
import numpy as np
import pygame
import pytest
from tour_coop_play import ANCHORS, AT_THE_MIDDLE, PAIR, shoot, staged, until

from bubble_pop.app import TICK
from bubble_pop.bot import paths
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.controls.steady_hand import settled
from bubble_pop.flow import match_scenes
from bubble_pop.rules import events, start
from bubble_pop.rules.commands import FIRE, PASS, SWAP, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.coop.setup import WIDE, CoopEndlessSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import LAUNCH_Y
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.runner.partner import Partner
from bubble_pop.runner.runner import Runner, Source
from bubble_pop.scenes import prompts
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.lessons import Lessons
from bubble_pop.storage import coop_levels
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.field.frame import draw_across
from bubble_pop.view.geometry import SMALLEST_BUTTON, Place
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.hud.coop import layout
from tests.rig import Keys, Mouse, OneKey, Pad, Touch

FOUR = replace(ANCHORS, players=4)
SIDEWAYS = (844, 390)


def commands(rig):
    return [(move.command.verb, move.command.player) for move in rig.match.moves]


def listen(rig, monkeypatch):
    heard = []
    monkeypatch.setattr(
        rig.stage.speaker, "play", lambda name, pan=0, gain=1: heard.append((name, pan))
    )
    return heard


def ready(rig, setup):
    play = staged(rig.flow, setup)
    rig.settle()
    return play


@pytest.mark.parametrize(
    "size", [SIDEWAYS, (390, 844), (360, 640), (640, 480), (700, 700), (1920, 1080)]
)
@pytest.mark.parametrize("on_left", [False, True])
def test_all_fits_the_window_and_nothing_overlaps(size, on_left):
    plan = layout.lay_out(size, 1, on_left, 4).for_a_level(False)
    buttons = [plan.pause, plan.passing, *plan.keys]
    boxes = [plan.places[0].well, *buttons, *plan.plaques, plan.gauge, plan.roster, plan.caption]
    boxes = [box for box in (*boxes, plan.stars, *plan.under_goal) if box]
    assert all(min(box.size) >= SMALLEST_BUTTON for box in buttons)
    assert all(0 <= box.left < box.right <= size[0] for box in boxes)
    assert all(0 <= box.top < box.bottom <= size[1] for box in boxes)
    for one, other in itertools.combinations(boxes, 2):
        assert not one.inflate(-2, -2).clip(other), (one, other)


def test_a_phone_held_sideways_has_bubbles_of_25_points():
    assert layout.lay_out(SIDEWAYS, 1, False, 4).places[0].unit == 25


@pytest.mark.parametrize("width", [9, WIDE])
@pytest.mark.parametrize("unit", [20, 23])
def test_a_beam_is_tiled_from_wall_to_wall(rig, width, unit):
    place, frame = Place(3, 20, unit, width), rig.stage.screen.frame
    frame.draws = []
    limits = place.box(0, 0, width, 1)
    draw_across(rig.stage.art.sprite("ceiling", place.unit), place, place.y, limits)
    covered = [x for _texture, box, _style in frame.draws for x in range(box[0], box[0] + box[2])]
    assert covered == list(range(limits.left, limits.right))


def test_each_guide_ends_where_its_own_launcher_would_land(rig, monkeypatch):
    view = ready(rig, FOUR).views[0]
    drawn = []
    monkeypatch.setattr(Sprite, "draw_faded", lambda sprite, x, y, opacity: drawn.append((x, y)))
    for (player, station), aim in itertools.product(view.stations.items(), (-600, 0, 330)):
        station.guide.draw(aim, None)
        cell = view.field.seen_by(player).trace(aim).cell
        assert drawn[-1] == view.place.at(*view.field.bubble(cell)[:2])
    assert len({station.guide.ink.dot for station in view.stations.values()}) == 4


@pytest.mark.parametrize("hands", [Mouse, Touch])
def test_a_pointer_aims_swaps_and_passes(rig, hands):
    play, hands = ready(rig, replace(FOUR, stands=(1, 0, 2, 3))), hands(rig)
    own, left, *_others = play.views[0].stations.values()
    hands.click(hands.on_field(own.x + 3, LAUNCH_Y - 6))
    assert rig.match.moves[0].command.aim == pytest.approx(10 * math.degrees(math.atan(0.5)), abs=8)
    rig.land()
    hands.click(hands.on_field(*own.cup))
    hands.click(hands.on_field(left.x, LAUNCH_Y))  # against the way that it leans
    assert [one.taker for one in rig.match.passes] == [1]
    assert not rig.widget("Pass").enabled
    hands.click(hands.on_field(own.x + 3, LAUNCH_Y - 6))
    rig.land()
    hands.click(rig.widget("Pass").box.center)
    assert [one.taker for one in rig.match.passes] == [2]
    assert commands(rig) == [(verb, 0) for verb in (FIRE, SWAP, PASS, FIRE, PASS)]


def test_a_right_click_swaps_and_up_passes(rig):
    ready(rig, ANCHORS)
    rig.post(pygame.MOUSEBUTTONDOWN, pos=Mouse(rig).on_field(4, 6), touch=False, button=3)
    Keys(rig).tap("up")
    assert commands(rig) == [(SWAP, 0), (PASS, 0)]


def test_two_people_share_a_keyboard(rig):
    rig.play(replace(ANCHORS, friends=1))
    keys = Keys(rig)
    assert rig.scene.runner.held
    for key in ("f", "return", "w", "return"):
        keys.chord(key, 0)
    assert commands(rig) == [(PASS, 0), (FIRE, 1)]


@pytest.mark.slow
def test_one_switch_passes_from_the_pause_menu(boot):
    rig = boot(one_switch="fast").skip_lessons()
    rig.play(ANCHORS)
    switch = OneKey(rig)
    switch.pause()
    switch.pick("Pass")
    rig.until(lambda: (PASS, 0) in commands(rig))
    assert rig.playing


@pytest.mark.slow
def test_the_steady_hand_warms_its_table_in_slices(boot, monkeypatch):
    """On a machine too slow to finish it before play begins."""
    monkeypatch.setattr("bubble_pop.scenes.match.warming.SECONDS_A_TICK", 0)
    monkeypatch.setattr("bubble_pop.app.SPARE_SECONDS", 0)
    rig = boot(steady_hand=True)
    paths._paths.cache_clear()
    field = rig.play(replace(ANCHORS, friends=1)).match.field
    for key in ("f", "return"):
        Keys(rig).chord(key, 0)
    table = paths._paths(field.board.grid, field.launcher.x)
    Keys(rig).chord("d", 0)
    assert 0 < table.built < paths.MAX_AIM
    rig.wait(500)
    Keys(rig).chord("d", 0)
    assert rig.aim == settled(field, rig.aim) != 0


def test_sounds_come_from_where_things_happen(rig, monkeypatch):
    play, heard = ready(rig, ANCHORS), listen(rig, monkeypatch)
    play.runner.send(Command(PASS, 0, 0))
    rig.wait(30)
    shoot(rig.flow, play, 0)
    shoot(rig.flow, play, 1)
    rig.wait(30)
    sides = [(name, int(np.sign(pan))) for name, pan in heard]
    wanted = [
        ("attack", -1),
        ("target", 1),
        ("shoot", -1),
        ("coin", -1),
        ("shoot", 1),
        ("record", 0),
    ]
    assert [one for one in sides if one in wanted] == wanted
    assert "tick" not in [name for name, _side in sides[sides.index(("bomb", 0)) :]]


def test_teamwork_is_said_and_the_screen_then_rests(rig):
    play = ready(rig, PAIR)
    shoot(rig.flow, play, 1, -AT_THE_MIDDLE)
    shoot(rig.flow, play, 0, AT_THE_MIDDLE)
    rig.wait(30)
    assert "Set-up!" in describe(play).lines
    play = ready(rig, ANCHORS)
    shoot(rig.flow, play, 0)
    assert play.hud.moving
    shoot(rig.flow, play, 1)
    rig.wait(20)
    assert "Team drop!" in describe(play).lines
    rig.wait(200)
    rig.picture()
    assert not play.moving


def test_names_come_from_the_seating_and_any_seat_can_be_the_own(rig):
    match = start(replace(FOUR, friends=2))
    runner = Runner(match, [Source(match, player) for player in range(4)])
    seating = Seating([2], ("Ada", "Bo", "Cy"))
    rig.stack.show(match_scenes.shown(rig.stage, runner, Stakes(), rig.flow.go_home, seating))
    assert {"1 Ada", "2 Bo", "3 You", "4 Pinch"} <= set(describe(rig.scene).lines)


def test_a_rebuild_is_followed_without_a_new_layout(rig):
    play = ready(rig, PAIR)
    view, earlier = play.views[0], play.match.field.copy()
    shoot(rig.flow, play, 1, -AT_THE_MIDDLE)
    shoot(rig.flow, play, 0, AT_THE_MIDDLE)
    rig.wait(120)
    stills = rig.stage.screen.stills
    play.match.fields[0] = earlier
    play.show([events.Rebuilt(0)])
    rig.wait(8)
    assert (play.views[0], view.field, rig.stage.screen.stills) == (view, earlier, stills)
    assert len(view.cluster.shown()) == earlier.board.count() == 3
    assert "Score: 0" in describe(play).lines


def test_the_winning_shot_of_any_player_has_its_finale(rig):
    play = ready(rig, replace(PAIR, rows=(".......11........",)))
    driver.fire(play, -AT_THE_MIDDLE, 1)
    until(rig.flow, lambda: play.in_the_spotlight)
    rig.picture()
    assert not play.match.over
    until(rig.flow, lambda: play.match.over)
    assert play.match.outcome == CLEARED


def taught(rig, setup, lesson):
    rig.flow.learned = lambda: set(prompts.LESSONS) - {lesson}
    play = ready(rig, setup)
    rig.flow.add_lessons(play)
    return play, play.part(Lessons)


def test_lessons_point_at_co_ops_own_things(rig):
    play, lessons = taught(rig, replace(ANCHORS, stands=(1, 0)), "anchor")
    field = play.match.field
    assert lessons.spot == field.bubble(np.flatnonzero(field.board.cells == ANCHOR)[1])[:2]
    rig.wait(8)
    assert play.waits_for is None

    play, lessons = taught(rig, PAIR, "set-up")
    assert not lessons.lesson
    shoot(rig.flow, play, 1, -AT_THE_MIDDLE)
    field = play.match.field
    assert lessons.spot == field.bubble(np.flatnonzero(field.placed_by.cells)[0])[:2]

    play, lessons = taught(rig, ANCHORS, "pass")
    for _shot in range(3):
        shoot(rig.flow, play, 0)
    assert (lessons.lesson, lessons.spot) == ("pass", (12.5, LAUNCH_Y))


@pytest.mark.slow
def test_the_solo_lessons_point_at_the_right_places(rig):
    play, lessons = taught(rig, PAIR, "ceiling")
    play.match.field.misses_left = 2
    play.runner.send(Command(SWAP))
    rig.until(lambda: lessons.lesson == "ceiling")
    assert play.layout.gauge.collidepoint(play.views[0].place.at(*lessons.spot))

    play, lessons = taught(rig, replace(PAIR, rows=(".11..............",)), "match")
    rig.until(lambda: lessons.lesson == "match")
    field = play.match.field
    assert lessons.spot in {field.bubble(field.trace(aim).cell)[:2] for aim in range(-300, 0, 5)}


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup", [FOUR, CoopEndlessSetup("a film", players=3)], ids=["level", "endless"]
)
def test_a_replay_is_watched_to_its_end(rig, setup):
    played = ready(rig, setup)
    for player in range(setup.players):
        driver.fire(played, 100 - 90 * player, player)
    rig.land()
    played.runner.send(Command(PASS, 0, 1))
    played.runner.end()
    rig.flow.watch(Replay.of(played.match))
    rig.until(lambda: rig.scene.runner.done)
    assert rig.match is not played.match
    assert rig.match.result() == played.match.result()


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup",
    [replace(coop_levels.level(1), players=4), CoopEndlessSetup("a din", players=4)],
    ids=["level", "endless"],
)
def test_a_busy_frame_is_as_if_painted_afresh(boot, setup):
    """The cluster is kept in strips, and only the tiles that change are painted."""
    rig, match = boot(size=(1280, 720)), start(setup)
    runner = Runner(match, [Partner(match, player) for player in range(4)])
    rig.stack.show(play := match_scenes.shown(rig.stage, runner, Stakes(), lambda: None))
    rig.settle()
    screen = rig.stage.screen
    for _each in range(14):
        for _frame in range(23):
            rig.app.frame(TICK)
        kept = rig.picture()
        screen.frame.draws = []
        screen.begin(play.draw_still, changed=False)
        screen.on_still = False
        play.draw(0)
        screen.renderer.size()  # which forgets what it showed
        screen.finish()
        assert (pygame.surfarray.array3d(screen.renderer.surface()) == kept).all()
    assert match.field.shots > 4


@pytest.mark.slow
def test_a_boss_s_shield_is_shown_until_its_anchors_burst(rig):
    play = ready(rig, coop_levels.level(10))
    play.runner.seats[:] = [Partner(play.match, player, SKILLS["expert"]) for player in range(2)]
    until(rig.flow, lambda: play.match.goal.shielded and not play.held)
    rig.wait(1)
    frame, ring = rig.stage.screen.frame, play.hud._shield[0].finish()[0]

    def shown():
        frame.draws = []
        play.draw(0)
        return any(draw[0] is ring for draw in frame.draws)

    assert shown()
    until(rig.flow, lambda: not play.match.goal.shielded)
    assert not shown()


@pytest.mark.slow
@pytest.mark.threaded
@pytest.mark.parametrize("number", [7, 10])
def test_nothing_is_loaded_or_scaled_during_play(boot, monkeypatch, number):
    rig = boot(size=(640, 480))
    play = ready(rig, coop_levels.level(number))
    rig.wait(100)
    rig.backend.work.wait()
    calls = []
    for module, name in ((pygame.image, "load"), (pygame.transform, "smoothscale")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, f=real: calls.append(a) or f(*a))
    play.runner.send(Command(PASS))
    play.runner.seats[:] = [Partner(play.match, player, SKILLS["expert"]) for player in range(2)]
    rig.until(lambda: play.match.field.tallies[0].team_drops, 8000)
    rig.wait(24)
    assert calls == []


def test_a_pad_joins_beside_the_keyboard_and_passes(rig):
    pad, keys = Pad(rig), Keys(rig)
    rig.play(replace(ANCHORS, friends=1))
    keys.chord("f", 0)
    for action in ("fire", "up", "down", "fire"):
        pad.tap(action)
    assert commands(rig) == [(PASS, 1), (SWAP, 1), (FIRE, 1)]
