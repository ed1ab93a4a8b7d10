"""What is seen and heard of a boss, none of which may change its fight."""

from pathlib import Path

import driver
import pytest
from tour_campaign import up_to

from bubble_pop.audio.speaker import BOSS_SOUNDS, CALLS, EFFECTS
from bubble_pop.content.boss_texts import BOSSES
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.commands import UNDO
from bubble_pop.rules.events import Exposed
from bubble_pop.rules.goals.boss import Change
from bubble_pop.rules.goals.boss_attacks import FIGHTS
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.boss_moments import DEFEAT, ENTRANCE, GUARD, RAGE, BossMoments
from bubble_pop.scenes.match.goal_alerts import TURN
from bubble_pop.storage import campaign_levels
from bubble_pop.view.boss.defeats import DEFEATS
from bubble_pop.view.boss.entrances import ENTRANCES
from bubble_pop.view.boss.figure import LOOKS
from tests.rig import Keys, Mouse, Pad, Touch

LEVELS = {level.boss: level for level in map(campaign_levels.level, (*range(130, 181, 10), 179))}
DAWDLE = LEVELS["dawdle"]


def words(rig):
    return " ".join(describe(rig.scene).lines)


def fire(hands):
    if isinstance(hands, Mouse | Touch):
        hands.click(hands.rig.scene.layout.places[0].well.center)
    else:
        hands.tap("fire")


def entrance_ticks(rig):
    moments, ticks = rig.scene.part(BossMoments), 0
    while moments.moment:
        assert (moments.moment.kind, rig.match.tick) == (ENTRANCE, 0)
        rig.flow.tick()
        ticks += 1
    return ticks


@pytest.mark.parametrize("who", FIGHTS)
def test_each_boss_has_true_words_for_each_phase_and_only_sounds_that_exist(who):
    assert who in LOOKS
    assert len(BOSSES[who].rages) == len(FIGHTS[who]) - 1
    for phase, threat in zip(FIGHTS[who], BOSSES[who].threats, strict=True):
        assert phase.descends == ("ceiling" in threat)
    known = {"", *EFFECTS, *BOSS_SOUNDS, *(f"{{who}}-{call}" for call in (*CALLS, "roar"))}
    for keys, _speaks in (ENTRANCES[who], DEFEATS[who]):
        ticks = [key.tick for key in keys]
        assert ticks == sorted(set(ticks))
        assert {key.sound.rstrip("0123456789") for key in keys} <= known


def test_an_entrance_is_brief_on_a_retry_and_absent_from_a_resumed_run(boot):
    rig = boot().skip_lessons()
    rig.flow.play(DAWDLE)
    rig.wait(80)
    assert "I only just set out" in words(rig)
    first = 80 + entrance_ticks(rig)
    rig.flow.restart(DAWDLE)
    assert 0 < entrance_ticks(rig) < first / 2 < 90
    rig.until_go()
    driver.shoot_until(rig.flow, rig.scene, lambda: rig.match.field.shots)
    rig = boot()
    Keys(rig).pick("Continue")
    assert rig.match.field.shots == 1
    assert not rig.stack.scenes[0].part(BossMoments).moment


@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Pad])
def test_a_press_skips_an_entrance_or_a_rage_and_fires_nothing(boot, device):
    rig = boot().skip_lessons()
    hands = device(rig)
    rig.flow.play(DAWDLE)
    rig.wait(30)
    fire(hands)
    rig.wait(8)
    assert not (rig.scene.held or rig.match.moves)
    moments = up_to(rig.flow, 130, RAGE)
    made = len(rig.match.moves)
    fire(hands)
    assert moments.moment, "a press in the first moment was meant for the field"
    rig.wait(GUARD)
    fire(hands)
    rig.wait(8)
    assert (rig.scene.held, len(rig.match.moves)) == (False, made)


def test_one_switch_skips_a_rage_and_letting_it_go_fires_nothing(boot):
    rig = boot(one_switch="medium").skip_lessons()
    up_to(rig.flow, 130, RAGE)
    made = len(rig.match.moves)
    rig.wait(GUARD)
    driver.person(rig.scene).fire()  # as a switch does that was held through the landing
    Keys(rig).hold("fire", 5)
    rig.wait(8)
    assert (rig.scene.held, len(rig.match.moves)) == (False, made)


def test_a_rage_stops_the_clock_and_shows_its_bubbles_arriving(boot):
    rig = boot().skip_lessons()
    moments = up_to(rig.flow, 130, RAGE)
    play, tick = rig.scene, rig.match.tick
    drawn = []
    for _each in range(3):
        hanging = {sprite.finish()[0] for sprite in play.views[0].kit.hanging.values()}
        play.views[0].cluster.draw(play.views[0].now, False)
        drawn.append(sum(draw[0] in hanging for draw in rig.stage.screen.frame.draws))
        rig.stage.screen.frame.draws.clear()
        driver.wait(rig.flow, 65)
    assert drawn[0] < drawn[1] < drawn[2] == rig.match.field.board.count() - 7
    assert not moments.moment
    assert rig.match.tick - tick < 65
    assert "Dawdle · Phase 2" in words(rig)


@pytest.mark.parametrize(("who", "calm"), [("gulp", False), ("pinch", True)])
def test_a_watched_replay_has_the_rages_and_the_defeat_and_the_same_result(boot, who, calm):
    rig, replay = boot(reduced_motion=calm), campaign_levels.solution(LEVELS[who].number)
    rig.flow.watching.open(replay)
    play, seen = rig.scene, []
    moments = play.part(BossMoments)
    while rig.scene is play:
        rig.flow.tick()
        if moments.moment and moments.moment.age == 100:
            seen.append((moments.moment.kind, words(rig)))
    said = (*BOSSES[who].rages, BOSSES[who].last)
    assert [kind for kind, _words in seen] == [RAGE] * (len(said) - 1) + [DEFEAT]
    assert seen[0][1].count(said[0]) == 1
    assert play.match.result() == play.runner.snapshots.last.result()
    rig.scene.back()
    assert rig.scene is play and not play.in_the_spotlight


def test_a_replay_from_before_phases_has_only_the_defeat(boot):
    rig = boot()
    rig.flow.open_file(Path(__file__).parents[1] / "formats" / "2" / "replay-goal-gulp.json")
    play, kinds = rig.scene, set()
    while rig.scene is play:
        rig.flow.tick()
        kinds.add((moment := play.part(BossMoments).moment) and moment.kind)
    assert kinds == {None, DEFEAT}


def test_a_defeat_has_its_own_heading_and_can_be_skipped(boot):
    rig = boot().skip_lessons()
    up_to(rig.flow, 180, DEFEAT)
    rig.wait(200)
    assert rig.playing and "Cleared!" not in words(rig)
    Keys(rig).tap("fire")
    rig.wait(20)
    assert rig.heading == "The king is dethroned!"


def test_with_reduced_motion_an_act_is_a_still_picture(boot):
    rig = boot(reduced_motion=True)
    rig.flow.play(LEVELS["skip"])
    rig.wait(5)
    first = rig.picture()
    rig.wait(60)
    assert (rig.picture() == first).all()


def test_high_contrast_keeps_the_giant_from_behind_the_bubbles(boot):
    def shades_under_the_cluster(**options):
        rig = boot(guide="off", **options).skip_lessons()
        box = rig.play(DAWDLE).layout.places[0].box(1, 7.5, 2.5, 3)
        return rig.picture()[box.left : box.right, box.top : box.bottom].std(axis=(0, 1)).max()

    assert shades_under_the_cluster(high_contrast=True) == 0 < shades_under_the_cluster()


def test_undoing_a_rage_brings_back_the_first_phase(boot):
    rig = boot(relaxed=True).skip_lessons()
    up_to(rig.flow, 130, RAGE)
    rig.until(lambda: not rig.scene.held)
    driver.person(rig.scene).ask(UNDO)
    rig.wait(8)
    assert rig.match.goal.phase == 0
    assert "Phase" not in words(rig)


def test_a_weak_spot_takes_turns_with_a_threat_until_the_next_shot(boot):
    rig = boot().skip_lessons()
    play = rig.play(LEVELS["skip"])
    driver.shoot_until(rig.flow, play, lambda: play.match.goal.threat, 600)
    for listener in play.runner.listeners:
        listener([Exposed(0, (0, 1))])
    assert "hop" in play.caption()[0]
    rig.wait(TURN)
    assert "weak spot" in play.caption()[0]
    driver.fire(play, 0)
    rig.wait(4)
    assert "hop" in play.caption()[0]


def test_the_king_is_not_said_to_heal_when_he_is_whole(boot):
    rig = boot().skip_lessons()
    play = rig.play(LEVELS["gulp"])
    play.match.goal.threat = (Change(9, int(play.match.field.board.cells[9]), EMPTY),)
    driver.shoot_until(rig.flow, play, lambda: play.match.field.shots, 0)
    rig.wait(40)
    assert play.match.field.board.cells[9] == EMPTY
    assert "+1" not in describe(play).lines


def test_a_boss_at_rest_needs_under_half_of_the_frames(boot):
    rig = boot().skip_lessons()
    rig.play(DAWDLE)
    rig.wait(60)
    assert 0 < sum(rig.app.frame(1 / 60) for _each in range(100)) < 50
