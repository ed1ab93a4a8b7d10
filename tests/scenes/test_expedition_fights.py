"""What is seen and heard in an expedition's fights, and that what guides a shot is true."""

import driver
import numpy as np
import pytest
from tour_expedition_play import (
    BANK,
    SETUP,
    WELL_STOCKED,
    aim_for,
    charms_fired,
    fight,
    land,
    lose_a_heart,
    short_run,
    until_free,
)

from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.content.animation_timing import CHARM_STEPS
from bubble_pop.controls import steady_hand
from bubble_pop.flow.laptop.challenges import ChallengeFlow
from bubble_pop.rules import events, start
from bubble_pop.rules.board import Board
from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.commands import CHOOSE, RELAX, UNDO, Command
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import BOMB
from bubble_pop.runner.expedition_ghost import visits
from bubble_pop.scenes import prompts
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.boss_moments import DEFEAT, ENTRANCE, BossMoments
from bubble_pop.scenes.match.charmed_lessons import is_true
from bubble_pop.scenes.match.expedition import wounds
from bubble_pop.scenes.match.expedition.retelling import A_PATH, Retelling
from bubble_pop.scenes.match.expedition.stop_bar import fight_starts
from bubble_pop.scenes.match.follower import Follower
from bubble_pop.scenes.match.lessons import PATIENCE, Lessons
from bubble_pop.scenes.match.replay_controls import ReplayControls
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.field.frame import SLOT_AT
from bubble_pop.view.field.playfield import painted
from bubble_pop.view.hud.expedition import charm_leaps
from bubble_pop.view.hud.expedition.charm_spots import charm_spots
from bubble_pop.view.hud.expedition.hud import SCENERIES
from bubble_pop.view.hud.specials import TRACKS
from tests.rig import Keys, Mouse


def lines(rig):
    return describe(rig.scene).lines


def begun(rig, *stop, **pack):
    play, match = fight(rig.skip_lessons().flow, *stop, **pack)
    until_free(rig.flow, play)
    return play, match


def heard(rig, monkeypatch):
    """Each is still played, so a name that has no sound fails."""
    names, play = [], rig.stage.speaker.play
    monkeypatch.setattr(rig.stage.speaker, "play", lambda *a, **k: names.append(a[0]) or play(*a))
    return names


def holding(*charms):
    field = start(SETUP).field
    field.pack = field.pack._replace(charms=charms)
    return field


def test_the_notes_of_charms_are_in_the_keys_of_both_themes():
    e, a = 4, 9  # semitones above C
    for tonic in (a, 0):
        degrees = {(note + step - tonic) % 12 for note in (e, a) for step in CHARM_STEPS}
        assert degrees <= {0, 2, 4, 5, 7, 9, 11}


def test_the_next_row_waits_over_the_ceiling_where_it_will_come_down(rig, monkeypatch):
    play, match = begun(rig, "clear", (), 2)
    view, drawing, drawn = play.views[0], match.goal.drawing, []
    monkeypatch.setattr(Sprite, "draw_within", lambda *args: drawn.append(args[:3]))
    ceiling = match.field.descents * ROW_HEIGHT
    view.cluster.loft(ceiling, 0)
    lowest = max(y for _sprite, _x, y in drawn)
    row = range(*drawing.grid.starts[match.goal.above - 1 : match.goal.above + 1])
    assert [(sprite, x) for sprite, x, y in drawn if y == lowest] == [
        (view.kit.hanging[drawing.cells[cell]], view.place.at(drawing.grid.xs[cell], 0)[0])
        for cell in row
    ]
    assert lowest < view.place.at(0, ceiling - 0.5)[1]


def test_each_act_has_its_own_scenery_and_music():
    assert len({TRACKS.get(scenery) for scenery in SCENERIES}) == len(SCENERIES) == 3


def test_the_description_has_the_goal_the_place_and_the_whole_pack(rig):
    play, match = begun(rig, "rescue", ("chalk",), 1, hearts=2, coins=45, **WELL_STOCKED)
    wanted = {
        *(f"To free: {match.goal.left(match.field)}", "Act 2 · Stop 3 of 7", "Hearts: 2 of 4"),
        *("45 coins", "Bomb · Grade 3 · 2 left to draw", f"{match.goal.above} more rows"),
        f"Chalk · {EVERY_CHARM['chalk'].uses} uses left",
    }
    assert wanted <= set(lines(rig))
    assert any(line.startswith(EVERY_CHARM[SETUP.character].name) for line in lines(rig))
    assert play.backdrop() == SCENERIES[1]


def test_the_guide_follows_the_bubble_in_hand_and_marks_what_is_pierced(rig, monkeypatch):
    play, match = begun(rig, "clear", ("drill", "needle"))
    view, field, drawn, pierces = play.views[0], match.field, [], set()
    monkeypatch.setattr(Sprite, "draw", lambda sprite, *at: drawn.append((sprite, at)))
    monkeypatch.setattr(Sprite, "draw_each", lambda one, at: drawn.extend((one, xy) for xy in at))

    def spots(sprite):
        return [at for one, at in drawn if one is sprite]

    for aim in range(-660, 661, 60):
        for field.launcher.current in (1, 2, 3, BOMB):
            drawn.clear()
            view.stations[0].guide.draw(aim, None)
            shot = field.trace(aim)
            cells = [view.place.at(*field.bubble(cell)[:2]) for cell in (shot.cell, *shot.through)]
            assert (
                spots(view.kit.ghosts[field.launcher.current]) + spots(view.kit.pierce_mark[0])
                == cells
            )
            pierces.add(len(shot.through))
    assert {0, 1} <= pierces


def test_a_steady_hand_stops_at_every_wide_landing_of_a_piercing_shot():
    field = holding("needle")
    field.board, field.descents = (
        Board.from_rows(["1........", "2.......", "3........", "41234123"]),
        6,
    )

    def stops():
        aims = [-300]
        while aims[-1] < 300:
            aims.append(steady_hand.settled(field, aims[-1], 1))
            assert aims[-1] > aims[-2]
        return aims

    plain, field.launcher.saved, field.launcher.loaded = stops(), [BOMB], True
    cells = [field.trace(aim).cell for aim in range(-260, 260, 2)]
    wide = {cells[at] for at in range(len(cells) - 6) if len(set(cells[at : at + 7])) == 1}
    assert wide <= {field.trace(aim).cell for aim in stops()}
    assert not wide <= {field.trace(aim).cell for aim in plain}


def test_no_lesson_points_to_a_pop_that_a_charm_would_spoil():
    field = holding()
    field.board = Board.from_rows(["1" * 9, "2" * 8, "....3...."])
    field.launcher.saved, field.launcher.loaded = [BOMB], True
    shot = field.trace(0)
    spot = field.bubble(shot.cell)[:2]
    assert is_true(field, "match", spot)
    field.pack = field.pack._replace(charms=("needle",))
    assert not is_true(field, "match", spot)


def test_the_hearts_and_then_the_bag_are_taught_and_pointed_at(rig):
    for lesson in prompts.LESSONS.keys() - {"hearts", "bag"}:
        rig.flow.learn(lesson)
    play, _match = fight(rig.flow, "clear")
    for lesson, box in (("hearts", "purse"), ("bag", "bag")):
        until_free(rig.flow, play)
        lessons, place = play.part(Lessons), play.layout.places[0]
        assert lessons.lesson == lesson
        assert getattr(play.hud.boxes, box).collidepoint(*place.at(*lessons.spot))
        for shot in range(PATIENCE):
            until_free(rig.flow, play)
            land(rig.flow, play, 300 * shot - 450)
    assert {"hearts", "bag"} <= set(rig.flow.learned())


@pytest.mark.parametrize("calm", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_charms_that_fire_at_once_are_each_named_clear_of_the_bubbles(boot, monkeypatch, calm):
    rig = boot(reduced_motion=calm)
    play, match = begun(rig, "clear", BANK, 1)
    sounds, field, seen = heard(rig, monkeypatch), match.field, set()
    land(rig.flow, play, aim_for(match, charms_fired))
    leaps = list(play.hud.leaps.leaps.values())
    assert len(leaps) == len(field.acted) > 2
    for leap in leaps:
        bubbles = map(field.bubble, field.board.cells.nonzero()[0])
        assert min(abs(bubble.y - leap.berth[1]) for bubble in bubbles) > 0.85
        sharing = [other for other in leaps if other is not leap and other.berth == leap.berth]
        assert all(other.end <= leap.start or leap.end <= other.start for other in sharing)
    while play.views[0].now < play.hud.leaps.until:
        rig.wait(charm_leaps.READ // 2)
        seen.update(rig.stage.screen.words_of(lambda: play.hud.draw_under_field(0)))
        seen.update(rig.stage.screen.words_of(lambda: play.hud.draw_on_field(0)))
    assert {EVERY_CHARM[key].name for key in field.acted} <= seen
    notes = [name for name in sounds if name.startswith("expedition/charm")]
    assert notes == [f"expedition/charm{note}" for note in range(len(leaps))]


def test_a_charm_goes_to_what_it_did_even_if_rows_have_come_down_since():
    field = holding()
    before, new_rows = field.bubble(3), field.board.grid.starts[2]
    field.board.cells[:] = np.roll(field.board.cells, new_rows)
    paint, shot = events.Painted(0, (3,)), events.Bubble(2.5, 9, 1)
    happened = [
        *(events.Landed(0, 0, shot), events.Charmed(0, "drill")),
        *(paint, events.Charmed(0, "brush"), events.Earned(0, 1), events.Charmed(0, "net")),
        events.Lowered(0, 2),
    ]
    assert painted(paint, happened, field) == [pytest.approx(before)]
    spots = {"drill": shot[:2], "brush": pytest.approx(before[:2]), "net": SLOT_AT}
    assert dict(charm_spots(happened, field)) == spots


def test_a_charm_that_opens_a_field_waits_for_its_card(rig, monkeypatch):
    sounds = heard(rig, monkeypatch)
    play, _match = fight(rig.skip_lessons().flow, "clear", ("fuse",))
    rig.wait(40)
    assert "Clear the field" in lines(rig) and not play.hud.leaps.leaps
    until_free(rig.flow, play)
    rig.wait(20)
    assert list(play.hud.leaps.leaps) == ["fuse"] and "expedition/paint" in sounds


def test_a_raised_ceiling_is_seen_to_rise_unless_a_shot_cannot_wait(rig):
    play, _match = begun(rig, "clear")
    view = play.views[0]
    play.show([events.Raised(0, 2)])
    assert view.cluster.still_to_rise(view.now) == 2 * ROW_HEIGHT
    assert view.cluster.still_to_rise(view.now + 60) == 0
    driver.fire(play, 0)
    assert view.cluster.still_to_rise(view.now) == 0


def test_a_lost_heart_stops_the_game_and_no_press_meant_for_the_field_is_a_shot(rig, monkeypatch):
    play, match = begun(rig, "clear", act=2)
    sounds = heard(rig, monkeypatch)
    lose_a_heart(rig.flow, play, match)
    moves = len(match.moves)
    Keys(rig).tap("fire")
    rig.wait(wounds.GUARD)
    assert {"Heart lost!", "Over the line · 3 hearts left"} <= set(lines(rig))
    assert "expedition/wound" in sounds
    Keys(rig).tap("fire")
    rig.wait(20)
    assert (play.held, len(match.moves)) == (False, moves)


def test_pointing_at_a_charm_tells_of_it_and_fires_nothing(rig):
    play, match = begun(rig, "clear", ("net",))
    Mouse(rig).click(play.hud.tray.boxes["net"].center)
    assert EVERY_CHARM["net"].line in lines(rig)
    assert not (match.flying or match.field.shots)


@pytest.mark.slow
def test_a_boss_enters_speaks_and_is_defeated_in_the_middle_of_a_match(rig, monkeypatch):
    sounds = heard(rig, monkeypatch)
    play, match = fight(rig.skip_lessons().flow, "skip", BANK)
    moments, bot = play.part(BossMoments), Explorer(match, 0)
    assert moments.moment.kind == ENTRANCE and play.music()[0] == "aero-versus"
    match.goal.damage, match.goal.phase = match.goal.terms.health - 1, match.goal.phases - 1
    while not match.offer:
        until_free(rig.flow, play)
        for command in bot.commands():
            play.runner.send(command)
        rig.land()
    rig.until(lambda: moments.moment)
    assert moments.moment.kind == DEFEAT and rig.scene is play
    while rig.scene is play:
        rig.flow.tick()
    assert {"sting", "skip-hello", "knockout", "expedition/coin"} <= set(sounds)
    while match.offer:
        play.runner.send(*bot.commands())
    assert moments not in play.parts and not play.in_the_spotlight
    assert (play.hud.boss, play.backdrop()) == ("", SCENERIES[1])


def test_a_fight_at_rest_needs_hardly_a_frame_and_leaves_no_stale_picture(boot):
    rig = boot(relaxed=True)
    begun(rig, "clear")
    assert not rig.stage.speaker.tense
    play, match = begun(rig, "tower", BANK)
    land(rig.flow, play, aim_for(match, charms_fired))
    for _each in range(2):
        for _tick in range(260):
            rig.app.update(1 / 60)
            if _tick % 40 == 0:
                rig.app.draw()
        assert sum(rig.app.frame(1 / 60) for _tick in range(30)) < 5
        shown = rig.picture()
        rig.stage.arrange()
        assert (rig.picture() == shown).all()
        driver.person(play).ask(UNDO)
    assert not match.field.acted and "20 coins" in lines(rig)


def test_a_replay_tells_each_choice_for_long_enough_and_ends_as_the_run_did(rig):
    replay = short_run()
    rig.flow.watch(replay)
    play, told = rig.scene, []
    play.part(ReplayControls).seek(fight_starts(replay)[1] - 4)
    while rig.scene is play:
        rig.flow.tick()
        if choice := play.part(Retelling).choice:
            told.append(choice.option.key)
    chosen = [move.command.choice for move in replay.moves if move.command.verb == CHOOSE]
    assert list(dict.fromkeys(told)) == chosen
    assert min(map(told.count, chosen)) >= A_PATH - 1
    assert play.match.result() == replay.play().result()


@pytest.mark.slow
def test_a_replay_is_wound_by_stops_and_shows_the_choice_that_it_rests_at(rig):
    replay = short_run()
    rig.flow.watch(replay)
    play, second = rig.scene, fight_starts(replay)[1]
    rig.wait(30)
    Keys(rig).tap("h")
    assert (play.runner.position, len(play.match.path), play.match.offer) == (second, 2, None)
    Keys(rig).tap("left")
    rig.wait(30)
    assert EVERY_CHARM[play.match.pack.charms[-1]].line in lines(rig)
    Mouse(rig).click(next(one for one in play.buttons if one.name == "Previous stop").box.center)
    assert play.runner.position == 0 and not play.part(Retelling).choice


def test_a_ghost_keeps_to_the_players_floor_and_says_what_the_friend_took(rig):
    replay = short_run()
    theirs = replay.play()
    ChallengeFlow(rig.skip_lessons().flow, Challenge.of(replay)).offer().on_play()
    play = rig.scene
    for _tick, command in replay.moves[: fight_starts(replay)[1]]:
        play.runner.send(command)
        while play.match.flying:
            play.runner.tick()
    until_free(rig.flow, play)
    assert f"Your friend took: {EVERY_CHARM[theirs.pack.charms[1]].name}" in lines(rig)
    ghost = play.part(Follower)
    assert ghost.step.field.board.rows() == play.match.field.board.rows() and not ghost.has_ended
    for _each in range(theirs.field.shots):
        until_free(rig.flow, play)
        land(rig.flow, play, 600)
    assert ghost.has_ended and ghost.step.field.board.rows() == theirs.field.board.rows()


def test_a_ghost_leaves_out_shots_that_were_taken_back():
    match = start(SETUP)
    match.send(Command(RELAX))
    match.shoot(100)
    match.send(Command(UNDO))
    match.shoot(-200)
    ((_stop, steps, _packs),) = visits(Replay.of(match))
    assert [step.flight and step.flight.shot.aim for step in steps] == [None, -200]
